"""Follows a server's lobby without joining it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from turncoat.client.address import Address
from turncoat.client.link import MAX_ID, Link
from turncoat.games import GAMES
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_TITLE, VERSION
from turncoat.protocol.framing import encode
from turncoat.protocol.parts import Listing
from turncoat.protocol.reports import Bye, Lobby
from turncoat.protocol.requests import Peek
from turncoat.protocol.text import plain_line

MAX_TABLES = 100
"""Of one server. Its own lobby shows the rest."""

_MOST_LOBBY_BYTES = 1024 * 1024
_MOST_COUNT = 9999

# Between two reports, so that a stranger's flood costs next to nothing.
_REST_SECONDS = 0.05


@dataclass(frozen=True)
class Found:
    """A server that answers. `addresses` are only those at which it has."""

    server: str
    name: str
    addresses: tuple[Address, ...]
    password: bool
    tables: tuple[Listing, ...]


async def peek(link: Link) -> AsyncIterator[Found]:
    """The server as it is now, and again at each change, for as long as the link lasts."""
    greeting = link.greeting
    name = plain_line(greeting.name[:MAX_TITLE])
    link.begin(encode(Peek(VERSION)), _MOST_LOBBY_BYTES)
    with suppress(Problem):
        while not isinstance(report := await link.receive(), Bye):
            if isinstance(report, Lobby):
                tables = tuple(
                    replace(table, title=plain_line(table.title[:MAX_TITLE]))
                    for table in islice(filter(_is_sound, report.tables), MAX_TABLES)
                )
                yield Found(greeting.server, name, (link.address,), greeting.password, tables)
            await asyncio.sleep(_REST_SECONDS)


def _is_sound(table: Listing) -> bool:
    """Whether it can be drawn. A game that this version does not know cannot."""
    return (
        table.game in GAMES
        and table.seats in GAMES[table.game].player_counts
        and 0 <= table.taken <= table.seats
        and all(0 <= count <= _MOST_COUNT for count in (table.watching, table.round, table.rounds))
        and len(table.table) <= MAX_ID
    )
