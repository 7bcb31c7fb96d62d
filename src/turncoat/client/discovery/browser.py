"""Browses the local network for servers, and keeps the list of them current.

Anyone can forge an announcement, and a killed host's lingers. So an announcement only says where
to try: a server is listed while a `peek` connection to it lasts, with what it says there.
"""

import asyncio
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any, cast

from turncoat.client.address import Address
from turncoat.client.discovery.mdns import SERVICE_TYPE, MdnsRunner
from turncoat.client.discovery.probe import Found, follow_lobby
from turncoat.client.errors import DiscoveryFault, LinkFault
from turncoat.client.net.connect import connect_first
from turncoat.client.net.link import Link
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_TITLE
from turncoat.protocol.reasons import Farewell
from turncoat.protocol.text import plain_line

if TYPE_CHECKING:
    from zeroconf import Zeroconf
    from zeroconf.asyncio import AsyncZeroconf

__all__ = ["Discovery", "Found"]

MAX_ANNOUNCEMENTS = 256
"""When more come, one that is not listed is forgotten: the oldest, of those tried if any."""

MAX_SERVERS = 64
MAX_SERVERS_AT_ONE_HOST = 8
MAX_TRIES_AT_ONCE = 16

TIMEOUT_SECONDS = 3.0
"""Windows reports a refusal only after 2 s of retries, and that must not pass for a firewall."""
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 8.0
QUERY_SECONDS = 32.0
"""zeroconf stops asking after 14 s, and would miss hosts that a cable or a radio brings in later.
So more queries follow, at intervals that double up to an hour (RFC 6762, section 5.2)."""
LONGEST_QUERY_SECONDS = 3600.0
RESTORE_SECONDS = 10.0

_TYPE_PTR, _CLASS_IN = 12, 1


@dataclass
class _Service:
    """One announcement."""

    name: str
    announced: bool = True
    answered: bool = False
    due: float = 0.0
    """When to try it again, by the event loop's clock. It is 0 until the first try has ended."""
    retry: float = FIRST_RETRY_SECONDS
    task: asyncio.Task[None] | None = None
    link: Link | None = None
    found: Found | None = None
    trouble: Problem | None = None


