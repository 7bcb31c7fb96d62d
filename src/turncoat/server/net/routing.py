"""Takes a request from someone who has said hello to its handler. A refusal is a `Problem`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.constants import MAX_STATUS_TABLES
from turncoat.protocol.framing import encode
from turncoat.protocol.reasons import Departure, Refusal
from turncoat.server.auth import identify, is_secret
from turncoat.server.lobby import MAX_LISTED
from turncoat.server.net.links import Links
from turncoat.server.registry import Registry
from turncoat.server.table.peer import Peer
from turncoat.server.table.requests import (
    entry,
    game,
    next_game,
    options,
    people,
    seats,
    substitutes,
)
from turncoat.server.table.table import ServerTable

_AT_A_TABLE: dict[type[requests.Request], Callable[[ServerTable, str, Any], None]] = {
    requests.Sit: seats.sit,
    requests.Stand: seats.stand,
    requests.Bot: seats.bot,
    requests.Kick: seats.kick,
    requests.Admit: seats.admit,
    requests.Reinstate: seats.reinstate,
    requests.Answer: seats.answer,
    requests.Rename: people.rename,
    requests.Transfer: people.transfer,
    requests.Ready: next_game.ready,
    requests.Begin: next_game.begin,
    requests.Arrange: next_game.arrange,
    requests.Start: next_game.start,
    requests.Again: next_game.again,
    requests.Reset: next_game.reset,
    requests.Move: game.move,
    requests.Confirm: game.confirm,
    requests.Undo: game.undo,
    requests.Pause: game.pause,
    requests.Configure: options.configure,
    requests.Pick: substitutes.pick,
    requests.Substitute: substitutes.substitute,
    requests.Invite: entry.invite,
    requests.Say: game.say,
}


class Router:
    """One connection's way to the tables. With `only_table`, it reaches no other."""

    def __init__(self, registry: Registry, links: Links, only_table: str | None) -> None:
        self._registry = registry
        self._links = links
        self._only_table = only_table
        self._table: ServerTable | None = None
        self._changed: set[ServerTable] = set()

    def route(self, peer: Peer, request: requests.Request, *, more: bool) -> None:
        """If `more` requests follow at once, the rest of the room is told only at `flush`."""
        if handler := _AT_A_TABLE.get(type(request)):
            table = self._current_table()
            action = partial(handler, table, peer.person, request)
            if more:
                self._run(table, peer, action)
            else:
                table.run(action)
            return
        registry = self._registry
        match request:
            case requests.Browse():
                self.browse(peer)
            case requests.Create() | requests.Delete() if self._only_table:
                raise Problem(Refusal.GUESTS_CANNOT_CREATE)
            case requests.Create():
                self._enter(peer, registry.create(request, peer.person, peer.address), None)
            case requests.Enter():
                self._enter(peer, self._reachable(request.table), request.password)
            case requests.Exit():
                self._current_table()
                self._leave(peer, dropped=False)
                peer.dismiss(Departure.EXITED)
            case requests.Share():
                peer.write(encode(self._links.share(self._current_table().id)))
            case requests.Export():
                record = registry.export(self._reachable(request.table), request.match, peer.person)
                peer.write(encode(reports.Recorded(request.match, record)))
            case requests.Delete():
                registry.delete(request.table, peer.person)
            case _:
                raise Problem(Refusal.ALREADY_GREETED)

    def browse(self, peer: Peer) -> None:
        registry, only = self._registry, self._only_table
        yours = registry.store.tables_of(peer.person, MAX_LISTED) if peer.person else []
        registry.lobby.add(peer, only, () if only else tuple(yours))

    def statuses(self, request: requests.Status) -> reports.Statuses:
        if len(request.tables) > MAX_STATUS_TABLES:
            raise Problem(Refusal.TOO_MANY_STATUSES, limit=MAX_STATUS_TABLES)
        person, _ = identify(request.token)
        reachable = (table for table in request.tables if self._only_table in (None, table))
        found = (self._registry.status(table, person) for table in dict.fromkeys(reachable))
        return reports.Statuses(tuple(status for status in found if status))

    def disconnect(self, peer: Peer) -> None:
        self._registry.lobby.remove(peer)
        self._leave(peer, dropped=True)
        self.flush()

    def forget_table(self) -> None:
        self._table = None

    def catch_up(self, peer: Peer) -> None:
        """Send what others' bursts have changed so far, so that no answer overtakes it."""
        if self._table:
            self._table.flush(peer.person)

    def flush(self) -> None:
        """A burst of requests is over: tell the others in the room, once."""
        while self._changed:
            self._changed.pop().flush()

    def _run(self, table: ServerTable, peer: Peer, action: Callable[[], None]) -> None:
        if len(self._changed) > 1 and table not in self._changed:
            self.flush()
        self._changed.add(table)
        table.run(action, sender=peer.person)

    def _leave(self, peer: Peer, *, dropped: bool) -> None:
        table, self._table = self._table, None
        if table:
            self._run(table, peer, lambda: entry.leave(table, peer.person, dropped=dropped))

    def _enter(self, peer: Peer, table_id: str, password: str | None) -> None:
        table = self._registry.get(table_id)
        has_link = bool(password and is_secret(password.strip(), self._links.secret(table_id)))
        passwords = self._registry.passwords
        entry.check_entry(table, peer.person, peer.address, password, passwords, has_link=has_link)
        if self._table is not table:
            self._leave(peer, dropped=False)
        self._registry.lobby.remove(peer)
        self._run(table, peer, lambda: entry.enter(table, peer))
        self._table = None if table.closed else table

    def _current_table(self) -> ServerTable:
        if self._table is None:
            raise Problem(Refusal.NOT_AT_A_TABLE)
        return self._table

    def _reachable(self, table: str) -> str:
        if self._only_table not in (None, table):
            raise Problem(Refusal.NO_SUCH_TABLE)
        return table
