"""What has happened since the viewer's last turn, and where on the members it shows."""

from collections.abc import Sequence

from turncoat.games.base import Event
from turncoat.games.court import events
from turncoat.games.court.components import Card
from turncoat.games.court.member import Member
from turncoat.presentation.court.names import CourtFrame
from turncoat.presentation.data import Data

Play = events.Courted | events.Bribed | events.Favored | events.Hastened | events.Discarded

_CARDS: dict[type[Event], Card] = {
    events.Courted: "relationship",
    events.Bribed: "bribe",
    events.Favored: "favor",
    events.Hastened: "hourglass",
}


class RecentHourglass(Data, frozen=True):
    place: int
    """Counted from 0 along its lifeline."""
    seat: int


class LineChanges(Data, frozen=True):
    tokens: list[int]
    """The spaces that hold a rival's new token."""
    hourglasses: list[RecentHourglass]
    lost: int
    """The seat whose token has last left the line, or -1."""


class Arrival(Data, frozen=True):
    """A member is new."""

    cause: int
    """The seat whose hourglass made room for it, or -1."""


def card_of(play: Play) -> Card:
    return play.card if isinstance(play, events.Discarded) else _CARDS[type(play)]


def since_last_turn(frame: CourtFrame) -> Sequence[Event]:
    """The events after the last turn that the viewer has ended.

    For a viewer without a seat, they reach back over each player's latest turn.
    """
    board, told = frame.view.board, frame.view.events
    own = frame.seat
    under_way = board.turn == own and board.played and board.seats[board.turn].hand_size > 0
    turn = own if under_way else None
    stop_at = set() if own is None else {own}
    for at in reversed(range(len(told))):
        event = told[at]
        if isinstance(event, events.Led):
            turn = None
        elif isinstance(event, events.Began) and event.round == 1:
            return told[at + 1 :]
        elif isinstance(event, Play | events.Yielded):
            ends_turn = event.seat != turn or isinstance(event, events.Yielded)
            if ends_turn and event.seat in stop_at:
                return told[at + 1 :]
            turn = event.seat
            if own is None:
                stop_at.add(turn)
    return ()


class RecentChanges:
    """The marks that those events leave. The viewer's own cards leave none."""

    def __init__(self, frame: CourtFrame) -> None:
        self._frame = frame
        self._events = since_last_turn(frame)
        self._by_member: dict[int, list[Event]] = {}

    def plays(self) -> list[Play]:
        return [e for e in self._events if isinstance(e, Play) and e.seat != self._frame.seat]

    def at(self, member: Member) -> list[Event]:
        """The events that have left a mark on the member."""
        return [
            event
            for event in self._events
            if getattr(event, "member", None) == member.vp
            and not isinstance(event, events.Paid)
            and getattr(event, "seat", -1) != self._frame.seat
        ]

    def arrival(self, member: Member) -> Arrival | None:
        cause = -1
        for event in self._events:
            if isinstance(event, events.Hastened):
                cause = event.seat
            elif isinstance(event, events.Elected) and event.member == member.vp:
                return Arrival(cause)
            elif not isinstance(event, events.Retired):
                cause = -1
        return None

    def lifeline(self, member: Member) -> list[RecentHourglass]:
        return self._hourglasses(self._latest_first(member), None, member.age)

    def relationship(self, member: Member, line: int) -> LineChanges:
        told = [e for e in self._latest_first(member) if getattr(e, "line", line) == line]
        lost = next((e.holder for e in told if isinstance(e, events.Lapsed)), -1)
        if held := member.relationships[line]:
            courted = any(isinstance(e, events.Courted) for e in told)
            new = [0] if courted and held.seat != self._frame.seat else []
            return LineChanges(new, self._hourglasses(told, line, held.age), lost)
        life = self._frame.view.components.layout(member.board).relationships[line].life
        return LineChanges([], self._hourglasses(told, line, 0 if lost < 0 else life), lost)

    def bribes(self, member: Member) -> LineChanges:
        told = [e for e in self._latest_first(member) if isinstance(e, events.Bribed)]
        own = self._frame.seat
        new = [at for at, seat in enumerate(member.bribes[: len(told)]) if seat != own]
        lost = (e.dropped for e in told if e.dropped is not None and e.seat != own)
        return LineChanges(new, [], next(lost, -1))

    def favors(self, member: Member) -> LineChanges:
        count = sum(isinstance(e, events.Favored) for e in self._latest_first(member))
        spaces = list(enumerate(member.favors))[len(member.favors) - count :]
        return LineChanges([at for at, seat in spaces if seat != self._frame.seat], [], -1)

    def _latest_first(self, member: Member) -> list[Event]:
        """The member's own events, and the ageing of all."""
        if member.vp not in self._by_member:
            self._by_member[member.vp] = [
                event
                for event in reversed(self._events)
                if isinstance(event, events.Aged) or getattr(event, "member", None) == member.vp
            ]
        return self._by_member[member.vp]

    def _hourglasses(self, told: list[Event], line: int | None, age: int) -> list[RecentHourglass]:
        """Takes the hourglasses back one by one, from a lifeline that holds `age` of them."""
        found = []
        for event in told:
            if isinstance(event, events.Aged):
                age -= 1
            elif isinstance(event, events.Hastened) and event.line == line:
                age -= 1
                if age >= 0 and event.seat != self._frame.seat:
                    found.append(RecentHourglass(age, event.seat))
        return found
