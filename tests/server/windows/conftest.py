"""Runs these tests in asyncio's event loop for Windows, on any system."""

import asyncio
import select
import sys
from asyncio.proactor_events import BaseProactorEventLoop


class Proactor:
    """Stands in for the completion port. As there, an operation ends in a later tick, and an
    accept fails if its connection has been reset."""

    def __init__(self):
        self._reads, self._writes = {}, {}

    def set_loop(self, loop):
        self._loop = loop

    def recv(self, sock, size):
        return self._when(self._reads, sock, lambda: sock.recv(size))

    def recv_into(self, sock, buffer):
        return self._when(self._reads, sock, lambda: sock.recv_into(buffer))

    def send(self, sock, data):
        unsent = bytearray(data)

        def proceed():
            while unsent:
                del unsent[: sock.send(unsent)]

        return self._when(self._writes, sock, proceed)

    def connect(self, sock, address):
        sock.connect_ex(address)
        return self._when(self._writes, sock, sock.getpeername)

    def accept(self, listener):
        def finish():
            sock, _ = listener.accept()
            sock.setblocking(False)
            return sock, sock.getpeername()

        async def accept_coro():
            await future

        future = self._when(self._reads, listener, finish)
        asyncio.ensure_future(accept_coro(), loop=self._loop)  # noqa: RUF006
        return future

    def select(self, timeout):
        waiting = self._reads, self._writes
        for operations in waiting:
            for sock in [s for s, (f, _) in operations.items() if f.done() or s.fileno() == -1]:
                del operations[sock]
        for operations, ready in zip(waiting, select.select(*waiting, [], timeout), strict=False):
            for sock in ready:
                future, operation = operations[sock]
                try:
                    future.set_result(operation())
                except BlockingIOError:
                    pass
                except OSError as error:
                    future.set_exception(error.with_traceback(None))
        return []

    def close(self):
        pass

    def _stop_serving(self, sock):
        pass

    def _when(self, operations, sock, operation):
        future = self._loop.create_future()
        operations[sock] = future, operation
        return future


def windows_loop():
    if sys.platform == "win32":
        return asyncio.ProactorEventLoop()
    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    return loop


def pytest_asyncio_loop_factories():
    return {"windows": windows_loop}
