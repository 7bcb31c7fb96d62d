"""A client against a broken server ends with a `Problem` or carries on, and nothing else."""

import asyncio
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.client.fake_server import FakeServer, explained, listing, until
from tests.client.sample_games import damaged, reported_game
from tests.tasks import other_tasks
from turncoat.client.client import Client, Dropped
from turncoat.client.discovery.probe import follow_lobby
from turncoat.client.net.connect import connect_first
from turncoat.client.table import Table
from turncoat.games import GAMES
from turncoat.problems import Problem
from turncoat.protocol.framing import encode
from turncoat.protocol.parts import Line
from turncoat.protocol.reasons import Departure, Farewell, Refusal
from turncoat.protocol.reports import (
    Bye,
    Changed,
    Greeting,
    Joined,
    Left,
    Lobby,
    Recorded,
    Refused,
    Said,
    Waiting,
    Welcome,
)

GREETING, WELCOME = Greeting(1, "s1", "Study", True, "t1"), Welcome("p1", "token")
STEPS = [reported_game(game, 3, 0)[9] for game in GAMES]
LOBBY = Lobby((listing(), listing(game="traitor")))
REPORTS = st.sampled_from(
    [
        *(step.joined for step in STEPS),
        *(step.happened for step in STEPS),
        *(Changed(step.room) for step in STEPS),
        *(Waiting(step.happened.turn) for step in STEPS),
        GREETING,
        WELCOME,
        LOBBY,
        Said(Line(3, "Ada has come in.", code="person-entered", facts={"name": "Ada"})),
        Recorded("m1", {"steps": []}),
        explained(Refused, Refusal.NAME_TOO_LONG, {"limit": 24}, request="enter"),
        explained(Left, Departure.KICKED),
        explained(Bye, Farewell.OTHER_VERSION, {"server": 1, "client": 2}, retry=True),
    ]
)
LINES = REPORTS.map(encode) | REPORTS.flatmap(damaged) | st.binary(max_size=20)


async def against(script, visit):
    """The server says all of its script at once, and hangs up."""
    loop, faults = asyncio.get_running_loop(), []
    loop.set_exception_handler(lambda _, context: faults.append(context))
    fake = FakeServer(tls=False)
    fake.greeting, fake.welcome, fake.lobby = b"".join(script), b"", b""
    await fake.listen()
    visiting = asyncio.create_task(visit(fake.address))
    await until(lambda: fake.writers or visiting.done())
    for writer in fake.writers:
        with suppress(OSError):
            writer.write_eof()
    with suppress(Problem):
        await asyncio.wait_for(visiting, 5)
    await until(lambda: not fake.writers)
    fake.close()
    assert (faults, other_tasks()) == ([], [])


async def sit_in(address):
    async with Client([address], "Ada", tls=False) as client:
        table = None
        async for item in client:
            match item:
                case Dropped():
                    return
                case Lobby():
                    assert all(0 <= each.taken <= each.seats <= 4 for each in item.tables)
                case Joined():
                    table = Table(item)
                case _ if table:
                    table.apply(item)


async def look_in(address):
    link = await connect_first([address], tls=False)
    async for found in follow_lobby(link):
        assert all(0 <= each.taken <= each.seats <= 4 for each in found.tables)
    link.abort()


@given(damaged(GREETING) | LINES, damaged(WELCOME) | LINES, st.sampled_from([0, 1, 2]))
def test_a_broken_handshake(first, second, sound):
    script = [encode(GREETING) if sound == 1 else first, encode(WELCOME) if sound == 2 else second]
    asyncio.run(against(script, sit_in))


@given(st.sampled_from(STEPS), st.lists(LINES, max_size=5))
def test_a_broken_table(step, lines):
    asyncio.run(against([*map(encode, (GREETING, WELCOME, step.joined)), *lines], sit_in))


@given(damaged(LOBBY) | LINES)
def test_a_broken_lobby(line):
    asyncio.run(against([encode(GREETING), line], look_in))
