"""One client's connection: its hello, its timeouts, and the answer to each request in turn."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from turncoat.problems import Problem, Reason
from turncoat.protocol import reports, requests
from turncoat.protocol.constants import MAX_PASSWORD, VERSION, Feature
from turncoat.protocol.framing import MAX_HELLO_BYTES, MAX_REQUEST_BYTES, Framer, Malformed, encode
from turncoat.protocol.reasons import Farewell, Refusal
from turncoat.protocol.text import clean_name
from turncoat.server.auth import PasswordChecker, hash_password, identify
from turncoat.server.limits import TokenBucket
from turncoat.server.log import log_event, logger
from turncoat.server.net.connections import Connections
from turncoat.server.net.fair_queue import Usage
from turncoat.server.net.links import Links
from turncoat.server.net.routing import Router
from turncoat.server.net.transport import Transport
from turncoat.server.registry import Registry

MAX_GUEST_BYTES = 16 * 1024
"""Only a `create` needs more, and a guest cannot send one."""
CHAT_PER_SECOND, CHAT_BURST = 2, 20
_LINGER_CHECKS = 2

LOOKUPS = (
    requests.Browse, requests.Create, requests.Enter, requests.Export, requests.Undo,
    requests.Start, requests.Again, requests.Reset, requests.Ready, requests.Begin,
    requests.Arrange, requests.Status,
)  # fmt: skip
_COSTLY = (*LOOKUPS, requests.Delete)

# What the fair queue is told to expect. All are generous, so that these wait behind steps and pings
# even when they come from an address that has cost nothing yet.
_COSTLY_SECONDS = 0.1
_SECONDS_PER_BYTE = 4e-6
_HANDSHAKE_SECONDS = 0.03
_BACKLOG_SECONDS = 0.01
"""For each turn after the first since a connection last had nothing to do."""
_SHORT_BYTES = 2048

_ANONYMOUS = "Turncoat"
"""A host's name is the title of its table, which an outsider is not to see."""
_PONG = encode(reports.Pong())


@dataclass(eq=False, kw_only=True)
class SessionConfig:
    """What all sessions of one listener share."""

    registry: Registry
    connections: Connections
    links: Links
    greeting: reports.Greeting
    password: str | None
    """Its hash."""
    table: str | None
    """The one table that can be reached, if the listener is for guests."""
    passwords: PasswordChecker = field(default_factory=PasswordChecker)
    takes_secrets: bool = False
    """Whether a table's secret does in place of `password`."""
    needs_secret: Callable[[str], bool] = lambda address: False
    """Whether nothing but the secret of `table` lets this address in."""


