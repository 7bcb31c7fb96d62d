"""The client: sends requests to one server, yields its reports, and reconnects by itself."""

import asyncio
import random
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from turncoat.client.address import Address, Invitation
from turncoat.client.errors import (
    CertificateChanged,
    Dismissed,
    LinkFault,
    problem_of,
    refusal,
)
from turncoat.client.keyring import Keyring
from turncoat.client.level_fallback import with_known_levels
from turncoat.client.net.handshake import Dial, Handshake, Locate
from turncoat.client.net.link import Link, LinkDown, encoded
from turncoat.client.net.rejoin import Rejoin
from turncoat.client.net.resend import Resend, with_id
from turncoat.client.validation import MAX_LISTINGS, valid_listings
from turncoat.problems import Problem
from turncoat.protocol.constants import Feature
from turncoat.protocol.framing import MAX_REQUEST_BYTES, encode
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import (
    Bye,
    Greeting,
    Lobby,
    Pong,
    Refused,
    Report,
    Welcome,
)
from turncoat.protocol.requests import Confirm, Create, Enter, Exit, Move, Pick, Request, Say

MAX_UNREAD = 64
"""With this many items waiting for the caller, the client stops reading from the server."""

MAX_QUEUED_CHAT = 10

FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 2.0
"""The pause between tries doubles up to this. A link that lasts as long starts it anew."""


@dataclass(frozen=True)
class Dropped:
    """The link is down, and the client is trying to restore it."""

    problem: Problem


@dataclass(frozen=True)
class Restored:
    """The link is up again. If the client was at a table, a `Joined` or a `Left` follows."""


Item = Report | Dropped | Restored


