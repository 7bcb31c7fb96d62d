"""“Let phones join” in the real window."""

# ruff: noqa: F811 (a fixture is imported)

import asyncio
from types import SimpleNamespace

import pytest
import zxingcpp
from PySide6.QtGui import QImage
from yarl import URL

from tests.desktop.apps import answer, at, host, room, shows
from tests.phone.plain_phone import phone, seated  # noqa: F401
from turncoat.client.address import Address
from turncoat.desktop.session import phone_hosting
from turncoat.protocol.requests import Create, Invite
from turncoat.server.server import Server


@pytest.fixture(autouse=True)
def _any_port(monkeypatch):
    monkeypatch.setattr(phone_hosting, "DEFAULT_PHONE_PORT", 0)


async def scan(user):
    """What a camera reads from the window."""
    await user.find("phoneCode")
    await user.settle()
    picture = user.window.grabWindow().convertToFormat(QImage.Format.Format_Grayscale8)
    (found,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return SimpleNamespace(url=found.text, base=str(URL(found.text).origin()))


async def test_a_phone_joins_by_the_code_on_the_screen_until_the_table_closes(apps, phone):
    ada = await apps.launch("Ada")
    await host(ada, password="secret")
    await shows(ada, "plain HTTP")
    assert not ada.app.phones.hosting.gateway
    await ada.click("allowPhones")
    link = await scan(ada)
    assert link.url == f"http://{ada.sees('phoneAddress').property('text')}"
    assert ada.app.phones.hosting.gateway.listener.host == "127.0.0.1"
    await seated(phone(link), "Ben")
    await ada.until(lambda: room(ada).seats[1].name == "Ben")
    await ada.resize(800, 450)
    assert await scan(ada) == link

    ada.app.navigator.leave()
    await answer(ada, "Close the game")
    await ada.until(lambda: not ada.app.phones.hosting.gateway)
    with pytest.raises(ConnectionRefusedError):
        await asyncio.open_connection("127.0.0.1", URL(link.url).port)

    # Another table's gateway does not lead to the first one, which is still stored.
    await at(ada, "home")
    await host(ada)
    await ada.click("allowPhones")
    other = await scan(ada)
    assert (await phone(other).get(other.base + URL(link.url).path)).status == 404
    await ada.click("allowPhones")
    await answer(ada, "Shut phones out?")
    await ada.until(lambda: not (ada.app.phones.hosting.gateway or ada.sees("phoneCode")))


async def test_port_code_and_seat_outlast_a_restart_of_the_app(apps, phone):
    ada = await apps.launch("Ada")
    await host(ada)
    ada.app.phones.allow(True)
    ben = await seated(phone(link := await scan(ada)), "Ben")
    await ada.click("start")
    await ada.until(lambda: room(ada).stage == "playing")
    await apps.quit(ada)
    ada = await apps.launch("Ada")
    ada.app.navigator.resume(next(iter(ada.app.game_list.entries)))
    await ada.until(lambda: ada.app.phones.describe().link == link.url)
    assert (await ben.join("Ben"))["seat"] == 1


@pytest.mark.parametrize("url", ["https://games.example/", None])
async def test_a_servers_table_has_its_link_if_it_serves_browsers(apps, url):
    server = Server(None)
    apps.push_async_callback(server.close)
    server.phone_url = url
    port = (await server.listen("127.0.0.1", 0, tls=True)).port
    table = server.open_table(Create("court", "Club", (None, None)))
    ada = await apps.launch("Ada", target=Address("127.0.0.1", port, table).link)
    await at(ada, "table")
    assert bool(ada.sees("allowPhones")) == bool(url)
    if url:
        ada.app.connection.send(Invite(phones=True))
        assert (await scan(ada)).url == url + server.tables.get(table).state.invitation
        assert not ada.reads("plain HTTP")
        assert not ada.app.phones.hosting.gateway
