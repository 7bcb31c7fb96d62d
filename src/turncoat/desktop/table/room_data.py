"""A room as QML shows it, with the reason against each thing that the viewer cannot do."""

from collections.abc import Sequence

from turncoat.bots.levels import numbered
from turncoat.client.table import Table
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Data
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.table.group_data import GroupData
from turncoat.games.errors import Rule
from turncoat.problems import Problem, Reason
from turncoat.protocol.parts import Options, Person, Seat, Stage
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.text import plain_line


class SeatRow(Data, frozen=True):
    name: str
    person: str | None
    bot: str | None
    own: bool
    connected: bool
    deadline: int


class PersonRow(Data, frozen=True):
    id: str
    name: str
    seat: int
    owner: bool
    own: bool


class ClaimRow(Data, frozen=True):
    person: str
    text: str


class DisabledReasons(Data, frozen=True):
    """Each is empty where the viewer may do it."""

    sit: str
    stand: str
    start: str
    again: str
    arrange: str
    reset: str
    manage: str
    undo: str


class RoomData(Data, frozen=True):
    table: str
    in_lobby: bool
    title: str
    stage: Stage
    solo: bool
    owner: bool
    seated: bool
    paused: bool
    assisted: bool
    options: Options
    seats: list[SeatRow]
    people: list[PersonRow]
    removed: list[PersonRow]
    claims: list[ClaimRow]
    """Claims to bots' seats, if the viewer is the one to answer them."""
    group: GroupData
    reasons: DisabledReasons
    enough_people: bool
    """Whether the seated people could start without the bots that would otherwise play."""
    deadline: int


def describe_room(
    live: LiveTable, here: Sequence[str], group: GroupData, *, in_lobby: bool
) -> RoomData:
    """`here` are the people at this computer, the app's own first."""
    assert live.table
    room, me = live.table.room, here[0]
    names = {person.id: plain_line(person.name) for person in room.people}
    seated = sum(1 for seat in room.seats if seat.person)
    reasons = _reasons(live.table, live.outage, here, may_join=group.offered)

    def row(person: Person) -> PersonRow:
        seat = -1 if person.seat is None else person.seat
        return PersonRow(
            person.id, plain_line(person.name), seat, person.id == room.owner, person.id == me
        )

    return RoomData(
        table=room.table,
        in_lobby=in_lobby,
        title=plain_line(room.title),
        stage=room.stage,
        solo=room.solo,
        owner=room.owner in here,
        seated=live.table.view.seat is not None,
        paused=room.paused,
        assisted=room.assisted,
        options=room.options,
        seats=[
            SeatRow(plain_line(s.name), s.person, _level(s), s.person == me, s.connected, deadline)
            for s, deadline in zip(
                room.seats, map(_milliseconds, live.grace_deadlines), strict=True
            )
        ],
        people=sorted(map(row, room.people), key=lambda person: (person.seat < 0, person.seat)),
        removed=[row(person) for person in room.removed],
        claims=[
            ClaimRow(
                claim.person,
                tr(
                    "{name} asks to take over from {bot}.",
                    name=names.get(claim.person, ""),
                    bot=plain_line(room.seats[claim.seat].name),
                ),
            )
            for claim in room.claims
            if room.owner in here
        ],
        group=group,
        reasons=reasons,
        enough_people=not reasons.start
        and seated in live.table.game.player_counts
        and seated < len(room.seats),
        deadline=0 if live.outage else _milliseconds(live.turn_deadline),
    )


def _level(seat: Seat) -> str | None:
    return seat.bot and numbered(seat.level or seat.bot)


def _milliseconds(seconds: float) -> int:
    """For JavaScript's clock."""
    return round(1000 * seconds)


def _reasons(
    table: Table, outage: Problem | None, here: Sequence[str], *, may_join: bool
) -> DisabledReasons:
    """The server is the judge. These only spare a click that it is sure to refuse.

    `may_join` tells whether it lets a spectator into the next game.
    """
    room, view = table.room, table.view
    seated, owner = view.seat is not None, room.owner in here

    def first(*cases: tuple[bool, Reason]) -> str:
        if outage:
            return word(outage)
        return next((word(Problem(reason)) for applies, reason in cases if applies), "")

    plays = any(seat.person in here for seat in room.seats)
    over = room.stage == "finished"
    joins = over and may_join and not plays
    decided = any(getattr(event, "seat", -1) == view.seat for event in view.events)
    return DisabledReasons(
        sit=first(
            (seated, Refusal.ALREADY_SEATED),
            (all(seat.person for seat in room.seats) and not joins, Refusal.TABLE_FULL),
            (over and not joins, Rule.GAME_OVER),
        ),
        stand=first((not seated, Refusal.NOT_SEATED), (room.solo, Refusal.SOLO_SEAT_STAYS)),
        start=first(
            (room.stage != "waiting", Refusal.ALREADY_STARTED), (not plays, Refusal.NOT_SEATED)
        ),
        again=first(
            (not over, Refusal.NOT_FINISHED), (not (plays or may_join), Refusal.NOT_SEATED)
        ),
        arrange=first(
            (not owner, Refusal.NOT_THE_OWNER),
            (room.stage == "playing", Refusal.ONLY_BETWEEN_GAMES),
        ),
        reset=first(
            (not owner, Refusal.NOT_THE_OWNER), (room.stage == "waiting", Refusal.NOT_STARTED)
        ),
        manage=first((not owner, Refusal.NOT_THE_OWNER)),
        undo=first(
            (not room.solo, Refusal.UNDO_NEEDS_SOLO),
            (over, Rule.GAME_OVER),
            (not decided, Refusal.NOTHING_TO_UNDO),
        ),
    )
