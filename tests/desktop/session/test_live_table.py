"""No model depends on the order in which the models were made, or sets another's attributes."""

import ast
from pathlib import Path

import pytest

from tests.desktop.apps import finish_game, rows
from tests.desktop.study.test_lesson import follow, page
from turncoat import desktop
from turncoat.desktop.session.live_table import LiveTable


class ReversedSignal:
    """Calls the last subscriber first."""

    def __init__(self):
        self.slots = []
        self.connect, self.disconnect = self.slots.append, self.slots.remove

    def emit(self, *arguments):
        for slot in self.slots[::-1]:
            slot(*arguments[: slot.__code__.co_argcount - 1])


@pytest.fixture
async def ada(apps, monkeypatch):
    class ReversedLiveTable(LiveTable):
        def __init__(self):
            super().__init__()
            self.opened, self.updated, self.closed = (ReversedSignal() for _ in range(3))

    monkeypatch.setattr("turncoat.desktop.home_models.LiveTable", ReversedLiveTable)
    user = await apps.launch("Ada")
    assert len(user.app.live.updated.slots) >= 3
    return user


async def test_a_game_is_played_and_saved_with_the_subscribers_reversed(ada):
    await ada.start_solo("traitor", seats=3)
    await finish_game(ada)
    await ada.until(lambda: [row.finished for row in rows(ada)] == [True])
    [entry] = ada.app.game_list.entries.values()
    assert entry.scores == ada.frame.view.board.scores


async def test_a_lesson_starts_and_restarts_with_the_subscribers_reversed(ada):
    await ada.click("traitor.learn")
    assert await follow(ada, ada.click, until=2) == [0, 1, 2]
    ada.app.room.reset()
    await ada.click("answer.0")
    await ada.until(lambda: page(ada).page == 0 and page(ada).reading)
    assert await follow(ada, ada.click, until=2) == [0, 1, 2]
    assert rows(ada) == []


def foreign_assignments(source):
    """Such as `replay.remark = …` and `self._game_list.keeping = …`."""
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) != "self"
    ]


def test_no_object_assigns_an_attribute_of_another():
    assert foreign_assignments("self.a, self.b.c, d.e = f") == ["self.b.c", "d.e"]
    files = Path(desktop.__file__).parent.rglob("*.py")
    found = {name for file in files for name in foreign_assignments(file.read_text("utf-8"))}
    own_data = {  # Private structs of `PuzzleTable`, `Companions` and `Curtain`.
        *("attempt.answer", "attempt.stage", "attempt.taken"),
        *("companion.arrival", "companion.player", "companion.task", "lift.decision"),
    }
    own_server = {"server.name", "server.links.addresses"}  # Set up by `EmbeddedServer`.
    assert found <= {"sys.excepthook", "threading.excepthook", *own_data, *own_server}
