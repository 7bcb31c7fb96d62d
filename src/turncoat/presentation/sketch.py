"""A table in shapes that name no game, for a screen that has no board of its own for each one.

The page for phones draws these. An `art` is a path in `resources/art/`, without `.svg`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from turncoat.games.base import Decision
from turncoat.presentation.data import Data

F = TypeVar("F")


class Chip(Data, frozen=True, omit_defaults=True):
    """A picture, a number, a few words, or a picture with a number."""

    text: str = ""
    art: str = ""
    shape: Literal["plain", "square", "circle", "space", "card", "slim", "words"] = "plain"
    """A square is conflict points and a circle VP. A space holds a token. Words may wrap."""
    marked: bool = False
    """Whether it is new, or would be."""
    caption: str = ""
    """Small words above it."""


class Row(Data, frozen=True, omit_defaults=True):
    start: Sequence[Chip]
    end: Sequence[Chip] = ()


class Piece(Data, frozen=True, omit_defaults=True, kw_only=True):
    """A card, a place on the board or a panel. Its group's layout decides which."""

    title: str = ""
    label: str
    """All of it in words."""
    icon: str = ""
    art: str = ""
    badge: Chip | None = None
    rows: Sequence[Row] = ()
    foot: str = ""
    flag: str = ""
    """A word of news, pinned to it."""
    tone: str = ""
    """`blue`, `red`, `paper`, or `seat0` to `seat3`. A piece turns over when this changes."""
    marked: bool = False
    faded: bool = False
    cell: tuple[int, int, int] | None = None
    """On a map: its column and row, counted from 1, and how many of each it spans."""
    tap: str = ""
    """Its name in `Sketcher.taps`. Pieces that are alike add `#` and a number."""
    why_not: str = ""
    """Said if it is tapped and cannot be picked. Otherwise its label is."""


class Group(Data, frozen=True, omit_defaults=True):
    layout: Literal["cards", "grid", "map", "versus", "list", "banner"]
    pieces: Sequence[Piece]
    title: str = ""
    note: str = ""
    columns: int = 0
    """Of a map, or of a grid on a narrow screen."""


class SeatSketch(Data, frozen=True):
    brief: Sequence[Chip] = ()
    """What always shows under the name."""
    rows: Sequence[Row] = ()
    label: str = ""


class Sketch(Data, frozen=True, kw_only=True):
    main: Sequence[Group] = ()
    """What matters at this moment."""
    board: Sequence[Group] = ()
    """The whole table, unless `main` always shows it."""
    hand: Sequence[Piece] = ()
    seats: Sequence[SeatSketch] = ()
    headline: str = ""
    detail: str = ""
    """These two replace the prompt's, which may speak of a mouse."""
    preview: str = ""
    """What the picked step would lead to. The groups show the table as it would then be."""


@dataclass(frozen=True)
class Picked:
    """What the viewer has tapped so far, and the legal step that this stands for, if any."""

    taps: tuple[str, ...] = ()
    step: Decision | None = None


@dataclass(frozen=True)
class Sketcher(Generic[F]):
    """How a game is played by touch. With the defaults, each legal step is a button."""

    sketch: Callable[[F, Picked], Sketch] = lambda frame, picked: Sketch()
    taps: Callable[[Decision], Sequence[str]] = lambda step: ()
    """The pieces that pick a step, in any order. Steps with the same ones become buttons."""


def seat_chip(seat: int, text: str = "") -> Chip:
    return Chip(text, f"seats/{seat}")


def words(text: str) -> Chip:
    return Chip(text, shape="words")


def kind_of(tap: str) -> str:
    """A piece's `tap` without its number."""
    return tap.partition("#")[0]
