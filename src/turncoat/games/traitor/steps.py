"""The steps of Traitor, as they stand in a record."""

from msgspec.structs import force_setattr

from turncoat.games.base import Decision, Step
from turncoat.games.traitor.components import Kind, Role, Territory


class Deal(Step, frozen=True):
    start: int
    ring: tuple[Territory, ...]


class Build(Decision, frozen=True):
    at: int
    kind: Kind


class Conflict(Decision, frozen=True):
    """Sets place `at` against the next one clockwise."""

    at: int


class Hide(Step, frozen=True):
    role: Role


class Choose(Decision, frozen=True):
    role: Role


class _WithCards(Decision, frozen=True):
    cards: tuple[int, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "cards", tuple(sorted(self.cards)))


class Play(_WithCards, frozen=True):
    pass


class Rebuild(Decision, frozen=True):
    at: int
    to: int
    kind: Kind


class Pass(Decision, frozen=True):
    pass


class Return(_WithCards, frozen=True):
    pass


class Draw(Step, frozen=True):
    seat: int
    card: int


TraitorStep = Deal | Build | Conflict | Hide | Choose | Play | Rebuild | Pass | Return | Draw
