"""Sends each person in a room what has changed. All that leaves a table is put together here.

A game reaches this module only through `Match.view` and `Moment.told`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.levels import nearest_alias, numbered
from turncoat.games import Record
from turncoat.games.match import GameMoment
from turncoat.protocol.framing import encode
from turncoat.protocol.parts import Line, Moment, Person, Room, Seat, Turn
from turncoat.protocol.reports import Changed, Happened, Joined, Recorded, Said, Waiting
from turncoat.server.table.status import TableStatus

_MOST_HELD_LINES = 64


class _Sent(Struct, gc=False):
    """What a person was last sent. It has deadlines in place of the seconds that are left, so that
    it stays equal for as long as nothing changes."""

    seat: int | None
    room: Room
    turn: Turn
    lines: int
    """How many lines of talk there had been."""


class Broadcaster:
    def __init__(
        self, table: TableStatus, deadlines: Mapping[int, float], record: Callable[[], Record]
    ) -> None:
        self._table = table
        self._deadlines = deadlines
        self._record = record
        self._sent: dict[str, _Sent] = {}
        """Whoever is not in here is owed a `joined`."""
        self._behind: set[str] = set()
        self._held_lines: list[bytes] = []
        self._lines = 0

    def forget(self, *people: str) -> None:
        for person in people:
            self._sent.pop(person, None)

    def add_line(self, line: Line) -> None:
        self._held_lines.append(encode(Said(line)))
        self._lines += 1
        self._behind.update(self._table.presence.occupants)

    def send_changes(
        self, moments: Sequence[GameMoment[Any, Any]] = (), first: str | None = None
    ) -> None:
        """With `first`, only that person is sent them until a `flush`. Steps are never held."""
        self._behind = set(self._table.presence.occupants)
        held = not moments and len(self._held_lines) < _MOST_HELD_LINES
        self.flush(first if held else None, moments)

    def flush(self, only: str | None, moments: Sequence[GameMoment[Any, Any]] = ()) -> None:
        """Bring one or all up to date. Each message is encoded once for all who see the same."""
        if not (self._behind if only is None else only in self._behind):
            return
        table = self._table
        room, waiting, finished = _room(table), table.waiting(), table.runner.state.finished
        idle = self._turn(None, waiting)
        joined: dict[int | None, bytes] = {}
        news: dict[int | None, bytes] = {}
        changed = recorded = b""
        for person, occupant in table.presence.occupants.items():
            if person not in self._behind or only not in (None, person):
                continue
            seat = table.state.seat_of(person)
            turn, sent = (
                self._turn(seat, waiting) if seat in waiting else idle,
                self._sent.get(person),
            )
            whole = sent is None or seat != sent.seat
            unsent = self._lines - sent.lines if sent else 0
            parts = self._held_lines[-unsent:] if unsent else []
            if sent is None or whole:
                if seat not in joined:
                    joined[seat] = encode(self._joined(person, seat, room, turn))
                parts.append(joined[seat])
            else:
                if moments or turn != sent.turn:
                    if seat not in news:
                        news[seat] = encode(self._news(seat, turn, moments))
                    parts.append(news[seat])
                if room != sent.room:
                    changed = changed or encode(Changed(self._counted_down(room)))
                    parts.append(changed)
            if finished and (whole or moments):
                recorded = recorded or encode(Recorded(table.state.match, self._record()))
                parts.append(recorded)
            self._sent[person] = _Sent(seat, room, turn, self._lines)
            if parts:
                occupant.peer.write(b"".join(parts))
        if only is None:
            self._behind.clear()
        else:
            self._behind.remove(only)
        if not self._behind:
            self._held_lines.clear()

    def _news(
        self, seat: int | None, turn: Turn, moments: Sequence[GameMoment[Any, Any]]
    ) -> Happened | Waiting:
        told = tuple([Moment(*moment.told(seat)) for moment in moments])
        turn = self._completed(seat, turn)
        return Happened(told, turn) if told else Waiting(turn)

    def _joined(self, person: str, seat: int | None, room: Room, turn: Turn) -> Joined:
        turn = self._completed(seat, turn)
        view = replace(self._table.runner.match.view(seat), legal=turn.legal)
        missed = () if seat is None else self._table.state.played_for.get(person, ())
        return Joined(self._counted_down(room), view, turn, tuple(self._table.talk), missed)

    def _turn(self, seat: int | None, waiting: tuple[int, ...]) -> Turn:
        table, deadlines = self._table, self._deadlines
        if seat is not None and seat in waiting:
            return Turn(waiting, table.confirming, table.decision(seat), (), deadlines.get(seat))
        return Turn(waiting, table.confirming, None, (), min(deadlines.values(), default=None))

    def _completed(self, seat: int | None, turn: Turn) -> Turn:
        legal: tuple[Any, ...] = ()
        if seat is not None and turn.decision and not turn.confirming:
            legal = tuple(self._table.runner.state.legal(seat))
        return replace(turn, legal=legal, seconds=self._left(turn.seconds))

    def _counted_down(self, room: Room) -> Room:
        return replace(room, seats=tuple(replace(s, grace=self._left(s.grace)) for s in room.seats))

    def _left(self, deadline: float | None) -> float | None:
        return None if deadline is None else round(max(0.0, deadline - self._table.clock.now()), 1)


def _room(table: TableStatus) -> Room:
    state, presence = table.state, table.presence
    occupants = presence.occupants
    waits = table.absent_rule == "wait" and table.stage == "playing"
    return Room(
        table=state.id,
        title=state.title,
        game=state.game,
        match=state.match,
        stage=table.stage,
        solo=state.solo,
        owner=state.owner,
        seats=tuple(
            Seat(
                name=chair.name,
                person=chair.person,
                bot=(level := table.bot_at(seat)) and nearest_alias(level),
                level=level and numbered(level),
                character=table.character_at(seat),
                connected=chair.person is None or chair.person in occupants,
                grace=None if waits else presence.deadline(chair.person),
                asking=table.asking(seat),
            )
            for seat, chair in enumerate(state.chairs)
        ),
        people=tuple(Person(key, each.name, state.seat_of(key)) for key, each in occupants.items()),
        removed=state.removed,
        invitation=state.invitation,
        claims=table.claims,
        options=state.options,
        paused=state.paused,
        assisted=state.assisted,
        cut_off=presence.cut_off,
        ready=tuple(seat for seat, chair in enumerate(state.chairs) if chair.person in state.ready),
        newcomers=tuple(table.newcomers),
        score=state.score,
        predecessors=state.predecessors,
    )
