"""All that the gateway for phones can ask of the server in whose process it runs."""

import asyncio
import socket
from collections.abc import Callable
from typing import TypeVar

from turncoat.server.auth import identify
from turncoat.server.net.fair_queue import Usage
from turncoat.server.net.listener import Listener
from turncoat.server.table.requests.entry import check_entry

T = TypeVar("T")


class GatewayAccess:
    """Its listener has no port, so nobody else can claim to speak for an address."""

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.limits = listener.config.registry.limits
        self._registry = listener.config.registry

    def invited_to(self, code: str) -> str | None:
        return None if self.listener.closed else self._registry.invited_to(code)

    def check_entry(self, table: str, code: str, token: str, address: str) -> None:
        """Raises the `Problem` with which an `enter` would be refused."""
        registry, (person, _) = self._registry, identify(token)
        check_entry(registry.get(table), person, address, code, registry.passwords)

    def is_removed(self, table: str, token: str) -> bool:
        return identify(token)[0] in (each.id for each in self._registry.get(table).state.removed)

    def has_seat(self, table: str, token: str) -> bool:
        return identify(token)[0] in self._registry.get(table).state.seated

    async def in_turn(self, address: str, work: Callable[[], T], estimate: float = 0.0) -> T:
        """Do work in the server's fair queue, at that address's cost."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def job() -> None:
            try:
                if not done.cancelled():
                    done.set_result(work())
            except Exception as error:
                done.set_exception(error)

        self.listener.config.connections.queue.submit(address, Usage(), job, estimate)
        return await done

    async def connect(self, table: str, address: str) -> socket.socket:
        """A connection to that table alone, under the limits of the phone's own address."""
        return await self.listener.connect_within(table, address)
