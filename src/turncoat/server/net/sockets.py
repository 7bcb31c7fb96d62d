"""Opens the sockets at which a server listens."""

import asyncio
import errno
import socket
from typing import Any

from turncoat.proactor import patch_running_loop


async def listening_sockets(host: str | None, port: int) -> list[socket.socket]:
    """One for each of the host's addresses, or for all, on one port. Raises `OSError`."""
    sockets: list[socket.socket] = []
    patch_running_loop()
    failure: OSError | None = None
    for family, address in await _addresses(host):
        try:
            sock = socket.create_server(
                (address[0], port, *address[2:]),
                family=family,
                dualstack_ipv6=address[0] == "::" and socket.has_dualstack_ipv6(),
            )
        except OSError as error:
            if error.errno not in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                for opened in sockets:
                    opened.close()
                raise
            failure = error  # As for one address of `localhost` on a machine without IPv6.
            continue
        port = sock.getsockname()[1]
        sockets.append(sock)
    if failure and not sockets:
        raise failure
    return sockets


async def _addresses(host: str | None) -> list[tuple[socket.AddressFamily, tuple[Any, ...]]]:
    if host is None:
        both = socket.has_dualstack_ipv6()
        return [(socket.AF_INET6, ("::", 0)) if both else (socket.AF_INET, ("0.0.0.0", 0))]
    try:
        found = socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)
    except socket.gaierror:
        found = await asyncio.get_running_loop().getaddrinfo(host, 0, type=socket.SOCK_STREAM)
    return list(dict.fromkeys((entry[0], entry[4]) for entry in found))
