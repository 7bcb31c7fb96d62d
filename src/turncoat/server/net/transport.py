"""One socket, with or without TLS: bytes in, bytes out."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, cast

from turncoat.server.limits import address_group

_TLS_RECORD = 16 * 1024


class Receiver(Protocol):
    """What a transport reports to."""

    def accepted(self) -> None:
        """The socket is open, and the transport's `address` is known."""

    def ready(self) -> None:
        """The handshake, if any, is done."""

    def readable(self) -> None:
        """There is something to `read`, or the input has `ended`."""

    def overflowed(self) -> None:
        """The other end has stopped reading, and has been cut off."""

    def disconnected(self) -> None:
        """What had arrived before can still be read."""


class Transport(asyncio.BufferedProtocol):
    """Drives `ssl` itself. asyncio's own TLS layer holds 256 KiB for each connection, and hides a
    connection from every limit until its handshake is done."""

    def __init__(
        self,
        make_receiver: Callable[["Transport"], Receiver],
        context: ssl.SSLContext | None,
        buffer: memoryview,
        unread: int,
        forwarded: str | None = None,
    ) -> None:
        """`forwarded` is the address that counts in place of the socket's own."""
        self.address = ""
        self._forwarded = forwarded
        self.closing = False
        """Whether this end is hanging up, and so ignores its input."""
        self.ended = self.lost = False
        self.backed_up = False
        """Whether the system has left any output unsent."""
        self._input: list[bytes] = []
        self._buffer = buffer  # Shared: what is read into it is used before the next read.
        self._unread = unread
        self._ready = False
        self._tls: ssl.SSLObject | None = None
        if context:
            self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
            self._tls = context.wrap_bio(self._incoming, self._outgoing, server_side=True)
        self._receiver = make_receiver(self)

    @property
    def has_input(self) -> bool:
        return bool(self._input)

    @property
    def unsent(self) -> int:
        return self._socket.get_write_buffer_size() if self.backed_up and not self.lost else 0

    @property
    def buffered(self) -> int:
        return self.unsent + sum(map(len, self._input))

    def read(self) -> bytes:
        """Decrypt the oldest piece of input. The handshake happens here too."""
        data = self._input.pop(0)
        if not self._input:
            self._socket.resume_reading()
        if self._tls is None:
            return data
        self._incoming.write(data)
        pieces: list[bytes] = []
        try:
            self._decrypt(self._tls, pieces)
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.abort()
        if not self.closing:
            self._flush()
        return b"".join(pieces)

    def write(self, data: bytes) -> None:
        if self.closing or not self._ready or self._socket.is_closing():
            return
        if self.backed_up and self._socket.get_write_buffer_size() > self._unread:
            self.abort()
            self._receiver.overflowed()
        elif self._tls and len(data) <= _TLS_RECORD:
            self._tls.write(data)
            self._socket.write(self._outgoing.read())
        elif self._tls:
            # A BIO keeps its largest size for good, so it is given one record at a time.
            records = []
            for start in range(0, len(data), _TLS_RECORD):
                self._tls.write(data[start : start + _TLS_RECORD])
                records.append(self._outgoing.read())
            self._socket.write(b"".join(records))
        else:
            self._socket.write(data)

    def finish(self) -> None:
        """Stop writing, but go on reading: closing on unread input could lose the last report."""
        if self.closing:
            return
        self._ignore_input()
        if self._tls and self._ready:
            with suppress(ssl.SSLError):
                self._tls.unwrap()
            self._flush()
        try:
            self._socket.write_eof()
        except OSError:
            self._socket.abort()

    def abort(self) -> None:
        self._ignore_input()
        if self.address and not self.lost:
            self._socket.abort()

    def close(self) -> None:
        """Hang up once all that was written has been sent."""
        self._ignore_input()
        self._socket.close()

    def _ignore_input(self) -> None:
        self.closing = True
        if self._input:
            self._input.clear()
            self._socket.resume_reading()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.set_write_buffer_limits(0)
        peer = transport.get_extra_info("peername")
        self.address = self._forwarded or (address_group(peer[0]) if peer else "?")
        self._receiver.accepted()
        if self.closing:
            self.abort()
        elif not self._tls:
            self._ready = True
            self._receiver.ready()

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended = self.lost = True
        self._receiver.disconnected()
        del self._receiver  # With no cycle, both are freed at once.

    def pause_writing(self) -> None:
        self.backed_up = True

    def resume_writing(self) -> None:
        self.backed_up = False

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self.closing:
            return
        if self._input:  # The sender waits until its turn has come.
            self._socket.pause_reading()
        self._input.append(bytes(self._buffer[:nbytes]))
        self._receiver.readable()

    def eof_received(self) -> bool:
        """Stay open for the answers to what is still unread."""
        self.ended = True
        self._receiver.readable()
        return not self.closing

    def _decrypt(self, tls: ssl.SSLObject, pieces: list[bytes]) -> None:
        if not self._ready:
            tls.do_handshake()
            self._flush()
            self._ready = True
            if not self.lost:
                self._receiver.ready()
        while self._incoming.pending and not self.closing:
            if not (data := tls.read(_TLS_RECORD)):
                self.ended = True
                return
            pieces.append(data)

    def _flush(self) -> None:
        if self._outgoing.pending and not self._socket.is_closing():
            self._socket.write(self._outgoing.read())
