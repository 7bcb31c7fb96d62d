"""Inviting by a link, and over the internet, with a router that forwards nothing."""

import asyncio
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from tests.client.router.mock_router import PUBLIC, mock_router
from tests.desktop.apps import answer, at, enter_address, host, open_table, room, rows, shows
from tests.desktop.legibility import faults
from turncoat.client.address import Address, parse_address
from turncoat.client.net import connect
from turncoat.client.router.mapping import PortMapping
from turncoat.desktop.session import internet_access
from turncoat.desktop.table import invite_model


@pytest.fixture
async def router(monkeypatch):
    """What is sent to its public address arrives where it says it forwards to."""
    direct = connect._connect

    async def through_router(family, place):
        if place[0] == "127.0.0.1":
            return await direct(family, place)
        if place[0] == PUBLIC and (entry := router.ports.get(place[1])):
            return await direct(family, ("127.0.0.1", int(entry["NewInternalPort"])))
        raise ConnectionRefusedError

    monkeypatch.setattr(internet_access, "INTERNET_PORT", 0)
    monkeypatch.setattr(connect, "_connect", through_router)
    async with mock_router(monkeypatch) as router:
        yield router


async def copied_link(user):
    await user.click("copyLink")
    return QGuiApplication.clipboard().text()


async def test_a_guest_comes_over_the_internet_and_returns_with_continue(router, apps):
    ada = await apps.launch("Ada")
    address = await host(ada, password="open sesame")
    assert router.searches == 0
    await ada.click("internet")
    await shows(ada, "Open to the internet")
    link = parse_address(await copied_link(ada))
    assert (link.host, link.others) == (PUBLIC, (parse_address(address),))
    assert not ada.reads(link.secret)
    assert list(router.ports) == [ada.app.invite.internet.port]
    needs_secret = ada.app.embedded.guest_listener.config.needs_secret
    assert (needs_secret("2a00:1:2:3::/64"), needs_secret("192.168.1.7")) == (True, False)

    ben = await apps.launch("Ben", target=replace(link, others=()).link)  # From another house.
    await at(ben, "table")
    await ben.until(lambda: ben.app.invite.describe().link == link.link)
    await ada.until(lambda: sum(bool(seat.person) for seat in room(ada).seats) == 2)
    await ada.click("start")
    await ben.until(lambda: room(ben).stage == "playing")
    await apps.quit(ben)
    await apps.quit(ada)
    assert router.ports == {}

    ada, ben = await apps.launch("Ada"), await apps.launch("Ben")
    await shows(ben, "Waiting for the host")
    ben.app.nearby.discovery.locate = lambda server: []
    ben.app.shell.cancelNavigation()
    await at(ben, "home")
    ada.app.navigator.resume(rows(ada)[0].key)
    await answer(ada, "This table was open to the internet.")
    ben.app.navigator.resume(rows(ben)[0].key)
    await at(ben, "table")
    assert room(ben).seated
    assert ben.app.connection.where.address == link.place


async def test_a_link_gives_a_seat_while_one_is_free(apps):
    ada = await apps.launch("Ada")
    ada.app.navigator.host("court", 2, "", "", "", False, 0)
    await at(ada, "table")
    link = await copied_link(ada)
    await shows(ada, "Bots will fill")
    ben = await apps.launch("Ben", target=link)
    await ben.until(lambda: ben.sees("chat") and room(ben).seated)
    await ada.until(lambda: not ada.reads("Bots will fill"))
    cy = await apps.launch("Cy", target=link)
    await shows(cy, "You can stay and watch.")


async def test_the_local_link_is_not_copied_while_the_router_is_asked(router, apps, monkeypatch):
    ada = await apps.launch("Ada")
    await host(ada)
    internet = ada.app.invite.internet
    monkeypatch.setattr(PortMapping, "request", lambda _: asyncio.Event().wait())
    await ada.settle()
    place = ada.sees("copyLink").x()
    await ada.click("internet")
    await ada.until(lambda: internet.asking and ada.reads("Asking the router"))
    await ada.settle()
    assert ada.sees("copyLink").x() == place
    assert "The link changes" in ada.sees("copyLink").property("reason")


async def test_a_refusal_is_explained_and_the_port_can_be_forwarded_by_hand(router, apps):
    router.refusal = lambda asked: 606
    ada = await apps.launch("Ada")
    await host(ada)
    await ada.click("internet")
    await shows(ada, "The router refuses to open a port (606 No).")
    ada.app.settings.update(language="de", text_size=1.3)
    await ada.resize(900, 480)
    await ada.settle()
    assert faults(ada) == []
    ada.app.settings.update(language="en", text_size=1)
    await ada.resize(1280, 800)
    await ada.write("publicAddress", "localhost")
    await ada.click("openByHand")
    await shows(ada, "to their own computer")
    ada.sees("publicAddress").setProperty("text", "Ada.example")
    await ada.click("openByHand")
    await shows(ada, "Open to the internet")
    link = parse_address(await copied_link(ada))
    assert link.place == Address("ada.example", ada.app.invite.internet.port)
    await ada.click("internet")
    await ada.until(lambda: "ada.example" not in ada.app.invite.describe().link)


async def test_a_permanent_port_is_closed_at_the_next_start(router, apps):
    router.refusal = lambda asked: asked["NewLeaseDuration"] != "0" and 725
    ada = await apps.launch("Ada")
    await host(ada)
    await ada.click("internet")
    await shows(ada, "This router sets no time limit")
    ada.app.invite.internet._mapping = None  # As in a crash, nothing is given back.
    await apps.quit(ada)
    assert router.ports
    ada = await apps.launch("Ada")
    await ada.until(lambda: not router.ports)


async def test_an_invitation_never_says_localhost(apps, monkeypatch):
    monkeypatch.setattr(invite_model, "own_addresses", lambda interface: ["192.168.1.20"])
    server, ada = await apps.serve(), await apps.launch("Ada")
    await enter_address(ada, server.address)
    await at(ada, "lobby")
    await ada.click("newTable")
    await open_table(ada, password="open sesame")
    await ada.until(lambda: "secret=" in ada.app.invite.describe().link)
    link = parse_address(await copied_link(ada))
    assert link.place == Address("192.168.1.20", server.address.port)
    assert link.fingerprint == server.fingerprint
    server.links.addresses = lambda: ["games.example:4000"]
    await shows(ada, "turncoat://games.example:4000/")
