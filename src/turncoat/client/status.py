"""Asks a known server how one's games stand, without entering a table or displacing anyone."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from turncoat.client.address import Address
from turncoat.client.errors import LinkFault, problem_of
from turncoat.client.keyring import Keyring
from turncoat.client.net.connect import connect_first
from turncoat.client.net.link import Link, encoded
from turncoat.client.validation import is_valid_status, valid_listings
from turncoat.problems import Problem
from turncoat.protocol.constants import (
    MAX_NAME,
    MAX_STATUS_TABLES,
    SILENCE_SECONDS,
    VERSION,
    Feature,
)
from turncoat.protocol.framing import MAX_HELLO_BYTES
from turncoat.protocol.parts import GameStatus, Listing
from turncoat.protocol.reports import Bye, Lobby, Statuses
from turncoat.protocol.requests import Peek, Status
from turncoat.protocol.text import plain_line


async def fetch_statuses(
    keyring: Keyring, server: str, tables: Sequence[str], discovered: Sequence[Address] = ()
) -> dict[str, GameStatus | Listing]:
    """By table, for those that the server tells of. One that lacks `status` gives listings.

    The token goes only to the certificate in the keyring. Raises a `Problem`.
    """
    keys = keyring.keys(server)
    if not (keys.token and keys.fingerprint):
        raise Problem(LinkFault.SERVER_NOT_FOUND)

    async def verify(link: Link) -> None:
        if (link.greeting.server, link.fingerprint) != (server, keys.fingerprint):
            raise Problem(LinkFault.OTHER_SERVER, address=str(link.address))

    found: list[GameStatus | Listing] = []
    for first in range(0, len(tables), MAX_STATUS_TABLES):
        request = Status(VERSION, keys.token, tuple(tables[first : first + MAX_STATUS_TABLES]))
        link = await connect_first(keys.addresses, discovered=discovered, verify=verify)
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                found += await _ask(link, request)
        except TimeoutError:
            raise Problem(LinkFault.LINK_SILENT, seconds=round(SILENCE_SECONDS)) from None
        finally:
            link.abort()
    return {each.table: each for each in found if each.table in tables}


async def _ask(link: Link, request: Status) -> Sequence[GameStatus | Listing]:
    offered = Feature.SLOW_GAMES in link.greeting.features
    link.begin(encoded(request if offered else Peek(VERSION), MAX_HELLO_BYTES))
    while True:
        match await link.receive():
            case Statuses(games=games):
                return [
                    replace(game, names=tuple(plain_line(name[:MAX_NAME]) for name in game.names))
                    for game in filter(is_valid_status, games[:MAX_STATUS_TABLES])
                ]
            case Lobby(tables=listings):
                return valid_listings(listings)
            case Bye() as bye:
                raise problem_of(bye)
