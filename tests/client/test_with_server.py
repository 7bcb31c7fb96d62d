"""The client against the real server."""

import asyncio
import sys
from contextlib import suppress
from random import Random

import pytest

from tests.client.fake_server import next_of, until
from tests.namespaces import ROOT
from turncoat.client.address import Address
from turncoat.client.client import Dropped, Restored
from turncoat.client.errors import problem_of
from turncoat.client.keyring import Keyring
from turncoat.client.table import Table
from turncoat.games import replay
from turncoat.games.records import record_from
from turncoat.problems import Problem
from turncoat.protocol.parts import Options
from turncoat.protocol.reasons import Farewell, Refusal
from turncoat.protocol.reports import Bye, Changed, Joined, Recorded, Refused, Said
from turncoat.protocol.requests import Confirm, Create, Enter, Move, Say, Sit, Start
from turncoat.server.server import Limits, Server

pytestmark = pytest.mark.usefixtures("quick_reconnect")

# A link that is cut every few milliseconds comes back more often than any person's.
LAVISH = Limits(lookups_per_second=10_000)


async def first_legal(view, level):
    return view.legal[0]


class Host:
    def __init__(self, data, cleanup):
        self._data, self._cleanup = data, cleanup

    async def start(self, limits=LAVISH, **options):
        self.server = Server(self._data, limits=limits)
        self._cleanup.push_async_callback(self.server.close)
        listener = await self.server.listen("127.0.0.1", 0, tls=True, **options)
        self.address = Address("127.0.0.1", listener.port)

    def open(self, game="court", seats=(None, None), **options):
        create = Create(game, "Friday", seats, options=Options(pace=0), **options)
        self.table = self.server.open_table(create, bots=first_legal)


class Wire:
    """Relays to a port. After so many bytes, even within a TLS record, a connection is cut."""

    def __init__(self, target, lifetimes):
        self.target, self._lifetimes = target, lifetimes
        self.abandoned = []

    async def listen(self, cleanup):
        listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        cleanup.callback(listener.close)
        cleanup.callback(lambda: [writer.transport.abort() for writer in self.abandoned])
        return Address(*listener.sockets[0].getsockname())

    async def _relay(self, near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection(self.target.host, self.target.port)
        left, tell_server = self._lifetimes()

        async def pump(reader, writer):
            nonlocal left
            with suppress(OSError, asyncio.CancelledError):
                while (data := await reader.read(65536)) and left > 0:
                    writer.write(data[:left])
                    left -= len(data)
                    if left <= 0:
                        break
            near_writer.close()
            if tell_server:
                far_writer.close()

        self.abandoned.append(far_writer)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(near_reader, far_writer), pump(far_reader, near_writer))


@pytest.fixture
async def host(tmp_path, cleanup):
    host = Host(tmp_path / "data", cleanup)
    await host.start()
    host.open()
    return host


async def sit(client, table_id, password=None):
    client.send(Enter(table_id, password))
    client.send(Sit())
    while (table := Table(await next_of(client, Joined))).view.seat is None:
        pass
    return table


async def play(client, table, rng, *, stop=lambda table: False):
    """Plays at random. Returns the record, and how often the link came back."""
    answered, restored = None, 0
    async for item in client:
        known = table.view.events
        table.apply(item)
        assert table.view.events[: len(known)] == known
        restored += item == Restored()
        if isinstance(item, Recorded):
            return record_from(item.record), restored
        if table.turn.decision != answered and stop(table):
            return None
        if isinstance(item, Joined):
            answered = None
            if table.room.stage == "waiting":
                client.send(Start())
        if (decision := table.turn.decision) not in (None, answered):
            answered, legal = decision, table.view.legal
            client.send(Move(decision, rng.choice(legal)) if legal else Confirm(decision))
    raise AssertionError("The client ended before the game did.")


def alone(table):
    """Whether nothing can happen until this player moves."""
    return table.turn.waiting == (table.view.seat,)


async def in_mid_game(client, host):
    table = await sit(client, host.table)
    client.send(Start())
    await play(client, table, Random(1), stop=lambda t: t.view.board.round > 1 and alone(t))
    return table


