"""The file dialog that Qt draws for desktops without one."""

import sys

import pytest
from PySide6.QtCore import QMetaObject, QObject, QUrl

from tests.desktop.apps import shows
from tests.desktop.user import outside_tasks


def part(user, name):
    return user.app.shell.findItem(user.window, name)


def picker_of(user, title):
    return next(
        i for i in user.window.findChildren(QObject, "filePicker") if i.property("title") == title
    )


async def open_dialog(user, title):
    picker = picker_of(user, title)
    await outside_tasks(QMetaObject.invokeMethod, picker, "open")
    return await user.until(lambda: picker.property("item"))


def save_button(user):
    buttons = [o for o in user.window.findChildren(QObject) if o.inherits("QQuickButton")]
    return next(button for button in buttons if button.property("text") == "Save")


@pytest.mark.parametrize("name", ["Games #1", "Who? 100%25"])
async def test_any_folder_is_listed_saved_in_and_remembered(user, tmp_path, monkeypatch, name):
    folder = tmp_path / (name.replace("?", "") if sys.platform == "win32" else name)
    folder.mkdir()
    for file in "a.toml", "b.toml", "c.toml":
        (folder / file).touch()
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    await user.click("traitor.play")
    await user.find("go")

    dialog = await open_dialog(user, "Save the standard components")
    await user.settle()
    dialog.setProperty("currentFolder", QUrl.fromLocalFile(folder))
    await user.until(lambda: part(user, "fileDialogListView").property("count") == 3, 5)
    await user.settle()
    assert part(user, "fileNameTextField").property("text") == "traitor.toml"
    assert save_button(user).isEnabled()
    await outside_tasks(QMetaObject.invokeMethod, save_button(user), "click")
    await shows(user, "Saved as")
    assert (folder / "traitor.toml").exists()

    dialog = await open_dialog(user, "Choose a components file")
    assert dialog.property("currentFolder").toLocalFile() == folder.as_posix()
    await user.until(lambda: part(user, "fileDialogListView").property("count") == 4, 5)
