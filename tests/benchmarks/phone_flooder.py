"""One flood for `server_flood` through the gateway: a room full of browsers that never pause.

They ignore the limits, and come back at once when they are cut off. In the form `large`, each
request and message is padded to the most that is allowed.
"""

import asyncio
import json
import os
import secrets
import sys
from collections import Counter
from contextlib import AsyncExitStack, suppress

import aiohttp

from tests.benchmarks.server_flooder import SEATS, WIDE
from tests.server.raw_client import RawClient, table_for
from turncoat.phone.page_socket import MAX_MESSAGE_BYTES
from turncoat.phone.screen import page_files
from turncoat.protocol import requests as r
from turncoat.protocol.constants import INVITATION_LENGTH, MAX_CHAT, MAX_NAME, TALK_LINES


class Browser:
    def __init__(self, http, link, large, tally):
        self.http, self.link, self.large, self.tally = http, link, large, tally
        self.origin = link.rpartition("/")[0]
        self.headers = {"Cookie": f"turncoat={secrets.token_hex()}", "Accept-Encoding": "gzip"}
        if large:
            self.headers |= {f"X-{number}": "x" * 60 for number in range(100)}
        self.socket = self.reading = None

    async def get(self, url):
        async with self.http.get(url, headers=self.headers, auto_decompress=False) as response:
            self.tally["MB received"] += len(await response.read()) / 1e6
            self.tally["sent"] += 1
            self.tally["refused"] += not response.ok

    async def connect(self):
        """Each new socket is sent the whole table."""
        if self.socket:
            self.reading.cancel()
            await self.socket.close()
        url = f"{self.link}/socket"
        self.socket = await self.http.ws_connect(url, origin=self.origin, headers=self.headers)
        await self.socket.receive()
        self.reading = asyncio.create_task(self.read(self.socket))

    async def read(self, socket):
        async for message in socket:
            self.tally["MB received"] += len(message.data) / 1e6

    async def act(self, **action):
        if self.reading.done():
            await self.connect()
        if self.large:
            room = MAX_MESSAGE_BYTES - len(json.dumps(action, ensure_ascii=False).encode()) - 20
            action["unknown"] = [[]] * (room // 4)
        await self.socket.send_str(json.dumps(action, ensure_ascii=False))
        self.tally["sent"] += 1
        await asyncio.sleep(0.01)

    async def join(self):
        await self.connect()
        await self.act(type="join", name=WIDE * MAX_NAME, sit=False)

    async def files(self):
        await self.get(self.link)
        for name in FILES:
            await self.get(f"{self.origin}/static/{name}")

    async def guess(self):
        await self.get(f"{self.origin}/{secrets.token_hex(INVITATION_LENGTH // 2)}")

    async def reload(self):
        await self.connect()
        self.tally["sent"] += 1

    async def tap(self):
        await self.act(type="tap", decision="", piece="")

    async def say(self):
        await self.act(type="say", text=WIDE * MAX_CHAT)

    async def flood(self, action):
        while True:
            try:
                await action(self)
            except (aiohttp.ClientError, OSError):
                self.tally["cut off"] += 1
                await asyncio.sleep(0.01)


FILES = list(page_files())
PHONE_KINDS = {
    f"phone-{action.__name__}": action
    for action in (Browser.files, Browser.guess, Browser.reload, Browser.tap, Browser.say)
}


async def main(port, name, form, number, seconds, connections, addresses):
    owner, tally = await (await RawClient.connect(int(port), tls=True)).hello(), Counter()
    seats = [None] + ["easy"] * (SEATS - 1)
    await owner.do(table_for(seats=seats), r.Sit(), r.Invite(phones=True), r.Start())
    link, room = owner.greeting.phones + owner.room.invitation, []

    async def ping():
        while True:
            owner.send(r.Ping())
            await asyncio.sleep(1)

    async with AsyncExitStack() as stack:
        stack.callback(owner.close)
        stack.callback(asyncio.create_task(ping()).cancel)
        await owner.play(lambda: owner.board["round"] == owner.board["rounds"] and owner.turn.legal)
        stack.callback(asyncio.create_task(owner.until(lambda: False)).cancel)
        for each in range(int(connections)):
            source = f"127.2.{number}.{1 + each % int(addresses)}"
            connector = aiohttp.TCPConnector(local_addr=(source, 0))
            http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
            room.append(Browser(http, link, form == "large", tally))
            await room[-1].join()
        for _ in range(-(-TALK_LINES // len(room))):
            await asyncio.gather(*(browser.say() for browser in room))
        while tally:  # Until the room has been sent all of that.
            tally.clear()
            await asyncio.sleep(1)
        with suppress(TimeoutError):
            floods = (browser.flood(PHONE_KINDS[name]) for browser in room)
            await asyncio.wait_for(asyncio.gather(*floods), float(seconds))
        # Or they would stay, asleep, beside the later floods.
        owner.send(r.Delete(owner.room.table))
        await asyncio.sleep(0.5)
    print(*(f"{tally[k]:.0f} {k}" for k in ("sent", "refused", "cut off", "MB received")), sep=", ")


if __name__ == "__main__":
    os.nice(19)
    asyncio.run(main(*sys.argv[1:]))
