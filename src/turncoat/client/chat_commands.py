"""Chat commands: a typed line becomes the request that the matching button would send."""

import re
from collections.abc import Sequence

from msgspec import convert, to_builtins

from turncoat.bots.characters import CHARACTERS
from turncoat.games import GAMES
from turncoat.problems import Problem, Reason
from turncoat.protocol import requests
from turncoat.protocol.parts import Options, Person, Room
from turncoat.protocol.text import likeness

DEFAULT_LEVEL = "normal"

_PLAIN: dict[str, requests.Request] = {
    "leave": requests.Stand(),
    "reset": requests.Reset(),
    "again": requests.Ready(),
    "again now": requests.Begin(),
    "start": requests.Start(),
    "start alone": requests.Start(fill=False),
    "join": requests.Sit(),
    "undo": requests.Undo(),
    "resume": requests.Pause(False),
}


class CommandFault(Reason):
    UNKNOWN_COMMAND = "There is no command “/{command}”. Type /help for the list."
    COMMAND_USAGE = "That command is used like this: {usage}"
    NOBODY_CALLED = "Nobody here is called “{name}”."
    NOBODY_AWAY = "No player is away."
    NO_SEAT_NUMBER = "Seats count from 1 to {last}."
    NO_OPEN_SEAT = "No seat is open."
    NO_BOT_SEATED = "There is no bot at the table."


def read_line(line: str, room: Room) -> requests.Request | None:
    """The request that a line of chat stands for, or `None` for `/help`. Raises a `Problem`."""
    line = line.strip()
    if not line.startswith("/") or line.startswith("//"):
        return requests.Say(line.removeprefix("/"))
    word, *words = line[1:].split() or [""]
    command = word.casefold()
    match command, [word.casefold() for word in words]:
        case "help" | "?", _:
            return None
        case _, rest if (phrase := " ".join([command, *rest])) in _PLAIN:
            return _PLAIN[phrase]
        case "name", _:
            return _rename(" ".join(words))
        case "game", rest:
            return _arrange(rest, room)
        case "pause", []:
            return requests.Pause(not room.paused)
        case "join", [number]:
            return requests.Sit(_seat(number, room))
        case "bot", rest:
            return _bot(rest, room)
        case "replace" | "wait", _:
            return requests.Substitute(_absent_seat(command, words, room), command == "replace")
        case "absent", [("wait" | "ask" | "bot") as rule]:
            options = convert({**to_builtins(room.options), "absent": rule}, Options)
            return requests.Configure(options)
        case "absent", _:
            raise Problem(
                CommandFault.COMMAND_USAGE, usage="/absent wait, /absent ask, /absent bot"
            )
        case "kick" | "admit" | "owner" | "allow" | "deny", _:
            return _about_person(command, " ".join(words), room)
    if command in (*_PLAIN, "pause"):
        raise Problem(CommandFault.COMMAND_USAGE, usage=f"/{command}")
    raise Problem(CommandFault.UNKNOWN_COMMAND, command=word[:20])


def _about_person(command: str, name: str, room: Room) -> requests.Request:
    if not name:
        raise Problem(CommandFault.COMMAND_USAGE, usage=f"/{command} NAME")
    if command == "admit":
        return requests.Reinstate(_person(name, room.removed))
    absent = [Person(seat.person, seat.name) for seat in room.seats if seat.person]
    person = _person(name, [*room.people, *absent])
    if command == "kick":
        return requests.Kick(person)
    if command == "owner":
        return requests.Transfer(person)
    return requests.Answer(person, granted=command == "allow")


def _absent_seat(command: str, words: list[str], room: Room) -> int:
    """The name may be left out if only one player is away."""
    players = [Person(seat.person, seat.name) for seat in room.seats if seat.person]
    if words:
        return [seat.person for seat in room.seats].index(_person(" ".join(words), players))
    away = [index for index, seat in enumerate(room.seats) if not seat.connected]
    if len(away) > 1:
        raise Problem(CommandFault.COMMAND_USAGE, usage=f"/{command} NAME")
    if not away:
        raise Problem(CommandFault.NOBODY_AWAY)
    return away[0]


def _rename(name: str) -> requests.Rename:
    if not name:
        raise Problem(CommandFault.COMMAND_USAGE, usage="/name NAME")
    return requests.Rename(name)


def _arrange(words: list[str], room: Room) -> requests.Arrange:
    """`/game [GAME] [PLAYERS]`. What is left out stays, as far as the game allows."""
    names = [word for word in words if word in GAMES]
    numbers = [word for word in words if re.fullmatch("[0-9]{1,3}", word)]
    if not 0 < len(words) == len(names[:1] + numbers[:1]):
        raise Problem(CommandFault.COMMAND_USAGE, usage=f"/game {'|'.join(GAMES)} 3")
    game = GAMES[next(iter(names), room.game)]
    nearest = min(game.player_counts, key=lambda count: abs(count - len(room.seats)))
    return requests.Arrange(game.name, int(numbers[0]) if numbers else nearest)


def _bot(words: list[str], room: Room) -> requests.Bot:
    """`/bot [add] [SEAT] [LEVEL] [CHARACTER]` and `/bot remove [SEAT]`, in any order."""
    words = re.sub(r"\blevel (?=\d)", "level", " ".join(words)).split()
    numbers = [word for word in words if word.isdecimal()]
    characters = [word for word in words if word in CHARACTERS]
    levels = [word for word in words if word not in (*numbers, *characters, "add", "remove")]
    removing = "remove" in words
    if len(numbers) > 1 or max(len(levels), len(characters)) + removing > 1:
        raise Problem(CommandFault.COMMAND_USAGE, usage="/bot 3 level7 fox, /bot remove 3")
    seat = _seat(numbers[0], room) if numbers else _bot_seat(room, removing)
    if removing:
        return requests.Bot(seat, None)
    character, present = next(iter(characters), None), room.seats[seat]
    # Naming only a character leaves the level of a seated bot as it is.
    default = (character and (present.level or present.bot)) or DEFAULT_LEVEL
    return requests.Bot(seat, next(iter(levels), default), character)


def _bot_seat(room: Room, removing: bool) -> int:
    """The last seat that a bot has, or the first open one."""
    fitting = [
        index
        for index, seat in enumerate(room.seats)
        if not seat.person and bool(seat.bot) == removing
    ]
    if not fitting:
        raise Problem(CommandFault.NO_BOT_SEATED if removing else CommandFault.NO_OPEN_SEAT)
    return fitting[-1] if removing else fitting[0]


def _seat(number: str, room: Room) -> int:
    seats = [str(index + 1) for index in range(len(room.seats))]
    if number not in seats:
        raise Problem(CommandFault.NO_SEAT_NUMBER, last=len(seats))
    return seats.index(number)


def _person(name: str, people: Sequence[Person]) -> str:
    for person in people:
        if likeness(person.name) == likeness(name):
            return person.id
    raise Problem(CommandFault.NOBODY_CALLED, name=name[:40])
