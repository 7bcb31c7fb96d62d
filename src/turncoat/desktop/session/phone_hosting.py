"""Runs the gateway for phones beside the embedded server, for as long as it is wanted."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from turncoat.client.address import Address
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import DEFAULT_PHONE_PORT
from turncoat.protocol.parts import Room

if TYPE_CHECKING:
    from turncoat.phone.gateway import Gateway


class PhoneHostingFault(Reason):
    PHONE_PORT_FAILED = "Phones cannot join, because no port could be opened ({detail})."


class PhoneHosting:
    """Its port is never mapped on the router, since it speaks plain HTTP."""

    def __init__(self, embedded: EmbeddedServer, animation: Callable[[], float]) -> None:
        self.gateway: Gateway | None = None
        self._embedded, self._animation = embedded, animation
        self._invitation: str | None = None
        self._changing = asyncio.Lock()

    def urls(self) -> list[str]:
        """To which the invitation's code is appended, best first. Without a network, none."""
        if not self.gateway:
            return []
        port = self.gateway.listener.port
        return [f"http://{Address(each.host, port)}/" for each in self._embedded.addresses()]

    async def serve(self, room: Room | None) -> None:
        """Serve this room's invitation and no other, or with `None` stop. Raises a `Problem`."""
        invitation = room and room.invitation
        async with self._changing:
            if invitation == self._invitation:
                return
            if self.gateway:
                await self.gateway.close()
            self.gateway = self._invitation = None
            if room and invitation:
                self.gateway = await self._open(room.table, invitation)
                self._invitation = invitation

    async def _open(self, table: str, invitation: str) -> Gateway:
        await asyncio.to_thread(import_module, "turncoat.phone.gateway")
        from turncoat.client.discovery.interfaces import chosen_interface
        from turncoat.phone.gateway import Gateway

        server, admin = await self._embedded.server(), await self._embedded.admin()
        gateway = Gateway(server.gateway_access(), table=table, animation=self._animation)
        # Pages that are open come back to the port that they know.
        port, interface = admin.phone_port(invitation) or DEFAULT_PHONE_PORT, chosen_interface()
        try:
            try:
                await gateway.open(interface, port)
            except OSError:
                await gateway.open(interface, 0)
        except OSError as error:
            await gateway.close()
            detail = error.strerror or str(error)
            raise Problem(PhoneHostingFault.PHONE_PORT_FAILED, detail=detail) from None
        admin.keep_phone_port(invitation, gateway.listener.port)
        return gateway
