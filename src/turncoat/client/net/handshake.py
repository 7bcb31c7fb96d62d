"""The handshake: checks a server's id and certificate, and only then sends token and password."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from turncoat.client.address import Address, Invitation
from turncoat.client.errors import (
    CertificateChanged,
    InvitationFault,
    LinkFault,
    broken,
    problem_of,
)
from turncoat.client.keyring import Keyring
from turncoat.client.net.connect import connect_first, is_certified
from turncoat.client.net.link import MAX_ID, Link, LinkDown, encoded
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_PASSWORD, MAX_TITLE, SILENCE_SECONDS, VERSION
from turncoat.protocol.framing import MAX_HELLO_BYTES
from turncoat.protocol.reasons import Farewell, Refusal
from turncoat.protocol.reports import Bye, Pong, Refused, Welcome
from turncoat.protocol.requests import Hello

Locate = Callable[[str], Sequence[Address]]
Dial = Callable[[], Awaitable[Link]]


@dataclass
class Handshake:
    """After its first welcome it accepts no other server, and is the same person each time."""

    keyring: Keyring
    password: str | None = field(repr=False)
    tls: bool
    server: str | None
    locate: Locate | None
    token: str | None = field(default=None, repr=False)
    features: tuple[str, ...] = field(default=(), kw_only=True)
    dial: Dial | None = None
    table: str | None = None
    """The table to which the client is going, if that is known."""
    invitation: Invitation | None = None
    """The link that it was given, or the one by which it once came to that table."""

    async def open(self, addresses: Sequence[Address], name: str) -> tuple[Link, Welcome]:
        """With no addresses, those at which the server last answered are tried."""
        if self.server and self.tls and not addresses:
            addresses = self.keyring.keys(self.server).addresses
        if self.server and self.tls:
            self.invitation = self.invitation or self.keyring.invitation(self.server, self.table)
        addresses = [each.place if isinstance(each, Invitation) else each for each in addresses]
        # In another house, a link's other addresses may be anybody's.
        discovered = [self.invitation.place, *self.invitation.others] if self.invitation else []
        # Until there is a certificate to know it by, anyone could claim this id and win the race.
        pinned = self.server and self.keyring.keys(self.server).fingerprint
        if self.server and self.locate and (pinned or not self.tls or not addresses):
            discovered += self.locate(self.server)
        link = await (
            self.dial()
            if self.dial
            else connect_first(addresses, discovered=discovered, tls=self.tls, verify=self._verify)
        )
        server, title = link.greeting.server, link.greeting.name[:MAX_TITLE]
        try:
            welcome = await self._say_hello(link, name)
            await asyncio.to_thread(
                self.keyring.remember, server, title, link.address, link.fingerprint, welcome.token
            )
            if self.invitation:
                await asyncio.to_thread(self.keyring.keep_invitation, server, self.invitation)
        except BaseException:
            link.abort()
            raise
        self.server, self.token = server, welcome.token
        return link, welcome

    async def _verify(self, link: Link) -> None:
        server, address = link.greeting.server, link.address
        where = str(Address(address.host, address.port))
        if self.server not in (None, server):
            raise Problem(LinkFault.OTHER_SERVER, address=where)
        if link.fingerprint is None:
            return
        # After the first welcome the keyring has the certificate, and follows its renewals.
        met = self.server and self.keyring.keys(self.server).fingerprint
        named = self.invitation.fingerprint if self.invitation and not met else None
        if named not in (None, link.fingerprint) and not await self._is_renewed(link):
            raise Problem(InvitationFault.NOT_THE_INVITER, address=where)
        keys = self.keyring.keys(server)
        facts = {"address": where, "server": server, "fingerprint": link.fingerprint}
        if keys.fingerprint not in (None, link.fingerprint) and not (
            keys.pinned_at == address.host and await is_certified(link)
        ):
            raise CertificateChanged(LinkFault.CERTIFICATE_CHANGED, **facts)
        # A game picked from the list names its server, and networks hand addresses on.
        relies_on_address = self.server is None or (self.password and not self.token)
        if (
            relies_on_address
            and named != link.fingerprint
            and self.keyring.expects_another(server, address)
        ):
            raise CertificateChanged(LinkFault.SERVER_REPLACED, **facts)

    async def _is_renewed(self, link: Link) -> bool:
        named = self.invitation and self.invitation.host == link.address.host
        return bool(named) and await is_certified(link)

    def _invited_table(self, link: Link) -> str | None:
        """The table whose secret can stand for this server's password."""
        greeting = link.greeting
        table = greeting.table or (self.invitation.table if self.invitation else self.table)
        if self.tls and not self.secret(table):
            self.invitation = self.keyring.invitation(greeting.server, table) or self.invitation
        return table if self.secret(table) else None

    def secret(self, table: str | None) -> str | None:
        invitation = self.invitation
        return invitation.secret if invitation and invitation.table == table else None

    async def _say_hello(self, link: Link, name: str) -> Welcome:
        keys = self.keyring.keys(link.greeting.server)
        token = self.token or (keys.token if self.tls else keys.local_token)
        password = self.password if link.greeting.password else None
        table = self._invited_table(link) if link.greeting.password and not password else None
        password = password or self.secret(table)
        if len(password or "") > MAX_PASSWORD:
            raise Problem(Refusal.PASSWORD_TOO_LONG, limit=MAX_PASSWORD)
        hello = Hello(VERSION, name, token, password, self.features, table)
        link.begin(encoded(hello, MAX_HELLO_BYTES))
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                while isinstance(answer := await link.receive(), Pong):
                    pass
        except TimeoutError:
            raise LinkDown(LinkFault.LINK_SILENT, seconds=round(SILENCE_SECONDS)) from None
        if isinstance(answer, Bye | Refused):
            if answer.code == Farewell.SERVER_PASSWORD.code and answer.facts.get("secret"):
                raise Problem(InvitationFault.LINK_NEEDED)
            raise problem_of(answer)
        if not isinstance(answer, Welcome) or max(len(answer.person), len(answer.token)) > MAX_ID:
            raise broken("welcome")
        return answer
