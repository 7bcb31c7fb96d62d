"""Chromium, with touch at a phone's size, plays whole games against the app that hosts them."""

import asyncio

import pytest

from tests.desktop.apps import host, room
from tests.phone.browser import Phone, chromium
from tests.phone.screens import plain
from turncoat.desktop.session import phone_hosting
from turncoat.games import GAMES
from turncoat.protocol.requests import Arrange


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
        if turn in (2, 9):
            await phone.page.reload()
        if turn in (4, 7):
            async with phone.page.expect_websocket():
                phone.cut_off = True
                await listener.cut_connections()
            await phone.turn()
            phone.cut_off = False
        if turn in (2, 4, 7, 9):
            assert await phone.page.locator(".reach button").inner_text() == step
        await phone.confirm()
        turn += 1
    return turn


def shortened(game):
    """Half the usual rounds, which still bring every kind of moment."""
    rounds = 3 if game == "court" else {"three_players": 4, "four_players": 4}
    return plain(GAMES[game].standard) | {"rounds": rounds}


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("game", "players", "locale"), [("traitor", 3, "en-GB"), ("court", 2, "de-DE")]
)
async def test_a_phone_plays_a_whole_game_beside_the_app(apps, monkeypatch, game, players, locale):
    monkeypatch.setattr(phone_hosting, "DEFAULT_PHONE_PORT", 0)
    async with chromium() as browser:
        ada = await apps.launch("Ada")
        await host(ada, game)
        ada.app.connection.send(Arrange(game, players, shortened(game)))
        for seat in range(2, players):
            ada.app.room.setBot(seat, "level1")
        await ada.until(lambda: len(room(ada).seats) == players)
        await ada.click("allowPhones")
        address = (await ada.find("phoneAddress")).property("text")
        phone = await Phone.open(browser, f"http://{address}", locale=locale)
        await phone.join("Maximiliane von Arnstedt")
        await phone.press("Start")

        listener = ada.app.phones.hosting.gateway.listener
        ending, turns = await asyncio.gather(play_along(ada), play_with_mishaps(phone, listener))
        assert turns > 9
        scores = await phone.page.locator(".page.play .list .badge.circle").all_inner_texts()
        assert scores == [str(standing.score) for standing in ending.standings]
        assert not [line for line in ada.app.log.lines if "lost the connection" in line.text]
        assert await phone.faults() == []

        await phone.press("Play again" if locale == "en-GB" else "Noch einmal")
        await ada.until(lambda: ada.app.live.table.room.ready == (1,))
        assert phone.errors == []
        await apps.quit(ada)
