"""The base classes of every game: steps, events, boards, views and the state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, Self, TypeVar

from msgspec import Struct

from turncoat.games.errors import IllegalStep, Rule
from turncoat.games.ranges import Count, Score, SeatIndex
from turncoat.problems import Reason

ALL: Final = "all"
Viewer = int | None | Literal["all"]
"""A seat, `None` for a spectator, or `ALL` for a replay with every card open."""


def sees(viewer: Viewer, seat: int) -> bool:
    """Whether the viewer may know that seat's secrets."""
    return viewer in (seat, ALL)


class Step(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    """One entry of a record: a player's decision or an outcome of chance."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Decision(Step, frozen=True):
    """A step that a player takes. Every other step is chance, which the server draws."""

    seat: SeatIndex


class Event(Struct, frozen=True, tag_field="type", tag=str.lower):
    """Something that happened. A step gives one or more."""

    seconds: ClassVar[float] = 0.6
    """How long a person needs to follow it. Animations and the bots' pauses both go by this."""

    confirmed: ClassVar[bool] = False
    """Whether the table waits after it until every player has confirmed it."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def joins(self, previous: "Event") -> bool:
        """Whether it is shown together with the event before it."""
        return False

    def seen_by(self, viewer: Viewer) -> Self:
        """The event without what this viewer may not know."""
        return self


class Board(Struct, frozen=True):
    """The table at one moment, as one viewer sees it. Each game adds its own fields."""

    phase: str
    round: Count
    rounds: Count
    scores: tuple[Score, ...]
    movers: tuple[SeatIndex, ...]
    finished: bool
    winners: tuple[SeatIndex, ...]

    def is_well_formed(self, components: Any) -> bool:
        """Whether its lists have the lengths that the game needs. Clients refuse any other."""
        return True

    def public(self) -> Self:
        """The same board as a spectator sees it."""
        return self


class Components(Struct, frozen=True):
    """A game's tables of numbers. Field annotations state the bounds."""

    def check_playable(self, file: str) -> None:
        """Raise `BadComponents` if numbers that are each in bounds give no game together."""


C = TypeVar("C", bound=Components)
B = TypeVar("B", bound=Board)


class View(Struct, Generic[C, B], frozen=True):
    """All that one viewer knows: enough to draw the table, write the log, or choose a step."""

    game: str
    seat: Viewer
    components: C
    board: B
    events: tuple[Event, ...]
    legal: tuple[Decision, ...]


class State(ABC, Generic[C, B]):
    """A game in progress, with its secrets.

    `apply` trusts its step, so that bots can simulate quickly; `check` tests it first. The state
    reports events only while someone listens, and at the moment at which each has come true.
    """

    __slots__ = ("components", "finished", "listener", "phase", "players", "round", "scores")

    def __init__(self, components: C, players: int, phase: str) -> None:
        self.components = components
        self.players = players
        self.phase = phase
        self.round = 0
        self.scores = [0] * players
        self.finished = False
        self.listener: Callable[[Event], None] | None = None

    @abstractmethod
    def movers(self) -> tuple[int, ...]:
        """The seats that may decide now. None may at a chance step or at the end."""

    @abstractmethod
    def legal(self, seat: int) -> Sequence[Decision]:
        """Every step that one of the movers may take, each choice of cards once."""

    @abstractmethod
    def roll(self, rng: Random) -> Step:
        """Draw the chance step that is due."""

    @abstractmethod
    def apply(self, step: Step) -> None:
        """Take a legal step, and run on to the next decision or chance."""

    @abstractmethod
    def board(self, viewer: Viewer) -> B:
        """The table as this viewer sees it."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent state with no listener."""

    @abstractmethod
    def expected(self) -> tuple[type[Step], ...]:
        """The kinds of step that may come next."""

    @abstractmethod
    def broken_rule(self, step: Step) -> Reason | None:
        """The rule, if any, that forbids a step of an expected kind by a mover or by chance."""

    def check(self, step: Step) -> None:
        """Raise `IllegalStep`, naming the rule, unless the step is legal."""
        if self.finished:
            raise IllegalStep(Rule.GAME_OVER)
        expected = self.expected()
        if not isinstance(step, expected):
            kinds = " / ".join(str(kind.__struct_config__.tag) for kind in expected)
            raise IllegalStep(Rule.WRONG_STEP, got=step.type, expected=kinds)
        if isinstance(step, Decision) and step.seat not in self.movers():
            raise IllegalStep(Rule.OUT_OF_TURN)
        if rule := self.broken_rule(step):
            raise IllegalStep(rule)

    def winners(self) -> tuple[int, ...]:
        """The seats with most VP, once the game is over."""
        if not self.finished:
            return ()
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def _copy_shared(self) -> Self:
        twin = object.__new__(type(self))
        twin.components = self.components
        twin.players = self.players
        twin.phase = self.phase
        twin.round = self.round
        twin.scores = self.scores[:]
        twin.finished = self.finished
        twin.listener = None
        return twin
