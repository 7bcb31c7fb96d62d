"""The flags of `turncoat serve` for browsers, and the gateway that they ask for."""

import argparse
import logging
import ssl
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from ipaddress import IPv4Network, IPv6Network, ip_network

from turncoat.client.discovery.interfaces import own_addresses
from turncoat.protocol.constants import DEFAULT_PHONE_PORT
from turncoat.protocol.reasons import Farewell
from turncoat.server.log import log_event
from turncoat.server.server import Server

FILES_PER_CONNECTION = 3
"""A browser's connection, and the two ends of its client's."""


def add_flags(
    parser: argparse.ArgumentParser, host: Callable[[str], str], port: Callable[[str], float]
) -> None:
    add = parser.add_argument_group("phones").add_argument
    add(
        "--phones",
        metavar="P",
        type=port,
        nargs="?",
        const=DEFAULT_PHONE_PORT,
        help=f"also serve browsers, on this port (default: {DEFAULT_PHONE_PORT})",
    )
    add("--phones-host", metavar="H", type=host, help="the address for that (default: as --host)")
    add("--phones-url", metavar="URL", type=_url, help="where browsers reach that port")
    add(
        "--phones-proxy",
        metavar="ADDRESS",
        type=_network,
        action="append",
        default=[],
        help="a proxy, or a network of them, whose X-Forwarded-For is believed",
    )


def check_flags(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.phones is None:
        if options.phones_host or options.phones_url or options.phones_proxy:
            parser.error("--phones-host, --phones-url and --phones-proxy need --phones")
    elif not options.phones_url and (options.certificate or options.phones_proxy):
        parser.error("with a certificate or a proxy, --phones needs --phones-url")
    elif _speaks_https(options) and not options.certificate:
        parser.error("an https --phones-url needs --certificate or --phones-proxy")


async def open_gateway(
    server: Server,
    host: str | None,
    certificate: ssl.SSLContext | None,
    options: argparse.Namespace,
    stack: AsyncExitStack,
) -> None:
    """It sets the server's `phone_url`, and closes with the stack. Raises `OSError`."""
    from yarl import URL

    from turncoat.phone.gateway import Gateway
    from turncoat.phone.site import Site

    url = options.phones_url
    site = Site(URL(url) if url else None, tuple(options.phones_proxy))
    gateway = Gateway(server.gateway_access(), site)
    stack.push_async_callback(gateway.close, Farewell.SERVER_STOPPED)
    await gateway.open(host, options.phones, certificate if _speaks_https(options) else None)
    own = [*own_addresses(gateway.listener.host), "127.0.0.1"][0]
    server.phone_url = url or str(
        URL.build(scheme="http", host=own, port=gateway.listener.port, path="/")
    )
    if not server.phone_url.startswith("https:"):
        log_event("phones use plain HTTP, so keep that port off the internet", logging.WARNING)


def _speaks_https(options: argparse.Namespace) -> bool:
    return (options.phones_url or "").startswith("https:") and not options.phones_proxy


def _url(text: str) -> str:
    from yarl import URL

    with suppress(ValueError):
        url = URL(text.strip())
        plain = not (url.user or url.query_string or url.fragment)
        if url.scheme in ("http", "https") and url.host and plain:
            return str(url).rstrip("/") + "/"
    raise argparse.ArgumentTypeError("must be a URL such as https://games.example.org")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError("must be such as 127.0.0.1 or 10.0.0.0/8") from None
