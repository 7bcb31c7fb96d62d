"""What the page is sent. A frame holds those fields of a `Display` that have changed."""

from collections.abc import Mapping, Sequence
from typing import Literal

from turncoat.phone.screen.actions import AnyAction
from turncoat.presentation.data import Data
from turncoat.presentation.presenter import Section, Sentence
from turncoat.presentation.sketch import Chip, Group, Piece

TapState = Literal["picked", "open", "instead"]
"""An open piece adds to what is picked. Others can be picked only in place of something."""


class Button(Data, frozen=True, omit_defaults=True):
    text: str
    action: AnyAction | None
    """Without one it is greyed out."""
    primary: bool = False
    selected: bool = False
    ask: str = ""
    """A question to be confirmed first."""


class Door(Data, frozen=True):
    """Shown in place of the table."""

    asks_name: bool
    text: str = ""


class Me(Data, frozen=True):
    """What the page keeps, to come back by itself to a host that has restarted."""

    name: str
    sit: bool


class Header(Data, frozen=True):
    title: str
    round: str
    phase: str


class SeatTab(Data, frozen=True):
    name: str
    label: str
    score: int | None
    chips: Sequence[Chip]
    note: str
    """Shown in place of the chips."""
    own: bool
    moving: bool


class Call(Data, frozen=True):
    """The sentence that says what is happening."""

    headline: str
    detail: str = ""
    urgent: bool = False
    """Whether the table waits for this phone."""
    final: bool = False
    """Whether it says who has won."""


class Dock(Data, frozen=True):
    """What is within reach of a thumb."""

    occasion: str = ""
    """When this changes, the buttons mean something new, and ignore a tap that is under way."""
    decision: str = ""
    hand: Sequence[Piece] = ()
    preview: str = ""
    """What the picked step would lead to, or else how to pick one."""
    options: Sequence[Button] = ()
    buttons: Sequence[Button] = ()


class Query(Data, frozen=True):
    text: str
    buttons: Sequence[Button]
    lines: Sequence[str] = ()


class Menu(Data, frozen=True):
    buttons: Sequence[Button] = ()
    may_rename: bool = False


class Alert(Data, frozen=True):
    number: int
    text: str
    unsent: str = ""
    """The line of chat that it refuses, to be put back in the field."""


class Display(Data, frozen=True, kw_only=True):
    language: str
    words: Mapping[str, str]
    door: Door | None = None
    me: Me | None = None
    header: Header | None = None
    seats: Sequence[SeatTab] = ()
    call: Call | None = None
    seconds: int | None = None
    """What is left on the turn timer, for the page to count down."""
    long_time: str = ""
    """The same in words, if it is more than an hour."""
    main: Sequence[Group] = ()
    board: Sequence[Group] = ()
    scores: Sequence[Group] = ()
    rules: Sequence[Section] = ()
    taps: Mapping[str, TapState] = {}
    dock: Dock = Dock()
    query: Query | None = None
    menu: Menu = Menu()
    alert: Alert | None = None
    log: Sequence[Sentence] = ()
    """A frame has only its end, and says in `logFrom` how many of the earlier lines stay."""
