"""Chromium, with touch at a phone's size, plays whole games against the app that hosts them."""

import asyncio

import pytest

from tests.desktop.apps import host, room
from tests.phone.browser import Phone, chromium
from turncoat.desktop.session import phone_hosting


async def play_along(user):
    """The host takes its first legal step each time."""
    while not (table := await user.turn(200)).ending:
        if table.choices:
            user.app.table_model.take(0)
        else:
            user.app.table_model.confirm()
    return table.ending


async def play_with_mishaps(phone, listener):
    """What is picked must survive a reload and a cut link."""
    turn = 0
    while await phone.turn():
        step = await phone.pick()
        assert await phone.faults() == []
        if turn % 12 == 2:
            await phone.page.reload()
        if turn % 12 == 7:
            async with phone.page.expect_websocket():
                phone.cut_off = True
                await listener.cut_connections()
            await phone.turn()
            phone.cut_off = False
        if turn % 12 in (2, 7):
            assert await phone.page.locator(".reach button").inner_text() == step
        await phone.confirm()
        turn += 1
    return turn


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("game", "bots", "locale"), [("traitor", (2, 3), "en-GB"), ("court", (), "de-DE")]
)
async def test_a_phone_plays_a_whole_game_beside_the_app(apps, monkeypatch, game, bots, locale):
    monkeypatch.setattr(phone_hosting, "DEFAULT_PHONE_PORT", 0)
    async with chromium() as browser:
        ada = await apps.launch("Ada")
        await host(ada, game)
        await ada.click("allowPhones")
        address = (await ada.find("phoneAddress")).property("text")
        phone = await Phone.open(browser, f"http://{address}", locale=locale)
        await phone.join("Maximiliane von Arnstedt")
        await ada.until(lambda: room(ada).seats[1].person)
        for seat in bots:
            ada.app.room.setBot(seat, "level1")
        await phone.turn_to("log")
        await phone.page.fill("#message", "/start" if bots else "/start alone")
        await ada.until(lambda: all(room(ada).seats[seat].bot for seat in bots))
        await phone.page.press("#message", "Enter")
        await phone.turn_to("play")

        listener = ada.app.phones.hosting.gateway.listener
        ending, turns = await asyncio.gather(play_along(ada), play_with_mishaps(phone, listener))
        assert turns > 7
        scores = await phone.page.locator(".page.play .list .badge.circle").all_inner_texts()
        assert scores == [str(standing.score) for standing in ending.standings]
        assert not [line for line in ada.app.log.lines if "lost the connection" in line.text]
        assert await phone.faults() == []

        await phone.press("Play again" if locale == "en-GB" else "Noch einmal")
        await ada.until(lambda: ada.app.live.table.room.ready == (1,))
        assert phone.errors == []
        await apps.quit(ada)
