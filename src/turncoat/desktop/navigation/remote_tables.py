"""Joins, opens and resumes tables at other people's servers, and shows them or the lobby."""

from collections.abc import Sequence
from dataclasses import dataclass

from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.keyring import Keyring
from turncoat.client.saved_games import Entry
from turncoat.desktop.home.nearby_model import NearbyModel
from turncoat.desktop.home.setup_model import TableForm
from turncoat.desktop.language import tr
from turncoat.desktop.session import joining
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.naming import ask_name
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.problems import Problem, Reason
from turncoat.protocol.reports import Lobby
from turncoat.protocol.requests import Browse, Sit


class NavigationFault(Reason):
    HOST_AT_ANOTHER_TABLE = "The host has opened another table, so yours is closed for now."


@dataclass(frozen=True)
class RemoteTables:
    """`join` and `resume` connect. `enter` and `create` start from a server's lobby."""

    shell: Shell
    settings: Settings
    connection: Connection
    keyring: Keyring
    nearby: NearbyModel

    async def join(
        self, address: Address, server: str | None, table: str | None, *, sit: bool = False
    ) -> None:
        if not server and not self.settings.now.name:  # Come by a link, past the home screen.
            if not (name := await ask_name(self.shell, "", tr("Join"))):
                raise joining.Declined
            self.settings.update(name=name)
        self.shell.set_busy(tr("Connecting…"))
        client = await self._connect([address], server, table)
        if table := table or client.greeting.table:
            await self.enter(table, sit=sit)
        else:
            await self.connection.call(Browse(), Lobby)
            self.shell.go("lobby")

    async def resume(self, entry: Entry) -> None:
        server, known = entry.where.server, [entry.where.address] if entry.where.address else []
        self.shell.set_busy(tr("Connecting…"))
        client = await joining.retry_until_up(
            self.shell, lambda: self._connect(known, server, entry.table)
        )
        if client.greeting.table not in (None, entry.table):
            raise Problem(NavigationFault.HOST_AT_ANOTHER_TABLE)
        await self.enter(entry.table)

    async def enter(self, table: str, *, sit: bool = False) -> None:
        joined = await joining.enter(self.shell, self.connection, table)
        self.shell.go("table")
        room = joined.room
        free = room.stage == "waiting" and not all(seat.person for seat in room.seats)
        if sit and free and joined.view["seat"] is None:
            self.connection.send(Sit())

    async def create(self, form: TableForm) -> None:
        await joining.sit_down(self.connection, form.request(self.settings, solo=False), 0)
        self.shell.go("table")

    async def _connect(
        self, addresses: Sequence[Address], server: str | None, table: str | None
    ) -> Client:
        await self.nearby.set_browsing(True)
        name, locate = self.settings.name, self.nearby.discovery.locate
        client = await joining.connect_to(
            self.shell, self.keyring, name, addresses, server, locate, table
        )
        await self.connection.use(client, own=False)
        for problem in self.keyring.warnings:
            self.shell.warn(problem)
        self.nearby.refresh()
        return client
