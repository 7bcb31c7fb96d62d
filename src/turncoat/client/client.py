"""A person's presence on one server, which outlasts any one link to it."""

import asyncio
import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from turncoat.client.address import Address
from turncoat.client.dial import dial, is_certified
from turncoat.client.errors import (
    CertificateChanged,
    Dismissed,
    LinkFault,
    broken,
    problem_of,
    refusal,
)
from turncoat.client.itinerary import Itinerary
from turncoat.client.keyring import Keyring
from turncoat.client.link import MAX_ID, Down, Link
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_PASSWORD, MAX_TITLE, SILENCE_SECONDS, VERSION
from turncoat.protocol.framing import MAX_HELLO_BYTES, MAX_REQUEST_BYTES, FrameFault, encode
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import Bye, Greeting, Joined, Left, Pong, Refused, Report, Welcome
from turncoat.protocol.requests import Create, Enter, Exit, Hello, Request, Say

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
    `connect`. A new `name` counts from the next connection.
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
        locate: Callable[[str], Sequence[Address]] | None = None,
    ) -> None:
        self.name = name
        self._addresses = tuple(addresses)
        self._keyring = keyring or Keyring(None)
        self._password = password
        self._tls = tls
        self._server = server
        self._locate = locate
        self._token: str | None = None
        self._link: Link | None = None
        self._runner: asyncio.Task[None] | None = None
        self._closed = False
        self._itinerary = Itinerary()
        self._chat: list[Say] = []
        self._inbox: deque[Item] = deque()
        self._arrived = asyncio.Event()
        self._taken = asyncio.Event()
        self._failure: Exception | None = None

    async def connect(self) -> None:
        """Raises a `Problem` that tells which failure it was, and may then be called again."""
        if self._runner:
            raise RuntimeError("This client has connected already.")
        addresses = self._addresses
        if self._server and self._tls and not addresses:
            addresses = self._keyring.keys(self._server).addresses
        link = await self._open(addresses)
        if self._closed:
            link.abort()
            raise Problem(LinkFault.LINK_CLOSED)
        self._resume(link)
        self._runner = asyncio.create_task(self._run(link))

    def send(self, request: Request) -> None:
        """Never blocks or raises. What cannot be put in a message comes back as a `Refused`.

        While the link is down, chat is queued, `Enter` and `Browse` wait for it to come back,
        `Exit` works at once, `Create` is refused, and the rest is dropped.
        """
        try:
            data = _encoded(request, MAX_REQUEST_BYTES)
        except Problem as problem:
            self._deliver(refusal(request, problem))
            return
        if isinstance(request, Enter | Create | Exit):
            self._chat.clear()
        self._itinerary.sent(request)
        if isinstance(request, Say) and (self._link is None or self._itinerary.returning):
            if len(self._chat) < MAX_QUEUED_CHAT:
                self._chat.append(request)
            else:
                self._deliver(refusal(request, Problem(LinkFault.NOT_DELIVERED)))
        elif self._link:
            self._link.write(data)
        else:
            self._deliver(*self._itinerary.settle())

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

    # Connecting

    async def _open(self, addresses: Sequence[Address]) -> Link:
        rumoured = self._locate(self._server) if self._server and self._locate else ()
        link = await dial(addresses, rumoured=rumoured, tls=self._tls, vet=self._vet)
        try:
            welcome = await self._introduce(link)
            greeting = link.greeting
            await asyncio.to_thread(
                self._keyring.remember,
                greeting.server,
                greeting.name[:MAX_TITLE],
                link.address,
                link.fingerprint,
                welcome.token,
            )
        except BaseException:
            link.abort()
            raise
        self.greeting, self.person, self.address = greeting, welcome.person, link.address
        self._server, self._token = greeting.server, welcome.token
        return link

    async def _vet(self, link: Link) -> None:
        """Raise unless this is the server that the token and the password are meant for."""
        server, address = link.greeting.server, link.address
        if self._server not in (None, server):
            raise Problem(LinkFault.OTHER_SERVER, address=str(address))
        if link.fingerprint is None:
            return
        keys = self._keyring.keys(server)
        facts = {"address": str(address), "server": server, "fingerprint": link.fingerprint}
        if keys.fingerprint not in (None, link.fingerprint) and not (
            keys.pinned_at == address.host and await is_certified(link)
        ):
            raise CertificateChanged(LinkFault.CERTIFICATE_CHANGED, **facts)
        # A game picked from the list names its server, and networks hand addresses on.
        relies_on_address = self._server is None or (self._password and not self._token)
        if relies_on_address and self._keyring.expects_another(server, address):
            raise CertificateChanged(LinkFault.SERVER_REPLACED, **facts)

    async def _introduce(self, link: Link) -> Welcome:
        keys = self._keyring.keys(link.greeting.server)
        token = self._token or (keys.token if self._tls else keys.local_token)
        password = self._password if link.greeting.password else None
        if len(password or "") > MAX_PASSWORD:
            raise Problem(Refusal.PASSWORD_TOO_LONG, limit=MAX_PASSWORD)
        link.begin(_encoded(Hello(VERSION, self.name, token, password), MAX_HELLO_BYTES))
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                while isinstance(answer := await link.receive(), Pong):
                    pass
        except TimeoutError:
            raise Down(LinkFault.LINK_SILENT, seconds=round(SILENCE_SECONDS)) from None
        if isinstance(answer, Bye | Refused):
            raise problem_of(answer)
        if not isinstance(answer, Welcome) or max(len(answer.person), len(answer.token)) > MAX_ID:
            raise broken("welcome")
        return answer

    # Staying connected

    async def _run(self, link: Link) -> None:
        clock = asyncio.get_running_loop().time
        pause = FIRST_PAUSE_SECONDS
        try:
            while True:
                began = clock()
                problem = await self._relay(link)
                if problem is None:
                    return
                self._deliver(Dropped(problem), *self._itinerary.settle())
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
                report = self._itinerary.heard(await link.receive())
                if not isinstance(report, Greeting | Welcome | Pong):
                    self._deliver(report)
                match report:
                    case Bye():
                        return problem_of(report) if report.retry else None
                    case Joined():
                        self._send_chat()
                    case Left():
                        self._chat.clear()
        except Down as problem:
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
        for request in self._itinerary.resume():
            link.write(encode(request))

    def _send_chat(self) -> None:
        queued, self._chat = self._chat, []
        for request in queued:
            self.send(request)

    def _deliver(self, *items: Item) -> None:
        self._inbox += items
        self._arrived.set()


def _encoded(request: Request, limit: int) -> bytes:
    try:
        data = encode(request)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Problem(FrameFault.MESSAGE_MALFORMED, detail=str(error)[:200]) from None
    if len(data) > limit:
        raise Problem(FrameFault.MESSAGE_TOO_LARGE, limit=limit)
    return data


def _is_final(problem: Problem) -> bool:
    """Whether a try at reconnecting has failed in a way that needs a person."""
    if problem.reason is Refusal.TOO_MANY_GUESSES:  # Those of others behind the same router.
        return False
    if isinstance(problem, Dismissed):
        return not problem.retry
    return isinstance(problem, CertificateChanged) or not isinstance(problem.reason, LinkFault)
