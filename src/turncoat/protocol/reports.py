"""What a server sends."""

from typing import Any

from msgspec import Struct

from turncoat.problems import Fact
from turncoat.protocol.parts import GameStatus, Line, Listing, Moment, Room, Turn


class Report(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Greeting(Report, frozen=True):
    """Comes first, so that a client knows which server this is before it shows a token."""

    version: int
    server: str
    """The server's stored id, which outlasts its address."""
    name: str
    password: bool = False
    table: str | None = None
    """Set if this address leads to one table only."""
    levels: tuple[str, ...] = ()
    """The bots' levels that it has beside `easy`, `normal` and `hard`."""
    features: tuple[str, ...] = ()
    """Values of `Feature`, or of a later release's."""
    phones: str | None = None
    """If it serves browsers: the URL to which a room's `invitation` is appended."""


class Welcome(Report, frozen=True):
    person: str
    token: str


class Pong(Report, frozen=True):
    pass


class Lobby(Report, frozen=True):
    tables: tuple[Listing, ...]
    yours: tuple[str, ...] = ()
    """In the answer to `browse`: the tables that the receiver has made, owns or sits at."""


class Statuses(Report, frozen=True):
    games: tuple[GameStatus, ...]


class Joined(Report, frozen=True):
    """All that the receiver knows of the table. It replaces whatever came before.

    Sent on entering, and again whenever events alone cannot tell the change: at a start, a reset
    or an undo, and when the receiver's own seat changes.
    """

    room: Room
    view: Any
    turn: Turn
    talk: tuple[Line, ...]
    missed: tuple[int, ...] = ()
    """The steps taken for the receiver since their own last one, by their places in `events`."""


class Changed(Report, frozen=True):
    room: Room


class Happened(Report, frozen=True):
    """Steps were taken and stored. For the mover, this acknowledges the `move`."""

    moments: tuple[Moment, ...]
    turn: Turn


class Waiting(Report, frozen=True):
    """The turn has changed without a step, as when someone confirms."""

    turn: Turn


class Said(Report, frozen=True):
    line: Line


class Recorded(Report, frozen=True):
    """A whole record: sent to the room when a game ends, and in answer to `export`."""

    match: str
    record: Any


class Reinstated(Report, frozen=True):
    """The receiver's removal from this table has been undone, and they may `enter` again."""

    table: str


class Shared(Report, frozen=True):
    """The answer to `share`."""

    table: str
    secret: str
    addresses: tuple[str, ...] = ()
    """Where friends can reach the server, best first, if it knows."""


class _Explained(Report, frozen=True):
    code: str
    facts: dict[str, Fact]
    text: str
    """The English sentence, for a client that does not know the code."""


class Refused(_Explained, frozen=True):
    """A request changed nothing."""

    request: str | None = None
    """Its type, if that could be read."""


class Left(_Explained, frozen=True):
    """The receiver is no longer at the table, and still connected."""


class Bye(_Explained, frozen=True):
    """The server closes the connection."""

    retry: bool = False
    """Whether connecting again can help, as after a restart."""


AnyReport = (
    Greeting | Welcome | Pong | Lobby | Joined | Changed | Happened | Waiting | Said | Recorded
    | Reinstated | Shared | Refused | Left | Bye | Statuses
)  # fmt: skip
