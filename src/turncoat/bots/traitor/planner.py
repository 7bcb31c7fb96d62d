"""How `hard` looks ahead."""

from collections.abc import Sequence
from math import exp
from random import Random

from turncoat.bots.base import AnyView
from turncoat.bots.tactics import Planner, Tactics, best_of
from turncoat.bots.traitor.normal import easy, normal
from turncoat.bots.traitor.worlds import imagine
from turncoat.games.base import Decision
from turncoat.games.traitor.state import TraitorState


class TraitorPlanner(Planner[TraitorState]):
    def __init__(self, view: AnyView, rng: Random) -> None:
        self.view = view

    def candidates(self, rng: Random) -> Sequence[Decision]:
        legal = self.view.legal
        ratings = dict(zip(legal, normal(self.world(rng), legal[0].seat), strict=True))
        return sorted(legal, key=ratings.__getitem__, reverse=True)[:6]

    def world(self, rng: Random) -> TraitorState:
        return imagine(self.view, rng)

    def play_round(self, state: TraitorState, rng: Random) -> None:
        while state.round <= self.view.board.round and not state.finished:
            if movers := state.movers():
                state.apply(best_of(state.legal(movers[0]), normal(state, movers[0]), rng))
            elif state.phase in ("hide", "draw", "elect", "lead"):
                state.apply(state.roll(rng))
            else:
                return

    def chances(self, state: TraitorState) -> Sequence[float]:
        top = max(state.scores)
        odds = [exp((score - top) / (4 + top / 6)) for score in state.scores]
        return [odd / sum(odds) for odd in odds]


TACTICS = Tactics(imagine, easy, normal, TraitorPlanner)
