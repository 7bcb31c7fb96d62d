"""What a client may send. docs/protocol.md tells how the server answers each."""

from typing import Any

from msgspec import Struct

from turncoat.protocol.parts import Options


class Request(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


# Before and outside a table


class Hello(Request, frozen=True):
    """Comes first. With the token of an earlier `welcome`, the sender is that person again."""

    version: int
    name: str
    token: str | None = None
    password: str | None = None
    features: tuple[str, ...] = ()
    table: str | None = None
    """Set if `password` is this table's secret. The connection then reaches no other table."""


class Peek(Request, frozen=True):
    """Comes first in place of `hello`, to get the `lobby` and its changes and nothing else."""

    version: int


class Status(Request, frozen=True):
    """Comes first in place of `hello`, to learn how one's games stand. It displaces nobody."""

    version: int
    token: str
    tables: tuple[str, ...]


class Ping(Request, frozen=True):
    pass


class Browse(Request, frozen=True):
    """Asks for the `lobby`, and for its changes until the sender enters a table."""


class Create(Request, frozen=True):
    """Makes a table and enters it as its owner."""

    game: str
    title: str
    seats: tuple[str | None, ...]
    """For each seat a bot's level, or `None` to leave it open."""
    components: Any = None
    password: str | None = None
    options: Options = Options()
    solo: bool = False
    """A solo table admits nobody else, and so it allows `undo` and an early `export`."""
    record: Any = None
    """For a solo table: the game goes on from this record when it is started."""
    characters: tuple[str | None, ...] = ()
    """By seat, a character for its bot. Other bots get the first ones that are free."""


class Enter(Request, frozen=True):
    """Enters a table: in the seat that the sender has there, or else as a spectator."""

    table: str
    password: str | None = None


class Exit(Request, frozen=True):
    """Leaves the room. A seat in a running game stays the sender's."""


class Export(Request, frozen=True):
    """Asks for the record of a finished game that the sender played, or of a solo one."""

    table: str
    match: str


class Delete(Request, frozen=True):
    """The owner removes a table and its games for good."""

    table: str


# At a table


class Sit(Request, frozen=True):
    """Before the start, takes a seat. After it, asks the owner for a bot's seat."""

    seat: int | None = None


class Stand(Request, frozen=True):
    """Gives up the seat. In a running game a bot gets it."""


class Start(Request, frozen=True):
    fill: bool = True
    """Whether bots take the open seats. If not, only the seated people play."""


class Again(Request, frozen=True):
    """After the end, starts another game with the same people, seats and settings."""


class Ready(Request, frozen=True):
    """After the end, asks for another game. It begins when all seated people have.

    A spectator thereby asks for a seat in it.
    """

    ready: bool = True


class Rename(Request, frozen=True):
    """Changes the sender's name. A player can do so only between games."""

    name: str


class Move(Request, frozen=True):
    decision: str
    step: Any


class Pick(Request, frozen=True):
    """What to play if the turn timer runs out. Nobody else learns of it."""

    decision: str
    choices: tuple[int, ...] = ()
    """Places in the turn's `legal`. A bot chooses among several, and none takes a pick back."""


class Substitute(Request, frozen=True):
    """A player lets a bot play for an absent person, or has the table wait for them."""

    seat: int
    granted: bool


class Confirm(Request, frozen=True):
    decision: str


class Undo(Request, frozen=True):
    """Goes back to the sender's previous decision."""


class Share(Request, frozen=True):
    """Asks for what a link to the table holds."""


class Say(Request, frozen=True):
    text: str
    id: str | None = None
    """The line gets this id, and is ignored if the table's talk already has it."""


# For the table's owner


class Reset(Request, frozen=True):
    """Abandons the game. People keep their seats, and the table waits for `start`."""


class Begin(Request, frozen=True):
    """After the end, starts another game without waiting for those who are not `ready`."""


class Arrange(Request, frozen=True):
    """Between games, sets up the next one. The table then waits for `start`."""

    game: str
    players: int
    components: Any = None
    """If left out: the present ones for the same game, and the standard ones for another."""


class Transfer(Request, frozen=True):
    """Makes someone who is here the owner."""

    person: str


class Bot(Request, frozen=True):
    """Puts a bot in a seat or sets its level. Before the start, `level` `None` removes it."""

    seat: int
    level: str | None
    character: str | None = None


class Configure(Request, frozen=True):
    options: Options


class Pause(Request, frozen=True):
    paused: bool


class Kick(Request, frozen=True):
    person: str


class Admit(Request, frozen=True):
    """Lets a person who was removed come in again."""

    person: str


class Reinstate(Request, frozen=True):
    """Undoes a `kick`: admits the person, gives back their seat if it can, and tells them."""

    person: str


class Answer(Request, frozen=True):
    """Grants or denies a person's claim to a bot's seat."""

    person: str
    granted: bool


class Invite(Request, frozen=True):
    """Gives the table an invitation for browsers, or withdraws it."""

    phones: bool


AnyRequest = (
    Hello | Peek | Ping | Browse | Create | Enter | Exit | Export | Delete | Sit | Stand | Start
    | Again | Move | Confirm | Undo | Say | Reset | Bot | Configure | Pause | Kick | Admit | Answer
    | Invite | Share
    | Ready | Rename | Begin | Arrange | Transfer | Reinstate
    | Status | Pick | Substitute
)  # fmt: skip
