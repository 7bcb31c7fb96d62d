"""Listens at a port, and makes a transport and a session for each connection."""

import asyncio
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from turncoat.problems import Problem, Reason
from turncoat.protocol.reasons import Farewell
from turncoat.server.net.connections import Tracked
from turncoat.server.net.session import Session, SessionConfig
from turncoat.server.net.sockets import listening_sockets
from turncoat.server.net.transport import Transport

_BACKLOG = 1024
_ACCEPTS_AT_ONCE = 32
_HANG_UP_SECONDS = 0.2
"""How long a listener that closes waits for its clients to hang up."""


class Listener:
    def __init__(self, config: SessionConfig, context: ssl.SSLContext | None) -> None:
        self.config = config
        self.context = context
        self.port = 0
        self.closed = False
        self._buffer = memoryview(bytearray(16 * 1024))
        self._servers: list[asyncio.Server] = []

    @property
    def host(self) -> str:
        """The first address at which it listens."""
        return str(self._servers[0].sockets[0].getsockname()[0])

    @contextmanager
    def asking_for_secret(self, of_address: Callable[[str], bool]) -> Iterator[None]:
        """Meanwhile, whoever comes from such an address needs the table's secret."""
        before, self.config.needs_secret = self.config.needs_secret, of_address
        try:
            yield
        finally:
            self.config.needs_secret = before

    async def open(self, host: str | None, port: int) -> None:
        """Listen at each of the host's addresses, all on one port. Raises `OSError`."""
        loop = asyncio.get_running_loop()
        for sock in await listening_sockets(host, port):
            self.port = sock.getsockname()[1]
            self._servers.append(
                await loop.create_server(self._accept, sock=sock, backlog=_ACCEPTS_AT_ONCE)
            )
            sock.listen(_BACKLOG)  # asyncio has one number for both.

    async def connect_within(self, table: str, address: str) -> socket.socket:
        """A connection from within this process, which counts as one from `address`."""
        near, far = socket.socketpair()
        accept = partial(self._accept, table, address)
        try:
            await asyncio.get_running_loop().connect_accepted_socket(accept, far)
        except BaseException:
            near.close()
            raise
        return near

    def stop(self, reason: Reason) -> None:
        """The part of `close` that needs no waiting. No request is taken after it."""
        self.closed = True
        while self._servers:
            self._servers.pop().close()
        hosted = self.config.registry.loaded.get(self.config.table or "")
        if hosted and reason is Farewell.HOST_CLOSED:
            hosted.attempt(partial(hosted.shut_out, [each.person for each in self._sessions()]))
        for session in self._sessions():
            session.bye(Problem(reason), retry=True)

    async def close(self, reason: Reason | None = None) -> None:
        """Stop listening, and tell everyone who came in here. They are free to try again."""
        self.stop(reason or Farewell.HOST_CLOSED)
        await self._all_gone()
        for session in self._sessions():
            session.abort()
        await self._all_gone()

    async def _all_gone(self) -> None:
        clock = asyncio.get_running_loop().time
        deadline = clock() + _HANG_UP_SECONDS
        while self._sessions() and clock() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def _accept(self, table: str | None = None, address: str | None = None) -> Transport:
        unread = self.config.registry.limits.unread_bytes
        session = partial(Session, self.config, table=table)
        transport = Transport(session, self.context, self._buffer, unread, address)
        if self.closed:  # The system had accepted it just before.
            transport.abort()
        return transport

    def _sessions(self) -> list[Tracked]:
        return self.config.connections.at(self.config)
