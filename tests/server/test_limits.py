import asyncio
import gc
import socket
import sys
import weakref

import pytest

from tests.server.harness import eventually
from tests.server.raw_client import table_for
from turncoat.protocol import reports, requests
from turncoat.protocol.constants import TALK_LINES, VERSION
from turncoat.protocol.framing import MAX_REQUEST_BYTES, encode
from turncoat.server.limits import address_group


async def test_bytes_in_a_message(harness):
    bye = await (await harness.person()).farewell(b"x" * (MAX_REQUEST_BYTES + 1))
    assert (bye.code, bye.facts) == ("message-too-large", {"limit": MAX_REQUEST_BYTES})


async def test_nesting(harness):
    line = b'{"type": "move", "decision": "", "step": ' + b"[" * 30 + b"]" * 30 + b"}\n"
    assert await (await harness.person()).refusal(line) == "message-too-deep"


async def test_length_and_rate_of_chat(harness):
    (ada,) = await harness.seat(start=False)
    assert await ada.refusal(requests.Say("x" * 501)) == "chat-too-long"
    assert await ada.refusal(requests.Say(" \n")) == "chat-empty"
    ada.send(*[requests.Say("x" * 500)] * 30)
    assert (await ada.expect(reports.Refused)).code == "chat-too-fast"
    assert sum(line.name == "Ada" for line in ada.talk) >= 20


async def test_talk_that_is_kept(harness):
    await harness.start(messages_per_second=1000)
    (ada,) = await harness.seat(start=False)
    await ada.do(*[requests.Stand(), requests.Sit()] * 110, requests.Say("last"))
    await harness.start()
    assert len(talk := harness.server.tables.store.talk(harness.table)) == TALK_LINES
    assert talk[-1].text == "last"


async def test_messages_a_second(harness):
    await harness.start(messages_per_second=5)
    bye = await (await harness.person()).farewell(*[requests.Ping()] * 100)
    assert (bye.code, bye.facts) == ("too-many-messages", {"limit": 5})


async def test_legal_steps_do_not_count_against_the_rate(harness):
    await harness.start(messages_per_second=3)
    (ada,) = await harness.seat()
    await ada.play()
    assert ada.record


async def test_bytes_a_second(harness):
    await harness.start(bytes_per_second=1000)
    bye = await (await harness.person()).farewell(requests.Say("x" * 10_000))
    assert bye.code == "too-many-bytes"


async def test_lookups_count_for_the_whole_address(harness):
    await harness.start(lookups_per_second=1)
    await (await harness.person()).do(*[requests.Browse()] * 4)
    bye = await (await harness.person()).farewell(*[requests.Browse()] * 4)
    assert bye.code == "too-many-lookups"


async def test_time_to_say_hello_however_slowly_bytes_come(harness):
    await harness.start(hello_seconds=0.2)
    client = await harness.connect()
    bye = asyncio.create_task(client.expect(reports.Bye))
    while not bye.done():
        client.send(b" ")
        await asyncio.sleep(0.02)
    assert bye.result().code == "hello-too-late"


async def test_a_handshake_that_never_comes_is_counted_and_ended(harness):
    await harness.start(tls=True, hello_seconds=0.5, connections=1)
    reader, writer = await asyncio.open_connection("127.0.0.1", harness.listener.port)
    assert (await (await harness.connect()).farewell()).code == "too-many-connections"
    assert await reader.read() == b""
    await eventually(lambda: not harness.sessions)
    writer.close()


async def test_a_silent_link_is_dropped_and_one_that_pings_is_not(harness):
    await harness.start(silence_seconds=0.4)
    ada, ben = await harness.seat(table_for(seats=[None] * 3), people=2)
    while (await ada.do()).room.seats[1].connected:  # noqa: ASYNC110
        await asyncio.sleep(0.03)
    bye = await ben.farewell()
    assert (bye.code, bye.retry) == ("client-silent", True)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
async def test_connections_in_all_and_per_address(harness):
    await harness.start(connections=3, connections_per_address=2)
    first, _, third = [await harness.connect() for _ in range(3)]
    assert (await third.farewell()).code == "too-many-from-address"
    await (await harness.connect(source="127.0.0.2")).hello()
    assert (await (await harness.connect(source="127.0.0.3")).farewell()).facts == {"limit": 3}
    first.close()
    await eventually(lambda: sum(not s._transport.closing for s in harness.sessions) == 2)
    await harness.person()


def test_an_ipv6_network_counts_as_one_address():
    assert address_group("2001:db8::1") == address_group("2001:db8::2:3") == "2001:db8::/64"
    assert address_group("::ffff:192.0.2.1") == address_group("192.0.2.1") == "192.0.2.1"
    assert address_group("fe80::1%eth0") == "fe80::/64"


