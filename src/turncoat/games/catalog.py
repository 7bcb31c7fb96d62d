"""The games that Turncoat knows."""

from turncoat.games.court import COURT
from turncoat.games.errors import Rule
from turncoat.games.game import AnyGame
from turncoat.games.traitor import TRAITOR
from turncoat.problems import Problem

GAMES: dict[str, AnyGame] = {TRAITOR.name: TRAITOR, COURT.name: COURT}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Problem(Rule.UNKNOWN_GAME, game=name[:40])
    return GAMES[name]