class Session:
    """The `Receiver` of a transport, and a `Peer` to the tables."""

    def __init__(
        self, config: SessionConfig, transport: Transport, table: str | None = None
    ) -> None:
        """With `table`, this session reaches no other, whatever its listener allows."""
        self.person = self.name = ""
        self.can_answer = False
        self._config = config
        self._transport = transport
        self._router = Router(config.registry, config.links, table or config.table)
        self._outsider = False
        self._peeking = False
        self._silent_checks = self._unfinished_checks = 0
        self._usage = Usage()
        self._work: Iterator[tuple[int, float]] | None = None
        self._chat = TokenBucket(CHAT_PER_SECOND, CHAT_BURST)
        limits = config.registry.limits
        self._messages = TokenBucket.per_second(limits.messages_per_second)
        self._bytes = TokenBucket.per_second(limits.bytes_per_second)
        self._framer = Framer.for_requests(MAX_HELLO_BYTES)
        self._rejection: Problem | None = None

    @property
    def address(self) -> str:
        return self._transport.address

    @property
    def guest(self) -> bool:
        return self._config.table is not None

    @property
    def _greeted(self) -> bool:
        return bool(self.person) or self._peeking

    @property
    def buffered(self) -> int:
        return self._transport.buffered + self._framer.buffered

    def write(self, data: bytes) -> None:
        connections = self._config.connections
        connections.queue.count_bytes(len(data))
        self._transport.write(data)
        if self._transport.backed_up:
            connections.count_buffers(self)

    def schedule(self, job: Callable[[], None]) -> None:
        self._config.connections.queue.submit(self.address, self._usage, job)

    def may_chat(self) -> bool:
        return self._chat.spend()

    def dismiss(self, reason: Reason | None) -> None:
        self._router.forget_table()
        if reason:
            self._send(reports.Left(reason.code, {}, reason.value))

    def check_timeouts(self, interval: float) -> None:
        """Counts its calls, not the clock: a server that was asleep must not blame its clients."""
        limits, closing = self._config.registry.limits, self._transport.closing
        if self._work and not closing:  # It waits for the server.
            return
        silent, unfinished = self._silent_checks * interval, self._unfinished_checks * interval
        self._silent_checks += 1
        self._unfinished_checks += bool(self._framer.buffered)
        if closing or self._rejection:
            if self._silent_checks > _LINGER_CHECKS:
                self.abort()
        elif not self._greeted:
            if silent >= limits.hello_seconds:
                self.bye(Problem(Farewell.HELLO_TOO_LATE, seconds=limits.hello_seconds))
        elif silent >= limits.silence_seconds:
            self.bye(Problem(Farewell.CLIENT_SILENT, seconds=limits.silence_seconds), retry=True)
        elif unfinished >= limits.message_seconds:
            self.bye(Problem(Farewell.MESSAGE_TOO_SLOW, seconds=limits.message_seconds), retry=True)

    def bye(self, problem: Problem, *, retry: bool = False) -> None:
        """Hang up, with the reason. The person leaves their table in their next turn."""
        if not self._transport.closing:
            log_event(f"{self._who} is sent away: {problem}")
            report = reports.Bye(problem.code, problem.facts, str(problem), retry)
            self._transport.write(encode(report))
            self._transport.finish()
            self._framer.clear()
            self._silent_checks = 0
            self._wake()

    def displace(self) -> None:
        self.bye(Problem(Farewell.DISPLACED))
        self._router.disconnect(self)

    def free_buffers(self) -> None:
        self.bye(Problem(Farewell.BUFFERS_FULL), retry=True)
        if self._transport.unsent:
            self.abort()

    def abort(self) -> None:
        self._transport.abort()

    def _send(self, report: reports.Report) -> None:
        self.write(encode(report))

    @property
    def _who(self) -> str:
        return f"{self.address} ({self.name})" if self.name else self.address

    # What the transport reports

    def accepted(self) -> None:
        self._rejection = self._config.connections.admit(self, self._config)

    def ready(self) -> None:
        greeting = self._config.greeting
        self._outsider = self._config.needs_secret(self.address)
        if self._outsider:
            greeting = replace(greeting, name=_ANONYMOUS, password=True, phones=None)
        self._send(greeting)
        if self._rejection:
            self.bye(self._rejection, retry=True)

    def readable(self) -> None:
        if self._work:
            self._config.connections.count_buffers(self)
        self._wake()

    def overflowed(self) -> None:
        log_event(f"{self._who} is dropped: it has stopped reading", logging.WARNING)

    def disconnected(self) -> None:
        self._wake()

    # Turns

    def _wake(self) -> None:
        if self._work is None:
            self._work = enumerate(self._turns())
            estimate = 0 if self._greeted or self._transport.ended else _HANDSHAKE_SECONDS
            queue = self._config.connections.queue
            queue.submit(self.address, self._usage, self._take_turn, estimate)

    def _take_turn(self) -> float | None:
        for turns, estimate in self._work or ():
            return max(estimate, min(turns * _BACKLOG_SECONDS, _COSTLY_SECONDS))
        self._work = None
        return None

    def _turns(self) -> Iterator[float]:
        """All that there is to do. It yields between turns, with an estimate for the next."""
        transport, connections = self._transport, self._config.connections
        try:
            while transport.has_input:
                self._accept(transport.read())
                yield from self._requests()
                if transport.has_input:
                    yield 0
        except Problem as problem:
            self.bye(problem)
        except Exception:
            logger.exception("a connection has failed")
            self.abort()
        self._router.flush()
        if transport.ended:
            transport.close()
        if transport.closing:
            self._router.disconnect(self)
        if self._framer.buffered:
            connections.count_buffers(self)
        if transport.lost:
            connections.remove(self)
            if self.person:
                log_event(f"{self._who} has disconnected")

    def _accept(self, data: bytes) -> None:
        if self._greeted and not self._transport.closing:
            self._silent_checks = 0
        if self._bytes.spend(len(data)):
            self._framer.feed(data)
        else:
            self.bye(Problem(Farewell.TOO_MANY_BYTES, limit=self._bytes.rate), retry=True)

    def _requests(self) -> Iterator[float]:
        """A long one waits undecoded, because decoding is its cost."""
        framer, transport = self._framer, self._transport
        size = framer.next_size()
        while size and not transport.closing:
            if size > _SHORT_BYTES:
                yield _COSTLY_SECONDS + size * _SECONDS_PER_BYTE
            request = next(framer.feed(b""), None)
            if size <= _SHORT_BYTES and isinstance(request, _COSTLY):
                yield _COSTLY_SECONDS
            if request is None or transport.closing:
                return
            self._handle(request)
            del request
            if size := framer.next_size():
                yield 0

    def _handle(self, request: requests.Request | Malformed) -> None:
        self._unfinished_checks = 0
        self._router.catch_up(self)
        if excess := self._excess(request):
            self.bye(excess, retry=True)
        elif self._greeted:
            self._answer(request)
        else:
            self._greet(request)

    def _excess(self, request: requests.Request | Malformed) -> Problem | None:
        lookups = self._config.connections.lookups
        if not self._messages.spend():
            return Problem(Farewell.TOO_MANY_MESSAGES, limit=self._messages.rate)
        counts = self.person or isinstance(request, requests.Status)
        if counts and isinstance(request, LOOKUPS) and not lookups[self.address].spend():
            return Problem(Farewell.TOO_MANY_LOOKUPS, limit=lookups[self.address].rate)
        return None

    # Requests

    def _greet(self, request: requests.Request | Malformed) -> None:
        """Raises a `Problem`, which ends the connection, unless this is a good first message."""
        config = self._config
        version = getattr(request, "version", None)
        if version is not None and version != VERSION:
            raise Problem(Farewell.OTHER_VERSION, server=VERSION, client=min(abs(version), 10**9))
        match request:
            case Malformed():
                raise request
            case requests.Peek():
                self._peeking = True
                if self._outsider or (config.password and not config.table):
                    self._send(reports.Lobby(()))
                else:
                    self._router.browse(self)
            case requests.Status():
                self._peeking = True
                self._send(self._router.statuses(request))
            case requests.Hello(name=name, token=token, password=password):
                if password and len(password) > MAX_PASSWORD:
                    raise Problem(Refusal.PASSWORD_TOO_LONG, limit=MAX_PASSWORD)
                only_table = self._authorize(request)
                self.name = clean_name(name)
                self.can_answer = Feature.ABSENCE in request.features
                self.person, token = identify(token)
                self._framer.limit = MAX_GUEST_BYTES if only_table else MAX_REQUEST_BYTES
                config.connections.identify(self)
                self._send(reports.Welcome(self.person, token))
                log_event(f"{self._who} has connected")
            case _:
                raise Problem(Farewell.HELLO_FIRST)
        self._silent_checks = 0

    def _authorize(self, hello: requests.Hello) -> str | None:
        """Check the password or the secret. Returns the one table that it opens, if not all."""
        config, table, hashed = self._config, self._config.table, self._config.password
        if self._outsider or (hello.table and hashed and config.takes_secrets):
            table = table or hello.table or ""
            hashed = hash_password(config.links.secret(table))
            self._router = Router(config.registry, config.links, table)
        try:
            config.passwords.check(self.address, hello.password, hashed, Farewell.SERVER_PASSWORD)
        except Problem as problem:
            if self._outsider:
                problem.facts["secret"] = 1
            raise
        return table

    def _answer(self, request: requests.Request | Malformed) -> None:
        if isinstance(request, requests.Ping):
            self.write(_PONG)
            return
        if isinstance(request, Malformed):
            self._refuse(request, request.type)
            return
        kind = str(request.__struct_config__.tag)
        try:
            if self._peeking:
                raise Problem(Refusal.PEEK_ONLY)
            more = self._framer.next_size() > 0
            self._router.route(self, request, more=more)
        except Problem as problem:
            self._refuse(problem, kind)
        except Exception:
            logger.exception("a %s request has failed", kind)
            self._refuse(Problem(Refusal.SERVER_FAULT), kind)
        else:
            if isinstance(request, requests.Move | requests.Confirm):
                self._messages.refund()  # The game sets the pace of these, however fast.

    def _refuse(self, problem: Problem, request: str | None) -> None:
        self._send(reports.Refused(problem.code, problem.facts, str(problem), request))
