"""The values inside messages. A game's own values travel as plain JSON, typed `Any`."""

from typing import Any, Literal

from msgspec import Struct

from turncoat.problems import Fact

Stage = Literal["waiting", "playing", "finished"]
AbsentRule = Literal["wait", "ask", "bot"]


class Options(Struct, frozen=True):
    """What a table's owner may change at any time."""

    hints: bool = False
    turn_seconds: int | None = None
    """After this long a bot decides for an idle player."""
    pace: float = 1.0
    """Multiplies the bots' pauses. At 0 they do not pause."""
    absent: AbsentRule | None = None
    """What follows an absent player's grace time. `None` keeps what is set, at first `bot`."""
    slow: bool | None = None
    """Whether the game goes on with nobody there. `None` keeps what is set, at first false."""


class Listing(Struct, frozen=True, kw_only=True):
    """A table as the lobby shows it. `taken` counts the seats of people, not of bots."""

    table: str
    title: str
    game: str
    stage: Stage
    seats: int
    taken: int
    watching: int
    round: int
    rounds: int
    password: bool
    slow: bool = False


class GameStatus(Struct, frozen=True, kw_only=True):
    """How the game stands at a table, for someone who has a seat there and has not entered."""

    table: str
    match: str
    game: str
    stage: Stage
    round: int
    rounds: int
    seat: int
    names: tuple[str, ...]
    waiting: tuple[int, ...]
    """The seats that are to take a step."""
    paused: bool
    slow: bool
    seconds: float | None
    """What is left on the turn timer."""


class Person(Struct, frozen=True):
    """Someone in the room. `id` is public, and `name` is unique at the table."""

    id: str
    name: str
    seat: int | None = None


class Seat(Struct, frozen=True):
    """Open if it has neither person nor bot. With both, the bot minds it for an absent person."""

    name: str = ""
    person: str | None = None
    bot: str | None = None
    """Whichever of `easy`, `normal` and `hard` is nearest to the bot's level."""
    connected: bool = True
    grace: float | None = None
    """The seconds left until a bot plays for the absent person."""
    level: str | None = None
    """The bot's level, `level1` to `level10`. A server that has only three leaves it out."""
    character: str | None = None
    """The id of the character whose habit the bot has."""
    asking: bool = False
    """Whether the players are being asked if a bot may play for the absent person."""


class Claim(Struct, frozen=True):
    """A spectator's wish to take over a bot's seat, until the owner answers."""

    person: str
    seat: int


class Standing(Struct, frozen=True):
    """One player's line in a table's score. A bot has no `person`, and is known by its name."""

    name: str
    person: str | None
    games: int
    wins: int
    points: int
    """One for each player that they finished ahead of, in each game."""
    recent: tuple[int | None, ...]
    """The points from each of the score's `recent` games, or `None` if they did not play in it."""
    won: tuple[bool, ...]
    """Whether they won each of those games."""


class Score(Struct, frozen=True):
    """How everyone has done in the games that were finished at a table."""

    games: int = 0
    recent: tuple[str, ...] = ()
    """The name of the game for each of the latest ones, oldest first."""
    standings: tuple[Standing, ...] = ()
    """By points and then by wins, best first."""


class Predecessor(Struct, frozen=True):
    """The name that a seat had until the first `until` events of this game had happened."""

    seat: int
    name: str
    until: int


class Room(Struct, frozen=True, kw_only=True):
    """A table, apart from the game on it."""

    table: str
    title: str
    game: str
    match: str
    """Names one game. A reset and another game both give a new one."""
    stage: Stage
    solo: bool
    owner: str | None
    seats: tuple[Seat, ...]
    people: tuple[Person, ...]
    """Everyone who is connected, seated or not."""
    removed: tuple[Person, ...] = ()
    claims: tuple[Claim, ...] = ()
    options: Options = Options()
    paused: bool = False
    assisted: bool = False
    cut_off: bool = False
    """Whether all of a host's guests have dropped together, so that the table waits."""
    invitation: str | None = None
    """While phones may join: the secret code in their link."""
    ready: tuple[int, ...] = ()
    """After a game, the seats whose people are ready for the next."""
    newcomers: tuple[str, ...] = ()
    """After a game, the spectators who are to get a seat in the next."""
    score: Score = Score()
    predecessors: tuple[Predecessor, ...] = ()
    """Oldest first."""


class Turn(Struct, frozen=True):
    """Whom the table waits for, and what the receiver may do about it."""

    waiting: tuple[int, ...] = ()
    confirming: bool = False
    """Whether `waiting` are to confirm a result, rather than to take a step."""
    decision: str | None = None
    """Set if the receiver is waited for. Its `move` or `confirm` must name this."""
    legal: tuple[Any, ...] = ()
    seconds: float | None = None
    """What is left on the turn timer."""


class Moment(Struct, frozen=True):
    """An event, and the board just after it."""

    event: Any
    board: Any


class Line(Struct, frozen=True, omit_defaults=True):
    """Table talk: what `name` said, or, with a `code`, a notice whose `text` is its English."""

    after: int
    """How many of the game's events came before it, which places it in the log."""
    text: str
    name: str | None = None
    code: str | None = None
    facts: dict[str, Fact] = {}
    id: str | None = None
