"""What a screen reader is given, and whether text can be read."""

import re
import sys
from importlib import import_module
from random import Random
from typing import NamedTuple

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor

from tests.desktop.apps import host, join, say, shows
from tests.desktop.court.staging import sit
from tests.presentation.court.positions import find
from turncoat.assets import asset
from turncoat.presentation.catalog import PRESENTERS

Role, Text = QAccessible.Role, QAccessible.Text
PASSWORD_ECHO = 2

# The colours of text, and the grounds on which each is used.
PAIRINGS = {
    "text": ["table", "panel", "raised", "edge", "eagle", "rose"],
    "dim": ["table", "panel", "raised", "edge"],
    "gold": ["table", "panel", "raised", "edge"],
    "brightGold": ["panel", "raised", "edge"],
    "warning": ["panel", "raised"],
    "ink": ["paper", "paperShade", "gold", "brightGold"],
    "dimInk": ["paper", "paperShade"],
    "paper": ["ink"],
}


class Node(NamedTuple):
    name: str
    role: Role
    description: str
    checked: bool


def heard(user):
    """What Qt's accessibility interface tells of each visible item."""
    nodes, pending = {}, [QAccessible.queryAccessibleInterface(user.window)]
    while pending:
        face = pending.pop()
        if not face.state().invisible:
            words = face.text(Text.Name), face.text(Text.Description)
            nodes[face.object()] = Node(words[0], face.role(), words[1], face.state().checked)
            pending += filter(None, map(face.child, range(face.childCount())))
        shiboken6.invalidate(face)  # Or PySide takes the next object at this address for it.
    return nodes


def assert_all_controls_are_named(user):
    nodes = heard(user)
    controls = [item for item in user.items() if item.activeFocusOnTab() and item.isEnabled()]
    assert controls
    for item in controls:
        assert item in nodes, item
        assert nodes[item].name, item
        assert nodes[item].role != Role.NoRole, item


@pytest.mark.parametrize("game", PRESENTERS)
async def test_everything_in_a_game_has_a_name_and_turns_are_announced(user, game):
    perform = import_module(f"tests.desktop.{game}.moves").perform
    announced = []
    user.app.shell.announced.connect(announced.append)
    assert_all_controls_are_named(user)
    await user.start_solo(game)
    prompts = set()

    def listen(table_model):
        if table_model.prompt.headline not in prompts:
            prompts.add(table_model.prompt.headline)
            user.lay_out()
            assert_all_controls_are_named(user)
            assert heard(user)[user.window.activeFocusItem()].name
        assert table_model.prompt.headline in announced
        return False

    table_model = await user.play(perform, Random(0).choice, until=listen)

    await user.find("again")
    assert_all_controls_are_named(user)
    results = [line.text for line in user.app.log.lines if line.kind in ("result", "heading")]
    assert set(results) - {"Round 1"} <= set(announced)
    told = [line for line in user.app.log.lines if line.kind == "event" and line.text in announced]
    assert {line.seat for line in told} >= set(range(len(user.frame.names)))
    names = [node.name for node in heard(user).values()]
    assert table_model.ending.headline in names


async def test_chat_and_notices_are_announced_once(apps):
    ada = await apps.launch("Ada")
    address, announced = await host(ada), []
    ada.app.shell.announced.connect(announced.append)
    ben = await apps.launch("Ben")
    await join(ben, address)
    await say(ben, "Good luck")
    await shows(ada, "Good luck")

    assert announced.count("Ben: Good luck") == announced.count("Ben has come in.") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere they are Qt's announcements.")
async def test_announcements_reach_orca_as_one_notification(user):
    def notifications():
        return [node.name for node in heard(user).values() if node.role == Role.Notification]

    user.app.shell.announced.emit("Rose wins.")
    user.app.shell.announced.emit("Pick a card.")
    await user.until(notifications)

    assert notifications() == ["Rose wins.\nPick a card."]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Orca needs it.")
