"""Makes asyncio's event loop for Windows, the proactor, treat sockets as the other loops do.

That loop is needed there, since the selector takes only 512 sockets. It has no hooks for any of
this, so private methods of Python 3.11 to 3.13 are wrapped. That also covers libraries' sockets.
"""

import asyncio
import errno
import socket
from asyncio import proactor_events
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

_OUT_OF_RESOURCES = errno.EMFILE, errno.ENOBUFS, errno.ENOMEM, errno.ENETDOWN
_ACCEPT_PAUSE_SECONDS = 1.0

_SocketTransport: Any = proactor_events._ProactorSocketTransport
_asyncio_write = _SocketTransport.write
_asyncio_connection_lost = _SocketTransport._call_connection_lost


def patch_running_loop() -> None:
    """Call it before listening or connecting. It leaves other kinds of loop alone."""
    loop: Any = asyncio.get_running_loop()
    if not isinstance(loop, proactor_events.BaseProactorEventLoop):
        return
    proactor = vars(loop)["_proactor"]
    if "accept" not in vars(proactor):
        proactor.accept = partial(_accept, proactor.accept)
        loop.set_exception_handler(partial(_handle_exception, loop.get_exception_handler()))
        _SocketTransport.write = _write
        _SocketTransport._call_connection_lost = _connection_lost


def _accept(accept: Callable[[socket.socket], Any], listener: socket.socket) -> asyncio.Future[Any]:
    """asyncio closes a listener for good at the first failure, as when a connection is reset
    while it is being accepted (CPython issue 93821)."""

    async def until_one_succeeds() -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                pause = _ACCEPT_PAUSE_SECONDS if error.errno in _OUT_OF_RESOURCES else 0
            await asyncio.sleep(pause)

    return asyncio.ensure_future(until_one_succeeds())


def _handle_exception(
    handler: Callable[..., object] | None, loop: asyncio.AbstractEventLoop, context: dict[str, Any]
) -> None:
    """Each accept also has a task of asyncio's own, whose failure nobody retrieves."""
    task = context.get("future")
    if isinstance(task, asyncio.Task) and getattr(task.get_coro(), "__name__", "") == "accept_coro":
        return
    if handler:
        handler(loop, context)
    else:
        loop.default_exception_handler(context)


def _write(transport: Any, data: bytes) -> None:
    """asyncio sends once in a tick, and counts the rest as if the other end had not read it."""
    if transport._write_fut is None and not (transport._closing or transport._eof_written):
        with suppress(OSError):  # The socket is full, or has failed, which asyncio will find too.
            data = data[transport._sock.send(data) :]
    _asyncio_write(transport, data)


def _connection_lost(transport: Any, error: BaseException | None) -> None:
    """asyncio shuts the socket down, which raises after a reset, and then keeps the protocol."""
    try:
        _asyncio_connection_lost(transport, error)
    except OSError:
        if transport._sock is None:  # The protocol has raised it.
            raise
        transport._sock.close()
        transport.set_protocol(asyncio.Protocol())
        _asyncio_connection_lost(transport, error)  # It skips a closed socket, and does the rest.
    finally:
        transport.set_protocol(asyncio.Protocol())  # With no cycle, both are freed at once.
