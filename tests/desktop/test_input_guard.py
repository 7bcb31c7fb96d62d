"""No step is taken by a double click, a held key, or typing that was meant for something else."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from tests.desktop.apps import host, join, room, to_front
from tests.desktop.solo_tables import sit_before
from tests.desktop.traitor.moves import perform
from tests.desktop.user import LEFT, NO_MODIFIER, outside_tasks
from turncoat.desktop import input_filter, keys
from turncoat.protocol.requests import Kick

Key = Qt.Key


async def quick_click(user, spot):
    """With delays given, QTest does not keep two clicks apart in time."""
    await outside_tasks(QTest.mousePress, user.window, LEFT, NO_MODIFIER, spot, 10)
    await outside_tasks(QTest.mouseRelease, user.window, LEFT, NO_MODIFIER, spot, 10)


async def send_key(user, key, text="", *, modifiers=NO_MODIFIER, code=0, repeat=False, up=True):
    kinds = [QEvent.Type.KeyPress, QEvent.Type.KeyRelease]
    for kind in kinds[::-1] if repeat else kinds[: 1 + up]:
        event = QKeyEvent(kind, key, modifiers, code + keys.SCAN_CODE_OFFSET, 0, 0, text, repeat)
        await outside_tasks(QCoreApplication.sendEvent, user.window, event)


async def sit_at_result_as_builder(user):
    def builder_plays(step, state):
        return step.type == "play" and state.board(step.seat).seats[step.seat].role == "builder"

    await sit_before(user, "traitor-3-building-moved", builder_plays)
    await perform(user, user.click, user.table_model.choices[0].step)
    await user.until(lambda: user.table_model.must_confirm)


def may_pass(user):
    return any(choice.step.type == "pass" for choice in user.table_model.choices)


async def test_the_second_half_of_a_double_click_misses_a_button_that_has_just_come(user):
    await sit_at_result_as_builder(user)
    crest = user.spot(await user.find("crest"))
    await quick_click(user, crest)
    await user.until(lambda: may_pass(user))
    button = await user.find("pass")
    shift = crest - user.spot(button)
    button.setPosition(button.position() + shift.toPointF())

    await quick_click(user, crest)
    assert may_pass(user)

    await outside_tasks(QTest.mouseClick, user.window, LEFT, NO_MODIFIER, crest, 450)
    assert not may_pass(user)


async def test_a_double_click_on_join_seats_you(apps):
    ada, ben = await apps.launch("Ada"), await apps.launch("Ben")
    await join(ben, await host(ada))
    spot = ben.spot(await ben.find("join"))
    await quick_click(ben, spot)
    await ben.find("leave")
    await quick_click(ben, spot)
    await ben.say("Am I seated?")
    await ada.until(lambda: ada.reads("Am I seated?"))
    assert room(ben).seated


async def test_quick_clicks_on_a_button_that_stays_the_same_all_count(user):
    button = await user.find("settings")
    clicks = []
    button.activated.connect(lambda: clicks.append(1))
    user.app.engine.singletonInstance("Turncoat", "Ui").blockSignals(True)
    for _ in range(3):
        await quick_click(user, user.spot(button))
    assert len(clicks) == 3


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
async def test_a_held_key_is_one_action(user, key):
    await sit_at_result_as_builder(user)
    await user.tab_to("crest")
    await user.press(key)
    await user.until(lambda: may_pass(user) and user.window.activeFocusItem().property("offered"))
    before = user.frame.view.events
    for _ in range(5):
        await send_key(user, key, repeat=True)
    await user.settle()
    assert may_pass(user)
    assert user.frame.view.events == before


async def test_a_repeat_that_qt_does_not_flag_is_known_by_its_time(user):
    async def send(kind, milliseconds):
        event = QKeyEvent(kind, Key.Key_Return, NO_MODIFIER, 36, 0, 0)
        event.setTimestamp(milliseconds)
        await outside_tasks(QCoreApplication.sendEvent, user.window, event)

    await user.tab_to("keys")
    await send(QEvent.Type.KeyPress, 1000)
    await user.until(lambda: user.window.activeFocusItem().objectName() == "close")
    await send(QEvent.Type.KeyRelease, 1600)
    await send(QEvent.Type.KeyPress, 1600)
    assert user.sees("close")

    await send(QEvent.Type.KeyRelease, 1620)
    await send(QEvent.Type.KeyPress, 1700)
    assert not user.sees("close")


async def test_a_held_letter_repeats_in_a_field(user):
    await user.write("name", "")
    await send_key(user, Key.Key_A, "a", up=False)
    await send_key(user, Key.Key_A, "a", repeat=True)
    assert user.sees("name").property("text") == "aa"


async def test_typing_in_the_chat_does_not_dismiss_the_notice_of_a_removal(apps, monkeypatch):
    async def type_text(text):
        for char in text:
            await send_key(ben, Key.Key_Return if char == "\r" else ord(char.upper()), char)
            clock.now += 0.3

    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(input_filter, "time", SimpleNamespace(monotonic=lambda: clock.now))
    ada, ben = await apps.table("Ben")
    await to_front(ben)
    await ben.click("chat")
    await type_text("so what")
    ada.app.connection.send(Kick(room(ada).seats[1].person))
    await ben.until(lambda: ben.window.activeFocusItem().objectName() == "answer.0")

    await type_text(" I wanted to say\r")
    await ben.settle()
    assert ben.question

    clock.now += input_filter.TYPING_PAUSE_SECONDS
    await type_text("\r")
    await ben.until(lambda: not ben.question)


async def test_shortcuts_work_with_a_russian_layout(apps):
    ada, _ = await apps.table("Ben", started=True)
    await to_front(ada)
    await ada.until(lambda: ada.table_model.scene)
    await send_key(ada, 0x422, "\u0442", code=49)
    assert ada.sees("notebook")

    await send_key(ada, 0x415, "\u0435", code=20)
    chat = ada.sees("chat")
    assert (chat.hasActiveFocus(), chat.property("text")) == (True, "")
    await send_key(ada, 0x415, "\u0435", code=20)
    assert chat.property("text") == "\u0435"

    control = Qt.KeyboardModifier.ControlModifier
    await send_key(ada, 0x424, modifiers=control, code=30)
    assert chat.property("selectedText") == "\u0435"
    await send_key(ada, 0x411, modifiers=control, code=51)
    await ada.find("textSize")


@pytest.fixture(scope="session")
def screen(qapp):
    return QTest.createTouchDevice()


async def touch(user, screen, name):
    spot = user.spot(await user.find(name))

    def send(action):
        sequence = QTest.touchEvent(user.window, screen, False)
        getattr(sequence, action)(0, spot, user.window).commit()

    await outside_tasks(send, "press")
    await outside_tasks(send, "release")


async def test_a_tap_on_what_cannot_be_used_says_why(apps, screen):
    _, ben = await apps.table("Ben")
    await touch(ben, screen, "reset")
    await ben.find("tip")
    assert ben.texts("tip") == [room(ben).reasons.reset]


async def test_a_resting_finger_points_and_a_tap_clicks(user, screen, monkeypatch):
    monkeypatch.setattr(input_filter, "HOLD_MS", 0)
    step = await sit_before(user, "traitor-3-tie", lambda step, _: step.type == "conflict")
    name = f"territory.{step.at}"
    await touch(user, screen, name)
    assert user.sees(name).property("pointed")
    assert step in user.frame.view.legal

    monkeypatch.setattr(input_filter, "HOLD_MS", 10**6)
    await touch(user, screen, name)
    assert step not in user.frame.view.legal
