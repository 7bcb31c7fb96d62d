"""What happens in Traitor. A field that may be `None` is a secret, blanked for other viewers."""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from turncoat.games.base import ALL, Event, Viewer, sees
from turncoat.games.traitor.components import House, Kind, Land, Role

Source = Literal["conquest", "traitor", "strategist"]


class Dealt(Event, frozen=True):
    start: int
    strategist: int
    seconds: ClassVar[float] = 1.0


class Built(Event, frozen=True):
    seat: int
    at: int
    land: Land
    kind: Kind


class Rebuilt(Event, frozen=True):
    seat: int
    at: int
    to: int
    land: Land
    was: Kind
    kind: Kind


class Passed(Event, frozen=True):
    seat: int


class Began(Event, frozen=True):
    round: int
    start: int
    seconds: ClassVar[float] = 0.4


class Declared(Event, frozen=True):
    seat: int
    at: int
    left: Land
    right: Land
    seconds: ClassVar[float] = 0.8


class Hidden(Event, frozen=True):
    role: Role | None
    seconds: ClassVar[float] = 0.1

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer == ALL else replace(self, role=None)


class Chosen(Event, frozen=True):
    seat: int
    role: Role | None
    offer: tuple[Role, ...] | None
    seconds: ClassVar[float] = 0.45

    def seen_by(self, viewer: Viewer) -> Self:
        return self if sees(viewer, self.seat) else replace(self, role=None, offer=None)


class Played(Event, frozen=True):
    seat: int
    cards: tuple[int, ...]


class Revealed(Event, frozen=True):
    seat: int
    role: Role
    seconds: ClassVar[float] = 0.8


class Turned(Event, frozen=True):
    """The Traitor goes over to `house`."""

    seat: int
    house: House
    seconds: ClassVar[float] = 1.3


class Counted(Event, frozen=True):
    """One line of a house's sum: its territory, or one player's supply cards or diplomat."""

    house: House
    source: Literal["land", "supply", "diplomat"]
    seat: int | None
    points: int
    seconds: ClassVar[float] = 0.4


class Decided(Event, frozen=True):
    """The outcome. On a tie there is no winner, and no territory is lost."""

    eagle: int
    rose: int
    winner: House | None
    at: int | None
    land: Land | None
    seconds: ClassVar[float] = 0.9


class Scored(Event, frozen=True):
    seat: int
    vp: int
    source: Source
    seconds: ClassVar[float] = 0.45


class Settled(Event, frozen=True):
    """The result is complete, and lies on the table until it is confirmed."""

    seconds: ClassVar[float] = 0.0
    confirmed: ClassVar[bool] = True


class Appointed(Event, frozen=True):
    """The seat becomes the Strategist."""

    seat: int


class Cleared(Event, frozen=True):
    """The supply cards that were played go to the discards."""

    seconds: ClassVar[float] = 0.3


class Returned(Event, frozen=True):
    seat: int
    count: int
    cards: tuple[int, ...] | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if sees(viewer, self.seat) else replace(self, cards=None)


class Shuffled(Event, frozen=True):
    """The discards become the pile."""

    seconds: ClassVar[float] = 0.4


class Drew(Event, frozen=True):
    seat: int
    card: int | None
    seconds: ClassVar[float] = 0.25

    def seen_by(self, viewer: Viewer) -> Self:
        return self if sees(viewer, self.seat) else replace(self, card=None)


class Audited(Event, frozen=True):
    """The final count of one player's offices. `cards` is how many cards count for each."""

    seat: int
    offices: int
    cards: int
    vp: int


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    conqueror: House | None
    """The house that holds all twelve territories, if one does."""


TraitorEvent = (
    Dealt | Built | Rebuilt | Passed | Began | Declared | Hidden | Chosen | Played | Revealed
    | Turned | Counted | Decided | Scored | Settled | Appointed | Cleared | Returned | Shuffled
    | Drew | Audited | Ended
)  # fmt: skip
