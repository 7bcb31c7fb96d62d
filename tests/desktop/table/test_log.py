"""The log in the real window."""

import pytest
from PySide6.QtCore import Qt

from tests.desktop.court.staging import show, sit
from tests.presentation.court.positions import find, frame_of

WIDE_NAMES = tuple(letter * 24 for letter in "WMQO")


@pytest.mark.parametrize("number", [2, 6])
async def test_the_newest_line_stays_in_sight_when_all_lines_are_worded_anew(user, number):
    match, step = find(lambda step, state, _: state.round == number and step.type == "bribe")
    await sit(user, match, step.seat)
    log = await user.find("log")

    def shows_the_end():
        user.window.grabWindow()
        return log.property("atYEnd")

    await user.until(shows_the_end)

    show(user, frame_of(match, step.seat, WIDE_NAMES))

    await user.until(shows_the_end, seconds=2)
    assert user.app.log.lines[-1].text in user.texts("log")


async def test_a_reader_who_has_scrolled_back_is_left_there(user):
    match, step = find(lambda step, state, _: state.round == 6 and step.type == "bribe")
    await sit(user, match, step.seat)
    log = await user.find("log")
    await user.until(lambda: user.window.grabWindow() and log.property("atYEnd"))
    await user.tab_to("log")
    await user.press(Qt.Key.Key_PageUp)
    place = log.property("contentY")

    newest = user.app.log.lines[-1]
    match.take(step)
    show(user, frame_of(match, step.seat, user.frame.names))
    assert user.app.log.lines[-1] != newest
    await user.settle()

    assert not log.property("atYEnd")
    assert log.property("contentY") == place


async def test_a_solo_log_does_not_say_who_started_the_game(user):
    await user.start_solo("traitor")
    await user.turn()
    assert user.app.log.lines
    assert [line for line in user.app.log.lines if line.kind == "notice"] == []
