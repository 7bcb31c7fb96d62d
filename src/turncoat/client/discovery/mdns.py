"""Runs multicast DNS on whichever networks are up, and reports why when it cannot."""

import asyncio
import errno
import importlib
import logging
import socket
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from turncoat.client.discovery.interfaces import (
    MDNS_PORT,
    Interface,
    check_permission,
    own_interfaces,
)
from turncoat.client.errors import DiscoveryFault as Fault
from turncoat.problems import Problem

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

SERVICE_TYPE = "_turncoat._tcp.local."
CHECK_SECONDS = 2.0
"""How often the networks are looked at."""

_log = logging.getLogger(__name__)


class MdnsRunner(ABC):
    """Runs `_work` with a zeroconf of its own, and starts it anew when the networks change."""

    def __init__(self, interface: str | None) -> None:
        self._interface = interface
        self._problem: Problem | None = None
        self._networks: list[Interface] = []
        self._task: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()

    @abstractmethod
    async def _work(self, zeroconf: "AsyncZeroconf") -> None:
        """Runs until it is cancelled."""

    @abstractmethod
    def _problem_changed(self) -> None: ...

    async def _begin(self) -> None:
        """Returns when the first try has shown whether there is a problem."""
        tried = asyncio.Event()
        async with self._switching:
            await self._end()
            self._task = asyncio.create_task(self._run_forever(tried))
            self._task.add_done_callback(lambda _: tried.set())
        await tried.wait()

    async def stop(self) -> None:
        async with self._switching:
            await self._end()

    async def _end(self) -> None:
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])
        self._task = self._problem = None

    async def _run_forever(self, tried: asyncio.Event) -> None:
        while True:
            try:
                await self._run_while_unchanged(tried)
                continue
            except Problem as problem:
                self._set_problem(problem)
            except Exception as error:
                if self._set_problem(Problem(Fault.DISCOVERY_FAILED, detail=str(error))):
                    _log.exception("Multicast DNS failed")
            tried.set()
            await asyncio.sleep(CHECK_SECONDS)

    async def _run_while_unchanged(self, tried: asyncio.Event) -> None:
        self._networks = await asyncio.to_thread(own_interfaces, self._interface)
        if not self._networks and self._interface:
            raise Problem(Fault.INTERFACE_MISSING, interface=self._interface)
        if not self._networks:
            raise Problem(Fault.NO_NETWORK)
        check_permission(self._networks)
        _check_port()
        # The import takes a tenth of a second, which a window would show.
        await asyncio.to_thread(importlib.import_module, "zeroconf.asyncio")
        from zeroconf.asyncio import AsyncZeroconf

        senders = [own for own in self._networks if own.version == 4] or self._networks
        zeroconf = AsyncZeroconf([str(own.ip) for own in senders])
        work = asyncio.create_task(self._work(zeroconf))
        try:
            self._set_problem(None)
            tried.set()
            while not (await asyncio.wait([work], timeout=CHECK_SECONDS))[0]:
                if await asyncio.to_thread(own_interfaces, self._interface) != self._networks:
                    return
            work.result()
        finally:
            work.cancel()
            await asyncio.shield(zeroconf.async_close())

    def _set_problem(self, problem: Problem | None) -> bool:
        """Returns whether it differs from the last one."""
        if str(problem) == str(self._problem):
            return False
        self._problem = problem
        self._problem_changed()
        return True


def _check_port() -> None:
    """Asked first, because zeroconf would log an error at every try."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if reuse_port := getattr(socket, "SO_REUSEPORT", None):
            probe.setsockopt(socket.SOL_SOCKET, reuse_port, 1)
        try:
            probe.bind(("", MDNS_PORT))
        except OSError as error:
            # Windows reports a port that is held exclusively as a matter of permission.
            if error.errno == errno.EADDRINUSE or isinstance(error, PermissionError):
                raise Problem(Fault.DISCOVERY_PORT_HELD, port=MDNS_PORT) from None
            raise
