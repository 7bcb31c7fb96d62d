"""`turncoat serve`: runs a server without a display."""

import argparse
import asyncio
import ctypes
import faulthandler
import gc
import logging
import math
import os
import platform
import signal
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path

from turncoat.bots.workers import Workers
from turncoat.cli import COMMANDS, serve_phones
from turncoat.client.address import parse_public_address
from turncoat.client.discovery.announce import Announcer
from turncoat.client.discovery.interfaces import chosen_interface
from turncoat.folders import home
from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import DEFAULT_PORT, MAX_PASSWORD
from turncoat.protocol.reasons import Refusal
from turncoat.server.log import log_event
from turncoat.server.net.certificate import context_from_files
from turncoat.server.server import Limits, Server

PUBLIC_LIMITS = Limits(
    connections=4000, tables=2000, tables_per_address=50, games_per_table=500, keep_days=30.0
)
"""The defaults for a server at which anyone may make tables."""

_TUNABLE = {
    "connections": "connections in all",
    "connections_per_address": "connections from one address",
    "tables": "stored tables in all",
    "tables_per_address": "stored tables made from one address",
    "games_per_table": "finished games kept at one table",
    "spectators": "spectators at one table",
    "messages_per_second": "messages a second from one connection",
    "lookups_per_second": "requests a second from one address for whole tables or games",
    "grace_seconds": "seconds until a table stops waiting for an absent person, or asks",
    "keep_days": "days until a table that nobody enters is deleted",
}
_COLLECT_SECONDS = 600
_STUCK_SECONDS = 60
_SPARE_FILES = 200  # For the database, the workers, and connections that are being turned away.


class ServeFault(Reason):
    CANNOT_LISTEN = "Cannot listen on {address}: {detail}."
    CERTIFICATE_UNUSABLE = (
        "{file}: this must be a certificate in PEM form, with its unencrypted key in the same file "
        "or given with --key ({detail})."
    )


