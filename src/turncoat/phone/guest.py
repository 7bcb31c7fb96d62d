"""One phone at one table. Its client stays connected while the phone sleeps or reloads."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.errors import LinkFault, refusal
from turncoat.client.net.link import Link
from turncoat.phone.allowance import LIGHT_SECONDS
from turncoat.phone.page_socket import RELOAD, TAKEN_OVER, PageSocket
from turncoat.phone.screen import Screen
from turncoat.presentation.i18n import Language
from turncoat.problems import Problem
from turncoat.protocol.constants import VERSION
from turncoat.protocol.identity import person_of
from turncoat.protocol.reasons import Departure
from turncoat.protocol.reports import Changed, Joined, Left, Refused
from turncoat.protocol.requests import Enter, Exit, Hello, Request
from turncoat.protocol.text import clean_name
from turncoat.server.log import logger
from turncoat.server.net.gateway_access import GatewayAccess

SLEEP_SECONDS = 600.0
"""A phone may be away for this long before the table is told."""


@dataclass(frozen=True)
class Visit:
    """Who has come to which table, with which invitation and from where."""

    table: str
    code: str = field(repr=False)
    token: str = field(repr=False)
    address: str


class Guest:
    """`on_end` is called once, with the guest."""

    def __init__(
        self,
        access: GatewayAccess,
        visit: Visit,
        tr: Language,
        animation: Callable[[], float],
        on_end: Callable[["Guest"], None],
    ) -> None:
        self.visit = visit
        self.removed = False
        """Whether the table's owner has put it out."""
        self._access, self._on_end = access, on_end
        self._screen = Screen(
            tr,
            person_of(visit.token),
            send=self._send,
            join=self._join,
            changed=self._changed,
            animation=animation,
        )
        self._socket: PageSocket | None = None
        self._client: Client | None = None
        self._attending: asyncio.Task[None] | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._ended = False

    async def serve(self, socket: PageSocket) -> None:
        """Until the socket closes. It takes the place of any earlier one."""
        if self._socket:
            self._socket.close(TAKEN_OVER)
        if self._expiry:
            self._expiry.cancel()
        self._socket = socket
        try:
            await socket.run(self._screen)
        finally:
            if self._socket is socket:
                self._socket = None
                if self._attending and not self._ended:
                    loop = asyncio.get_running_loop()
                    self._expiry = loop.call_later(SLEEP_SECONDS, self.end)
                else:
                    self.end()

    def end(self, close_code: int = RELOAD) -> None:
        if self._ended:
            return
        self._ended = True
        if self._socket:
            self._socket.close(close_code)
        if self._expiry:
            self._expiry.cancel()
        if self._attending and self._attending is not asyncio.current_task():
            self._attending.cancel()
        self._screen.close()
        # These refer back to the guest, and `serve` seldom collects such cycles.
        self._client = self._attending = None
        del self._screen
        self._on_end(self)

    def _send(self, request: Request) -> None:
        if self._client:
            self._client.send(request)

    def _changed(self) -> None:
        if self._socket:
            self._socket.send_frame_soon()

    def _join(self, name: str) -> None:
        if not (self._attending or self._ended):
            self._attending = asyncio.create_task(self._attend(name))

    async def _attend(self, name: str) -> None:
        try:
            token = self.visit.token
            async with Client(
                [], clean_name(name), tls=False, token=token, dial=self._dial, can_answer=True
            ) as self._client:
                await self._relay(self._client)
                self.end()
        except Problem as problem:
            if self._client or self._ended or not self._socket:
                self.end()
            else:  # The page can ask for the name again.
                self._attending = None
                self._screen.apply(refusal(Hello(VERSION, name), problem))
        except Exception:
            logger.exception("a phone at %s has failed", self.visit.address)
            self.end()

    async def _relay(self, client: Client) -> None:
        """Returns when this phone is no longer at the table."""
        client.send(Enter(self.visit.table, self.visit.code))
        async for item in client:
            match item:
                case Refused(request="enter") | Left():
                    self.removed = item.code == Departure.KICKED.code
                    return
                case Joined(room=room) | Changed(room=room) if room.invitation != self.visit.code:
                    client.send(Exit())
                    return
            apply = partial(self._screen.apply, item)
            if isinstance(item, Joined):
                await self._access.in_turn(self.visit.address, apply, LIGHT_SECONDS)
            else:  # At once, so that a burst of reports makes one frame.
                apply()

    async def _dial(self) -> Link:
        try:
            sock = await self._access.connect(self.visit.table, self.visit.address)
            link = Link(Address("localhost"), *await asyncio.open_connection(sock=sock))
        except OSError:
            raise Problem(LinkFault.LINK_CLOSED) from None
        try:
            await link.await_greeting()
        except BaseException:
            link.abort()
            raise
        return link
