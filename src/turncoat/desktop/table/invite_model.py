"""The link that invites a friend to the live table, and opening that table to the internet."""

from contextlib import suppress
from typing import Literal

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.client.address import (
    MAX_LINK_ADDRESSES,
    Address,
    Invitation,
    is_secret_code,
    parse_address,
    parse_public_address,
)
from turncoat.client.client import Item
from turncoat.client.discovery.interfaces import chosen_interface, own_addresses
from turncoat.client.keyring import Keyring
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.internet_access import InternetAccess
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Question, Shell
from turncoat.problems import Problem
from turncoat.protocol.constants import Feature
from turncoat.protocol.reports import Joined, Shared
from turncoat.protocol.requests import Share


class InternetData(Data, frozen=True):
    stage: Literal["off", "asking", "open", "failed"]
    text: str
    warning: bool
    by_hand: str
    """How to forward the port oneself, after the router has failed."""


class InviteData(Data, frozen=True):
    offered: bool = False
    intro: str = ""
    warning: bool = False
    link: str = ""
    addresses: tuple[str, ...] = ()
    """For a friend on the same network to type."""
    internet: InternetData | None = None
    """For the host alone."""


class InviteModel(Model):
    """`data` stays as it was when the table is left, so that a screen can fade without it."""

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        live: LiveTable,
        connection: Connection,
        embedded: EmbeddedServer,
        keyring: Keyring,
    ) -> None:
        super().__init__(engine)
        self._shell, self._live, self._connection = shell, live, connection
        self._embedded, self._keyring = embedded, keyring
        self.internet = InternetAccess(embedded.folder.with_name("internet.json"), self.refresh)
        self._shared: Shared | None = None
        self._last = InviteData()
        embedded.before_closing.append(self.internet.close)
        embedded.hostingStarted.connect(self._on_hosting)
        connection.received.connect(self._on_received)

    def describe(self) -> InviteData:
        table, client = self._live.table, self._connection.client
        if table and self._embedded.hosting:
            self._last = self._describe_hosted()
        elif table and client and (address := self._connection.where.address):
            self._last = self._describe_visited(table.room.table, address, client.greeting.table)
        elif table:
            self._last = InviteData()
        return self._last

    def _describe_hosted(self) -> InviteData:
        trouble = self._embedded.trouble
        intro = tr("Friends on the same network see this table in their list. Or send them this:")
        return InviteData(
            offered=True,
            intro=word(trouble) if trouble else intro,
            warning=bool(trouble),
            link=_link(self._embedded.share(), [], self._embedded.fingerprint),
            addresses=tuple(map(str, self._embedded.addresses()[:MAX_LINK_ADDRESSES])),
            internet=self._describe_internet(),
        )

    def _describe_visited(self, table: str, address: Address, only: str | None) -> InviteData:
        places = [address]
        if address.is_own:  # To a friend, it would mean their own computer.
            places = [Address(host, address.port) for host in own_addresses(chosen_interface())]
        shared = self._shared if self._shared and self._shared.table == table else Shared(table, "")
        fingerprint = self._keyring.keys(self._connection.where.server).fingerprint
        link = _link(shared, places, fingerprint)
        intro = tr("Friends see this table in the server’s lobby. Or send them a link to it:")
        if only:
            intro = tr("To invite a friend, send them this link:")
        return InviteData(offered=bool(link), intro=intro, link=link)

    def _describe_internet(self) -> InternetData:
        internet = self.internet
        if internet.asking:
            return InternetData("asking", tr("Asking the router…"), False, "")
        if internet.address and internet.problem:
            text = tr("Guests on the internet may be cut off.") + " " + word(internet.problem)
            return InternetData("open", text, True, "")
        if internet.address:
            text = tr("Open to the internet, for those who have the link.")
            if internet.permanent:
                text += " " + tr(
                    "This router sets no time limit: after a crash, "
                    "its port stays open until you start Turncoat again."
                )
            return InternetData("open", text, False, "")
        if internet.problem:
            by_hand = tr(
                "Or forward TCP port {port} to this computer yourself, "
                "and type your public address:",
                port=str(internet.port),
            )
            return InternetData("failed", word(internet.problem), True, by_hand)
        return InternetData("off", "", False, "")

    def _on_received(self, item: Item) -> None:
        if isinstance(item, Shared):
            self._shared = item
        if isinstance(item, Shared | Joined):
            self.refresh()

    def _on_hosting(self) -> None:
        self._embedded.link_to(lambda: self.internet.address)
        self.refresh()
        if (shared := self._embedded.share()) and self.internet.was_open(shared.table):
            self._shell.spawn(self._offer_to_reopen())

    async def _offer_to_reopen(self) -> None:
        text = tr("This table was open to the internet. Guests there can return once it is again.")
        if await self._shell.ask(Question(tr("Invite over the internet"), text, (tr("Open it"),))):
            self._open(self.internet.by_hand)
        else:
            self.internet.forget_table()

    def _open(self, by_hand: Address | None) -> None:
        async def run() -> None:
            server = await self._embedded.server()
            if listener := self._embedded.guest_listener:
                await self.internet.run(server, listener, by_hand)

        self._shell.spawn(run())

    @Slot()
    def update(self) -> None:
        """Look again at what a friend would need, since networks come and go."""
        client = self._connection.client
        visiting = self._live.table and self._connection.where.address
        if visiting and client and Feature.LINKS in client.greeting.features:
            client.send(Share())
        self.refresh()

    @Slot()
    def openToInternet(self) -> None:
        self._open(None)

    @Slot(str, result=str)
    def openAt(self, text: str) -> str:
        """For a port that was forwarded by hand. What is wrong with the address, if anything."""
        try:
            self._open(parse_public_address(text, self.internet.port))
        except Problem as problem:
            return word(problem)
        return ""

    @Slot()
    def closeToInternet(self) -> None:
        async def close() -> None:
            text = tr("Guests who have come over the internet lose their connection.")
            if self.internet.guests and not await self._shell.confirm(
                tr("Close the table to the internet?"), text, tr("Close it")
            ):
                return
            await self.internet.close()
            self.internet.forget_table()

        self._shell.spawn(close())


def _link(shared: Shared | None, fallback: list[Address], fingerprint: str | None) -> str:
    """The addresses that the server names go before the one by which it was reached."""
    if shared is None:
        return ""
    named = []
    for text in shared.addresses[:MAX_LINK_ADDRESSES]:
        with suppress(Problem):
            named.append(parse_address(text).place)
    if not (places := named or fallback):
        return ""
    first, *others = places[:MAX_LINK_ADDRESSES]
    if not (fingerprint and is_secret_code(shared.secret)):
        return Address(first.host, first.port, shared.table).link
    return Invitation(
        first.host, first.port, shared.table, tuple(others), shared.secret, fingerprint
    ).link