def main(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.key and not options.certificate:
        parser.error("--key needs --certificate")
    serve_phones.check_flags(parser, options)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    _share_one_heap()
    fatal = _ExitOnMemoryError()
    logging.root.addHandler(fatal)
    try:
        asyncio.run(_serve(options))
    except MemoryError:
        fatal.exit()
    finally:
        logging.root.removeHandler(fatal)
        faulthandler.cancel_dump_traceback_later()
    return 0


class _ExitOnMemoryError(logging.Handler):
    """Whoever catches an unexpected error logs it, asyncio too, so all of them pass here."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(record.exc_info[1], MemoryError):
            self.exit()

    def exit(self) -> None:
        """At once: an orderly stop needs memory too, and every step is already stored."""
        os.write(2, b"The server is out of memory, and stops.\n")
        os._exit(1)


async def _watch_until(stop: asyncio.Event) -> None:
    """If the event loop gets stuck, or the stop that follows does, print where and exit with 1."""
    while not stop.is_set():
        faulthandler.dump_traceback_later(_STUCK_SECONDS, exit=True, file=2)
        with suppress(TimeoutError):
            async with asyncio.timeout(_STUCK_SECONDS / 6):
                await stop.wait()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="turncoat serve", description=COMMANDS["serve"])
    add = parser.add_argument
    add("--host", metavar="H", type=_host, help="the address to listen on (default: all)")
    port = _number(int, 0, 65535)
    add("--port", metavar="P", type=port, default=DEFAULT_PORT, help="0 picks a free one")
    add("--data", metavar="DIR", type=_path, help="where the games are stored")
    add("--no-discovery", action="store_true", help="do not announce it on the local network")
    add("--interface", metavar="ADDRESS", type=_host, help="listen and announce only here")
    add(
        "--public-address",
        metavar="HOST[:PORT]",
        type=_public_address,
        action="append",
        default=[],
        help="what links to its tables say; may be given more than once",
    )
    add("--name", default=socket.gethostname(), help="what players see (default: the host name)")
    add("--password", help="needed to connect; TURNCOAT_PASSWORD keeps it off the command line")
    add("--certificate", metavar="FILE", type=_path, help="a PEM certificate of your own")
    add("--key", metavar="FILE", type=_path, help="its private key, if not in the same file")
    add("--workers", metavar="N", type=_number(int, 1, 60), help="processes for the bots")
    serve_phones.add_flags(parser, _host, port)
    limits = parser.add_argument_group("limits")
    for name, meaning in _TUNABLE.items():
        default = getattr(PUBLIC_LIMITS, name)
        limits.add_argument(
            f"--{name.replace('_', '-')}",
            metavar="N",
            type=_number(type(default), int(type(default) is int and name != "spectators"), 10**6),
            default=default,
            help=f"{meaning} (default: {default:g})",
        )
    return parser


def _number(kind: type[int] | type[float], least: int, most: int) -> Callable[[str], float]:
    def parse(text: str) -> float:
        value = math.nan
        with suppress(ValueError):
            value = kind(text)
        if not least <= value <= most:
            what = "a whole number" if kind is int else "a number"
            raise argparse.ArgumentTypeError(f"must be {what} from {least} to {most}")
        return value

    return parse


def _host(text: str) -> str:
    return text.strip().removeprefix("[").removesuffix("]")


def _public_address(text: str) -> str:
    try:
        parse_public_address(text, DEFAULT_PORT)
    except Problem as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None
    return text


def _path(text: str) -> Path:
    return Path(text).expanduser()


async def _serve(options: argparse.Namespace) -> None:
    stop = _stop_signal()
    limits = replace(PUBLIC_LIMITS, **{name: getattr(options, name) for name in _TUNABLE})
    files = 1 if options.phones is None else 1 + serve_phones.FILES_PER_CONNECTION
    limits = replace(limits, connections=_make_room_for(limits.connections, files))
    interface = options.interface or chosen_interface()
    async with AsyncExitStack() as stack:
        workers = Workers(options.workers)
        stack.callback(workers.close)
        data = options.data or home() / "server"
        server = Server(data, name=options.name, limits=limits, workers=workers)
        stack.push_async_callback(server.close)
        if not server.stores:
            raise server.warnings[-1]
        for warning in server.warnings:
            log_event(str(warning), logging.WARNING)
        host = options.host or interface
        certificate = _certificate(options)
        if options.phones is not None:
            with _listening_at(phones_host := options.phones_host or host, options.phones):
                await serve_phones.open_gateway(server, phones_host, certificate, options, stack)
        with _listening_at(host, options.port):
            tls, password = certificate or True, _password(options)
            listener = await server.listen(host, options.port, tls=tls, password=password)
        public = [str(parse_public_address(text, listener.port)) for text in options.public_address]
        server.links.addresses = lambda: public
        _calm_collector()
        print(f"listening on {_address(host, listener.port)}", flush=True)
        if server.phone_url:
            print(f"phones at {server.phone_url}", flush=True)
        if not options.no_discovery:
            bound = None if ip_address(listener.host).is_unspecified else listener.host
            announcer = Announcer(interface or bound)
            stack.push_async_callback(announcer.stop)
            await announcer.start(server.id, server.name, listener.port)
            if announcer.trouble:
                log_event(f"not announced yet: {announcer.trouble}", logging.WARNING)
        await _watch_until(stop)
    log_event("stopped")


def _password(options: argparse.Namespace) -> str:
    password = (options.password or os.environ.get("TURNCOAT_PASSWORD", "")).strip()
    if len(password) > MAX_PASSWORD:
        raise Problem(Refusal.PASSWORD_TOO_LONG, limit=MAX_PASSWORD)
    return password


def _certificate(options: argparse.Namespace) -> ssl.SSLContext | None:
    try:
        return context_from_files(options.certificate, options.key) if options.certificate else None
    except OSError as error:
        file, detail = str(options.certificate), error.strerror or str(error)
        raise Problem(ServeFault.CERTIFICATE_UNUSABLE, file=file, detail=detail) from None


@contextmanager
def _listening_at(host: str | None, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        detail = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        address = _address(host, port)
        raise Problem(ServeFault.CANNOT_LISTEN, address=address, detail=detail) from None


def _address(host: str | None, port: int) -> str:
    return f"[{host}]:{port}" if host and ":" in host else f"{host or '0.0.0.0'}:{port}"


def _stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
    return stop


def _share_one_heap() -> None:
    """glibc reserves 64 MiB for each thread, which a limit on address space counts as used."""
    if platform.libc_ver()[0] == "glibc":
        arena_max = -8
        ctypes.CDLL(None).mallopt(arena_max, 1)


def _calm_collector() -> None:
    """A full collection stalls every table and finds little, so make it short and rare."""
    gc.freeze()
    gc.set_threshold(5000, 5, 10**6)

    def collect() -> None:
        gc.collect()
        asyncio.get_running_loop().call_later(_COLLECT_SECONDS, collect)

    collect()


def _make_room_for(connections: int, files_each: int) -> int:
    """Raise the limit of open files, often 1,024, and return how many connections fit."""
    if sys.platform != "win32":
        import resource

        wanted = connections * files_each + _SPARE_FILES
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                soft = allowed
            if soft < wanted:
                connections = max(1, (soft - _SPARE_FILES) // files_each)
                log_event(
                    f"the limit of open files allows {connections} connections", logging.WARNING
                )
    return connections
