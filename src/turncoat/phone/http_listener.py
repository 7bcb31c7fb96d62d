"""Accepts browsers' connections, and limits their number, their bytes and their idle time.

It accepts by itself because asyncio hides a TLS connection until its handshake is done.
"""

import asyncio
import logging
import socket
import ssl
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, cast

from aiohttp import web

from turncoat.phone.allowance import Allowance
from turncoat.phone.site import Site
from turncoat.server.limits import BURST_SECONDS, Limits, TokenBucket, address_group
from turncoat.server.net.sockets import listening_sockets

BYTES_PER_SECOND = 16 * 1024
"""From one connection."""
_ACCEPT_PAUSE_SECONDS = 0.05

# aiohttp logs each malformed request with a traceback, so anyone could fill the log.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class HttpConnection(web.RequestHandler):
    def __init__(self, server: web.Server, rate: int, deadline: asyncio.Timeout) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(
            server, loop=loop, logger=_SILENT, access_log=_SILENT, auto_decompress=False
        )
        self.deadline = deadline
        self.lost = asyncio.Event()
        self._bytes = TokenBucket(rate, rate * BURST_SECONDS)

    def allow(self, seconds: float | None) -> None:
        """Cut the connection after this long, or leave that to a WebSocket's heartbeat."""
        with suppress(RuntimeError):  # It has just been cut.
            self.deadline.reschedule(seconds and asyncio.get_running_loop().time() + seconds)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
        elif self.transport:
            self.transport.abort()

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self.lost.set()


def connection_of(request: web.BaseRequest) -> HttpConnection:
    return cast(HttpConnection, request.protocol)


class HttpListener:
    def __init__(
        self,
        handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]],
        site: Site,
        limits: Limits,
        allowances: Mapping[str, Allowance],
    ) -> None:
        self.host, self.port = "", 0
        self._server = web.Server(handler)
        self._site, self._limits, self._allowances = site, limits, allowances
        self._sockets: list[socket.socket] = []
        self._accepting: list[asyncio.Task[None]] = []
        self._serving: set[asyncio.Task[None]] = set()
        self._counts: Counter[str] = Counter()

    async def open(self, host: str | None, port: int, tls: ssl.SSLContext | None) -> None:
        """Raises `OSError`."""
        self._sockets = await listening_sockets(host, port)
        self.host, self.port = self._sockets[0].getsockname()[:2]
        self._accepting = [asyncio.create_task(self._accept(each, tls)) for each in self._sockets]

    async def stop_accepting(self) -> None:
        await _cancel(self._accepting)
        for each in self._sockets:
            each.close()

    async def cut_connections(self) -> None:
        await _cancel(list(self._serving))

    async def _accept(self, listening: socket.socket, tls: ssl.SSLContext | None) -> None:
        listening.setblocking(False)
        while True:
            try:
                sock, peer = await asyncio.get_running_loop().sock_accept(listening)
            except OSError:  # Out of files, or reset before it was accepted.
                await asyncio.sleep(_ACCEPT_PAUSE_SECONDS)
                continue
            self._admit(sock, peer[0], tls)
            await asyncio.sleep(0)  # With a backlog, accepting would never pause.

    def _admit(self, sock: socket.socket, host: str, tls: ssl.SSLContext | None) -> None:
        """A proxy speaks for many, whose requests and WebSockets are counted instead."""
        limits, address, proxy = self._limits, address_group(host), self._site.is_proxy(host)
        within_limits = proxy or (
            self._counts[address] < limits.connections_per_address
            and self._allowances[address].connections.spend()
        )
        if not within_limits or len(self._serving) >= limits.connections:
            sock.close()
            return

        def forget(task: asyncio.Task[None]) -> None:
            self._serving.remove(task)
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

        rate = limits.bytes_per_second if proxy else BYTES_PER_SECOND
        task = asyncio.create_task(self._serve(sock, tls, rate))
        self._serving.add(task)
        self._counts[address] += 1
        task.add_done_callback(forget)

    async def _serve(self, sock: socket.socket, tls: ssl.SSLContext | None, rate: int) -> None:
        with suppress(OSError):  # Which includes the timeout, and a failed handshake.
            async with asyncio.timeout(self._limits.hello_seconds) as deadline:
                transport, connection = await asyncio.get_running_loop().connect_accepted_socket(
                    lambda: HttpConnection(self._server, rate, deadline), sock, ssl=tls
                )
                try:
                    await connection.lost.wait()
                finally:
                    if not connection.lost.is_set():
                        transport.abort()


async def _cancel(tasks: list[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
