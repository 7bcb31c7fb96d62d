"""Keeps a table's score over its games.

Victory points mean different things in different games, so the score counts places instead.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from turncoat.games import Board
from turncoat.protocol.parts import Score, Standing
from turncoat.server.storage.table_state import Chair

RECENT_GAMES = 6
MAX_STANDINGS = 12
"""Beyond this, those who have not played for longest are forgotten."""


def with_result(score: Score, game: str, chairs: Sequence[Chair], board: Board) -> Score:
    """The score after a game. A seat's result counts for whoever has it at the end."""
    others = {(line.person, "" if line.person else line.name): line for line in score.standings}
    unplayed = len(score.recent)
    newcomer = Standing("", None, 0, 0, 0, (None,) * unplayed, (False,) * unplayed)
    players = []
    for seat, chair in enumerate(chairs):
        line = others.pop((chair.person, "" if chair.person else chair.name), newcomer)
        points = sum(other < board.scores[seat] for other in board.scores)
        line = replace(line, name=chair.name, person=chair.person)
        players.append(_with_game(line, points, won=seat in board.winners))
    absent = sorted(others.values(), key=_games_since_last)
    lines = [*players, *(_with_game(line, None, won=False) for line in absent)][:MAX_STANDINGS]
    lines.sort(key=lambda line: (-line.points, -line.wins))
    return Score(score.games + 1, (*score.recent, game)[-RECENT_GAMES:], tuple(lines))


def with_name(score: Score, person: str, name: str) -> Score:
    lines = (
        replace(line, name=name) if line.person == person else line for line in score.standings
    )
    return replace(score, standings=tuple(lines))


def _with_game(line: Standing, points: int | None, *, won: bool) -> Standing:
    return replace(
        line,
        games=line.games + (points is not None),
        wins=line.wins + won,
        points=line.points + (points or 0),
        recent=(*line.recent, points)[-RECENT_GAMES:],
        won=(*line.won, won)[-RECENT_GAMES:],
    )


def _games_since_last(line: Standing) -> int:
    played = (ago for ago, points in enumerate(reversed(line.recent)) if points is not None)
    return next(played, RECENT_GAMES)