@pytest.mark.parametrize(
    ("limit", "code"),
    [("tables", "too-many-tables"), ("tables_per_address", "too-many-own-tables")],
)
async def test_tables(harness, limit, code):
    await harness.start(**{limit: 2})
    ada = await harness.person()
    await ada.do(table_for(), requests.Sit(), requests.Start(), table_for(solo=True))
    assert await ada.refusal(table_for()) == code
    await ada.do(requests.Delete(ada.room.table), table_for())


async def test_the_oldest_empty_table_that_never_started_makes_way(harness):
    await harness.start(tables=4)
    ada, ben, tables = await harness.person(), await harness.person("Ben"), []
    occupied = (await ben.do(table_for())).room.table
    started = (await ada.do(table_for(), requests.Sit(), requests.Start())).room.table
    for _ in range(4):
        tables.append((await ada.do(table_for(), requests.Exit())).room.table)
        assert set(harness.server.tables.store.last_uses()) == {occupied, started, *tables[-2:]}
    assert await ada.refusal(requests.Enter(tables[0])) == "no-such-table"


async def test_only_so_many_empty_tables_stay_in_memory(harness):
    await harness.start(idle_tables=2)
    ada = await harness.person()
    tables = [(await ada.do(table_for())).room.table for _ in range(5)]
    assert list(harness.server.tables.loaded) == tables[3:]
    assert (await ada.do(requests.Enter(tables[0]))).room.table == tables[0]


async def test_time_to_finish_a_message_however_steadily_bytes_come(harness):
    await harness.start(message_seconds=0.2, hello_seconds=2)
    ada = await harness.person()
    bye = asyncio.create_task(ada.expect(reports.Bye))
    while not bye.done():
        ada.send(b" ")
        await asyncio.sleep(0.02)
    assert bye.result().code == "message-too-slow"


async def test_the_largest_unfinished_messages_go_when_all_together_pass_the_budget(harness):
    await harness.start(buffered_bytes=700_000)
    ada, eve, mal = [await harness.person(name) for name in ("Ada", "Eve", "Mal")]
    for client, size in (ada, 10_000), (eve, 500_000), (mal, 300_000):
        client.send(b'{"type": "ping"' + b" " * size)
    assert (await eve.farewell()).code == "buffers-full"
    for client in ada, mal:
        await client.ask(b"}\n", reports.Pong)


async def test_games_at_one_table(harness):
    await harness.start(games_per_table=1)
    (ada,) = await harness.seat()
    await ada.play()
    assert await ada.refusal(requests.Again()) == "too-many-games"


async def test_spectators(harness):
    await harness.start(spectators=1)
    _, ben = await harness.seat(table_for(seats=[None] * 3), people=2)
    await harness.visitor()
    assert await (await harness.person()).refusal(requests.Enter(harness.table)) == "table-full"
    assert (await harness.visitor(token=ben.token)).seat == 1


async def test_a_client_that_stops_reading_is_dropped(harness, caplog):
    await harness.start(unread_bytes=20_000, messages_per_second=10**6, lookups_per_second=10**6)
    (ada,) = await harness.seat(start=False)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", harness.listener.port))
        deaf.sendall(
            encode(requests.Hello(VERSION, "Deaf")) + encode(requests.Enter(harness.table))
        )
        await ada.until(lambda: len(ada.room.people) == 2)
        for _ in range(2000):
            if len((await ada.do(requests.Reset())).room.people) == 1:
                break
    assert any("stopped reading" in message for message in caplog.messages)


async def test_an_empty_table_leaves_memory_and_later_expires(harness):
    (ada,) = await harness.seat()
    await ada.do(requests.Exit())
    await harness.clock.advance(29)
    assert harness.server.tables.loaded
    await harness.clock.advance(1)
    assert not harness.server.tables.loaded
    await harness.start(keep_days=1)
    assert (await harness.visitor(token=ada.token)).seat == 0
    await harness.start(keep_days=0)
    assert await (await harness.person()).refusal(requests.Enter(harness.table)) == "no-such-table"
    assert harness.steps() == []


async def test_a_closed_table_and_its_connections_are_freed_without_the_collector(harness):
    await harness.start(tls=True)
    (ada,) = await harness.seat()
    await ada.play(lambda: ada.board["round"] == 2)
    left = weakref.WeakSet([*harness.server.tables.loaded.values(), *harness.sessions])
    assert len(left) == 2
    gc.disable()
    try:
        await harness.drop(ada)
        await harness.clock.advance(30)
        assert not left
    finally:
        gc.enable()


async def test_guests_cannot_use_up_their_hosts_connections(harness):
    server = await harness.start(connections=1)
    listener = await server.listen("127.0.0.1", 0, tls=True, table="any")
    await harness.person(listener=listener)
    assert (await (await harness.connect(listener)).farewell()).code == "too-many-connections"
    assert (await harness.person()).person
