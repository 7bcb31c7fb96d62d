"""The server's own codes: why it refuses, why it hangs up, and what happens at a table.

A refusal may also have a code of `framing.py`, of `games/errors.py`, or of a game's `legal.py`.
"""

from turncoat.problems import Reason


class Farewell(Reason):
    """Why a server closes a connection, in a `bye`."""

    OTHER_VERSION = (
        "The server speaks version {server} of the protocol and this program version {client}. "
        "Update the older one."
    )
    SERVER_PASSWORD = "The server's password is missing or wrong."
    DISPLACED = "You have connected again from another window or device."
    HOST_CLOSED = "The host has closed the game."
    SERVER_STOPPED = "The server has stopped."
    HELLO_FIRST = "The first message must be a “hello” or a “peek”."
    HELLO_TOO_LATE = "A client must say hello within {seconds} seconds."
    CLIENT_SILENT = "Nothing has come from this client for {seconds} seconds."
    TOO_MANY_MESSAGES = "A client may send at most {limit} messages a second."
    TOO_MANY_LOOKUPS = "One address may ask for at most {limit} tables or games a second."
    TOO_MANY_BYTES = "A client may send at most {limit} bytes a second."
    MESSAGE_TOO_SLOW = "A message must arrive whole within {seconds} seconds."
    BUFFERS_FULL = "The server is short of memory, and this connection held the most."
    TOO_MANY_CONNECTIONS = "The server is full: it takes at most {limit} connections."
    TOO_MANY_FROM_ADDRESS = "The server takes at most {limit} connections from one address."


class Departure(Reason):
    """Why someone is no longer at a table, in a `left`."""

    EXITED = "You have left the table."
    KICKED = "The table's owner has removed you."
    TABLE_DELETED = "The table has been deleted."
    TABLE_FAULT = "The server had an error at this table. The game is kept up to its last step."


class Refusal(Reason):
    """Why a request changed nothing, in a `refused`."""

    ALREADY_GREETED = "This connection has already said hello."
    PEEK_ONLY = "A connection that began with “peek” can only ping."
    TOO_MANY_GUESSES = "Too many wrong passwords. Try again in {seconds} seconds."
    SERVER_FAULT = "The server had an error, and has logged it."

    NAME_EMPTY = "A name needs at least one visible character."
    NAME_TOO_LONG = "A name may have at most {limit} characters."
    TITLE_EMPTY = "A table's name needs at least one visible character."
    TITLE_TOO_LONG = "A table's name may have at most {limit} characters."
    CHAT_EMPTY = "There is nothing to say in this message."
    CHAT_TOO_LONG = "A chat message may have at most {limit} characters."
    CHAT_TOO_FAST = "You are writing too fast. Wait a moment."
    PASSWORD_TOO_LONG = "A password may have at most {limit} characters."

    NO_SUCH_TABLE = "There is no such table on this server."
    NO_SUCH_MATCH = "There is no such game of yours at this table."
    NO_SUCH_PERSON = "There is no such person at this table."
    NO_SUCH_LEVEL = "There is no bot level called “{level}”."
    NO_SUCH_CHARACTER = "There is no character called “{character}”."
    CHARACTER_TAKEN = "Someone called {name} is already at the table."
    NO_SUCH_CLAIM = "This person has not asked for a seat."
    TABLE_PASSWORD = "The table's password is missing or wrong."
    TABLE_FULL = "The table is full."
    TABLE_DAMAGED = "This table's stored game is damaged and cannot be loaded."
    TOO_MANY_TABLES = "The server is full: it holds at most {limit} tables."
    TOO_MANY_OWN_TABLES = "At most {limit} tables may be made from one address. Delete one first."
    TOO_MANY_GAMES = "A table keeps at most {limit} games. Make a new table."
    GUESTS_CANNOT_CREATE = "Guests cannot make or delete tables here."
    PACE_OUT_OF_RANGE = "The bots' pace must be from {least} to {most}."
    TIMER_OUT_OF_RANGE = "The turn timer must be from {least} to {most} seconds."
    RECORD_NEEDS_SOLO = "Only a solo table can go on from a record."
    RECORD_OTHER_TABLE = "The record is of another game or another number of players."
    RECORD_FINISHED = "The game in this record is over, so it cannot go on."
    RECORD_STILL_SECRET = "A game with other people in it can be exported only when it is over."

    NOT_AT_A_TABLE = "Enter a table first."
    NOT_THE_OWNER = "Only the table's owner can do that."
    NOT_SEATED = "Only someone with a seat can do that."
    NOT_STARTED = "The game has not started yet."
    NOT_FINISHED = "The game is not over yet."
    ALREADY_STARTED = "The game has already started."
    ALREADY_SEATED = "You already have a seat."
    SEAT_TAKEN = "That seat is taken."
    SEAT_NEEDS_A_PLAYER = "A bot cannot be removed once the game has started."
    HELD_ANOTHER_SEAT = "You have held another seat in this game, and know its secrets."
    SEAT_SEEN_BY_ANOTHER = "Someone else has had your seat since, and knows its secrets."
    TOO_MANY_PLAYERS = "At most {limit} people may have had a seat in one game."
    SOLO_SEAT_STAYS = "You cannot give up your seat in a solo game."
    TOO_FEW_PEOPLE = "Without bots, this game needs at least {fewest} people."
    TOO_FEW_SEATS = "{people} people are seated, so the table needs as many seats."
    ONLY_BETWEEN_GAMES = "That can be changed only between games."
    CANNOT_KICK_YOURSELF = "You cannot remove yourself."
    TABLE_PAUSED = "The game is paused."
    STALE_DECISION = "That decision has already been made, or is not yours."
    CONFIRM_FIRST = "The result must be confirmed first."
    UNDO_NEEDS_SOLO = "Steps can be taken back only in a solo game."
    NOTHING_TO_UNDO = "You have no decision to take back."


