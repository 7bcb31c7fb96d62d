"""Coming in: hello, passwords, TLS, the lobby, and listeners for guests."""

import asyncio
import socket
import subprocess
import sys

import pytest

from tests.namespaces import lan
from tests.server.raw_client import table_for
from turncoat.protocol import reports, requests
from turncoat.protocol.constants import VERSION
from turncoat.server import registry
from turncoat.server.storage.database import FILE


@pytest.mark.parametrize(
    ("first", "code"),
    [
        (requests.Hello(VERSION + 1, "Ada"), "other-version"),
        (b'{"type": "hello", "version": 9, "name": {"given": "Ada"}}\n', "other-version"),
        (requests.Peek(0), "other-version"),
        (requests.Browse(), "hello-first"),
        (b"GET / HTTP/1.1\r\n", "message-not-json"),
        (requests.Hello(VERSION, " \u200b"), "name-empty"),
        (requests.Hello(VERSION, "x" * 25), "name-too-long"),
        (b"x" * 5000, "message-too-large"),
    ],
)
async def test_a_bad_first_message_ends_the_connection(harness, first, code):
    bye = await (await harness.connect()).farewell(first)
    assert (bye.code, bye.retry) == (code, False)


async def test_a_bad_later_message_is_only_refused(harness):
    ada = await harness.person()
    assert await ada.refusal(b"{]\n") == "message-not-json"
    assert await ada.refusal(b'{"type": "dance"}\n') == "message-unknown"
    assert await ada.refusal(requests.Hello(VERSION, "Ben")) == "already-greeted"
    await ada.do(b'{"type": "browse", "from": "a later version"}\n')


async def test_the_servers_password_is_checked_and_guesses_are_slowed(harness, monkeypatch):
    monkeypatch.setattr("turncoat.server.limits.SECONDS_PER_GUESS", 1000)
    await harness.start(password="sésame")
    assert (await harness.person(password="se\u0301same ")).greeting.password

    async def refusal(password):
        hello = requests.Hello(VERSION, "Eve", password=password)
        return (await (await harness.connect()).farewell(hello)).code

    assert [await refusal(guess) for guess in (None, *"abcde")] == ["server-password"] * 6
    assert await refusal("sésame") == "too-many-guesses"


async def test_a_tables_password_is_needed_by_all_but_its_players(harness):
    ada, ben = await harness.person(), await harness.person("Ben")
    table = (await ada.do(table_for(password="sesame"))).room.table
    assert await ben.refusal(requests.Enter(table)) == "table-password"
    assert await ben.refusal(requests.Enter(table, "x")) == "table-password"
    await ben.do(requests.Enter(table, "sesame"), requests.Sit(), requests.Start())
    await ben.do(requests.Exit(), requests.Enter(table))
    await harness.close()
    stored = (harness.data / FILE).read_bytes()
    assert table.encode() in stored
    assert not any(secret.encode() in stored for secret in ("sesame", ada.token, ben.token))


async def test_the_id_and_the_certificate_outlast_a_restart(harness):
    seen = set()
    for _ in range(2):
        await harness.start(tls=True)
        client = await harness.connect()
        certificate = client.writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
        seen.add((client.greeting.server, certificate))
    assert [server for server, _ in seen] == [harness.server.id]


async def test_plain_text_at_a_tls_listener_is_told_nothing(harness):
    await harness.start(tls=True)
    reader, writer = await asyncio.open_connection("127.0.0.1", harness.listener.port)
    writer.write(b'{"type": "hello", "version": 1, "name": "Ada"}\n')
    assert await reader.read() == b""
    writer.close()


async def test_the_lobby_follows_the_tables(harness):
    reader = await harness.connect()
    assert (await reader.ask(requests.Peek(VERSION), reports.Lobby)).tables == ()
    assert await reader.refusal(table_for()) == "peek-only"
    await harness.seat(table_for("court", [None] * 4), people=2)
    await harness.visitor()
    while not (tables := (await reader.expect(reports.Lobby)).tables) or not tables[0].watching:
        pass
    (table,) = tables
    assert (table.stage, table.seats, table.taken, table.round) == ("playing", 4, 2, 1)
    await harness.start()
    (stored,) = (await (await harness.person()).ask(requests.Browse(), reports.Lobby)).tables
    assert (stored.table, stored.taken, stored.watching) == (harness.table, 2, 0)
    assert harness.server.tables.loaded == {}


