"""Ways in, and what is said when one fails."""

import asyncio
import errno
import socket

import pytest
from msgspec.structs import replace

from tests.client.fake_server import FakeServer, listing
from tests.desktop.apps import (
    answer,
    at,
    button_beside,
    enter_address,
    host,
    open_table,
    room,
    rows,
    shows,
)
from turncoat.client.net import connect as connect_module
from turncoat.desktop.session import embedded_server
from turncoat.protocol.reports import Lobby


@pytest.fixture
def held():
    """A port that is taken, and at which nothing listens."""
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        yield sock


async def puppet_for(apps, **options):
    puppet = await FakeServer(**options).listen()
    apps.callback(puppet.close)
    return puppet


async def type_password(user, words, password):
    await user.until(lambda: user.question)
    await user.write("password", password)
    await answer(user, words)


async def test_each_failure_says_which_it_was(apps, held, monkeypatch):
    def look_up(host, port, family=0, type=0, proto=0, flags=0):  # noqa: A002
        return real(host, port, family, type, proto, socket.AI_NUMERICHOST)

    real = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    ben = await apps.launch("Ben")
    await enter_address(ben, "study:99999")
    await shows(ben, "“99999” is not a port.")

    stranger, newer = await puppet_for(apps), await puppet_for(apps, server="s2")
    stranger.greeting = b"HTTP/1.1 400 Bad Request\r\n"
    newer.greeting = replace(newer.greeting, version=99)
    closed = f"127.0.0.1:{held.getsockname()[1]}"
    for address, words in [
        ("  nowhere.invalid ", "No computer called “nowhere.invalid”"),
        (closed, "no server has been started"),
        (stranger.address, "is not a Turncoat server"),
        (newer.address, "Update the older one."),
    ]:
        await enter_address(ben, address)
        await answer(ben, words)
        assert ben.sees("address").property("text") == str(address)

    held.listen()
    await enter_address(ben, closed)
    await ben.click("stopWaiting")
    await at(ben, "home")
    monkeypatch.setattr(connect_module, "TIMEOUT_SECONDS", 0.1)
    monkeypatch.setattr(connect_module, "_connect", lambda *_: asyncio.Event().wait())
    await enter_address(ben, closed)
    await answer(ben, "a firewall may block")


async def test_a_taken_port_gives_way_and_a_password_is_asked_for(apps, held, monkeypatch):
    held.listen()
    monkeypatch.setattr(embedded_server, "DEFAULT_PORT", held.getsockname()[1])
    ada, ben = await apps.launch("Ada"), await apps.launch("Ben")
    address = await host(ada, password="open sesame")
    await enter_address(ben, address)
    await answer(ben, "This table asks for a password.", "cancel")
    await enter_address(ben, address)
    await type_password(ben, "This table asks", "open barley")
    await type_password(ben, "That password is wrong.", "open sesame")
    await at(ben, "table")
    assert ben.app.connection.where.address.port != embedded_server.DEFAULT_PORT


async def test_hosting_on_an_address_that_this_computer_lacks(apps, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    ada = await apps.launch("Ada")
    await ada.app.embedded.server()
    monkeypatch.setattr(socket, "create_server", refuse)
    await ada.click("traitor.host")
    await ada.click("go")
    await answer(ada, "no working network address 127.0.0.1")


async def test_a_lobby(apps):
    server = await apps.serve(password="sesame", spectators=0)
    ada, ben, cy = [await apps.launch(name) for name in ("Ada", "Ben", "Cy")]
    for user in ada, ben, cy:
        await enter_address(user, server.address)
        await type_password(user, "This server asks for a password.", "sesame")
        await shows(user, "There are no tables yet.")
    await ada.click("newTable")
    await open_table(ada, "Friday")
    await shows(ben, "1 of 4 seats taken · waiting")
    await ben.click("join.0")
    await ben.find("leave")
    await ben.click("start")
    await cy.until(lambda: not cy.sees("join.0"))
    await cy.click("watch.0")
    await answer(cy, "The table is full.")

    await ada.click("back")
    await shows(ben, "Ben now owns the table.")
    assert (await ada.find("watch.0")).property("caption") == "Continue"
    await ada.click("watch.0")
    await at(ada, "table")
    await ben.until(lambda: not room(ben).owner)
    assert (ada.table_model.seat, room(ada).owner) == (0, True)

    await ada.click("manage")
    await ada.click("deleteTable")
    await answer(ada, "Delete the table?")
    for user in ada, ben:
        await answer(user, "The table has been deleted.")
        await at(user, "lobby")
    assert rows(ada) == []
    await ada.click("back")
    await ada.click("joinByAddress")
    await shows(ada, f"{server.address} · Study")


async def test_a_changed_certificate_is_trusted_only_on_request(apps):
    server, ben = await apps.serve(), await apps.launch("Ben")
    await enter_address(ben, server.address)
    await at(ben, "lobby")
    await ben.click("back")
    server.tables.store.set_value("certificate", "")
    await server.close()
    await apps.serve(port=server.address.port)

    await ben.click("joinByAddress")
    await ben.click("recent.0")
    await answer(ben, "shows another certificate", "cancel")
    await ben.click("recent.0")
    await answer(ben, "shows another certificate")
    await at(ben, "lobby")


async def test_a_row_that_moves_keeps_its_focus_and_takes_no_stray_click(apps):
    puppet, ben = await puppet_for(apps), await apps.launch("Ben")
    a, b, c, d = (listing(name, table=name[0], game="traitor") for name in [*"abc", "the last"])
    await enter_address(ben, puppet.address)
    await ben.until(lambda: len(puppet.heard) == 2)
    puppet.say(Lobby((a, b, c)))
    await ben.tab_to("join.1")
    puppet.say(Lobby((d, c, b)))
    ben.sees("tables").setProperty("settleMs", 60_000)
    await shows(ben, "the last")
    assert ben.window.activeFocusItem().property("text").startswith("Join: b,")

    await ben.click("join.1")  # Aimed at b, where c now is.
    ben.sees("tables").setProperty("settleMs", 1)
    assert await button_beside(ben, "the last", "join") == "join.2"
    assert len(puppet.heard) == 2
    await ben.click("join.0")
    await ben.until(lambda: len(puppet.heard) == 3)
    assert puppet.heard[2].table == "b"


async def test_the_list_says_why_it_is_empty_and_solo_play_works(apps, monkeypatch):
    monkeypatch.setattr("turncoat.client.discovery.mdns.own_interfaces", lambda chosen: [])
    ada = await apps.launch("Ada")
    await shows(ada, "This computer has no working network address")
    await ada.start_solo("traitor")
    assert (await ada.turn()).choices
    listeners = (await ada.app.embedded.server())._listeners
    assert [listener.host for listener in listeners] == ["127.0.0.1"]
    assert not ada.app.embedded.hosting
