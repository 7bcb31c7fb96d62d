"""The server inside the app: on loopback for its owner, and open to guests while hosting."""

from __future__ import annotations

import asyncio
import os
import secrets
from collections.abc import Awaitable, Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.errors import DiscoveryFault
from turncoat.desktop.late_imports import load_late_modules
from turncoat.desktop.shell import Shell
from turncoat.problems import Problem
from turncoat.protocol.constants import DEFAULT_PORT
from turncoat.protocol.reasons import Farewell
from turncoat.protocol.reports import Shared

if TYPE_CHECKING:
    from turncoat.bots.workers import Workers
    from turncoat.client.discovery.announce import Announcer
    from turncoat.server.admin import Admin
    from turncoat.server.net.listener import Listener
    from turncoat.server.server import Server

LOOPBACK = "127.0.0.1"
WORKERS = 2
"""Each takes about 35 MiB. One searches, and the other is free for the quick levels."""


class EmbeddedServer(QObject):
    hostingStarted = Signal()

    def __init__(self, shell: Shell, folder: Path) -> None:
        super().__init__()
        self._shell, self.folder = shell, folder
        # Other accounts on this computer can reach loopback too.
        self._password = secrets.token_urlsafe()
        self._started: asyncio.Task[tuple[Server, Listener]] | None = None
        self._admin: Admin | None = None
        self._guest_listener: Listener | None = None
        self._announcer: Announcer | None = None
        self.fingerprint: str | None = None
        self._public_address: Callable[[], Address | None] = lambda: None
        self.before_closing: list[Callable[[], Awaitable[None]]] = []
        """Each is awaited when hosting ends."""

    @cached_property
    def workers(self) -> Workers:
        from turncoat.bots.workers import Workers

        return Workers(WORKERS)

    async def server(self) -> Server:
        return (await self._running())[0]

    @property
    def used(self) -> bool:
        """Whether it can have any table."""
        return self._started is not None or os.path.lexists(self.folder)

    async def admin(self) -> Admin:
        server = await self.server()
        from turncoat.server.admin import Admin

        self._admin = self._admin or Admin(server.tables)
        return self._admin

    async def open_client(self, name: str) -> Client:
        _, listener = await self._running()
        address, token = Address(LOOPBACK, listener.port), (await self.admin()).token
        client = Client(
            [address], name, password=self._password, tls=False, token=token, can_answer=True
        )
        await client.connect()
        return client

    async def _running(self) -> tuple[Server, Listener]:
        self._started = self._started or asyncio.ensure_future(self._start())
        return await asyncio.shield(self._started)

    async def _start(self) -> tuple[Server, Listener]:
        await load_late_modules()
        from turncoat.server.server import Server

        server = Server(self.folder, workers=self.workers)
        for problem in server.warnings:
            self._shell.warn(problem)
        return server, await server.listen(LOOPBACK, 0, tls=False, password=self._password)

    # Hosting

    @property
    def hosting(self) -> bool:
        return self._guest_listener is not None

    @property
    def trouble(self) -> Problem | None:
        """Why guests cannot find the hosted game by themselves."""
        return self._announcer.trouble if self._announcer and self.hosting else None

    def addresses(self) -> list[Address]:
        """What to give to a friend, best first."""
        if not (listener := self._guest_listener):
            return []
        from turncoat.client.discovery.interfaces import chosen_interface, own_addresses

        return [Address(host, listener.port) for host in own_addresses(chosen_interface())]

    @property
    def guest_listener(self) -> Listener | None:
        return self._guest_listener

    def share(self) -> Shared | None:
        """What a link to the hosted table holds."""
        config = self._guest_listener and self._guest_listener.config
        return config.links.share(config.table) if config and config.table else None

    def link_to(self, public_address: Callable[[], Address | None]) -> None:
        """Links name that address first, whenever there is one."""
        self._public_address = public_address

    def _link_addresses(self) -> list[str]:
        return [str(address) for address in (self._public_address(), *self.addresses()) if address]

    async def host(self, table: str, title: str) -> None:
        """Open one table to the network, and announce it."""
        await self.stop_hosting()
        server = await self.server()
        from turncoat.client.discovery.announce import Announcer
        from turncoat.client.discovery.interfaces import chosen_interface

        interface = chosen_interface()
        server.name = title  # For the guests' lists of recent servers.
        try:
            listener = await server.listen(interface, DEFAULT_PORT, tls=True, table=table)
        except OSError:
            try:
                listener = await server.listen(interface, 0, tls=True, table=table)
            except OSError as error:
                if not interface:
                    raise
                raise Problem(DiscoveryFault.INTERFACE_MISSING, interface=interface) from error
        self._guest_listener, self.fingerprint = listener, server.fingerprint
        server.links.addresses = self._link_addresses
        self._announcer = self._announcer or Announcer(interface)
        await self._announcer.start(server.id, title, listener.port)
        self.hostingStarted.emit()

    async def stop_hosting(self) -> None:
        listener, self._guest_listener = self._guest_listener, None
        if listener and self._announcer:
            others = (close() for close in self.before_closing)
            await asyncio.gather(
                listener.close(Farewell.HOST_CLOSED), self._announcer.stop(), *others
            )

    async def close(self) -> None:
        await self.stop_hosting()
        if self._started:
            await (await self.server()).close()
        self.workers.close()
