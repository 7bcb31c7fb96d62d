"""A person's own list of games, wherever they were played.

Each game is a small file of its own, so that one damaged file hides no other. A finished game
has its record beside it. An unfinished one lives on its server, and the entry is the way back.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from turncoat.client.address import Address
from turncoat.files import read_bounded, set_aside, write_whole
from turncoat.games import GAMES, Player, Record, read_record, write_record
from turncoat.games.records import MAX_RECORD_BYTES
from turncoat.problems import Problem, Reason

FORMAT = 1
RECORD_SUFFIX = ".turncoat"
MAX_ENTRY_BYTES = 16 * 1024


class LibraryFault(Reason):
    ENTRY_SET_ASIDE = "One of your games could not be read. Its file has been kept as {file}."
    ENTRY_NEWER = "{file} is a game from a newer Turncoat, and is not listed."
    ENTRY_NOT_DELETED = "{file}: this file cannot be deleted ({detail})."


class Whereabouts(msgspec.Struct, frozen=True, omit_defaults=True):
    """The way to a server: a `token` for the app's own, an `address` for any other."""

    server: str
    address: Address | None = None
    token: str | None = None


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    where: Whereabouts
    table: str
    match: str
    title: str
    game: str
    solo: bool
    players: tuple[Player, ...]
    seat: int
    round: int
    rounds: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    finished: bool
    assisted: bool
    attended: bool = False
    """Whether the person was still at the table when the app last ended."""
    updated: Annotated[float, msgspec.Meta(ge=0, le=1e11)]
    """Seconds since 1970."""

    def __post_init__(self) -> None:
        seats = range(len(self.players))
        fits = self.game in GAMES and len(seats) in GAMES[self.game].player_counts
        if not fits or len(self.scores) != len(seats) or {self.seat, *self.winners} - set(seats):
            raise ValueError("the seats do not fit the game")

    @property
    def key(self) -> str:
        return key_of(self.where.server, self.match)


def key_of(server: str, match: str) -> str:
    """Names a game's files. The ids are a server's words, so they are not used as they are."""
    return hashlib.sha256(f"{server}/{match}".encode()).hexdigest()[:20]


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self) -> tuple[list[Entry], list[Problem]]:
        """Every entry that can be read, and what is wrong with the others."""
        entries, problems = [], []
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.json")):
                try:
                    entries.append(_read_entry(path))
                except Problem as problem:
                    problems.append(problem)
        return entries, problems

    def save(self, entry: Entry, record: Record | None = None) -> None:
        if record:
            write_whole(self._record_path(entry), write_record(record))
        write_whole(self._folder / f"{entry.key}.json", msgspec.json.encode(entry))

    def record(self, entry: Entry) -> Record:
        return read_record(read_bounded(self._record_path(entry), MAX_RECORD_BYTES))

    def delete(self, entry: Entry) -> None:
        for path in self._folder / f"{entry.key}.json", self._record_path(entry):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                detail = error.strerror or str(error)
                fault = LibraryFault.ENTRY_NOT_DELETED
                raise Problem(fault, file=str(path), detail=detail) from error

    def _record_path(self, entry: Entry) -> Path:
        return self._folder / f"{entry.key}{RECORD_SUFFIX}"


def _read_entry(path: Path) -> Entry:
    data = read_bounded(path, MAX_ENTRY_BYTES)
    try:
        match plain := json.loads(data):
            case {"format": int(version)} if version > FORMAT:
                raise Problem(LibraryFault.ENTRY_NEWER, file=str(path))
        entry = msgspec.convert(plain, Entry)
        msgspec.json.encode(entry)  # JSON can spell half a character, which nothing can show.
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise Problem(LibraryFault.ENTRY_SET_ASIDE, file=str(set_aside(path))) from None
    return entry
