"""The registry of tables: it makes, loads, unloads, lists, expires and deletes them."""

import time
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, islice

from turncoat.games import Record
from turncoat.problems import Problem
from turncoat.protocol.parts import GameStatus, Listing
from turncoat.protocol.reasons import Departure, Refusal
from turncoat.protocol.requests import Create
from turncoat.server.auth import PasswordChecker, is_secret
from turncoat.server.bot_runner import BotRunner
from turncoat.server.clock import Clock, Timer
from turncoat.server.limits import Limits
from turncoat.server.lobby import MAX_LISTED, LobbyFeed
from turncoat.server.log import log_event, logger
from turncoat.server.storage.store import Store
from turncoat.server.storage.table_state import TableState
from turncoat.server.summary import Summary, summary_of
from turncoat.server.table import slow
from turncoat.server.table.creation import initial_state
from turncoat.server.table.table import Script, ServerTable, Services

SLOW_KEEP_DAYS = 365
"""A slow game that is in play is kept for at least this long after its last move or visit."""
_WAKE_SECONDS = 0.1
"""Between the loading of two slow games at the start, and the least before one is loaded again."""


class Registry:
    def __init__(self, store: Store, limits: Limits, clock: Clock, bot_runner: BotRunner) -> None:
        self.store = store
        self.limits = limits
        self.passwords = PasswordChecker()
        self.lobby = LobbyFeed(self._listings)
        self.loaded: dict[str, ServerTable] = {}
        self.host: str | None = None
        """The person in whose app the server runs."""
        self._services = Services(
            limits=limits,
            clock=clock,
            bot_runner=bot_runner,
            is_host=lambda person: person == self.host,
            on_change=self._table_changed,
            on_close=self._table_closed,
        )
        self._scripts: dict[str, Script] = {}
        self._listed: dict[str, object] = {}
        self._unstored: set[str] = set()
        self._invitations = store.invitations()
        self._empty: dict[str, Timer] = {}
        self._alarms: dict[str, Timer] = {}
        """For the slow games outside memory that have a deadline, or a bot to move."""
        self._summaries: dict[str, Summary] = {}
        """Of shared tables that have left memory."""

    @cached_property
    def _scratch(self) -> Store:
        """For the tables that are not to outlast the server."""
        return Store(None)

    def invited_to(self, code: str) -> str | None:
        """The table whose invitation this is."""
        codes = self._invitations.items()
        return next((table for table, each in codes if is_secret(code, each)), None)

    def _store_of(self, table: str) -> Store:
        return self._scratch if table in self._unstored else self.store

    def create(self, create: Create, founder: str, address: str) -> str:
        most = self.limits.tables_per_address
        if most is not None and self.store.count(address) >= most:
            raise Problem(Refusal.TOO_MANY_OWN_TABLES, limit=most)
        state, listing = initial_state(create, founder, address)
        self._make_room()
        self.store.save(state, listing)
        log_event(f"table {state.id}: made from {address} for {state.game}: {state.title}")
        return state.id

    def _make_room(self) -> None:
        """When the server is full, the oldest empty table that never started makes way."""
        limit = self.limits.tables
        if limit is None or (excess := self.store.count() - limit + 1) <= 0:
            return
        unused = self.store.oldest_unused(excess, self.loaded.keys() - self._empty)
        if len(unused) < excess:
            raise Problem(Refusal.TOO_MANY_TABLES, limit=limit)
        for table in unused:
            self.remove(table, "deleted to make room")

    def open(self, create: Create, script: Script, *, stored: bool) -> str:
        state, listing = initial_state(create, None, "")
        (self.store if stored else self._scratch).save(state, listing)
        if script != Script():
            self._scripts[state.id] = script
        if not stored:
            self._unstored.add(state.id)
        self.lobby.changed()
        return state.id

    def get(self, table: str) -> ServerTable:
        if table not in self.loaded:
            state, script = self._state(table), self._scripts.get(table, Script())
            try:
                self.loaded[table] = ServerTable(
                    state, self._store_of(table), self._services, script
                )
            except Exception as error:
                raise _damaged(table, error) from error
            self._summaries.pop(table, None)
            self._table_changed(self.loaded[table])
        elif table in self._empty:  # It is now the last to be unloaded for want of room.
            self._empty[table] = self._empty.pop(table)
        return self.loaded[table]

    def _state(self, table: str) -> TableState:
        if table in self.loaded:
            return self.loaded[table].state
        try:
            state = self._store_of(table).state(table)
        except Exception as error:
            raise _damaged(table, error) from error
        if state is None:
            raise Problem(Refusal.NO_SUCH_TABLE)
        return state

    def status(self, table: str, person: str) -> GameStatus | None:
        """`None` unless the person has a seat at that table."""
        with suppress(Problem):
            if summary := self._summaries.get(table):
                return summary.seen_by(person, self._services.clock.date())
            if person in self._state(table).seated:
                return summary_of(self.get(table)).seen_by(person, self._services.clock.date())
        return None

    def resume_slow_games(self) -> None:
        with suppress(Problem):
            for number, table in enumerate(self.store.running_slow_games()):
                self._set_alarm(table, number * _WAKE_SECONDS)

    def _set_alarm(self, table: str, seconds: float | None) -> None:
        if earlier := self._alarms.pop(table, None):
            earlier.cancel()
        if seconds is not None:
            wake = partial(self._wake, table)
            self._alarms[table] = self._services.clock.call_later(seconds, wake)

    def _wake(self, table: str) -> None:
        del self._alarms[table]
        with suppress(Problem):
            self.get(table).catch_up()

    def export(self, table: str, match: str, person: str) -> Record:
        stored = self._store_of(table).record(table, match)
        if stored and person in stored[0]:
            return stored[1]
        state = self._state(table)
        if state.solo and person != state.owner:
            raise Problem(Refusal.NO_SUCH_TABLE)
        if stored or match != state.match or not state.started:
            raise Problem(Refusal.NO_SUCH_MATCH)
        if not state.solo:
            raise Problem(Refusal.RECORD_STILL_SECRET)
        return self.get(table).record()

    def delete(self, table: str, person: str) -> None:
        """For the owner, and for the founder while nobody is there."""
        state, live = self._state(table), self.loaded.get(table)
        empty = not (live and live.presence.occupants)
        if person != state.owner and not (empty and person == state.founder):
            raise Problem(Refusal.NO_SUCH_TABLE if state.solo else Refusal.NOT_THE_OWNER)
        self.remove(table)

    def remove(self, table: str, what: str = "deleted") -> None:
        self._erase(table)
        if live := self.loaded.get(table):
            live.close(Departure.TABLE_DELETED)
        log_event(f"table {table}: {what}")

    def expire(self) -> None:
        if self.limits.keep_days is None:
            return
        in_play = set(self.store.running_slow_games())
        in_play -= set(self.store.untouched_since(time.time() - SLOW_KEEP_DAYS * 86400))
        for table in self.store.untouched_since(time.time() - self.limits.keep_days * 86400):
            if table not in self.loaded and table not in in_play:
                with suppress(Problem):
                    self._erase(table)
                    log_event(f"table {table}: expired")

    def _erase(self, table: str) -> None:
        self._store_of(table).delete(table)
        self._invitations.pop(table, None)
        self._scripts.pop(table, None)
        self._summaries.pop(table, None)
        self._set_alarm(table, None)
        self._unstored.discard(table)
        self.lobby.changed()

    def _table_changed(self, table: ServerTable) -> None:
        if code := table.state.invitation:
            self._invitations[table.id] = code
        else:
            self._invitations.pop(table.id, None)
        listed = table.state, table.runner.state.round, len(table.presence.occupants)
        if not table.state.solo and self._listed.get(table.id) != listed:
            self._listed[table.id] = listed
            self.lobby.changed()
        if table.presence.occupants:
            if timer := self._empty.pop(table.id, None):
                timer.cancel()
        elif table.id not in self._empty:
            clock, unload = self._services.clock, partial(self._unload, table)
            self._empty[table.id] = clock.call_later(self.limits.idle_seconds, unload)
            if len(self._empty) > self.limits.idle_tables:
                self._unload(self.loaded[next(iter(self._empty))])

    def _unload(self, table: ServerTable) -> None:
        table.close()
        if not table.state.solo:
            self._summaries[table.id] = summary_of(table)
        seconds = slow.next_work(table)
        self._set_alarm(table.id, None if seconds is None else max(seconds, _WAKE_SECONDS))
        with suppress(Problem):
            if table.id in self._unstored:
                self._erase(table.id)
            elif table.visited:
                self.store.touch(table.id)

    def _table_closed(self, table: ServerTable) -> None:
        del self.loaded[table.id]
        self._listed.pop(table.id, None)
        if timer := self._empty.pop(table.id, None):
            timer.cancel()
        self.lobby.changed()

    def close(self) -> None:
        for table in list(self.loaded.values()):
            table.close()
        while self._alarms:
            self._alarms.popitem()[1].cancel()
        self.lobby.close()
        self.store.close()
        if "_scratch" in vars(self):
            self._scratch.close()

    def _listings(self, only: str | None) -> list[Listing]:
        """The tables in memory, those that need players first, and then unfinished stored ones.

        Finished ones come last, and only while they are in memory.
        """
        live = [t for t in self.loaded.values() if not t.state.solo and only in (None, t.id)]
        live.sort(key=lambda table: (not table.presence.occupants, table.state.started))
        stored = self._store_of(only or "").listings(MAX_LISTED, only)
        listings = chain(
            (table.listing() for table in live if table.stage != "finished"),
            (listing for listing in stored if listing.table not in self.loaded),
            (table.listing() for table in live if table.stage == "finished"),
        )
        return list(islice(listings, MAX_LISTED))


def _damaged(table: str, error: Exception) -> Problem:
    if isinstance(error, MemoryError):
        raise error
    logger.error("table %s: cannot be loaded: %r", table, error)
    return Problem(Refusal.TABLE_DAMAGED)
