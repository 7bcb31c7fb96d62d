"""Pairs of games that differ only in one secret.

The secrets are listed here from the rules, not derived from the views that they are to test.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from turncoat.games import IllegalStep, Match, Step
from turncoat.games.court import steps as court
from turncoat.games.traitor import steps as traitor
from turncoat.games.traitor.components import ROLES


@dataclass(frozen=True)
class Twins:
    """Two legal lists of steps that differ only at `index`.

    They run on for as long as the rules keep the secret from everyone in `outsiders`: seats, and
    `None` for a spectator.
    """

    first: list[Step]
    second: list[Step]
    index: int
    outsiders: list[int | None]


def random_step(state, rng: Random) -> Step:
    movers = state.movers()
    return rng.choice(state.legal(rng.choice(movers))) if movers else state.roll(rng)


def random_steps(game, players, rng: Random, components=None) -> list[Step]:
    """A whole game of random play."""
    state, steps = game.new_state(players, components), []
    while not state.finished:
        steps.append(random_step(state, rng))
        state.apply(steps[-1])
    return steps


def twins_of(game, players, rng: Random, components=None) -> Iterator[Twins]:
    """A pair for each step of a random game that could secretly have been another."""
    steps = random_steps(game, players, rng, components)
    state = game.new_state(players, components)
    for index, step in enumerate(steps):
        if others := [other for other in _alternatives(state, step) if other != step]:
            other = rng.choice(others)
            end, knowers = _follow(state, steps, index, other)
            second = [*steps[:index], other, *steps[index + 1 : end]]
            outsiders = [viewer for viewer in (*range(players), None) if viewer not in knowers]
            yield Twins(steps[:end], second, index, outsiders)
        state.apply(step)


def told(game, players, steps, viewer, components=None, since=0) -> list:
    """Every event, board and view that the viewer gets from step `since` on."""
    match = Match(game, players, components, steps[:since])
    return [
        ([moment.told(viewer) for moment in match.take(step)], match.view(viewer))
        for step in steps[since:]
    ]


def _alternatives(state, step) -> list[Step]:
    """The steps that look the same as this one from outside."""
    match step:
        case traitor.Hide():
            return [traitor.Hide(role) for role in ROLES]
        case traitor.Draw(seat):
            return [traitor.Draw(seat, card) for card in sorted(set(state.pile))]
        case traitor.Return(seat, cards):
            return [other for other in state.legal(seat) if len(other.cards) == len(cards)]
        case traitor.Choose(seat) | court.Select(seat):
            return list(state.legal(seat))
    return []


def _follow(state, steps, index, other) -> tuple[int, set[int]]:
    """How far both games can take the same steps with the secret kept, and who learns of it."""
    twin = state.copy()
    knowers = set() if isinstance(other, traitor.Hide) else {other.seat}
    is_role = isinstance(other, traitor.Hide | traitor.Choose)
    twin.apply(other)
    for end in range(index + 1, len(steps)):
        if is_role and twin.phase == "choose":
            knowers.add(twin.turn)  # Whoever is to choose sees which cards are missing.
        if is_role and twin.phase == "supply" and twin.played.count(None) == 1:
            return end, knowers  # The next step brings the reveal.
        try:
            twin.check(steps[end])
        except IllegalStep:
            return end, knowers
        twin.apply(steps[end])
    return len(steps), knowers
