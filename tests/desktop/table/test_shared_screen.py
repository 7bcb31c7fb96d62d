"""The shared screen shows no secret, and needs nobody at the keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QWindow

from tests.desktop.apps import answer, at, room, shows
from tests.desktop.table.sharing import (
    hidden_words,
    host_against_easy_bots,
    match_at,
    one_round_court,
    play_until,
)
from tests.phone.screens import conquered
from tests.presentation.positions import NAMES
from turncoat.desktop.table import shared_screen_model
from turncoat.presentation.presenter import Frame


async def share_screen(user):
    await user.press(Qt.Key.Key_F5)
    await user.find("sharedScreen")


@pytest.mark.parametrize("game", ["traitor", "court"])
async def test_a_host_with_a_seat_shows_the_room_only_what_a_spectator_is_told(apps, game):
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, game)
    await ada.click("start")
    await play_until(lambda: ada.frame.view.legal and ada.frame.view.board.seats[0].hand, ada)
    match = await match_at(ada)

    await share_screen(ada)
    assert ada.window.visibility() == QWindow.Visibility.FullScreen
    said, spectators = await hidden_words(ada, match)
    assert said == spectators
    assert ada.reads("Ada: press Escape to play here.")
    assert ada.table_model.choices == []

    await ada.press(Qt.Key.Key_Escape)
    await ada.find("topBar")
    assert ada.window.visibility() == QWindow.Visibility.Windowed
    assert ada.frame.view == match.view(0)


async def test_a_result_goes_on_by_itself(apps, monkeypatch):
    monkeypatch.setattr(shared_screen_model, "RESULT_MS", 1)
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, "traitor")
    await ada.click("start")
    await play_until(lambda: ada.table_model.must_confirm, ada)
    await share_screen(ada)
    await ada.until(lambda: not ada.app.live.table.turn.confirming)
    assert not ada.frame.confirming


@pytest.mark.parametrize("panel", ["ranking", "ending"])
async def test_an_early_end_says_why(apps, panel):
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, "traitor")
    await ada.click("start")
    await play_until(lambda: ada.frame.view.legal, ada)
    if panel == "ranking":
        await share_screen(ada)
    model = ada.app.table_model
    frame = Frame(conquered().view(None), NAMES)
    model.show(replace(model.snapshot, frame=frame, notes=("",) * 4, characters=(None,) * 4))
    await ada.until(lambda: ada.sees(panel))
    assert any("holds the whole ring." in text for text in ada.texts(panel))


async def test_it_frees_the_seat_for_a_phone_shows_the_code_and_ends_with_the_score(apps):
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, "court", one_round_court(apps.folder))
    await ada.click("shareScreen")
    await answer(ada, "free your seat", "answer.1")
    await at(ada, "shared")
    await ada.until(lambda: not room(ada).seated)
    await ada.click("allowPhones")
    await ada.find("phoneCode")

    await ada.click("leaveSharedScreen")
    await ada.click("join")
    await ada.until(lambda: room(ada).seated)
    await ada.click("start")
    await ada.until(lambda: room(ada).stage == "playing")
    await play_until(lambda: ada.table_model.ending, ada)
    await share_screen(ada)
    await shows(ada, "Score after one game")
    assert "Ada" in ada.texts("eveningScore")
    assert not ada.reads("You win")
    assert ada.reads("The next game begins when all players are ready.")
    assert ada.sees("phoneCode")
