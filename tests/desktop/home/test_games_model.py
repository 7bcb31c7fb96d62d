"""“Your games”, and the files that go in and out."""

import json

from PySide6.QtCore import QCoreApplication, QMetaObject, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from tests.desktop.apps import answer, at, finish_game, host, room, rows, shows, view_of
from tests.desktop.user import LEFT, NO_MODIFIER, outside_tasks
from tests.games.samples import RECORDS
from turncoat.games import read_record, replay

RECORD = RECORDS / "examples" / "traitor-3-tie.json"


def nearly_over():
    plain = json.loads(RECORD.read_bytes())
    return plain | {"steps": plain["steps"][:-8]}


async def finish_a_game(apps):
    file = apps.folder / "nearly over.turncoat"
    file.write_text(json.dumps(nearly_over()))
    ada = await apps.launch("Ada", target=str(file))
    await ada.click("playFromHere")
    await ada.until(lambda: ada.app.live.table and room(ada).stage != "waiting")
    await finish_game(ada)
    return ada


async def stored(user):
    """How many rows the app's server has of each kind."""
    database = (await user.app.embedded.server()).tables.store.connection
    parts = "tables", "steps", "records"
    return {part: database.execute(f"SELECT count(*) FROM {part}").fetchone()[0] for part in parts}


async def go_home(user):
    await user.click("back")
    await at(user, "home")
    await user.until(user.app.shell._navigation.done)


async def drop(user, url):
    data = QMimeData()
    data.setUrls([url])
    facts = Qt.DropAction.CopyAction, data, LEFT, NO_MODIFIER
    for event in QDragEnterEvent(QPointF(300, 300), *facts), QDropEvent(QPointF(300, 300), *facts):
        await outside_tasks(QCoreApplication.sendEvent, user.window, event)


async def test_a_game_is_listed_exported_and_deleted(apps):
    ada = await finish_a_game(apps)
    await ada.click("again")
    await ada.until(lambda: room(ada).stage == "playing")
    await ada.turn()
    await go_home(ada)
    await ada.click("allGames")
    assert [row.finished for row in rows(ada)] == [False, True]
    assert len(ada.app.results.by_key) == 1

    for row in rows(ada):
        file = apps.folder / f"{row.finished} #1 100% é.turncoat"
        ada.app.games.save(row.key, QUrl.fromLocalFile(file).toString())
        if not row.finished:
            await answer(ada, "does not count in your record")
        await shows(ada, f"Saved as {file}.")
        assert replay(read_record(file.read_bytes())).state.finished == row.finished

    await ada.click("delete.1")
    await answer(ada, "gone for good", "cancel")
    await ada.click("delete.1")
    await answer(ada, "gone for good")
    await ada.until(lambda: len(rows(ada)) == 1)
    assert (await stored(ada))["records"] == 0
    await ada.click("delete.0")
    await answer(ada, "gone for good")
    await ada.until(lambda: not rows(ada))
    assert not any((await stored(ada)).values())
    await apps.quit(ada)
    assert not list((apps.folder / "Ada" / "games").iterdir())


async def test_the_file_dialogs(apps, monkeypatch):
    async def accept():
        await ada.until(lambda: dialogs() and dialogs()[0].property("visible"))
        await outside_tasks(QMetaObject.invokeMethod, dialogs()[0], "accept")

    def dialogs():
        pickers = [item for item in ada.items() if item.objectName() == "filePicker"]
        return [dialog for picker in pickers if (dialog := picker.property("item"))][::-1]

    monkeypatch.setattr("pathlib.Path.home", lambda: apps.folder)
    ada = await apps.launch("Ada")
    await ada.start_solo("traitor")
    await go_home(ada)
    await ada.click("allGames")
    await ada.click("export.0")
    await accept()
    await answer(ada, "hidden cards")
    await shows(ada, "Saved as")
    assert read_record((apps.folder / rows(ada)[0].file).read_bytes()).game == "traitor"


async def test_tables_without_a_game_do_not_pile_up(apps):
    ada = await apps.launch("Ada")
    await host(ada)
    await go_home(ada)
    assert not any((await stored(ada)).values())
    await ada.start_solo("traitor")
    (first,) = ada.app.game_list.entries
    await ada.click("reset")
    await answer(ada, "Reset the table?")
    await ada.until(lambda: len(entries := ada.app.game_list.entries) == 1 and first not in entries)
    await go_home(ada)
    assert len(rows(ada)) == 1


async def test_games_whose_entries_are_lost_come_back(apps):
    ada = await finish_a_game(apps)
    await go_home(ada)
    assert (await stored(ada))["tables"] == 0
    await ada.start_solo("traitor")
    await ada.turn()
    before = view_of(ada)
    await go_home(ada)
    listed = rows(ada)
    await apps.quit(ada)
    first, second = (apps.folder / "Ada" / "games").glob("*.json")
    first.unlink()
    second.write_text('{"format": 1, "wher')

    ada = await apps.launch("Ada")
    await answer(ada, f"{second}.damaged-1")
    assert rows(ada) == listed
    await ada.click("continue.0")
    await at(ada, "table")
    assert view_of(ada) == before


async def test_a_record_is_opened_and_continued(apps):
    mailed = apps.folder / "from #1 100% é.json"
    mailed.write_text(json.dumps(nearly_over(), indent=3), encoding="utf-16", newline="\r\n")
    ada = await apps.launch("Ada", target=str(mailed))
    await ada.find("scrubber")
    board = ada.frame.view.board
    await go_home(ada)
    await drop(ada, QUrl.fromLocalFile(mailed))
    await ada.click("playFromHere")
    await ada.until(lambda: ada.app.live.table and room(ada).stage == "playing")
    await ada.turn()
    assert ada.frame.view.board.round >= board.round > 1

    before, plain = view_of(ada), nearly_over()
    for text, cause in [
        (json.dumps(plain)[:200], "cut"),
        ('{"name": "x"}', "not a"),
        (json.dumps(plain | {"format": 9}), "newer"),
    ]:
        mailed.write_text(text)
        await drop(ada, QUrl.fromLocalFile(mailed))
        await answer(ada, cause)
    assert view_of(ada) == before
