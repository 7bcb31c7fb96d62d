"""One flood for `server_flood`: a room full of clients that send one request as fast as allowed.

The room's talk is as large as it can be. A request is sent in two forms: `many`, at the limit of
messages, and `large`, filled with nested lists up to the limit of bytes.
"""

import asyncio
import os
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any, get_args

import msgspec
from msgspec import inspect

from tests.benchmarks.server_crowd import CONTEXT, DECODER, Turn
from tests.games.twins import random_steps
from tests.server.raw_client import plain, plain_record, table_for
from turncoat.games import GAMES
from turncoat.games.records import MAX_RECORD_BYTES, MAX_RECORD_DEPTH
from turncoat.protocol import requests as r
from turncoat.protocol.constants import MAX_CHAT, MAX_NAME, MAX_PASSWORD, TALK_LINES, VERSION
from turncoat.protocol.framing import MAX_HELLO_BYTES, MAX_REPORT_BYTES, encode
from turncoat.protocol.parts import Options
from turncoat.server.limits import BURST_SECONDS, Limits, TokenBucket
from turncoat.server.net.session import LOOKUPS

KINDS = {str(kind.__struct_config__.tag): kind for kind in get_args(r.AnyRequest)}
FORMS = ("many", "large")
LIMITS = Limits()
MARGIN = 0.9
"""Of each rate, so that jitter does not pass it."""
WIDE = "\U0001f0a1"
SEATS = 4
NEST = b"[" * (MAX_RECORD_DEPTH - 4) + b"]" * (MAX_RECORD_DEPTH - 4)
HARD_BOTS = (r.Pause, r.Configure, r.Bot, r.Answer)
"""These are sent at a running game against bots that search."""
PLAYED = (r.Move, r.Confirm, r.Again)
"""For these, the players answer at once, and have games of one round."""
SOLO = (r.Undo, r.Export, r.Delete)
"""For these, each client has a solo table with a long game, which no room can offer."""


@cache
def long_game():
    steps = max((random_steps(GAMES["traitor"], SEATS, Random(seed)) for seed in range(4)), key=len)
    record = plain_record("traitor", SEATS, steps[:-30])
    return table_for(seats=["easy"] * SEATS, solo=True, record=record)


def cycle(kind, client, room) -> list:
    """What a client sends over and over: the request, and what lets it succeed once more."""
    owner, enter = client is room[0], r.Enter(room[0].room.table)
    others = [each.person for each in room[SEATS:]]
    seated = client in room[:SEATS]
    recipes = {
        r.Hello: lambda: [client.hello(), enter],
        r.Peek: lambda: [r.Peek(VERSION)],
        r.Status: lambda: [r.Status(VERSION, "0" * 48, (enter.table,) * 20)],
        r.Create: lambda: [long_game()],
        r.Enter: lambda: [enter],
        r.Exit: lambda: [r.Exit(), enter],
        r.Export: lambda: [r.Export(client.room.table, client.room.match)],
        r.Delete: lambda: [r.Delete(client.room.table), long_game()],
        r.Sit: lambda: [r.Sit(), r.Stand()],
        r.Stand: lambda: [r.Stand(), r.Sit()],
        r.Start: lambda: [r.Start(), r.Reset()],
        r.Reset: lambda: [r.Reset(), r.Start()],
        r.Say: lambda: [r.Say(WIDE * MAX_CHAT)],
        r.Bot: lambda: [r.Bot(seat, level) for level in ("level10", "hard") for seat in (1, 2, 3)],
        r.Configure: lambda: [r.Configure(Options(pace=pace)) for pace in (0, 1)],
        r.Pause: lambda: [r.Pause(True), r.Pause(False)],
        r.Kick: lambda: [k(p) for p in others for k in (r.Kick, r.Admit)] if owner else [enter],
        r.Admit: lambda: recipes[r.Kick](),
        r.Answer: lambda: [r.Answer(p, False) for p in others] if owner else [r.Sit(1)],
        r.Move: lambda: [] if seated else [fullest(kind)],
        r.Confirm: lambda: recipes[r.Move](),
    }
    return recipes.get(kind, lambda: [fullest(kind)])()


def fullest(kind):
    """A request that has no recipe, with the longest text in each field."""

    def value(shape):
        match shape:
            case inspect.StrType():
                return WIDE * MAX_NAME
            case inspect.StructType():
                return shape.cls(**{field.name: value(field.type) for field in shape.fields})
            case inspect.UnionType():
                return value(shape.types[0])
            case inspect.LiteralType():
                return shape.values[0]
            case inspect.CollectionType():
                return [value(shape.item_type)] * SEATS
            case inspect.AnyType():
                return {"type": "pass", "seat": 0}
        return True if isinstance(shape, inspect.BoolType) else 1

    return value(inspect.type_info(kind))


