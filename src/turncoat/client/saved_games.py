"""Reads and writes a person's list of saved games, wherever they were played.

Each game is a small file of its own, so that one damaged file hides no other. A finished game
has its record beside it. An unfinished one lives on its server, and the entry says which.
"""

import hashlib
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from turncoat.bots.levels import is_level, level_number
from turncoat.client.address import Address
from turncoat.files import read_bounded, read_versioned, write_whole
from turncoat.games import GAMES, Board, Player, Record, read_record, replay, write_record
from turncoat.games.records import MAX_RECORD_BYTES
from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import MAX_NAME

FORMAT = 1
RECORD_SUFFIX = ".turncoat"
MAX_ENTRY_BYTES = 16 * 1024
BETWEEN_GAMES_SECONDS = 24 * 3600
"""For so long a table of one's own, and so its score, is kept with no game on it."""


class SavedGamesFault(Reason):
    ENTRY_SET_ASIDE = "An entry in your list of games is damaged ({detail}). It is kept as {file}."
    ENTRY_NEWER = "{file} is a game from a newer Turncoat, and is not listed."
    ENTRY_NOT_DELETED = "{file}: this file cannot be deleted ({detail})."


class ServerLocation(msgspec.Struct, frozen=True, omit_defaults=True):
    """Which server has a game, and where. The app's own has no `address`."""

    server: str
    address: Address | None = None


_NO_SERVER = ServerLocation("")
"""For a game of which only the record is left. Its `match` is that file's name."""

_BOARD_FIELDS = ("round", "rounds", "scores", "winners", "finished")


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=1)] = FORMAT
    where: ServerLocation
    table: str
    match: str
    title: str
    game: str
    solo: bool
    players: tuple[Player, ...]
    people: tuple[str | None, ...] = ()
    """By seat, the person's id on that server. Empty if it is not known."""
    seat: int | None
    """`None` for a host who only watched, or if it is no longer known."""
    companions: tuple[int, ...] = ()
    """The seats of further people at this computer."""
    round: int
    rounds: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    started: bool = True
    """A table that has yet to start is only remembered while it is `attended` or `kept`."""
    between_games: bool = False
    """Whether it stands for no game, but for a shared table of one's own that has a score."""
    finished: bool
    assisted: bool
    """Whether a step was taken back, hidden cards were seen or a bot's level was changed."""
    helped: bool = False
    """Whether it had a hint, or began from a record."""
    edited: bool | None = None
    """Whether its components are not the standard ones. `None` if only its record can tell."""
    rated: bool = False
    attended: bool = False
    """Whether the person was still at the table when the app last ended."""
    slow: bool = False
    waiting: tuple[int, ...] = ()
    """At a shared table, the seats that are to take a step, as far as that is known."""
    paused: bool = False
    due: Annotated[float, msgspec.Meta(ge=0, le=1e11)] | None = None
    """When the turn timer of a slow game runs out, in seconds since 1970."""
    ended: bool = False
    """Whether the server has told that it is over, and its result has yet to be fetched."""
    updated: Annotated[float, msgspec.Meta(ge=0, le=1e11)]
    """Seconds since 1970."""

    def __post_init__(self) -> None:
        seats = range(len(self.players))
        fits = self.game in GAMES and len(seats) in GAMES[self.game].player_counts
        named = {self.seat or 0, *self.winners, *self.waiting}
        if not fits or len(self.scores) != len(seats) or named - set(seats):
            raise ValueError("the seats do not fit the game")

    @staticmethod
    def facts_of(board: Board) -> dict[str, Any]:
        """The fields that tell how the game stands."""
        return {name: getattr(board, name) for name in _BOARD_FIELDS}

    def completed_by(self, record: Record) -> "Entry":
        standard = _as_json(GAMES[self.game].standard)
        given = _as_json(record.components)
        return replace(self, edited=given not in (None, standard))

    def place(self, seat: int) -> int:
        """From 1. Equal scores share the better place."""
        return 1 + sum(score > self.scores[seat] for score in self.scores)

    @property
    def levels(self) -> tuple[int, ...]:
        """Of the bots in the other seats."""
        bots = (player.bot for seat, player in enumerate(self.players) if seat != self.seat)
        return tuple(level_number(bot) for bot in bots if bot and is_level(bot))

    @property
    def kept(self) -> bool:
        """Whether it stays in the list when the person leaves the table."""
        fresh = time.time() - self.updated < BETWEEN_GAMES_SECONDS
        return self.started or self.slow or (self.between_games and fresh)

    @property
    def my_turn(self) -> bool:
        return not self.paused and any(s in self.waiting for s in (self.seat, *self.companions))

    @property
    def own(self) -> bool:
        """Whether it is from the app's own server."""
        return self.where.address is None and self.where != _NO_SERVER

    @property
    def key(self) -> str:
        return self.match if self.where == _NO_SERVER else key_of(self.where.server, self.match)


