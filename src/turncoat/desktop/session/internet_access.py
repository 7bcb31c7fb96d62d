"""Opens the hosted table to the internet, at a port of its own that asks everyone for the secret.

A router may put its own address on what it forwards, so only the port can tell who is outside.
"""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from msgspec.structs import replace

from turncoat.client.address import Address
from turncoat.client.discovery.interfaces import chosen_interface, is_outside, own_addresses
from turncoat.client.router.lease import Lease
from turncoat.files import read_versioned, write_whole
from turncoat.problems import Problem, Reason

if TYPE_CHECKING:
    from turncoat.client.router.mapping import PortMapping
    from turncoat.server.server import Listener, Server

INTERNET_PORT = 1625
RENEW_SECONDS = 60.0
"""Far less than a lease, so that a router's restart or new address is noticed soon."""
RETRY_SECONDS = 10.0

FORMAT = 1
_MAX_FILE_BYTES = 4096
_Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]
_MAPPING_MODULE = "turncoat.client.router.mapping"


class InternetFault(Reason):
    INTERNET_FILE_UNUSABLE = "{file} cannot be used."


class _InternetFile(msgspec.Struct, frozen=True):
    format: int = FORMAT
    table: str | None = None
    """The table that was open to the internet when hosting last ended."""
    inner: _Port | None = None
    outer: _Port | None = None
    """The router's port that the last links name."""
    by_hand: Address | None = None
    """The public address, if the person has forwarded the port themselves."""
    leftover: Lease | None = None
    """A permanent lease that has yet to be given back."""


class InternetAccess:
    """`address` is set while the table is open. `problem` is why not, or why it may be no more."""

    def __init__(self, path: Path, changed: Callable[[], None]) -> None:
        self.address: Address | None = None
        self.problem: Problem | None = None
        self._path, self._changed = path, changed
        self._stored = _InternetFile()
        self._task: asyncio.Task[None] | None = None
        self._listener: Listener | None = None
        self._mapping: PortMapping | None = None
        self._turn = asyncio.Lock()
        if os.path.lexists(path):
            unusable = InternetFault.INTERNET_FILE_UNUSABLE
            with suppress(Problem):  # It holds nothing that a click does not bring back.
                self._stored = read_versioned(
                    path, _InternetFile, FORMAT, _MAX_FILE_BYTES, unusable, unusable
                )
        self.port = self._stored.inner or INTERNET_PORT

    @property
    def asking(self) -> bool:
        return bool(self._task and not self._task.done() and not self.address and not self.problem)

    @property
    def permanent(self) -> bool:
        return bool(self._mapping and self._mapping.lease and self._mapping.lease.permanent)

    @property
    def guests(self) -> bool:
        """Whether anyone is connected from outside."""
        config = self._listener and self._listener.config
        return bool(config and any(session.person for session in config.connections.at(config)))

    @property
    def by_hand(self) -> Address | None:
        return self._stored.by_hand

    def was_open(self, table: str) -> bool:
        return self._stored.table == table

    def forget_table(self) -> None:
        self._store(table=None)

    async def remove_leftover(self) -> None:
        """For the app's start. It asks the network nothing unless a permanent lease was left."""
        async with self._turn:
            if lease := self._stored.leftover:
                await asyncio.to_thread(import_module, _MAPPING_MODULE)
                from turncoat.client.router.mapping import remove_leftover

                if await remove_leftover(chosen_interface(), lease):
                    self._store(leftover=None)

    async def run(self, server: "Server", local: "Listener", by_hand: Address | None) -> None:
        """Keep open, until `close`, the table of the listener for the local network."""
        if self._task and not self._task.done():
            return
        self._task, self.problem = asyncio.current_task(), None
        self._changed()
        try:
            async with self._turn:
                await self._serve(server, local, by_hand)
        except Problem as problem:
            self.problem = problem
        finally:
            self._task = self.address = None
            self._changed()

    async def close(self) -> None:
        if task := self._task:
            if not task.cancelling():
                task.cancel()
            await asyncio.wait([task])
        self.problem = None
        self._changed()

    async def _serve(self, server: "Server", local: "Listener", by_hand: Address | None) -> None:
        interface, table = chosen_interface(), local.config.table
        wanted = self.port if by_hand else INTERNET_PORT
        try:
            listener = await server.listen(interface, wanted, tls=True, table=table, secret=True)
        except OSError:
            listener = await server.listen(interface, 0, tls=True, table=table, secret=True)
        self._listener, self.port = listener, listener.port
        # With IPv6, or without a router, the usual port can be reached from outside too.
        with local.asking_for_secret(lambda address: is_outside(address, interface)):
            try:
                if address := by_hand or _own_public_address(interface, listener.port):
                    self._opened(address, table=table, by_hand=by_hand, inner=self.port)
                    await asyncio.Event().wait()
                else:
                    await self._forward(interface, table)
            finally:
                await asyncio.gather(listener.close(), self._give_back())

    async def _forward(self, interface: str | None, table: str | None) -> None:
        await asyncio.to_thread(import_module, _MAPPING_MODULE)
        from turncoat.client.router.mapping import PortMapping

        self._mapping = mapping = PortMapping(interface, self.port, self._stored.outer)
        while True:
            try:
                address = await mapping.request()
            except Problem as problem:
                if not self.address:
                    raise
                self.problem = problem
                self._changed()
            else:
                leftover = mapping.lease if self.permanent else self._stored.leftover
                self._opened(
                    address, table=table, outer=address.port, by_hand=None, leftover=leftover
                )
            await asyncio.sleep(RETRY_SECONDS if self.problem else RENEW_SECONDS)

    async def _give_back(self) -> None:
        permanent, mapping, self._mapping = self.permanent, self._mapping, None
        if mapping:
            await mapping.remove()
            if permanent:
                self._store(leftover=mapping.lease)

    def _opened(self, address: Address, **stored: object) -> None:
        self.address, self.problem = address, None
        self._store(**stored)
        self._changed()

    def _store(self, **changes: object) -> None:
        if (stored := replace(self._stored, **changes)) != self._stored:
            self._stored = stored
            with suppress(Problem):  # The games' own folder has been warned about.
                write_whole(self._path, msgspec.json.encode(stored))


def _own_public_address(interface: str | None, port: int) -> Address | None:
    """A computer that is on the internet itself needs no router."""
    best = map(ip_address, own_addresses(interface)[:1])
    return next((Address(str(ip), port) for ip in best if ip.version == 4 and ip.is_global), None)