def enlarged(request) -> bytes:
    """With an unknown key, inside a value of the game's if it has one, since those are decoded."""
    first = isinstance(request, r.Hello | r.Peek | r.Status)
    size = MAX_HELLO_BYTES - 1000 if first else MAX_RECORD_BYTES - 20_000
    junk = msgspec.Raw(b"[" + b",".join([NEST] * (size // (len(NEST) + 1))) + b"]")
    message = plain(request)
    free = [field.name for field in msgspec.structs.fields(request) if field.type is Any]
    next((message[name] for name in free if message.get(name)), message)["unknown"] = junk
    return msgspec.json.encode(message) + b"\n"


def bucket(rate):
    return TokenBucket(rate * MARGIN, rate * MARGIN * BURST_SECONDS)


class Flooder:
    def __init__(self, port, source, lookups, tally):
        self.port, self.source, self.lookups, self.tally = port, source, lookups, tally
        self.person = self.token = self.room = self.writer = self.reading = self.answered = None
        self.turn, self.plays, self.large = Turn(), False, None
        self.pong = asyncio.Event()

    def hello(self):
        return r.Hello(VERSION, WIDE * MAX_NAME, self.token, WIDE * MAX_PASSWORD)

    async def connect(self):
        self.close()
        reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.port, ssl=CONTEXT, limit=MAX_REPORT_BYTES, local_addr=(self.source, 0)
        )
        self.messages = bucket(LIMITS.messages_per_second)
        self.bytes = bucket(LIMITS.bytes_per_second)
        self.reading = asyncio.create_task(self.read(reader))

    async def read(self, reader):
        with suppress(OSError):
            while (frame := await reader.readline()).endswith(b"\n"):
                self.tally["MB received"] += len(frame) / 1e6
                self.heard(frame)
        self.tally["cut off"] += 1
        self.pong.set()

    def heard(self, frame):
        if len(frame) > 100_000 and self.room and not self.plays:
            return
        report = DECODER.decode(frame)
        self.turn, self.room = report.turn or self.turn, report.room or self.room
        self.person, self.token = report.person or self.person, report.token or self.token
        self.tally["refused"] += report.type == "refused"
        if report.type == "pong":
            self.pong.set()
        if self.plays and self.turn.decision not in (None, self.answered):
            self.answered = decision = self.turn.decision
            legal = self.turn.legal
            self.write(r.Move(decision, legal[0]) if legal else r.Confirm(decision))

    def write(self, request):
        self.put(self.encoded(request), request)

    def encoded(self, request):
        return enlarged(request) if type(request) is self.large else encode(request)

    def put(self, data, request):
        if not self.writer.is_closing():
            self.writer.write(data)
            self.tally[type(request)] += 1

    async def send(self, requests):
        """Whatever the limits allow at once goes out in one write."""
        for request in requests:
            data, lookups = self.encoded(request), isinstance(request, LOOKUPS)
            costs = (self.messages, 1), (self.bytes, len(data)), (self.lookups, lookups)
            while any(left.left < cost for left, cost in costs):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            for left, cost in costs:
                left.spend(cost)
            self.put(data, request)

    async def do(self, *requests):
        self.pong.clear()
        await self.send([*requests, r.Ping()])
        await self.pong.wait()

    async def flood(self, kind, room):
        while True:
            with suppress(OSError):
                if kind in (r.Hello, r.Peek, r.Status):
                    await self.connect()
                elif self.reading.done():
                    await self.connect()
                    await self.do(self.hello(), r.Enter(self.room.table))
                requests = cycle(kind, self, room)
                if kind in (r.Hello, r.Peek, r.Status, r.Delete, r.Undo):  # Needs the answer.
                    await self.do(*requests)
                else:
                    await self.send(requests * (1 if self.large else 10))
                    await self.writer.drain()
            await asyncio.sleep(0 if requests else 0.1)

    def close(self):
        if self.writer:
            self.reading.cancel()
            self.writer.transport.abort()


async def fill_room(kind, room):
    owner = room[0]
    for client in room:
        await client.connect()
        await client.do(client.hello())
    if kind in SOLO:
        for client in room:
            await client.do(long_game(), r.Sit(), r.Start())
        return
    components = plain(GAMES["traitor"].standard)
    if kind in PLAYED:
        components["rounds"] = dict.fromkeys(components["rounds"], 1)
    game = table_for(seats=[None] * SEATS, components=components)
    if kind in HARD_BOTS:
        game = table_for("court", (None, "hard", "hard", "hard"), options=Options())
    await owner.do(game, r.Sit())
    for number, client in enumerate(room[1:], 1):
        sits = number < SEATS and kind not in HARD_BOTS
        await client.do(r.Enter(owner.room.table), *[r.Sit()] * sits)
    if kind in HARD_BOTS + PLAYED:
        await owner.do(r.Start())
    for client in room:
        await client.do(*[r.Say(WIDE * MAX_CHAT)] * min(20, -(-TALK_LINES // len(room))))


async def main(port, name, form, number, seconds, connections, addresses):
    kind, tally = KINDS[name], Counter()
    sources = [f"127.2.{number}.{1 + each % int(addresses)}" for each in range(int(connections))]
    lookups = {source: bucket(LIMITS.lookups_per_second) for source in sources}
    room = [Flooder(int(port), source, lookups[source], tally) for source in sources]
    await fill_room(kind, room)
    tally.clear()
    for number, client in enumerate(room):
        client.large = kind if form == "large" else None
        client.plays = kind in (r.Undo, *HARD_BOTS) or (kind in PLAYED and number < SEATS)
        client.heard(b'{"type": "waiting"}')
    floods = [client.flood(kind, room) for client in room]
    if kind in PLAYED:
        floods.append(room[0].flood(r.Again, room))
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*floods), float(seconds))
    for client in room:
        client.close()
    rest = (f"{tally[key]:.0f} {key}" for key in ("refused", "cut off", "MB received"))
    print(f"{tally[kind]} sent", *rest, sep=", ")


if __name__ == "__main__":
    os.nice(19)
    asyncio.run(main(*sys.argv[1:]))
