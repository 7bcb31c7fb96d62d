"""A table's score over its games."""

from turncoat.presentation.about import ABOUT
from turncoat.presentation.data import Data
from turncoat.presentation.i18n import Language
from turncoat.protocol.parts import Room, Score, Standing
from turncoat.protocol.text import plain_line


class ScoreColumn(Data, frozen=True):
    """One of the latest games."""

    number: int
    title: str


class ScoreCell(Data, frozen=True):
    text: str
    won: bool


class ScoreRow(Data, frozen=True):
    rank: int
    """From 1. Equals share the better one."""
    name: str
    seat: int
    """-1 for someone who has none just now."""
    own: bool
    wins: int
    points: int
    points_text: str
    gain: str
    """From the latest game, or empty if they did not play in it."""
    cells: list[ScoreCell]
    summary: str


class ScoreData(Data, frozen=True):
    title: str
    leader: str
    columns: list[ScoreColumn]
    rows: list[ScoreRow]


def describe_score(tr: Language, room: Room, me: str) -> ScoreData | None:
    score = room.score
    if room.solo or not score.standings:
        return None
    rows = [_row(tr, room, line, me) for line in score.standings]
    leaders = [row.name for row in rows if row.rank == 1]
    first = score.games - len(score.recent) + 1
    return ScoreData(
        title=tr("Score after one game")
        if score.games == 1
        else tr("Score after {count} games", count=score.games),
        leader=tr("Overall: a tie") if len(leaders) > 1 else tr("Overall: {name}", name=leaders[0]),
        columns=[ScoreColumn(at, _title(tr, game)) for at, game in enumerate(score.recent, first)],
        rows=rows,
    )


def _row(tr: Language, room: Room, line: Standing, me: str) -> ScoreRow:
    name, rank = plain_line(line.name), _rank(room.score, line)
    seats = (
        at
        for at, seat in enumerate(room.seats)
        if seat.person == line.person and (line.person or seat.name == line.name)
    )
    latest = line.recent[-1] if line.recent else None
    points = tr("1 point") if line.points == 1 else tr("{count} points", count=line.points)
    return ScoreRow(
        rank=rank,
        name=name,
        seat=next(seats, -1),
        own=line.person == me,
        wins=line.wins,
        points=line.points,
        points_text=points,
        gain="" if latest is None else f"+{latest}",
        cells=[
            ScoreCell("–" if gained is None else str(gained), won)
            for gained, won in zip(line.recent, line.won, strict=True)
        ],
        summary=tr(
            "{rank}. {name}: {points}, {wins} of {games} won",
            rank=rank,
            name=name,
            points=points,
            wins=line.wins,
            games=line.games,
        ),
    )


def _rank(score: Score, line: Standing) -> int:
    own = line.points, line.wins
    return 1 + sum((other.points, other.wins) > own for other in score.standings)


def _title(tr: Language, game: str) -> str:
    """A later release's table may have had a game that this one does not know."""
    if about := ABOUT.get(game):
        return about(tr).short_title
    return plain_line(game)
