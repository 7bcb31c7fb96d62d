"""The person's saved games in memory, kept up to date with the live table and written to disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from turncoat.client.client import Item
from turncoat.client.saved_games import Entry, SavedGames, key_of
from turncoat.client.table import Table
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Shell
from turncoat.games import Player, Record, replay
from turncoat.games.records import record_from
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_TITLE
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import Changed, Happened, Joined, Recorded, Waiting
from turncoat.protocol.requests import Export

T = TypeVar("T")


class GameList(QObject):
    """After `load`, one thread does all the reading and writing, in order, so no screen waits."""

    changed = Signal()
    removed = Signal(object)
    """An entry that has been deleted, or whose game has been reset."""

    def __init__(self, shell: Shell, folder: Path, connection: Connection, live: LiveTable) -> None:
        super().__init__()
        self._shell, self._connection, self._live = shell, connection, live
        self._files = SavedGames(folder)
        self._disk_thread = ThreadPoolExecutor(1, thread_name_prefix="saved games")
        self._unlisted: set[str] = set()
        self._early_marks: dict[str, dict[str, bool]] = {}
        self.entries: dict[str, Entry] = {}
        self.unreachable: set[str] = set()
        """The servers that did not answer when they were last asked about these games."""
        live.updated.connect(self._on_update)

    def exclude(self, table: str) -> None:
        """Never list the games of this table, such as a lesson's."""
        self._unlisted.add(table)

    @property
    def live_entry(self) -> Entry | None:
        table, server = self._live.table, self._connection.where.server
        return self.entries.get(key_of(server, table.room.match)) if table else None

    def mark(self, key: str, **flags: bool) -> None:
        """Set `rated`, `helped` or `assisted`, also for a game that is about to start."""
        if entry := self.entries.get(key):
            self._save_later(replace(entry, **flags))
        else:
            self._early_marks[key] = flags

    def load(self) -> None:
        """Before the home screen is shown, which lists them."""
        entries, problems = self._files.load()
        self.entries = {entry.key: entry for entry in entries} | self.entries
        for problem in problems:
            self._shell.warn(problem)
        self.changed.emit()

    def update(self, entry: Entry) -> None:
        """Put in what a server has told of a game that is not open."""
        self._save_later(entry)

    async def record(self, entry: Entry) -> Record:
        return await self._on_disk_thread(lambda: self._files.record(entry))

    async def save(self, entry: Entry, record: Record | None) -> None:
        """Returns once the game is on the disk. It is listed even if that raises a `Problem`."""
        entry, record = self._put(entry, record)
        self.changed.emit()
        await asyncio.shield(self._on_disk_thread(lambda: self._files.save(entry, record)))

    def remove(self, entry: Entry) -> None:
        self.entries.pop(entry.key, None)
        self.removed.emit(entry)
        self._write_later(lambda: self._files.delete(entry))

    def mark_left(self) -> None:
        """The person has left the table on purpose, so the next start need not lead back."""
        for entry in list(self.entries.values()):
            if not entry.kept:
                self.remove(entry)
            elif entry.attended:
                self._save_later(replace(entry, attended=False))

    def close(self) -> None:
        self._disk_thread.shutdown()

    def _on_update(self, item: Item) -> None:
        table = self._live.table
        if not table or table.room.table in self._unlisted:
            return
        if not isinstance(item, Joined | Changed | Happened | Waiting | Recorded):
            return
        server, room = self._connection.where.server, table.room
        key = key_of(server, room.match)
        ended = isinstance(item, Recorded) and item.match == room.match
        record = self._live.record if ended else None
        # A host's list must lead back to a game that only the guests play.
        own = self._connection.where.address is None
        concerned = table.view.seat is not None or own or bool(self._connection.companion_seats)
        if isinstance(item, Joined):
            self.unreachable.discard(server)
            current = {key, key_of(server, _match_after(room.match))} if concerned else set()
            self._drop_abandoned(table, current)
        if concerned and not (room.solo and room.stage == "waiting"):
            entry = self._entry(table, self.entries.get(key), finished=record is not None)
            self._save_if_changed(replace(entry, **self._early_marks.pop(key, {})), record)
        if own and not room.solo and room.stage == "finished":
            entry = replace(self._entry(table, None, finished=False), winners=())
            after = replace(entry, match=_match_after(room.match), started=False)
            self._save_if_changed(after)

    def _save_if_changed(self, entry: Entry, record: Record | None = None) -> None:
        old = self.entries.get(entry.key)
        if record or not old or replace(entry, updated=old.updated) != old:
            when = old.updated if old and old.finished else time.time()
            self._save_later(replace(entry, updated=when), record)

    def unfinished_at(self, server: str, table: str) -> list[Entry]:
        entries = self.entries.values()
        return [
            e for e in entries if (e.where.server, e.table, e.finished) == (server, table, False)
        ]

    def _drop_abandoned(self, table: Table, current: set[str]) -> None:
        """A game that was reset, or whose seat was given up, cannot be continued."""
        for entry in self.unfinished_at(self._connection.where.server, table.room.table):
            if entry.key in current:
                continue
            if entry.started and entry.match != table.room.match:
                self._shell.spawn(self._fetch_result(entry))
            else:
                self.remove(entry)

    async def _fetch_result(self, entry: Entry) -> None:
        """It may have been played to its end while the person was away."""
        try:
            report = await self._connection.call(
                Export(entry.table, entry.match), Recorded, lambda r: r.match == entry.match
            )
            record = record_from(report.record)
            state = replay(record).state
        except Problem as problem:
            if isinstance(problem.reason, Refusal):
                self.remove(entry)
            return
        if state.finished and state.players == len(entry.players):
            self._save_later(
                replace(entry, attended=False, **Entry.facts_of(state.board(None))), record
            )
        else:
            self.remove(entry)

    def _entry(self, table: Table, old: Entry | None, *, finished: bool) -> Entry:
        room, board, seat = table.room, table.view.board, table.view.seat
        facts = Entry.facts_of(board)
        facts["finished"] = finished  # Not before its record has come.
        slow, turn = bool(room.options.slow), table.turn
        left = self._live.turn_deadline - time.monotonic()
        scored = self._connection.where.address is None and not room.solo and room.score.games > 0
        timed = slow and turn.seconds is not None and not turn.confirming
        entry = Entry(
            where=self._connection.where,
            table=room.table,
            match=room.match,
            title=room.title,
            game=room.game,
            solo=room.solo,
            players=tuple(
                Player(s.name, None if s.person else s.level or s.bot) for s in room.seats
            ),
            people=tuple(s.person and s.person[:MAX_TITLE] for s in room.seats),
            seat=seat if isinstance(seat, int) else None,
            companions=tuple(self._connection.companion_seats),
            started=room.stage != "waiting",
            between_games=scored and room.stage != "playing" and not finished,
            assisted=room.assisted,
            edited=table.view.components != table.game.standard,
            attended=not (room.solo or finished or slow),
            slow=slow,
            waiting=() if room.solo or turn.confirming else turn.waiting,
            paused=room.paused,
            due=round(time.time() + left) if timed else None,
            updated=0,
            **facts,
        )
        if not old:
            return entry
        if old.finished:  # Its seats may change hands for the next game.
            return replace(old, where=entry.where)
        assisted = entry.assisted or old.assisted or (entry.solo and entry.levels != old.levels)
        return replace(
            entry, assisted=assisted, helped=old.helped, rated=old.rated and not assisted
        )

    def _put(self, entry: Entry, record: Record | None) -> tuple[Entry, Record | None]:
        """Entry and record tell each other what only one of them knows."""
        if record:
            entry = entry.completed_by(record)
            record = replace(record, assisted=record.assisted or entry.assisted)
        self.entries[entry.key] = entry
        return entry, record

    def _save_later(self, entry: Entry, record: Record | None = None) -> None:
        entry, record = self._put(entry, record)
        self._write_later(lambda: self._files.save(entry, record))

    def _on_disk_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._disk_thread.submit(work))

    def _write_later(self, work: Callable[[], None]) -> None:
        async def watch(written: asyncio.Future[None]) -> None:
            try:
                await asyncio.shield(written)
            except Problem as problem:
                self._shell.warn(problem)

        self._shell.spawn(watch(self._on_disk_thread(work)))
        self.changed.emit()


def _match_after(match: str) -> str:
    """For the entry that leads back to a table at which this game has ended."""
    return f"after {match}"
