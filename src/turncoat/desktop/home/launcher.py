"""Every way to a table, and the way back."""

import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine, QJSValue

from turncoat.client.address import Address, parse_address
from turncoat.client.client import Item
from turncoat.client.errors import problem_of
from turncoat.client.keyring import Keyring
from turncoat.client.library import Entry
from turncoat.desktop.connection import Connection
from turncoat.desktop.embedded import Embedded
from turncoat.desktop.home import joining
from turncoat.desktop.home.nearby import Nearby
from turncoat.desktop.home.setups import Setup
from turncoat.desktop.home.shelf import Shelf
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Model, from_js
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.table.room import Room
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.reasons import Departure
from turncoat.protocol.reports import Joined

RETURN_SECONDS = 6 * 3600
"""A shared game that the app was at this recently is gone back to when the app starts."""

Trip = Coroutine[Any, Any, None]


class Launcher(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        connection: Connection,
        embedded: Embedded,
        keyring: Keyring,
        room: Room,
        shelf: Shelf,
        nearby: Nearby,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._connection = shell, settings, connection
        self._embedded, self._keyring, self._room = embedded, keyring, room
        self._shelf, self._nearby = shelf, nearby
        self.leaving: list[Callable[[], None]] = []
        """Called whenever what is on the table screen is put away."""
        connection.listeners.append(self._hear)
        connection.lost.append(lambda problem: self._turned_out(problem, self._go_home()))

    def describe(self) -> object:
        return None

    def travel(self, trip: Callable[[], Trip]) -> None:
        """Leave whatever is open, and set out. A trip that fails ends at home."""

        async def go() -> None:
            if await self.may_leave():
                await self._put_away()
                await self._try(trip(), self._go_home)

        self._shell.run_errand(go())

    async def _try(self, trip: Trip, retreat: Callable[[], Trip]) -> None:
        try:
            await trip
        except BaseException as failure:
            if not self._shell.superseded():
                await retreat()
            if not isinstance(failure, joining.Declined):
                raise

    async def may_leave(self) -> bool:
        return not self._room.guests or await self._shell.confirm(
            tr("Close the game for your guests?"),
            tr("You are the host, so it stops for everyone. It is saved, and you can continue it."),
            tr("Close the game"),
        )

    async def _put_away(self) -> None:
        self._clear_table()
        await self._embedded.stop_hosting()
        await self._connection.close()

    def _clear_table(self) -> None:
        if self._room.live:
            self._shelf.depart()
        self._room.close()
        for leaving in self.leaving:
            leaving()

    async def _go_home(self) -> None:
        self._shell.go("home")
        await self._put_away()
        await self._nearby.look(True)

    # Own tables

    @Slot(QJSValue)
    def play(self, form: QJSValue) -> None:
        setup, now = from_js(form, Setup), self._settings.now
        self._settings.update(
            bots=now.bots | {setup.game: setup.rivals}, met=tuple({*now.met, setup.game})
        )
        self.travel(lambda: self.start_solo(setup.request(self._settings, solo=True), 0))

    async def start_solo(self, opening: requests.Create | requests.Enter, seat: int) -> None:
        await self._connect_own(None)
        await self._open(opening, seat)
        await self._connection.call(requests.Start(), Joined, lambda j: j.room.stage != "waiting")
        self._shell.go("table")
        await self._nearby.look(False)

    @Slot(QJSValue)
    def host(self, form: QJSValue) -> None:
        async def trip(setup: Setup) -> None:
            await self._connect_own(None)
            await self._host(await self._open(setup.request(self._settings, solo=False), 0))

        setup = from_js(form, Setup)
        self.travel(lambda: trip(setup))

    async def _connect_own(self, token: str | None) -> None:
        client = await self._embedded.connect(self._settings.name, token)
        await self._connection.adopt(client, own=True)
        self._embedded.workers.warm()

    async def _open(self, opening: requests.Create | requests.Enter, seat: int) -> Joined:
        await self._connection.call(opening, Joined)
        return await self._connection.call(requests.Sit(seat), Joined)

    async def _host(self, joined: Joined) -> None:
        await self._embedded.host(joined.room.table, joined.room.title)
        self._room.findAddresses()
        self._shell.go("table")
        await self._nearby.look(False)

    # Other people's tables

    @Slot(str, result=str)
    def joinAddress(self, text: str) -> str:
        """What is wrong with the address, or nothing if the app has set out for it."""
        try:
            address = parse_address(text)
        except Problem as problem:
            return word(problem)
        self.travel(lambda: self._join([address], None, address.table, sit=False))
        return ""

    @Slot(str, str, bool)
    def joinNearby(self, server: str, table: str, sit: bool) -> None:
        addresses = self._nearby.discovery.locate(server)
        self.travel(lambda: self._join(addresses, server, table or None, sit=sit))

    async def _join(
        self, addresses: Sequence[Address], server: str | None, table: str | None, *, sit: bool
    ) -> None:
        self._shell.set_busy(tr("Connecting…"))
        await self._nearby.look(True)
        name, locate = self._settings.name, self._nearby.discovery.locate
        client = await joining.reach(self._shell, self._keyring, name, addresses, server, locate)
        await self._connection.adopt(client, own=False)
        for problem in self._keyring.warnings:
            self._shell.warn(problem)
        table = table or client.greeting.table
        await (self._enter(table, sit=sit) if table else self._browse())

    async def _browse(self) -> None:
        await self._connection.call(requests.Browse(), reports.Lobby)
        self._shell.go("lobby")

    async def _enter(self, table: str, *, sit: bool) -> None:
        joined = await joining.enter(self._shell, self._connection, table)
        self._shell.go("table")
        if sit and joined.view["seat"] is None:
            self._connection.send(requests.Sit())

    @Slot(str, bool)
    def enter(self, table: str, sit: bool) -> None:
        """From the lobby."""
        self._shell.run_errand(self._try(self._enter(table, sit=sit), self._back))

    @Slot(QJSValue)
    def create(self, form: QJSValue) -> None:
        """In the lobby."""

        async def trip(setup: Setup) -> None:
            await self._open(setup.request(self._settings, solo=False), 0)
            self._shell.go("table")

        self._shell.run_errand(self._try(trip(from_js(form, Setup)), self._back))

    # Going on with a game

    @Slot(str)
    def resume(self, key: str) -> None:
        entry = self._shelf.entries[key]
        self.travel(lambda: self._resume(entry))

    async def _resume(self, entry: Entry) -> None:
        where = entry.where
        if where.address:
            await self._join([where.address], where.server, entry.table, sit=False)
            return
        await self._connect_own(where.token)
        joined = await self._connection.call(requests.Enter(entry.table), Joined)
        if entry.solo:
            self._shell.go("table")
            await self._nearby.look(False)
        else:
            await self._host(joined)

    def return_to_table(self) -> None:
        """After a restart, go back to the shared game in which others may be waiting."""
        recent = time.time() - RETURN_SECONDS
        entries = [e for e in self._shelf.entries.values() if e.attended and e.updated > recent]
        if entries:
            self._shelf.depart()
            self.resume(max(entries, key=lambda entry: entry.updated).key)

    # Leaving

    @Slot()
    def leave(self) -> None:
        """One screen back: from a server's table to its lobby, and otherwise home."""

        async def go() -> None:
            if await self.may_leave():
                await (self._back() if self._shell.screen == "table" else self._go_home())

        self._shell.run_errand(go())

    async def _back(self) -> None:
        client = self._connection.client
        if not client or not self._connection.where.address or client.greeting.table:
            await self._go_home()
            return
        if self._room.live:
            self._connection.send(requests.Exit())
        self._clear_table()
        self._shell.go("lobby")
        self._connection.send(requests.Browse())

    def _hear(self, item: Item) -> None:
        if isinstance(item, reports.Left) and item.code != Departure.EXITED.code:
            self._clear_table()
            self._turned_out(problem_of(item), self._back())

    def _turned_out(self, problem: Problem, retreat: Trip) -> None:
        self._shell.run_errand(retreat)
        self._shell.spawn(self._shell.tell(tr("You have left the table"), word(problem)))
