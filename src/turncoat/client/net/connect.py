"""Connects to the first of several addresses that answers, or tells why none did."""

import asyncio
import errno
import socket
import ssl
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from threading import Thread
from typing import Any

from turncoat.client.address import Address
from turncoat.client.errors import LinkFault as Fault
from turncoat.client.net.link import Link
from turncoat.proactor import patch_running_loop
from turncoat.problems import Problem, Reason, printable

TIMEOUT_SECONDS = 5.0
"""For each of: looking up the name, connecting, and being greeted."""

MAX_ADDRESSES = 16
ON_MACOS = sys.platform == "darwin"

Verify = Callable[[Link], Awaitable[None]]
_Target = tuple[socket.AddressFamily, tuple[Any, ...]]

# From the least informative failure to the most. Any other is a real server's, and beats these.
_BY_PRIORITY: tuple[Reason, ...] = (
    Fault.UNKNOWN_HOST,
    Fault.NO_ROUTE,
    Fault.NO_ANSWER,
    Fault.LOCAL_HOST_DENIED,
    Fault.NOTHING_LISTENING,
    Fault.HUNG_UP,
    Fault.NOT_TURNCOAT,
    Fault.OTHER_SERVER,
)


async def connect_first(
    addresses: Sequence[Address],
    *,
    discovered: Sequence[Address] = (),
    tls: bool = True,
    verify: Verify | None = None,
    seconds: float | None = None,
) -> Link:
    """The first link that is greeted and passes `verify`. Nothing has been sent on it.

    Anyone may have supplied the `discovered` addresses, so their failures are not reported.
    """
    limit = seconds or TIMEOUT_SECONDS
    context = _any_certificate() if tls else None

    async def attempt(address: Address, target: _Target) -> Link:
        link = await _open(address, target, context, limit)
        try:
            if verify:
                await verify(link)
        except BaseException:
            link.abort()
            raise
        return link

    async def reach(address: Address) -> Link:
        try:
            targets = await _resolve(address, limit)
            return await _first(attempt(address, target) for target in targets)
        except Problem:
            if address in addresses:
                raise
            raise Problem(Fault.SERVER_NOT_FOUND) from None

    distinct = list(dict.fromkeys([*addresses, *discovered]))
    return await _first(map(reach, distinct[:MAX_ADDRESSES]))


async def is_certified(link: Link) -> bool:
    """Whether an authority that this system trusts vouches for the link's certificate and host."""
    context = await asyncio.to_thread(_system_authorities)
    with suppress(Problem):
        targets = await _resolve(link.address, TIMEOUT_SECONDS)
        second = await _first(
            _open(link.address, target, context, TIMEOUT_SECONDS) for target in targets
        )
        second.abort()
        return second.fingerprint == link.fingerprint
    return False


def _system_authorities() -> ssl.SSLContext:
    """A bundled OpenSSL knows no authority, so the system's own store is asked."""
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # Those of `SSL_CERT_FILE` count too.
    return context


@cache
def _any_certificate() -> ssl.SSLContext:
    """Most servers sign their own certificate, so the caller checks its fingerprint instead."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


async def _first(attempts: Iterable[Coroutine[None, None, Link]]) -> Link:
    """Run all at once. Close every link but the first, or raise the most informative problem."""
    tasks = [asyncio.create_task(attempt) for attempt in attempts]
    problems = [Problem(Fault.SERVER_NOT_FOUND)]
    winner: asyncio.Task[Link] | None = None
    try:
        pending = set(tasks)
        while pending:
            done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            for task in sorted(done, key=tasks.index):
                try:
                    link = task.result()
                except Problem as problem:
                    problems.append(problem)
                else:
                    winner = task
                    return link
        raise max(problems, key=_priority)
    finally:
        for task in tasks:
            if task is not winner:
                task.cancel()
                task.add_done_callback(_discard)


def _discard(task: asyncio.Task[Link]) -> None:
    if not task.cancelled() and task.exception() is None:
        task.result().abort()


def _priority(problem: Problem) -> int:
    if problem.reason is Fault.SERVER_NOT_FOUND:
        return -1
    return (
        _BY_PRIORITY.index(problem.reason) if problem.reason in _BY_PRIORITY else len(_BY_PRIORITY)
    )


async def _resolve(address: Address, seconds: float) -> list[_Target]:
    host, port = address.host, address.port
    try:
        try:
            # A literal needs no thread, so it cannot queue behind a look-up that hangs.
            found = socket.getaddrinfo(
                host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
            )
        except socket.gaierror:
            async with asyncio.timeout(seconds):
                found = await _look_up(host, port)
    except (OSError, ValueError, OverflowError):
        raise Problem(Fault.UNKNOWN_HOST, host=printable(host)) from None
    return [(family, place) for family, _, _, _, place in found[:MAX_ADDRESSES]]


def _look_up(host: str, port: int) -> asyncio.Future[Any]:
    """Not in the loop's own threads: a program cannot end while one of those hangs."""
    answer: Future[Any] = Future()

    def ask() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
            except Exception as error:
                answer.set_exception(error)

    Thread(target=ask, daemon=True).start()
    return asyncio.wrap_future(answer)


async def _open(
    address: Address, target: _Target, context: ssl.SSLContext | None, seconds: float
) -> Link:
    where = str(Address(address.host, address.port))
    if context is None and not ip_address(target[1][0]).is_loopback:
        raise Problem(Fault.TLS_REQUIRED, address=where)
    try:
        async with asyncio.timeout(seconds):
            connected = await _connect(*target)
    except ConnectionRefusedError:
        raise Problem(Fault.NOTHING_LISTENING, address=where) from None
    except OSError as error:
        if ON_MACOS and error.errno == errno.EHOSTUNREACH and ip_address(target[1][0]).is_private:
            raise Problem(Fault.LOCAL_HOST_DENIED, address=where) from None
        if _means_no_route(error):
            raise Problem(Fault.NO_ROUTE, address=where) from None
        raise Problem(Fault.NO_ANSWER, address=where, port=address.port) from None
    try:
        async with asyncio.timeout(seconds):
            return await _greeted(address, connected, context)
    except (ConnectionError, ssl.SSLEOFError):
        raise Problem(Fault.HUNG_UP, address=where) from None
    except OSError:
        raise Problem(Fault.NOT_TURNCOAT, address=where) from None


def _means_no_route(error: OSError) -> bool:
    # Windows' overlapped connect has numbers of its own for an unreachable network.
    return getattr(error, "winerror", None) in (1231, 10051) or error.errno in (
        errno.ENETUNREACH,
        errno.ENETDOWN,
        errno.EAFNOSUPPORT,
        errno.EADDRNOTAVAIL,
    )


async def _connect(family: socket.AddressFamily, place: tuple[Any, ...]) -> socket.socket:
    patch_running_loop()
    sock = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        sock.setblocking(False)
        await asyncio.get_running_loop().sock_connect(sock, place)
    except BaseException:
        sock.close()
        raise
    return sock


async def _greeted(address: Address, sock: socket.socket, context: ssl.SSLContext | None) -> Link:
    name = address.host.partition("%")[0] if context else None
    streams = await asyncio.open_connection(sock=sock, ssl=context, server_hostname=name)
    link = Link(address, *streams)
    try:
        await link.await_greeting()
    except BaseException:
        link.abort()
        raise
    return link
