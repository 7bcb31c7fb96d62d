"""The server, as the app embeds it and as `turncoat serve` runs it."""

import asyncio
import secrets
import ssl
from contextlib import suppress
from functools import cache
from pathlib import Path

from turncoat.bots.levels import LADDER
from turncoat.bots.workers import Workers
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_TITLE, VERSION, Feature
from turncoat.protocol.reasons import Farewell
from turncoat.protocol.reports import Greeting
from turncoat.protocol.requests import Create
from turncoat.protocol.text import plain_line
from turncoat.server.auth import hash_password, new_id
from turncoat.server.bot_runner import BotRunner, Bots
from turncoat.server.clock import Clock
from turncoat.server.limits import Limits
from turncoat.server.net.certificate import context_from_pem, fingerprint_of, make_certificate
from turncoat.server.net.connections import Connections
from turncoat.server.net.gateway_access import GatewayAccess
from turncoat.server.net.links import Links
from turncoat.server.net.listener import Listener
from turncoat.server.net.session import SessionConfig
from turncoat.server.registry import Registry
from turncoat.server.storage.store import Store
from turncoat.server.table.match_runner import Chance
from turncoat.server.table.table import Script

__all__ = ["Limits", "Listener", "Server"]

_EXPIRY_CHECK_SECONDS = 3600


class Server:
    """Tables behind any number of listeners. It keeps them in the folder `data`, or else in memory.

    `warnings` tells what was wrong with that folder. Workers that are passed in are not closed.
    """

    def __init__(
        self,
        data: Path | None,
        *,
        name: str = "Turncoat",
        limits: Limits = Limits(),  # noqa: B008 (frozen)
        workers: Workers | None = None,
        clock: Clock = Clock(),  # noqa: B008 (stateless)
    ) -> None:
        store = Store(data)
        self.name = name
        self.phone_url: str | None = None
        """Where a gateway serves browsers. Listeners that open from now on tell their clients."""
        self.warnings: list[Problem] = store.warnings
        pool = workers or Workers()
        self.tables = Registry(store, limits, clock, BotRunner(pool, clock))
        self.id = store.value("id") or self._keep("id", new_id() + new_id())
        self.links = Links(cache(self._link_key))
        self.fingerprint: str | None = None
        """Of its own certificate, once a listener uses that."""
        self._own_workers = None if workers else pool
        self._connections = Connections(limits)
        self._listeners: list[Listener] = []
        self._context: ssl.SSLContext | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._closed = False

    @property
    def stores(self) -> bool:
        """Whether games outlast this process."""
        return self.tables.store.on_disk

    async def listen(
        self,
        host: str | None,
        port: int,
        *,
        tls: bool | ssl.SSLContext,
        password: str | None = None,
        table: str | None = None,
        secret: bool = False,
    ) -> Listener:
        """Listen at a host's addresses, or at all of them. Raises `OSError` if that fails.

        With `tls=True` the server uses its own certificate. With `table`, those who come in reach
        that table alone, and with `secret` only if they show its secret.
        """
        config = self._session_config(password, table)
        config.takes_secrets = bool(tls)  # Without TLS, it is the app's own way to all its tables.
        config.needs_secret = lambda address: secret
        listener = Listener(config, await self._own_context() if tls is True else tls or None)
        if self._expiry is None and self.tables.limits.keep_days is not None:
            self._expire()
        if not self._listeners:
            self.tables.resume_slow_games()
        await listener.open(host, port)
        return self._track(listener)

    def gateway_access(self) -> GatewayAccess:
        """For a gateway, whose guests show a table's invitation in place of any password."""
        return GatewayAccess(self._track(Listener(self._session_config(None, None), None)))

    def open_table(
        self,
        create: Create,
        *,
        chance: Chance | None = None,
        bots: Bots | None = None,
        stored: bool = True,
    ) -> str:
        """Make a table with its own source of chance and its own bots. The first to enter owns it.

        A table that is not `stored` ends when it has been empty for `Limits.idle_seconds`.
        """
        return self.tables.open(create, Script(chance, bots), stored=stored)

    async def close(self) -> None:
        """Tell everyone and stop. Every table is already stored."""
        if self._closed:
            return
        self._closed = True
        if self._expiry:
            self._expiry.cancel()
        self.tables.close()
        for listener in self._listeners:
            listener.stop(
                Farewell.HOST_CLOSED if listener.config.table else Farewell.SERVER_STOPPED
            )
        if self._own_workers:
            self._own_workers.close()
        await asyncio.gather(*(listener.close() for listener in self._listeners))

    def _session_config(self, password: str | None, table: str | None) -> SessionConfig:
        name, features = plain_line(self.name[:MAX_TITLE]), tuple(Feature)
        greeting = Greeting(
            VERSION, self.id, name, bool(password), table, LADDER, features, phones=self.phone_url
        )
        return SessionConfig(
            registry=self.tables,
            connections=self._connections,
            links=self.links,
            greeting=greeting,
            password=hash_password(password) if password else None,
            table=table,
        )

    def _track(self, listener: Listener) -> Listener:
        self._listeners = [*(other for other in self._listeners if not other.closed), listener]
        return listener

    def _link_key(self) -> str:
        return self.tables.store.value("link key") or self._keep("link key", secrets.token_hex())

    def _keep(self, key: str, value: str) -> str:
        with suppress(Problem):  # MatchRunner can go on, and a step that cannot be stored says so.
            self.tables.store.set_value(key, value)
        return value

    async def _own_context(self) -> ssl.SSLContext:
        if self._context is None and (stored := self.tables.store.value("certificate")):
            with suppress(ssl.SSLError, ValueError):
                self._use_certificate(stored)
        if self._context is None:
            pem = await asyncio.to_thread(make_certificate, self.id)
            return self._context or self._use_certificate(self._keep("certificate", pem))
        return self._context

    def _use_certificate(self, pem: str) -> ssl.SSLContext:
        self._context, self.fingerprint = context_from_pem(pem), fingerprint_of(pem)
        return self._context

    def _expire(self) -> None:
        self._expiry = asyncio.get_running_loop().call_later(_EXPIRY_CHECK_SECONDS, self._expire)
        self.tables.expire()
