"""One forwarded port: asking for it, renewing its lease, and giving it back."""

import asyncio
import random
from contextlib import suppress

from turncoat.client.address import Address
from turncoat.client.router.lease import Lease
from turncoat.client.router.upnp import InternetGateway, RouterRefusal, UpnpCode, find_gateway
from turncoat.problems import Problem

LEASE_SECONDS = 600
"""A port that a crash leaves open is closed by the router after this long."""
REMOVE_SECONDS = 2.0

_OTHER_PORTS = 4


class PortMapping:
    """Leads a port of the router to the port `inner` here: the port `outer`, if that is free."""

    def __init__(self, interface: str | None, inner: int, outer: int | None = None) -> None:
        self.lease: Lease | None = None
        """What the router has granted, or may have granted just now."""
        self._interface, self._inner, self._outer = interface, inner, outer or inner
        self._gateway: InternetGateway | None = None

    async def request(self) -> Address:
        """Ask for the port or renew it, and return its public address. Raises a `Problem`."""
        if self._gateway:
            with suppress(Problem):  # After a restart, a router may answer at another URL.
                return await self._request_at(self._gateway)
        self._gateway = await find_gateway(self._interface)
        return await self._request_at(self._gateway)

    async def remove(self) -> None:
        """`lease` stays if the router does not answer."""
        if self._gateway and (lease := self.lease):
            with suppress(Problem, TimeoutError):
                async with asyncio.timeout(REMOVE_SECONDS):
                    await self._gateway.remove(lease.outer, lease.host, lease.inner)
                self.lease = None

    async def _request_at(self, gateway: InternetGateway) -> Address:
        host = await gateway.public_address()
        others = random.sample(range(20_000, 49_152), _OTHER_PORTS)
        *firsts, last = dict.fromkeys([self._outer, self._inner, *others])
        for outer in firsts:
            # Routers have many codes for a port that is taken, reserved or against their rules.
            with suppress(RouterRefusal):
                return Address(host, await self._forward(gateway, outer))
        return Address(host, await self._forward(gateway, last))

    async def _forward(self, gateway: InternetGateway, outer: int) -> int:
        granted = self.lease
        permanent = bool(granted and granted.permanent and granted.router == gateway.id)
        try:
            try:
                await self._add(gateway, outer, permanent=permanent)
            except RouterRefusal as refusal:
                if refusal.number == UpnpCode.ONLY_PERMANENT_LEASES:
                    await self._add(gateway, outer, permanent=True)
                else:
                    raise
        except RouterRefusal:
            self.lease = granted
            raise
        self._outer = outer
        return outer

    async def _add(self, gateway: InternetGateway, outer: int, *, permanent: bool) -> None:
        self.lease = Lease(gateway.id, outer, gateway.own, self._inner, permanent)
        seconds = 0 if permanent else LEASE_SECONDS
        try:
            await gateway.forward(outer, self._inner, seconds)
        except RouterRefusal as refusal:
            # Some routers take a renewal for a conflict.
            taken = refusal.number == UpnpCode.PORT_TAKEN
            if not (taken and await gateway.remove(outer, gateway.own, self._inner)):
                raise
            await gateway.forward(outer, self._inner, seconds)


async def remove_leftover(interface: str | None, lease: Lease) -> bool:
    """Give back what an earlier run could not. False if its router is not to be found."""
    with suppress(Problem):
        gateway = await find_gateway(interface)
        if gateway.id == lease.router:
            await gateway.remove(lease.outer, lease.host, lease.inner)
            return True
    return False
