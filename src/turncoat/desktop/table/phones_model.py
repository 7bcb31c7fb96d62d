"""“Let phones join”: the table's invitation for browsers, as a QR code and as an address."""

import asyncio

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.client.client import Item
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.session.phone_hosting import PhoneHosting
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.phone.qr_code import QrCode, qr_code
from turncoat.problems import Problem
from turncoat.protocol.parts import Room
from turncoat.protocol.reports import Changed, Joined
from turncoat.protocol.requests import Invite

MAX_URL = 200


class PhonesData(Data, frozen=True):
    offered: bool = False
    """Whether someone at this computer can switch it on and off."""
    on: bool = False
    encrypted: bool = False
    link: str = ""
    address: str = ""
    """The link as a person would type it."""
    code: QrCode | None = None
    other_addresses: bool = False
    trouble: str = ""


class PhonesModel(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        live: LiveTable,
        connection: Connection,
        embedded: EmbeddedServer,
    ) -> None:
        super().__init__(engine)
        self.hosting = PhoneHosting(embedded, lambda: settings.now.animation)
        self._shell, self._live = shell, live
        self._connection, self._embedded = connection, embedded
        self._invitation: str | None = None
        self._urls: list[str] = []
        self._chosen = 0
        self._shown: tuple[str, QrCode] | None = None
        self._failure: Problem | None = None
        self._updating = asyncio.Lock()
        live.updated.connect(self._on_update)
        live.closed.connect(self._follow_room)
        embedded.hostingStarted.connect(self._update_soon)

    def describe(self) -> PhonesData:
        room, client = self._room, self._connection.client
        if not (room and client) or room.solo or not (self._embedded.hosting or self._served_url):
            return PhonesData()
        link, code = self._shown if self._shown and room.invitation else ("", None)
        trouble = word(self._failure) if self._failure else ""
        if self.hosting.gateway and not self._urls and room.invitation:
            trouble = tr("This computer is on no network that phones could share.")
        return PhonesData(
            offered=room.owner in (client.person, *self._connection.companions),
            on=bool(room.invitation),
            encrypted=self._served_url.startswith("https:"),
            link=link,
            address=link.removeprefix("http://"),
            code=code,
            other_addresses=len(self._urls) > 1,
            trouble=trouble,
        )

    @Slot(bool)
    def allow(self, phones: bool) -> None:
        self._shell.spawn(self._ask_and_invite(phones))

    @Slot()
    def showNextAddress(self) -> None:
        """For a computer that is on several networks."""
        self._chosen += 1
        self._update_soon()

    @Slot()
    def findAddresses(self) -> None:
        """Look again, since networks come and go."""
        if self._failure or self._find_urls() != self._urls:
            self._update_soon()

    def _find_urls(self) -> list[str]:
        return [self._served_url] if self._served_url else self.hosting.urls()

    def _update_soon(self) -> None:
        self._shell.spawn(self._update())

    @property
    def _room(self) -> Room | None:
        return self._live.table.room if self._live.table else None

    @property
    def _served_url(self) -> str:
        """Of the gateway of another computer's server, if it has one."""
        client = self._connection.client
        url = (client and client.greeting.phones) or ""
        usable = url.startswith(("http://", "https://")) and url.isascii() and url.isprintable()
        return url if usable and len(url) <= MAX_URL else ""

    def _on_update(self, item: Item) -> None:
        if isinstance(item, Joined | Changed):
            self._follow_room()

    def _follow_room(self) -> None:
        invitation = self._room.invitation if self._room else None
        if invitation != self._invitation:
            self._invitation, self._shown = invitation, None
            self._update_soon()
        self.refresh()

    async def _update(self) -> None:
        async with self._updating:
            try:
                await self.hosting.serve(self._room if self._embedded.hosting else None)
                self._failure = None
            except Problem as problem:
                self._failure = problem
            self._urls = self._find_urls()
            if not (self._urls and (invitation := self._invitation)):
                self._shown = None
            else:
                link = self._urls[self._chosen % len(self._urls)] + invitation
                if not self._shown or self._shown[0] != link:
                    code = await asyncio.to_thread(qr_code, link)
                    self._shown = (link, code) if invitation == self._invitation else None
            self.refresh()

    async def _ask_and_invite(self, phones: bool) -> None:
        text = tr("The code stops working, and everyone on a phone leaves the table.")
        if phones or await self._shell.confirm(tr("Shut phones out?"), text, tr("Shut out")):
            self._connection.send(Invite(phones))
