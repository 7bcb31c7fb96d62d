"""A phone without a browser, and a screen that passes everything on, to test the gateway alone."""

import asyncio
import json
import secrets

import aiohttp
import msgspec
import pytest

from turncoat.client.table import Table
from turncoat.phone import guest
from turncoat.protocol.reports import Joined, Refused
from turncoat.protocol.requests import AnyRequest, Hello, Sit


class PlainScreen:
    """Its actions are the protocol's requests, and `hello` gives the name."""

    def __init__(self, tr, person, *, send, join, changed, animation):
        self._tr, self._send, self._join, self._changed = tr, send, join, changed
        self._table = self._refused = None

    def apply(self, item):
        if isinstance(item, Joined):
            self._table = Table(item)
        elif isinstance(item, Refused):
            self._refused = item.code
        elif self._table:
            self._table.apply(item)
        self._changed()

    def act(self, data):
        request = msgspec.json.decode(data, type=AnyRequest)
        if isinstance(request, Hello):
            self._join(request.name)
        else:
            self._send(request)

    def frame(self):
        frame = {"language": self._tr.code, "refused": self._refused}
        if table := self._table:
            frame |= {"table": table.room.table, "seat": table.view.seat}
        return json.dumps(frame).encode()

    def attach(self):
        pass

    def close(self):
        pass


class PlainPhone:
    """With `address` it claims to be behind a proxy, which the gateway may or may not believe."""

    def __init__(self, party, address=None, **headers):
        self._party = party
        self.headers = {"Cookie": f"turncoat={secrets.token_hex()}", **headers}
        if address:
            self.headers["X-Forwarded-For"] = address
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self.socket = None

    async def get(self, url=None, method="GET", **headers):
        url, headers = url or self._party.url, self.headers | headers
        async with self.http.request(method, url, headers=headers) as response:
            response.page = await response.text()
            return response

    async def connect(self, url=None, **headers):
        headers = {"Origin": self._party.base} | self.headers | headers
        url = f"{url or self._party.url}/socket"
        self.socket = await self.http.ws_connect(url, headers=headers)
        return self

    async def send(self, request):
        await self.socket.send_str(msgspec.json.encode(request).decode())

    async def join(self, name):
        await self.connect()
        await self.send(Hello(1, name))
        return await self.sees(lambda frame: "table" in frame or frame["refused"])

    async def sees(self, condition=bool):
        async with asyncio.timeout(30):
            while not condition(frame := await self.socket.receive_json()):
                pass
        return frame

    async def close_code(self):
        async with asyncio.timeout(30):
            while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                pass
        return message.data


@pytest.fixture
async def phone(monkeypatch):
    """Makes a `PlainPhone` for anything that has a `url` and a `base`."""
    monkeypatch.setattr(guest, "Screen", PlainScreen)
    made = []

    def make(*arguments, **headers):
        made.append(PlainPhone(*arguments, **headers))
        return made[-1]

    yield make
    for each in made:
        await each.http.close()


async def seated(phone, name="Ann"):
    await phone.join(name)
    await phone.send(Sit())
    await phone.sees(lambda frame: frame["seat"] is not None)
    return phone