class Client:
    """Connect, `send` requests, and iterate over what comes back. docs/protocol.md has an example.

    `server` is the id that must answer, if it is known, and `locate` gives fresh addresses for an
    id. Without `tls` only loopback can be reached. `greeting`, `person` and `address` are set by
    `connect`. A new `name` counts from the next connection. A `token` replaces the keyring's.
    With `can_answer`, the caller undertakes to answer a seat's `asking` with a `Substitute`.
    An `Invitation` among the addresses is used, or else the one that the keyring has for `table`.
    `dial` opens each link in place of the addresses, to a server in the same process.
    """

    greeting: Greeting
    person: str
    address: Address

    def __init__(
        self,
        addresses: Sequence[Address],
        name: str,
        *,
        keyring: Keyring | None = None,
        password: str | None = None,
        tls: bool = True,
        server: str | None = None,
        token: str | None = None,
        locate: Locate | None = None,
        can_answer: bool = False,
        dial: Dial | None = None,
        table: str | None = None,
    ) -> None:
        self.name = name
        self._addresses = tuple(addresses)
        self._handshake = Handshake(
            keyring or Keyring(None), password, tls, server, locate, token, dial
        )
        self._handshake.features = (Feature.ABSENCE,) if can_answer else ()
        self._handshake.table = table
        self._handshake.invitation = next((a for a in addresses if isinstance(a, Invitation)), None)
        self._link: Link | None = None
        self._runner: asyncio.Task[None] | None = None
        self._closed = False
        self._rejoin = Rejoin()
        self._resend = Resend()
        self._inbox: deque[Item] = deque()
        self._arrived = asyncio.Event()
        self._taken = asyncio.Event()
        self._failure: Exception | None = None

    @property
    def token(self) -> str | None:
        """The secret by which the server knows this person."""
        return self._handshake.token

    def for_person(self, name: str, token: str) -> "Client":
        """A new client for someone else, who trusts the server that this one has reached."""
        server, keyring = self.greeting.server, Keyring(None)  # The stored token stays as it is.
        if fingerprint := self._handshake.keyring.keys(server).fingerprint:
            keyring.trust(server, fingerprint)
        other = Client([self.address, *self._addresses], name)
        other._handshake = replace(self._handshake, keyring=keyring, token=token)
        return other

    async def connect(self) -> None:
        """Raises a `Problem` that tells which failure it was, and may then be called again."""
        if self._runner or self._closed:
            raise RuntimeError("A client connects only once.")
        link = await self._open(self._addresses)
        if self._closed:
            link.abort()
            raise Problem(LinkFault.LINK_CLOSED)
        self._resume(link)
        self._runner = asyncio.create_task(self._run(link))

    def set_name(self, name: str) -> None:
        """For later connections. The server learns of it now only by a `Rename`."""
        self.name = name

    def send(self, request: Request) -> None:
        """Never blocks or raises. What cannot be put in a message comes back as a `Refused`.

        While the link is down, chat is queued, `Enter` and `Browse` wait for it to come back,
        `Exit` works at once, `Create` is refused, and the rest is dropped. A move or a chat line
        that has not arrived is sent again if it still can be, and is refused if not.
        """
        if self._link:
            request = with_known_levels(request, self.greeting)
        if isinstance(request, Enter) and not request.password:
            request = Enter(request.table, self._handshake.secret(request.table))
        features = self.greeting.features if self._runner else ()
        if isinstance(request, Pick) and Feature.PICKS not in features:
            return
        if isinstance(request, Say) and Feature.LINE_IDS in features:
            request = with_id(request)
        try:
            data = encoded(request, MAX_REQUEST_BYTES)
        except Problem as problem:
            self._deliver(refusal(request, problem))
            return
        if isinstance(request, Enter | Create | Exit):
            self._resend.clear()
        self._rejoin.sent(request)
        away = self._link is None or self._rejoin.rejoining
        if away and isinstance(request, Say) and self._resend.queued_chat >= MAX_QUEUED_CHAT:
            self._deliver(refusal(request, Problem(LinkFault.NOT_DELIVERED)))
            return
        self._resend.sent(request, written=not away)
        if away and isinstance(request, Say | Move | Confirm | Pick):
            return
        if self._link:
            self._link.write(data)
        else:
            self._deliver(*self._rejoin.offline_answers())

    async def close(self) -> None:
        """Hang up, and end the iteration. A seat stays this person's."""
        self._closed = True
        self._arrived.set()
        link, self._link = self._link, None
        if self._runner:
            self._runner.cancel()
        if link:
            await link.close()
        if self._runner:
            await asyncio.wait([self._runner])
            if self._runner.cancelled():
                # Until it is fetched, the cancellation's traceback ties this client in a cycle.
                with suppress(asyncio.CancelledError):
                    self._runner.result()

    async def __aenter__(self) -> Self:
        await self.connect()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Item:
        """Ends after `close` or a final `Bye`. Raises a `Problem` that retrying cannot mend."""
        while not self._closed:
            if self._inbox:
                self._taken.set()
                return self._inbox.popleft()
            if self._runner and self._runner.done():
                if failure := self._failure:
                    self._failure = None
                    raise failure
                break
            self._arrived.clear()
            await self._arrived.wait()
        raise StopAsyncIteration

    async def _open(self, addresses: Sequence[Address]) -> Link:
        link, welcome = await self._handshake.open(addresses, self.name)
        self.greeting, self.person, self.address = link.greeting, welcome.person, link.address
        return link

    async def _run(self, link: Link) -> None:
        clock = asyncio.get_running_loop().time
        pause = FIRST_PAUSE_SECONDS
        try:
            while True:
                began = clock()
                problem = await self._relay(link)
                if problem is None:
                    return
                self._resend.link_lost()
                self._deliver(Dropped(problem), *self._rejoin.offline_answers())
                if clock() - began > LONGEST_PAUSE_SECONDS:
                    pause = FIRST_PAUSE_SECONDS
                link, pause = await self._reconnect(pause)
                self._deliver(Restored())
                self._resume(link)
        except Exception as failure:
            self._failure = failure
        finally:
            self._arrived.set()

    async def _relay(self, link: Link) -> Problem | None:
        """Pass reports on until the link ends, and return why, unless it has ended for good."""
        try:
            while True:
                while len(self._inbox) >= MAX_UNREAD:
                    self._taken.clear()
                    await self._taken.wait()
                report = self._rejoin.received(await link.receive())
                if isinstance(report, Lobby):
                    report = Lobby(valid_listings(report.tables), report.yours[:MAX_LISTINGS])
                if not isinstance(report, Greeting | Welcome | Pong):
                    self._deliver(report)
                if isinstance(report, Bye):
                    return problem_of(report) if report.retry else None
                for outcome in self._resend.received(report, self.person):
                    if isinstance(outcome, Refused):
                        self._deliver(outcome)
                    else:
                        self.send(outcome)
        except LinkDown as problem:
            return problem
        finally:
            if self._link is link:
                self._link = None
                link.abort()

    async def _reconnect(self, pause: float) -> tuple[Link, float]:
        while True:
            # Uneven, so that a restarted server's clients do not all come at once.
            await asyncio.sleep(pause * random.uniform(0.5, 1.0))
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
            try:
                return await self._open([self.address, *self._addresses]), pause
            except Problem as problem:
                if _is_final(problem):
                    raise

    def _resume(self, link: Link) -> None:
        self._link = link
        for request in self._rejoin.resume():
            link.write(encode(request))

    def _deliver(self, *items: Item) -> None:
        self._inbox += items
        self._arrived.set()


def _is_final(problem: Problem) -> bool:
    """Whether a try at reconnecting has failed in a way that needs a person."""
    if problem.reason is Refusal.TOO_MANY_GUESSES:  # Those of others behind the same router.
        return False
    if isinstance(problem, Dismissed):
        return not problem.retry
    return isinstance(problem, CertificateChanged) or not isinstance(problem.reason, LinkFault)
