"""Whatever one client sends, the server stays up, and an honest table plays on untouched.

For a long run: `pytest tests/server/test_fuzz.py --hypothesis-profile long`.
"""

import asyncio
import json
import logging
from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.harness import Harness
from tests.server.raw_client import plain, table_for
from turncoat.games import GAMES, replay
from turncoat.games.records import record_from
from turncoat.protocol import reports, requests

pytestmark = pytest.mark.timeout(3600)

KINDS = {str(kind.__struct_config__.tag): kind for kind in get_args(requests.AnyRequest)}

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=30),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=8,
)

# `$name` stands for something that is known only when the message is sent.
FITTING = {
    "version": st.just(1),
    "game": st.sampled_from(list(GAMES)),
    "seats": st.lists(st.sampled_from([None, "easy", "normal"]), min_size=2, max_size=4),
    "options": st.fixed_dictionaries({"pace": st.sampled_from([0, 1]), "turn_seconds": st.none()}),
    "components": st.none(),
    "record": st.sampled_from([None, None, "$record"]),
    "table": st.sampled_from(["$table", "$honest"]),
    "match": st.sampled_from(["$match", "$honest_match"]),
    "person": st.sampled_from(["$person", "$person", "$honest_person"]),
    "players": st.integers(1, 5),
    "seat": st.integers(-1, 4),
    "level": st.sampled_from([None, "easy"]),
    "character": st.sampled_from([None, "fox"]),
    "characters": st.lists(st.sampled_from([None, "fox", "hare"]), max_size=3),
    "decision": st.sampled_from(["$decision", "$decision", "$honest_decision"]),
    "step": st.just("$step"),
    "choices": st.lists(st.integers(-1, 5), max_size=3),
    "tables": st.just(["$table", "$honest"]),
    "features": st.sampled_from([[], ["absence"]]),
    "id": st.sampled_from([None, "same"]),
    **dict.fromkeys(["solo", "fill", "paused", "granted", "ready", "phones"], st.booleans()),
    **dict.fromkeys(["name", "title", "text", "token"], st.text(min_size=1, max_size=30)),
    "password": st.none(),
}


@st.composite
def messages(draw, kinds=(*KINDS, *["move"] * 8, "sit", "start", "confirm")):
    """A request that fits its type, or has one field that need not."""
    kind = draw(st.sampled_from(kinds))
    message = {"type": kind} | {name: draw(FITTING[name]) for name in KINDS[kind].__struct_fields__}
    if draw(st.integers(0, 3)) == 0:
        message[draw(st.sampled_from(sorted(message)))] = draw(JSON)
    return message


class Scene:
    """A server with an honest table, run on a loop of its own between hypothesis's examples."""

    async def open(self, folder):
        self.harness, self.rng, self.games = Harness(folder), Random(0), 0
        await self.harness.start(messages_per_second=10**6, lookups_per_second=10**6)
        (self.honest,) = await self.harness.seat(table_for(seats=(None, "easy", "easy")))
        self.table = self.harness.table

    async def honest_step(self):
        honest = self.honest
        await honest.do()
        await honest.until(lambda: honest.turn.decision or honest.room.stage == "finished")
        if honest.room.stage == "finished":
            await honest.do()
            assert honest.events == plain(replay(record_from(honest.record)).view(0).events)
            await honest.do(requests.Again())
            self.games += 1
        else:
            await honest.do(honest.answer(self.rng))
        honest.frames.clear()
        honest.reports.clear()

    def fill(self, value, client, other):
        honest = self.honest
        known = {
            "$table": client.room and client.room.table,
            "$match": client.room and client.room.match,
            "$person": other.person,
            "$decision": client.turn.decision or "none",
            "$step": self.rng.choice(client.turn.legal or honest.turn.legal or [None]),
            "$record": honest.record and honest.record | {"steps": honest.record["steps"][:30]},
            "$honest": self.table,
            "$honest_match": honest.room.match,
            "$honest_person": honest.person,
            "$honest_decision": honest.turn.decision or "none",
        }
        return known.get(value, value) if isinstance(value, str) else value

    def stored(self, table):
        store = self.harness.server.tables.store
        return msgspec.json.encode((store.state(table), store.steps(table)))

    async def settled(self):
        """The honest table as stored, once it waits for its player."""
        for _ in range(3):
            await self.honest_step()
        honest = self.honest
        await honest.until(lambda: honest.turn.decision or honest.room.stage == "finished")
        return self.stored(self.table)

    async def attack(self, create, script):
        before = await self.settled()
        clients = [await self.harness.person(name) for name in ("Mal", "Mal")]
        await self.exchange(clients[0], create, clients[1])
        for client in clients if clients[0].room else ():
            for message in ({"type": "enter", "table": clients[0].room.table}, {"type": "sit"}):
                await self.exchange(client, message, client)
        for who, message in script:
            with suppress(ConnectionError):
                await self.exchange(clients[who], message, clients[1 - who])
        for client in clients:
            seen = [report for report in client.reports if isinstance(report, reports.Joined)]
            assert all(j.view["seat"] is None for j in seen if j.room.table == self.table)
        self.hang_up(clients)
        await self.harness.clock.advance(5)
        assert self.stored(self.table) == before

    async def exchange(self, client, message, other):
        if isinstance(message, dict):
            filled = {key: self.fill(value, client, other) for key, value in message.items()}
            message = json.dumps(filled).encode()
        # The answer to this marks the end, which a `pong` could not: the fuzz has pings too.
        client.send(message + b'\n{"type": "the end"}\n')
        while getattr(report := await client.receive(), "facts", None) != {"type": "the end"}:
            assert getattr(report, "code", None) not in ("server-fault", "table-fault")

    async def knock(self, lines):
        before = await self.settled()
        client = await self.harness.connect()
        with suppress(ConnectionError):
            for line in lines:
                await self.exchange(client, line, client)
        self.hang_up([client])
        assert self.stored(self.table) == before

    def hang_up(self, clients):
        for client in clients:
            client.close()
            self.harness.clients.remove(client)


@pytest.fixture
def scene(tmp_path, caplog):
    scene = Scene()
    with asyncio.Runner() as runner:
        scene.run = runner.run
        runner.run(scene.open(tmp_path))
        yield scene
        runner.run(scene.harness.close())
    assert [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


def test_requests_after_hello(scene):
    lines = st.one_of(messages(), messages(), messages(), st.binary(max_size=40))

    @given(
        messages(["create"]), st.lists(st.tuples(st.integers(0, 1), lines), min_size=8, max_size=25)
    )
    def run(create, script):
        start = [(0, {"type": "start"})] if len(script) % 3 else []
        scene.run(scene.attack(create, start + script))

    run()
    assert scene.games


def test_first_messages(scene):
    @given(st.lists(messages(["hello", "peek"]) | messages() | st.binary(), min_size=1, max_size=3))
    def run(lines):
        scene.run(scene.knock(lines))

    run()
    assert scene.games
