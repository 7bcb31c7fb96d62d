"""Sheets and the table's frame in the smallest window, in German, and with the largest text."""

import pytest
from PySide6.QtCore import Qt

from tests.desktop.apps import to_front
from tests.desktop.legibility import faults, pixel_size, shown_texts


async def shrink(user, text_size):
    user.app.settings.update(language="de", text_size=text_size)
    await user.resize(900, 480)
    await to_front(user)


async def sheet_faults(user, *openers):
    for opener in openers:
        await user.click(opener)
    await user.settle()
    found = faults(user, "sheet")
    await user.press(Qt.Key.Key_Escape)
    return found


@pytest.mark.parametrize("text_size", [1, 1.3])
async def test_a_shared_table_and_its_sheets_can_be_read(apps, text_size):
    ada, *_ = await apps.table("Ben", "Cy")
    await shrink(ada, text_size)
    ada.app.room.configure(True, 120)
    found = faults(ada)
    await ada.click("start")
    await ada.find("timer")
    await ada.settle()
    found += faults(ada, "topBar") + faults(ada, "side")
    for openers in ["manage"], ["rules"], ["menu"], ["menu", "settings"], ["menu", "keys"]:
        found += await sheet_faults(ada, *openers)
    assert found == []


async def test_a_sheet_that_is_too_long_scrolls_by_keyboard(apps):
    def hidden():
        return ada.spot(ada.sees("copyLink"), y=1).y() > ada.spot(ada.sees("close"), y=0).y()

    ada, *_ = await apps.table("Ben", "Cy", "Di", "Ed", "Flo")
    await shrink(ada, 1.3)
    await ada.click("manage")
    await ada.find("close")
    await ada.settle()
    assert hidden()
    await ada.press(Qt.Key.Key_PageDown)
    assert not hidden()
    await ada.press(Qt.Key.Key_PageUp)
    assert hidden()
    await ada.tab_to("copyLink")
    assert not hidden()


async def test_all_text_of_the_frame_grows_with_the_setting(user):
    def sizes():
        parts = (shown_texts(user, name) for name in ("topBar", "side"))
        return {text.property("text"): pixel_size(user, text) for part in parts for text in part}

    await user.start_solo("traitor")
    await user.turn()
    normal = sizes()
    user.app.settings.setTextSize(1.3)
    largest = sizes()
    assert [text for text in normal.keys() & largest if largest[text] < 1.2 * normal[text]] == []
