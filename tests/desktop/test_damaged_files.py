"""Damaged files and unexpected errors."""

import json
from pathlib import Path

import pytest

from tests.desktop.apps import answer, at, rows
from turncoat.bots.levels import ALIASES
from turncoat.desktop.settings_file import Preferences, load_preferences
from turncoat.desktop.startup.crash_log import reporting

FORMATS = Path(__file__).parent / "formats"


def test_settings_of_format_1(tmp_path):
    expected = Preferences(
        name="Zoë",
        language="en",
        animation=0.5,
        pace=2,
        text_size=1.3,
        sound=False,
        selection_place={"traitor": (0.25, 0.75)},
        bots={"court": (ALIASES["easy"], ALIASES["hard"])},
        met=("court",),
    )
    file, text = tmp_path / "settings.json", (FORMATS / "settings-1.json").read_text("utf-8")
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        file.write_text(text, encoding, newline="\r\n")
        assert load_preferences(file) == (expected, None)


@pytest.mark.parametrize(
    ("key", "value"), [("textSize", 2), ("sound", "no"), ("met", [1]), ("language", "\ud800")]
)
def test_a_bad_setting_costs_only_itself(tmp_path, key, value):
    file = tmp_path / "settings.json"
    file.write_text(json.dumps({"format": 1, "name": "Zoë", "pace": 2, key: value}))
    preferences, problem = load_preferences(file)
    assert preferences == Preferences(name="Zoë", pace=2)
    assert (problem.code, problem.facts["keys"]) == ("settings-reset", key)


async def test_settings_saved_as_ansi_are_left_to_be_saved_again(apps):
    file, text = apps.folder / "Ada" / "settings.json", '{"format": 1, "name": "Zoë"}'
    file.parent.mkdir()
    file.write_text(text, "cp1252")
    ada = await apps.launch("Ada")
    await answer(ada, "settings.json: this is not UTF-8 text. Save it again")
    ada.app.settings.update(sound=False)
    assert file.read_text("cp1252") == text


async def test_damaged_files_are_set_aside_and_play_goes_on(apps):
    home = apps.folder / "Ada"
    files = [home / name for name in ("settings.json", "servers.json", "server/games.sqlite")]
    (home / "server").mkdir(parents=True)
    for file in files:
        file.write_bytes(b"\xff{ not what it was" * 100)
    ada = await apps.launch("Ada")
    for file in files:
        await answer(ada, f"{file}.damaged-1")
        assert (
            file.with_name(f"{file.name}.damaged-1").read_bytes() == b"\xff{ not what it was" * 100
        )
    ada.app.settings.update(animation=0, pace=0, sound=False)
    await ada.start_solo("traitor")
    assert (await ada.turn()).choices


async def test_newer_settings_are_left_as_they_are(apps):
    file = apps.folder / "Ada" / "settings.json"
    file.parent.mkdir()
    file.write_text('{"format": 2}')
    ada = await apps.launch("Ada")
    await answer(ada, "from a newer Turncoat")
    await ada.write("name", "Ada")
    assert (ada.app.settings.name, file.read_text("utf-8")) == ("Ada", '{"format": 2}')


async def test_one_damaged_game_hides_no_other_and_can_be_deleted(apps, caplog):
    ada = await apps.launch("Ada")
    for _ in range(2):
        await ada.start_solo("traitor")
        await ada.turn()
        await ada.click("back")
    server = await ada.app.embedded.server()
    table = ada.app.game_list.entries[rows(ada)[0].key].table
    server.tables.loaded[table].close()
    with server.tables.store.transaction() as database:
        database.execute("UPDATE steps SET step = '{' WHERE table_id = ?", (table,))
    await ada.click("continue.0")
    await answer(ada, "is damaged and cannot be loaded")
    await ada.until(lambda: len(rows(ada)) == server.tables.store.count() == 1)
    await ada.click("continue.0")
    await at(ada, "table")
    caplog.clear()


async def test_an_unexpected_error_is_logged_and_shown(apps, caplog, qtlog, monkeypatch):
    ada = await apps.launch("Ada")
    monkeypatch.setattr(ada.app.navigator, "switch_to", lambda destination: 1 / 0)
    log, nowhere = apps.folder / "turncoat.log", apps.folder / "missing" / "turncoat.log"
    await ada.click("traitor.play")
    for file, words in (log, "The details are in"), (nowhere, "The details could not be saved in"):
        with reporting(ada.app.shell, file), qtlog.disabled():
            await ada.click("go")
            await answer(ada, f"ZeroDivisionError: division by zero\n\n{words} {file}.")
    assert "navigator.py" in log.read_text("utf-8")
    caplog.clear()
