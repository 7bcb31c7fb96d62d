"""Starts a server, a table that phones are invited to, and a gateway, all on loopback."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.table import Table
from turncoat.phone.gateway import Gateway
from turncoat.phone.site import Site
from turncoat.protocol.parts import Options
from turncoat.protocol.reports import Joined
from turncoat.protocol.requests import Create, Invite
from turncoat.server.server import Limits, Server

LOOPBACK = "127.0.0.1"


class Party:
    """`owner` is a client at the table without a seat, and `seen` is what it knows.

    `port` is where a desktop client connects, without TLS, and `url` is the phones' link.
    """

    def __init__(self, folder, limits, site, tls, animation):
        self._animation = animation
        self._folder, self._limits, self._site, self._tls = folder, limits, site, tls
        self.port = self.phone_port = 0
        self.seen = None
        self._news = asyncio.Event()

    @property
    def table(self):
        return self.seen.room.table

    @property
    def base(self):
        return f"{'https' if self._tls else 'http'}://{LOOPBACK}:{self.phone_port}"

    @property
    def url(self):
        return f"{self.base}/{self.seen.room.invitation}"

    async def start(self):
        self.server = Server(self._folder, limits=self._limits)
        self.port = (await self.server.listen(LOOPBACK, self.port, tls=False)).port
        self.gateway = Gateway(
            self.server.gateway_access(), self._site, animation=lambda: self._animation
        )
        await self.gateway.open(LOOPBACK, self.phone_port, self._tls)
        self.phone_port = self.gateway.listener.port

    async def stop(self):
        await self.gateway.close()
        await self.server.close()

    async def restart(self):
        await self.stop()
        await self.start()

    async def cut_links(self):
        """Every browser's connections break, as when the Wi-Fi goes."""
        await self.gateway.listener.cut_connections()

    async def until(self, condition):
        """Wait until `condition(seen)` holds for the owner."""
        async with asyncio.timeout(60):
            while not (self.seen and condition(self.seen)):
                self._news.clear()
                await self._news.wait()

    async def follow(self):
        async for item in self.owner:
            if isinstance(item, Joined):
                self.seen = Table(item)
            elif self.seen:
                self.seen.apply(item)
            self._news.set()


@asynccontextmanager
async def hosted(
    game="court",
    seats=(None, None),
    *,
    pace=0.0,
    animation=0.0,
    password=None,
    limits=None,
    site=None,
    tls=None,
):
    with TemporaryDirectory() as folder:
        party = Party(Path(folder), limits or Limits(), site or Site(), tls, animation)
        await party.start()
        try:
            async with Client([Address(LOOPBACK, party.port)], "Host", tls=False) as party.owner:
                following = asyncio.create_task(party.follow())
                options = Options(pace=pace)
                party.owner.send(
                    Create(game, "Party", tuple(seats), password=password, options=options)
                )
                party.owner.send(Invite(phones=True))
                await party.until(lambda seen: seen.room.invitation)
                yield party
            await following
        finally:
            await party.stop()
