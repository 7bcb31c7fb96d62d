"""The app, given the behaviour of macOS."""

import pytest
from PySide6.QtCore import Qt

from tests.desktop.user import launched
from turncoat.folders import home


def tab_stops(user):
    stops, item = [], user.window.contentItem().nextItemInFocusChain(True)
    while item and item not in stops:
        stops.append(item)
        item = item.nextItemInFocusChain(True)
    return stops


@pytest.fixture
def hints(qapp):
    yield qapp.styleHints()
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


async def test_tab_and_the_arrow_keys_reach_the_buttons(hints):
    text_and_lists = Qt.TabFocusBehavior(
        Qt.TabFocusBehavior.TabFocusTextControls.value
        | Qt.TabFocusBehavior.TabFocusListControls.value
    )
    hints.setTabFocusBehavior(text_and_lists)
    async with launched(home()) as user:
        await user.start_solo("traitor")
        await user.turn()
        await user.tab_to("rules")
        await user.press(Qt.Key.Key_Right)
        assert user.window.activeFocusItem() != user.sees("rules")
        assert len(tab_stops(user)) > 20
        hints.setTabFocusBehavior(text_and_lists)
        assert len(tab_stops(user)) < 5


async def test_the_list_of_keys_names_the_command_key(user):
    await user.press(Qt.Key.Key_F1)
    await user.until(lambda: user.reads("Ctrl+Z"))
    next(item for item in user.items() if item.property("mac") is False).setProperty("mac", True)
    await user.until(lambda: user.reads("⌘Z"))
    assert user.reads("⌃⌘F")
    assert not user.reads("Ctrl")