class Discovery(MdnsRunner):
    """Calls `changed` whenever `found` or `trouble` may have changed. It never raises."""

    def __init__(self, interface: str | None, changed: Callable[[], None]) -> None:
        super().__init__(interface)
        self._changed = changed
        self._services: dict[str, _Service] = {}
        self._wake = asyncio.Event()

    async def start(self) -> None:
        await self._begin()

    async def _end(self) -> None:
        await super()._end()
        services, self._services = self._services.values(), {}
        probes = [service.task for service in services if service.task]
        for service in services:
            _cancel(service)
        await asyncio.gather(*probes, return_exceptions=True)

    @property
    def found(self) -> list[Found]:
        """By name. An impostor has another certificate, so it cannot alter the real entry."""
        servers: dict[tuple[str, str | None], Found] = {}
        for service in self._services.values():
            if service.link and (found := service.found):
                key = found.server, service.link.fingerprint
                if first := servers.get(key):
                    addresses = dict.fromkeys(first.addresses + found.addresses)
                    found = replace(first, addresses=tuple(addresses))
                servers[key] = found
        return sorted(servers.values(), key=lambda found: (found.name.casefold(), found.server))

    @property
    def trouble(self) -> Problem | None:
        """Why the list is empty, if there is another reason than that nobody is hosting."""
        if self.found:
            return None
        troubles = (service.trouble for service in self._services.values() if service.trouble)
        return self._problem or next(troubles, None)

    def locate(self, server_id: str) -> list[Address]:
        """Where this id answers now. A `Client` checks the certificate before it believes that."""
        claims = (found for found in self.found if found.server == server_id)
        return [address for found in claims for address in found.addresses]

    def _problem_changed(self) -> None:
        self._notify()

    def _notify(self) -> None:
        # Through the loop, so that a fault of the caller's is not taken for one of the network.
        asyncio.get_running_loop().call_soon(self._changed)

    async def _work(self, zeroconf: "AsyncZeroconf") -> None:
        from zeroconf import DNSQuestionType
        from zeroconf.asyncio import AsyncServiceBrowser

        # Links outlast a change of networks, but their announcements must be heard again.
        for name in list(self._services):
            self._withdraw(name)
        clock = asyncio.get_running_loop().time
        # Answers by unicast would reach only one of the programs that share the port.
        async with AsyncServiceBrowser(
            zeroconf.zeroconf, SERVICE_TYPE, [self._on_change], question_type=DNSQuestionType.QM
        ):
            interval = QUERY_SECONDS
            next_query, next_restore = clock() + interval, clock() + RESTORE_SECONDS
            while True:
                if clock() >= next_query:
                    _query(zeroconf.zeroconf)
                    interval = min(2 * interval, LONGEST_QUERY_SECONDS)
                    next_query = clock() + interval
                if clock() >= next_restore:
                    self._restore_evicted(zeroconf.zeroconf)
                    next_restore = clock() + RESTORE_SECONDS
                self._wake.clear()
                next_try = self._start_tries(zeroconf.zeroconf, clock())
                alarm = asyncio.get_running_loop().call_at(
                    min(next_query, next_restore, next_try), self._wake.set
                )
                try:
                    await self._wake.wait()
                finally:
                    alarm.cancel()

    def _on_change(self, name: str, state_change: Any, **_: object) -> None:
        if state_change.name == "Removed":
            self._withdraw(name)
        else:
            self._add(name)

    def _add(self, name: str) -> None:
        if name not in self._services and len(self._services) >= MAX_ANNOUNCEMENTS:
            unlinked = (service for service in self._services.values() if not service.link)
            _cancel(self._services.pop(min(unlinked, key=lambda service: not service.due).name))
        service = self._services.setdefault(name, _Service(name))
        service.announced = True
        self._wake.set()

    def _restore_evicted(self, zeroconf: "Zeroconf") -> None:
        """Give another chance to some of those that a flood has pushed out."""
        records = zeroconf.cache.get_all_by_details(SERVICE_TYPE, _TYPE_PTR, _CLASS_IN)
        evicted = list({cast(Any, record).alias for record in records} - self._services.keys())
        for name in random.sample(evicted, min(len(evicted), MAX_ANNOUNCEMENTS // 4)):
            self._add(name)

    def _withdraw(self, name: str) -> None:
        """A goodbye can be forged too, so a link that is up stays up."""
        if service := self._services.get(name):
            service.announced = False
            if not service.link:
                _cancel(self._services.pop(name))
                if service.trouble:
                    self._notify()

    def _start_tries(self, zeroconf: "Zeroconf", now: float) -> float:
        """Try the services that are due, the newest first, and return when the next one is."""
        services = list(reversed(self._services.values()))
        trying = sum(1 for service in services if service.task and not service.link)
        idle = sorted((service for service in services if not service.task), key=lambda s: s.due)
        for service in idle[: MAX_TRIES_AT_ONCE - trying]:
            if service.due > now:
                return service.due
            service.task = asyncio.create_task(self._probe(zeroconf, service))
        return now + RESTORE_SECONDS

    async def _probe(self, zeroconf: "Zeroconf", service: _Service) -> None:
        clock = asyncio.get_running_loop().time
        try:
            if link := await self._connect(zeroconf, service):
                began = clock()
                await self._follow(service, link)
                if clock() - began > LONGEST_RETRY_SECONDS:
                    service.retry = FIRST_RETRY_SECONDS
        finally:
            service.task = None
            service.due = clock() + service.retry
            service.retry = min(2 * service.retry, LONGEST_RETRY_SECONDS)
            if not service.announced and self._services.get(service.name) is service:
                del self._services[service.name]
            self._wake.set()

    async def _connect(self, zeroconf: "Zeroconf", service: _Service) -> Link | None:
        from zeroconf import DNSQuestionType, Error
        from zeroconf.asyncio import AsyncServiceInfo

        try:
            info = AsyncServiceInfo(SERVICE_TYPE, service.name)
            await info.async_request(zeroconf, 1000 * TIMEOUT_SECONDS, DNSQuestionType.QM)
        except Error:
            return None
        port = info.port or 0
        hosts = filter(self._is_near, info.parsed_addresses())
        try:
            return await connect_first(
                [Address(host, port) for host in hosts], seconds=TIMEOUT_SECONDS
            )
        except Problem as problem:
            name = (info.properties.get(b"name") or b"").decode(errors="replace")
            trouble = _explain(problem, plain_line(name)[:MAX_TITLE], port)
            if not service.answered and str(trouble) != str(service.trouble):
                service.trouble = trouble
                self._notify()
            return None

    def _is_near(self, host: str) -> bool:
        """An announcement may not send this computer to the internet, or to its own services."""
        address = ip_address(host)
        if any(address in own.network for own in self._networks):
            return True
        special = address.is_loopback or address.is_link_local or address.is_unspecified
        routed = address.version == 4 and address.is_private and not special
        return routed and not self._interface

    async def _follow(self, service: _Service, link: Link) -> None:
        hosts = Counter(other.link.address.host for other in self._services.values() if other.link)
        try:
            if hosts.total() >= MAX_SERVERS or hosts[link.address.host] >= MAX_SERVERS_AT_ONE_HOST:
                return
            service.link, service.trouble, service.answered = link, None, True
            self._wake.set()
            async for found in follow_lobby(link):
                if found != service.found:
                    service.found = found
                    self._notify()
        finally:
            link.abort()
            if service.found:
                self._notify()
            service.link = service.found = None


def _cancel(service: _Service) -> None:
    if service.task:
        service.task.cancel()
    if service.link:
        service.link.abort()


def _explain(problem: Problem, name: str, port: int) -> Problem | None:
    """A port that refuses is only what a killed host has left behind."""
    if problem.reason is Farewell.OTHER_VERSION:
        return Problem(DiscoveryFault.FOUND_OTHER_VERSION, name=name)
    if problem.reason is LinkFault.NO_ANSWER:
        return Problem(DiscoveryFault.FOUND_UNREACHABLE, name=name, port=port)
    return None


def _query(zeroconf: "Zeroconf") -> None:
    from zeroconf import DNSOutgoing, DNSQuestion  # type: ignore[attr-defined]

    query = DNSOutgoing(0)
    query.add_question(DNSQuestion(SERVICE_TYPE, _TYPE_PTR, _CLASS_IN))
    zeroconf.async_send(query)
