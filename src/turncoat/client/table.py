"""The client's typed copy of one table, validated and kept current from the server's reports."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from turncoat.client.errors import broken
from turncoat.client.validation import Validator
from turncoat.games import Board, Decision, Event, View, game_named
from turncoat.games.game import AnyGame
from turncoat.protocol.constants import MAX_CHAT, MAX_LINE_ID, MAX_SLOW_TURN_SECONDS, MAX_TITLE
from turncoat.protocol.parts import Line, Room, Score, Turn
from turncoat.protocol.reports import Changed, Happened, Joined, Said, Waiting

MAX_EVENTS = 10_000
MAX_MOMENTS = 500
MAX_LEGAL = 500
MAX_PEOPLE = 2000
MAX_SCORE_LINES = 100
"""Of standings, of the games that each lists, and of predecessors."""
MAX_TALK = 1000
"""Older lines are forgotten."""

_HIGHEST_TOTAL = 10**9


class Table:
    """What one person knows of a table. Give `apply` everything that the client yields.

    Values that are not this game's, or are out of range, raise a `Problem` and change nothing.
    """

    room: Room
    game: AnyGame
    view: View[Any, Any]
    turn: Turn
    talk: list[Line]
    missed: tuple[int, ...]
    """The places in `view.events` of what had been played for this person at the last `Joined`."""

    def __init__(self, joined: Joined) -> None:
        self._join(joined)

    def apply(self, report: object) -> list[tuple[Event, Board]]:
        """Take in a report, and return the events in it, each with the board just after it."""
        match report:
            case Joined():
                self._join(report)
            case Happened():
                return self._advance(report)
            case Waiting():
                self._advance(Happened((), report.turn))
            case Changed(room=room):
                _check_room(room)
                if room.game != self.room.game or len(room.seats) != len(self.room.seats):
                    raise broken("room")
                self.room = room
            case Said(line=line):
                _check_line(line)
                self.talk.append(line)
                del self.talk[:-MAX_TALK]
        return []

    @property
    def ready(self) -> bool:
        """Whether this person has asked for another game."""
        return self.view.seat in self.room.ready

    @property
    def not_ready(self) -> tuple[int, ...]:
        """After a game, the seats of the people for whom the next one waits."""
        seats = enumerate(self.room.seats) if self.room.stage == "finished" else ()
        return tuple(at for at, seat in seats if seat.person and at not in self.room.ready)

    def _join(self, joined: Joined) -> None:
        room, talk = joined.room, joined.talk[-MAX_TALK:]
        game = game_named(room.game)
        _check_room(room)
        for line in talk:
            _check_line(line)
        if not isinstance(joined.view, dict):
            raise broken("view")
        for field, limit in ("events", MAX_EVENTS), ("legal", MAX_LEGAL):
            if isinstance(items := joined.view.get(field), list) and len(items) > limit:
                raise broken(field)
        with _converting():
            view = game.view_from(joined.view)
        validator = Validator(game, view.components, len(room.seats))
        if view.seat not in (None, *range(len(room.seats))):
            raise broken("seat")
        validator.check_board(view.board)
        for event in view.events:
            validator.check(event)
        places = range(len(view.events))
        if len(joined.missed) > len(places) or not all(at in places for at in joined.missed):
            raise broken("missed")
        self.view = replace(view, legal=_legal(joined.turn, game, view, validator))
        self.room, self.game, self.turn, self.talk = room, game, joined.turn, list(talk)
        self.missed, self._validator = joined.missed, validator

    def _advance(self, report: Happened) -> list[tuple[Event, Board]]:
        game, view = self.game, self.view
        if len(report.moments) > min(MAX_MOMENTS, MAX_EVENTS - len(view.events)):
            raise broken("events")
        with _converting():
            moments = [(game.event_from(m.event), game.board_from(m.board)) for m in report.moments]
        for event, board in moments:
            self._validator.check(event)
            self._validator.check_board(board)
        self.view = replace(
            view,
            board=moments[-1][1] if moments else view.board,
            events=view.events + tuple(event for event, _ in moments),
            legal=_legal(report.turn, game, view, self._validator),
        )
        self.turn = report.turn
        return moments


@contextmanager
def _converting() -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise broken(error) from None


def _legal(
    turn: Turn, game: AnyGame, view: View[Any, Any], validator: Validator
) -> tuple[Decision, ...]:
    """The turn's legal steps, once all of the turn has been checked."""
    _check_seats(turn.waiting, len(view.board.scores))
    _check_seconds(turn.seconds)
    if len(turn.legal) > MAX_LEGAL:
        raise broken("legal")
    with _converting():
        steps = tuple(msgspec.convert(plain, game.step_union) for plain in turn.legal)
    for step in steps:
        if not isinstance(step, Decision) or step.seat != view.seat:
            raise broken("legal")
        validator.check(step)
    return steps


def _check_room(room: Room) -> None:
    people = room.people + room.removed
    if max(len(people), len(room.claims), len(room.newcomers)) > MAX_PEOPLE:
        raise broken("people")
    _check_seats([who.seat for who in room.people if who.seat is not None], len(room.seats))
    for claim in room.claims:
        _check_seats([claim.seat], len(room.seats))
    for seat in room.seats:
        _check_seconds(seat.grace)
    _check_seats(room.ready, len(room.seats))
    _check_score(room.score)
    if len(room.predecessors) > MAX_SCORE_LINES:
        raise broken("predecessors")
    for former in room.predecessors:
        _check_seats([former.seat], len(room.seats))
        if not 0 <= former.until <= MAX_EVENTS:
            raise broken("predecessors")
    if room.invitation and not (room.invitation.isascii() and room.invitation.isalnum()):
        raise broken("invitation")
    _check_seconds(room.options.turn_seconds)
    _check_seconds(room.options.pace)
    words = [room.table, room.match, room.title, room.invitation or "", *room.newcomers]
    words += room.score.recent
    words += (word for line in room.score.standings for word in (line.name, line.person or ""))
    words += (former.name for former in room.predecessors)
    words += (word for who in people for word in (who.id, who.name))
    words += (
        word
        for seat in room.seats
        for word in (seat.name, seat.bot or "", seat.level or "", seat.character or "")
    )
    if max(map(len, words)) > MAX_TITLE:
        raise broken("name")


def _check_score(score: Score) -> None:
    if max(len(score.standings), len(score.recent)) > MAX_SCORE_LINES:
        raise broken("score")
    if not 0 <= score.games <= _HIGHEST_TOTAL:
        raise broken("score")
    for line in score.standings:
        numbers = (line.games, line.wins, line.points, *filter(None, line.recent))
        fits = len(line.recent) == len(line.won) == len(score.recent)
        if not fits or not all(0 <= number <= _HIGHEST_TOTAL for number in numbers):
            raise broken("score")


def _check_line(line: Line) -> None:
    if not 0 <= line.after <= MAX_EVENTS or len(line.name or "") > MAX_TITLE:
        raise broken("line")
    if line.id and len(line.id) > MAX_LINE_ID:
        raise broken("line")
    if len(line.text) > MAX_CHAT or len(f"{line.code}{line.facts}") > 4 * MAX_CHAT:
        raise broken("line")


def _check_seats(seats: Sequence[int], players: int) -> None:
    if len(seats) > players or not all(0 <= seat < players for seat in seats):
        raise broken("seat")


def _check_seconds(seconds: float | None) -> None:
    if seconds is not None and not 0 <= seconds <= MAX_SLOW_TURN_SECONDS:
        raise broken("seconds")
