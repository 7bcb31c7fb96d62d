"""Runs a table's match: rolls its chance, and gives every decision an id."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from turncoat.games import Decision, Event, Match, State, Step
from turncoat.games.game import AnyGame
from turncoat.games.match import GameMoment
from turncoat.server.auth import new_id

Chance = Callable[[State[Any, Any]], Step]


@dataclass(frozen=True, slots=True)
class Plan:
    """Legal steps that have not been taken yet, and the state that they lead to."""

    steps: list[Step]
    state: State[Any, Any]
    needs_confirming: bool
    """Whether the last of them leaves a result to be confirmed."""


class MatchRunner:
    def __init__(
        self, game: AnyGame, players: int, components: Any, steps: Iterable[Step] = ()
    ) -> None:
        self.match = Match(game, players, components)
        self.state = self.match.state
        self._epoch = new_id()
        self._rolls: Counter[tuple[int, str]] = Counter()
        # For each mover, the count of events when it became one.
        self._asked_at = dict.fromkeys(self.state.movers(), 0)
        for step in steps:
            self.take(step)

    def restarted(self, players: int, steps: Iterable[Step] = ()) -> "MatchRunner":
        """Another match of the same game. None of its decisions has the name of one of these."""
        return MatchRunner(self.match.game, players, self.state.components, steps)

    def plan(self, first: Decision | None, seed: str, chance: Chance | None) -> Plan:
        """A decision, if any, and the chance that follows it. Raises `IllegalStep`.

        Unless `chance` is given, a roll depends on the seed and on its place in its round and
        phase, so that taking a step back does not roll again.
        """
        state = self.state.copy()
        rolls: list[tuple[int, str]] = []
        events: list[Event] = []
        state.listener = events.append
        steps: list[Step] = []
        step: Step | None = first
        while True:
            if step is not None:
                state.check(step)
                state.apply(step)
                steps.append(step)
            result = any(event.confirmed for event in events)
            if result or state.finished or state.movers():
                return Plan(steps, state, result)
            when = state.round, state.phase
            rolls.append(when)
            place = f"{seed} {state.round} {state.phase} {self._rolls[when] + rolls.count(when)}"
            step = chance(state.copy()) if chance else state.roll(Random(place))

    def take(self, step: Step) -> list[GameMoment[Any, Any]]:
        when = self.state.round, self.state.phase
        moments = self.match.take(step)
        if isinstance(step, Decision):
            del self._asked_at[step.seat]
        else:
            self._rolls[when] += 1
        now = self.match.event_count
        self._asked_at = {seat: self._asked_at.get(seat, now) for seat in self.state.movers()}
        return moments

    def decision(self, seat: int) -> str:
        """Names what a mover has to decide. It stays the same while others decide."""
        return f"{self._epoch}-{seat}-{self._asked_at[seat]}"

    def asked_at(self, seat: int) -> int:
        """How many events there were when a mover's decision came up."""
        return self._asked_at[seat]

    def confirmation(self, seat: int) -> str:
        return f"{self._epoch}-{seat}-{self.match.event_count}c"

    def knowledge(self, seat: int) -> str:
        """A digest of all that a mover knew when its decision came up."""
        known = self.match.view(seat).events[: self._asked_at[seat]]
        return hashlib.sha256(msgspec.json.encode((seat, known))).hexdigest()[:24]


def names_seat(decision: str, seat: int) -> bool:
    """Whether a decision of this name, however old, would be that seat's."""
    return f"-{seat}-" in decision
