"""Chat in the real window: what arrives, what can be copied, and where the reader stays."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.desktop.apps import enter_address, host, join, room, say, shows, to_front
from tests.protocol.test_text import SCOTLAND
from turncoat.client.table import MAX_TALK
from turncoat.presentation import talk
from turncoat.presentation.bidi import isolate
from turncoat.presentation.i18n import ENGLISH
from turncoat.protocol.parts import Line
from turncoat.protocol.reports import Said

SARAH = "שרה"


def text_item(user, words):
    return next(
        item
        for item in user.items()
        if item.inherits("QQuickTextEdit") and words in item.property("text")
    )


async def copied(user):
    QGuiApplication.clipboard().clear()
    await user.press(Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    return QGuiApplication.clipboard().text()


async def drag_over(user, words):
    await user.until(lambda: user.window.grabWindow() and user.reads(words))
    item = text_item(user, words)
    await user.drag(user.spot(item, 0.005, 0.1), user.spot(item, 0.99, 0.9))


async def test_chat_and_log_can_be_copied(apps):
    ada, ben = await apps.table("Ben")
    await say(ben, "https://example.org/a")
    await say(ada, "Thanks")
    await shows(ada, "Thanks")
    await drag_over(ada, "example.org")
    assert await copied(ada) == "https://example.org/a"

    await ada.click("page.log")
    assert await copied(ada) == ""
    await ada.press(Qt.Key.Key_Escape)
    await drag_over(ada, "Ben takes a seat.")
    assert await copied(ada) == "Ben takes a seat."

    await ada.click("page.log")
    ada.sees("log").forceActiveFocus()
    assert "Ben takes a seat.\nBen: https://example.org/a\n" in await copied(ada)


async def test_errors_can_be_copied(user):
    await enter_address(user, "no such:address:at all")
    fault = (await user.find("fault")).property("text")
    await drag_over(user, fault)
    assert await copied(user) == fault

    await user.press(Qt.Key.Key_Escape)
    user.app.shell.spawn(user.app.shell.inform("Title", f"{isolate(SARAH)} is gone."))
    await user.find("question")
    assert await copied(user) == f"{SARAH} is gone."


async def test_a_hebrew_name_and_a_flag_arrive_whole(apps):
    ada, sarah = await apps.launch("Ada"), await apps.launch(SARAH)
    await join(sarah, await host(ada))
    await say(sarah, f"Hello {SCOTLAND}")
    await shows(ada, f"Hello {SCOTLAND}")

    line = text_item(ada, "\u2069 has come in.")
    start, end = (line.positionToRectangle(at).x() for at in (3, line.property("length")))
    assert start < 40 < end


def test_names_are_isolated_in_sentences_and_lists():
    assert ENGLISH("{name} wins.", name=SARAH) == f"\u200e\u2068{SARAH}\u2069 wins."
    assert ENGLISH.listed(["Zoë", isolate(SARAH)]) == f"Zoë and \u200e\u2068{SARAH}\u2069"


async def test_a_reader_who_has_scrolled_back_stays_there_at_the_start(apps):
    ada, _ = await apps.table("Ben")
    table = (await ada.app.embedded.server()).tables.get(room(ada).table)
    for number in range(260):
        table.chat(room(ada).seats[1].person, f"Line {number}.")
    await shows(ada, "Line 259.")
    await to_front(ada)
    await ada.tab_to("log")
    while not ada.reads("Line 40."):
        await ada.press(Qt.Key.Key_PageUp)
    place = ada.spot(text_item(ada, "Line 40."))

    await ada.click("start")
    await ada.until(lambda: ada.table_model.scene)
    await ada.settle()
    assert ada.spot(text_item(ada, "Line 40.")) == place


async def test_a_new_line_is_the_only_one_that_is_worded_and_drawn(apps, monkeypatch):
    def hear(number):
        ada.app.live.apply(Said(Line(0, f"Line {number}", "Ben")))

    ada, _ = await apps.table("Ben")
    for number in range(MAX_TALK):
        hear(number)
    worded, word, changes = [], talk._sentence, []
    monkeypatch.setattr(talk, "_sentence", lambda *given: worded.append(1) or word(*given))
    ada.app.log.rowsInserted.connect(lambda _, first, last: changes.append(last - first + 1))
    ada.app.log.dataChanged.connect(lambda *_: changes.append("reworded"))

    for number in range(MAX_TALK, MAX_TALK + 150):
        hear(number)

    assert worded == changes == [1] * 150
    assert MAX_TALK <= len(ada.app.log.lines) < MAX_TALK + 150
    assert ada.app.log.lines[-1].text == f"Line {MAX_TALK + 149}"


async def test_the_turn_timer_does_not_follow_the_date(apps, monkeypatch):
    ada, _ = await apps.table("Ben")
    ada.app.room.configure(False, 120)
    await ada.until(lambda: room(ada).options.turn_seconds)
    # The date jumps between the making of the deadline and its reading.
    earlier = time.time() - 600
    monkeypatch.setattr(time, "time", lambda: earlier)
    await ada.click("start")
    await ada.find("timer")
    assert 60 < int(ada.texts("timer")[0].split()[0]) < 140