@pytest.mark.parametrize("game", ["traitor", "court"])
async def test_a_whole_game_over_a_link_that_is_cut_at_random(host, connect, cleanup, game):
    host.open(game, (None, None, "easy"))
    rng, calm = Random(game), [True, True]

    def lifetimes():
        # The first links last until both are seated. Half of the cuts are hidden from the server.
        # Some links must last for a whole `joined` with all its talk, and the record.
        longest = rng.choice([45_000, 45_000, 90_000])
        return 30_000 if calm and calm.pop() else rng.randrange(100, longest), rng.random() < 0.5

    wire = await Wire(host.address, lifetimes).listen(cleanup)
    clients = [await connect(wire, name=name) for name in ("Ada", "Ben")]
    tables = [await sit(client, host.table) for client in clients]
    clients[0].send(Start())
    ends = await asyncio.gather(*map(play, clients, tables, [rng, rng]))
    for seat, (table, (record, restored)) in enumerate(zip(tables, ends, strict=True)):
        assert table.view == replay(record).view(seat)
        assert restored >= 2


async def test_a_host_whose_port_has_changed_is_found_again(host, connect):
    client = await connect(host.address, locate=lambda _: [host.address])
    before = await in_mid_game(client, host)
    await host.server.close()
    assert (await next_of(client, Dropped)).problem.reason is Farewell.SERVER_STOPPED
    client.send(Say("Are you there?"))
    await host.start()
    assert Table(await next_of(client, Joined)).view == before.view
    assert client.address == host.address
    assert (await next_of(client, Said)).line.text == "Are you there?"


async def test_a_restarted_client_gets_its_seat_and_the_old_one_gives_way(host, connect, tmp_path):
    old = await connect(host.address, keyring=Keyring(tmp_path / "keyring.json"))
    before = await in_mid_game(old, host)
    new = await connect(keyring=Keyring(tmp_path / "keyring.json"), server=host.server.id)
    new.send(Enter(host.table))
    after = Table(await next_of(new, Joined))
    assert (new.person, after.view, after.turn) == (old.person, before.view, before.turn)
    *_, last = [item async for item in old]
    assert problem_of(last).reason is Farewell.DISPLACED
    assert isinstance(last, Bye)


async def test_a_name_alone_gets_no_seat(host, connect):
    ada = await connect(host.address)
    await in_mid_game(ada, host)
    await ada.close()
    namesake = await connect(host.address)
    namesake.send(Enter(host.table))
    assert Table(await next_of(namesake, Joined)).view.seat is None


@pytest.mark.parametrize("guess", [None, "barley"])
async def test_a_wrong_password(host, connect, guess):
    await host.server.close()
    await host.start(password="sesame")
    with pytest.raises(Problem) as caught:
        await connect(host.address, password=guess)
    assert caught.value.reason is Farewell.SERVER_PASSWORD
    assert (await connect(host.address, password="sesame")).greeting.password


async def test_a_full_table(host, connect):
    await host.server.close()
    await host.start(Limits(spectators=0))
    for name in "Ada", "Ben":
        await sit(await connect(host.address, name=name), host.table)
    late = await connect(host.address)
    late.send(Enter(host.table))
    assert problem_of(await next_of(late, Refused)).reason is Refusal.TABLE_FULL


async def test_a_spectator_gets_back_into_a_table_with_a_password(host, connect):
    host.open(password="sesame")
    await sit(await connect(host.address), host.table, "sesame")
    watcher = await connect(host.address, name="Cy", locate=lambda _: [host.address])
    watcher.send(Enter(host.table, "sesame"))
    await next_of(watcher, Joined)
    await host.server.close()
    await host.start()
    await until(lambda: watcher.address == host.address)
    assert (await next_of(watcher, Joined)).room.table == host.table


@pytest.mark.parametrize("game", ["traitor", "court"])
async def test_the_example_bot_plays_a_game(host, connect, cleanup, game):
    host.open(game, (None, None, "easy"))
    ada = await connect(host.address)
    table = await sit(ada, host.table)
    link = Address(host.address.host, host.address.port, host.table).link
    bot = await asyncio.create_subprocess_exec(
        sys.executable, ROOT / "examples" / "bot.py", link, stdout=asyncio.subprocess.PIPE
    )
    cleanup.callback(lambda: bot.returncode is None and bot.kill())
    while table.room.seats[1].name != "Randy":
        table.apply(await next_of(ada, Changed))
    ada.send(Start())
    await play(ada, table, Random(1))
    output, _ = await bot.communicate()
    assert output.decode().split() == ["Scores:", *map(str, table.view.board.scores)]