class StorageFault(Reason):
    """What can be wrong with a server's stored games."""

    NOT_STORED_DISK_FULL = "That could not be saved, because the server's disk is full."
    NOT_STORED = "That could not be saved ({detail})."
    GAMES_SET_ASIDE = "The stored games were damaged. The file has been kept as {file}."
    GAMES_DISK_FULL = "Games cannot be saved, because the disk of {folder} is full."
    GAMES_READ_ONLY = "Games cannot be saved, because {folder} is read-only."
    GAMES_IN_USE = "Games cannot be saved, because another Turncoat is using {folder}."
    GAMES_NEWER = "Games cannot be saved, because {folder} is from a newer Turncoat."
    GAMES_UNAVAILABLE = "Games cannot be saved, because {folder} cannot be used ({detail})."


class Notice(Reason):
    """What a table tells its room, in a `said`."""

    PERSON_ENTERED = "{name} has come in."
    PERSON_EXITED = "{name} has left."
    PERSON_DROPPED = "{name} has lost the connection."
    PERSON_RETURNED = "{name} is back."
    PERSON_SAT = "{name} takes a seat."
    PERSON_STOOD = "{name} gives up the seat."
    PERSON_REPLACED = "{name} gives up the seat, and {bot} plays on."
    PERSON_KICKED = "{name} has been removed from the table."
    PERSON_ADMITTED = "{name} may come in again."
    PERSON_REINSTATED = "{name} may come in again, and has the seat back."
    PERSON_RENAMED = "{former} is now called {name}."
    PERSON_READY = "{name} is ready for another game."
    OWNER_CHANGED = "{name} now owns the table."
    SEAT_MINDED = "A bot plays for {name} for now."
    SEAT_CLAIMED = "{name} asks to take over from {bot}."
    SEAT_GRANTED = "{name} takes over from {bot}."
    BOT_CARDS_SEEN = "{name} has seen the cards that {bot} now plays."
    SEAT_DENIED = "{name} may not take over from {bot}."
    TURN_TIMED_OUT = "Time is up: a bot decides for {name}."
    GAME_STARTED = "{name} starts the game."
    GAME_RESET = "{name} resets the table."
    GAME_ARRANGED = "{name} sets up the next game."
    GAME_PAUSED = "{name} pauses the game."
    GAME_RESUMED = "{name} lets the game go on."
    STEP_UNDONE = "{name} takes a step back."
    GAME_STALLED = "The game cannot be saved just now. It goes on as soon as it can."
