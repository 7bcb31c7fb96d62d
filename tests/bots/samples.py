"""Games and views that the tests of the bots share."""

from random import Random

from tests.games.twins import random_steps
from turncoat.bots.base import Budget
from turncoat.games import ALL, GAMES, Match

BRIEF = Budget(simulations=12)


def matches(name, players, seed, components=None, every=1):
    """One random game, again and again as it grows."""
    game = GAMES[name]
    match = Match(game, players, components)
    for index, step in enumerate(random_steps(game, players, Random(seed), components)):
        match.take(step)
        if index % every == 0:
            yield match


def viewers(match):
    return [*range(match.state.players), None, ALL]


def decision(name, phase, round_=2, seed=0):
    """The view of a seat that has a real choice in that phase, at a table of four."""
    for match in matches(name, 4, seed):
        state = match.state
        if state.phase == phase and state.round >= round_:
            view = match.view(state.movers()[0])
            if len(view.legal) > 2:
                return view
    raise LookupError(phase)