def _as_json(value: object) -> object:
    """With lists for tuples, as after a file has been read."""
    return msgspec.json.decode(msgspec.json.encode(value))


def key_of(server: str, match: str) -> str:
    """Names a game's files. The ids come from a server, so they are hashed."""
    return hashlib.sha256(f"{server}/{match}".encode()).hexdigest()[:20]


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self) -> tuple[list[Entry], list[Problem]]:
        """Every entry that can be read, and what is wrong with the others.

        A finished game whose entry is lost gets a new one from its record.
        """
        entries, problems = [], []
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.json")):
                try:
                    entries.append(self._completed(_read_entry(path)))
                except Problem as problem:
                    problems.append(problem)
            for path in sorted(self._folder.glob(f"*{RECORD_SUFFIX}")):
                with suppress(Problem):
                    if not path.with_suffix(".json").exists() and (entry := _entry_for(path)):
                        entries.append(entry)
                        self.save(entry)
        return entries, problems

    def save(self, entry: Entry, record: Record | None = None) -> None:
        if record:
            write_whole(self._record_path(entry), write_record(record))
        write_whole(self._folder / f"{entry.key}.json", msgspec.json.encode(entry))

    def record(self, entry: Entry) -> Record:
        return read_record(read_bounded(self._record_path(entry), MAX_RECORD_BYTES))

    def delete(self, entry: Entry) -> None:
        for path in self._record_path(entry), self._folder / f"{entry.key}.json":
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                detail = error.strerror or str(error)
                fault = SavedGamesFault.ENTRY_NOT_DELETED
                raise Problem(fault, file=str(path), detail=detail) from error

    def _completed(self, entry: Entry) -> Entry:
        with suppress(Problem):
            if entry.finished and entry.edited is None:
                return entry.completed_by(self.record(entry))
        return entry

    def _record_path(self, entry: Entry) -> Path:
        return self._folder / f"{entry.key}{RECORD_SUFFIX}"


def _read_entry(path: Path) -> Entry:
    def check_name(entry: Entry) -> None:
        if entry.key != path.stem:
            raise ValueError("the file has been renamed")

    newer, damaged = SavedGamesFault.ENTRY_NEWER, SavedGamesFault.ENTRY_SET_ASIDE
    return read_versioned(path, Entry, FORMAT, MAX_ENTRY_BYTES, newer, damaged, check_name)


def _entry_for(path: Path) -> Entry | None:
    record = read_record(read_bounded(path, MAX_RECORD_BYTES))
    board = replay(record).state.board(None)
    if not board.finished or not path.stem.isprintable():
        return None
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    return Entry(
        where=_NO_SERVER,
        table="",
        match=path.stem,
        title="",
        game=record.game,
        solo=len(people) == 1,
        players=tuple(Player(player.name[:MAX_NAME], player.bot) for player in record.players),
        seat=people[0] if len(people) == 1 else None,
        assisted=record.assisted,
        updated=path.stat().st_mtime,
        **Entry.facts_of(board),
    ).completed_by(record)