async def test_a_field_is_described_by_its_text_but_a_password_is_not(user):
    await user.click("traitor.host")
    (await user.find("tablePassword")).setProperty("echoMode", PASSWORD_ECHO)
    await user.write("tablePassword", "open sesame")
    await user.write("title", "Friday")
    await user.press(Qt.Key.Key_Tab)

    nodes = heard(user)
    assert nodes[user.sees("title")].description == "Friday"
    assert nodes[user.sees("tablePassword")].description == ""


async def test_what_is_chosen_is_checked_once_a_screen_reader_starts(user):
    await user.click("traitor.play")
    await user.click("seats.3")
    QAccessible.setActive(True)
    try:
        nodes = heard(user)
        assert [nodes[user.sees(f"seats.{count}")].checked for count in (3, 4)] == [True, False]
        await user.click("seats.4")
        assert not heard(user)[user.sees("seats.3")].checked
    finally:
        QAccessible.setActive(False)


async def test_the_arrow_keys_read_the_log_line_by_line(user):
    match, step = find(lambda step, state, _: state.round == 3 and step.type == "bribe")
    await sit(user, match, step.seat)
    log = await user.find("log")
    await user.until(lambda: user.window.grabWindow() and log.property("atYEnd"))
    await user.tab_to("log")
    announced, lines = [], [line.text for line in user.app.log.lines]
    user.app.shell.announced.connect(announced.append)

    for key in [Qt.Key.Key_Up] * 25 + [Qt.Key.Key_Down]:
        await user.press(key)

    assert announced == [*lines[:-26:-1], lines[-24]]
    assert lines[-24] in user.texts("log")


async def test_territories_and_cards_tell_their_state(user):
    await user.start_solo("traitor")
    perform = import_module("tests.desktop.traitor.moves").perform
    await user.play(perform, Random(0).choice, until=lambda table_model: table_model.scene.offer)
    nodes, ring = heard(user), user.frame.view.board.ring

    for at, place in enumerate(ring):
        node = nodes[user.sees(f"territory.{at}")]
        assert node.role == Role.Button
        assert node.name.lower().startswith(f"{place.land}, held by {place.house}")
        assert ("Farm of" in node.name) == bool(place.building)

    await user.tab_to("forecast")
    assert ".." not in nodes[user.sees("forecast")].name

    name = f"card.{user.table_model.scene.offer[0].role}"
    card = nodes[user.sees(name)]
    assert (card.role, card.checked) == (Role.CheckBox, False)
    await user.click(name)
    assert heard(user)[user.sees(name)].checked


@pytest.mark.parametrize(
    "opener", ["settings", "keys", "joinByAddress", "allGames", "traitor.host", "court.rules"]
)
async def test_every_dialog_is_named_and_reached_and_left_by_keyboard(user, opener):
    await user.key(opener)
    await user.until(lambda: not user.sees(opener) or not user.sees(opener).isEnabled())
    user.lay_out()
    assert_all_controls_are_named(user)

    await user.press(Qt.Key.Key_Escape)
    await user.until(lambda: user.sees(opener) and user.sees(opener).isEnabled())


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_contrast_meets_wcag_aa():
    theme = asset("ui", "theme", "Theme.qml").read_text("utf-8")
    colours = dict(re.findall(r'property color (\w+): "(#\w+)"', theme))
    for text, grounds in PAIRINGS.items():
        for ground in grounds:
            dark, light = sorted([luminance(colours[text]), luminance(colours[ground])])
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (text, ground)


def test_only_two_controls_draw_text_and_they_draw_no_markup():
    texts = {file.name: file.read_text("utf-8") for file in asset("ui").rglob("*.qml")}
    del texts["Preload.qml"]  # It only loads the typefaces, before the theme exists.
    users = {name for name, text in texts.items() if re.search(r"\bText(Edit)? \{", text)}
    formats = {name: re.findall(r"textFormat: \w+\.(\w+)", text) for name, text in texts.items()}
    assert users == {"Label.qml", "SelectableText.qml"}
    assert {name: found for name, found in formats.items() if found} == {
        name: ["PlainText"] for name in users
    }