async def test_finished_tables_do_not_crowd_an_older_one_out_of_the_lobby(harness, monkeypatch):
    monkeypatch.setattr(registry, "MAX_LISTED", 1)
    unfinished = (await harness.start()).open_table(table_for())
    (ada,) = await harness.seat(table_for("court", (None, "easy")))
    await ada.play()
    for _ in "in memory", "stored":
        lobby = await (await harness.person()).ask(requests.Browse(), reports.Lobby)
        assert [listing.table for listing in lobby.tables] == [unfinished]
        await harness.start()


async def test_what_was_sent_before_hanging_up_is_done_and_answered(harness):
    ada = await harness.person()
    ada.send(table_for(), requests.Sit(), requests.Say("Bye"))
    ada.writer.write_eof()
    await ada.until(lambda: ada.talk and ada.talk[-1].text == "Bye")
    assert await ada.reader.read() == b""


async def test_a_server_with_a_password_shows_no_tables_without_it(harness):
    server = await harness.start(password="sesame")
    server.open_table(table_for())
    peeker = await harness.connect()
    assert (await peeker.ask(requests.Peek(VERSION), reports.Lobby)).tables == ()


async def test_guests_reach_one_table_only(harness):
    (host,) = await harness.seat(table_for("court", (None, "easy")))
    await host.play()
    private, shared = harness.table, harness.server.open_table(table_for())
    listener = await harness.server.listen("127.0.0.1", 0, tls=True, table=shared)
    guest = await harness.person(token=host.token, listener=listener)
    assert guest.greeting.table == shared
    peeked = await (await harness.connect(listener)).ask(requests.Peek(VERSION), reports.Lobby)
    assert peeked == await guest.ask(requests.Browse(), reports.Lobby)
    assert [listing.table for listing in peeked.tables] == [shared]
    assert await guest.refusal(requests.Enter(private)) == "no-such-table"
    assert await guest.refusal(requests.Export(private, host.room.match)) == "no-such-table"
    assert await guest.refusal(table_for()) == "guests-cannot-create"
    await guest.do(requests.Enter(shared))
    assert await guest.refusal(requests.Delete(shared)) == "guests-cannot-create"


async def test_a_listener_that_closes_tells_its_own_guests(harness):
    (host,) = await harness.seat(start=False)
    listener = await harness.server.listen("127.0.0.1", 0, tls=True, table=harness.table)
    guest = await (await harness.person("Ben", listener=listener)).do(requests.Enter(harness.table))
    await listener.close()
    bye = await guest.farewell()
    assert (bye.code, bye.retry) == ("host-closed", True)
    assert len((await host.do()).room.people) == 1
    with pytest.raises(ConnectionRefusedError):
        await harness.connect(listener)
    await harness.server.close()
    bye = await host.farewell()
    assert (bye.code, bye.retry) == ("server-stopped", True)


async def test_a_taken_port_raises(harness):
    server = await harness.start()
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match=r"\d"):
        await server.listen("127.0.0.1", taken.getsockname()[1], tls=False)


async def test_a_name_is_listened_on_at_one_port(harness):
    listener = await (await harness.start()).listen("localhost", 0, tls=False)
    assert (await harness.connect(listener, host="localhost")).greeting.server == harness.server.id


async def test_a_table_that_is_not_stored_leaves_no_trace(harness):
    (ada,) = await harness.seat(table_for(solo=True), stored=False)
    assert (ada.room.stage, harness.steps()) == ("playing", [])
    await ada.do(requests.Exit())
    await harness.clock.advance(30)
    assert await ada.refusal(requests.Enter(harness.table)) == "no-such-table"


AT_ALL_ADDRESSES = """
import asyncio
from tests.server.raw_client import RawClient
from turncoat.server.server import Server
async def main():
    listener = await Server(None).listen(None, 0, tls=True)
    hosts = "10.77.0.1", "::1"
    clients = [await RawClient.connect(listener.port, tls=True, host=host) for host in hosts]
    print(*sorted(session.address for session in listener.config.connections.sessions))
asyncio.run(main())
"""


def test_no_host_means_every_ipv4_and_ipv6_address():
    with lan(1) as (computer,):
        server = computer.start(sys.executable, "-c", AT_ALL_ADDRESSES, stdout=subprocess.PIPE)
        assert server.communicate()[0].split() == [b"10.77.0.1", b"::1"]
