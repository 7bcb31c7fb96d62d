"""The self-test, on copies of the installation that lack or spoil one thing each."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import turncoat
from turncoat.assets import asset
from turncoat.folders import home
from turncoat.presentation.catalog import PRESENTERS


@pytest.fixture
def package(tmp_path):
    """Laid out as in the wheel."""
    package = tmp_path / "site" / "turncoat"
    shutil.copytree(Path(turncoat.__file__).parent, package)
    for folder in "ui", "resources":
        shutil.copytree(asset(folder), package / folder, dirs_exist_ok=True)
    return package


AS_ON_WINDOWS = """
import os, sys, psutil
from turncoat.cli import main

def unlink(name, *, dir_fd=None, unlink=os.unlink):
    maps = psutil.Process().memory_maps() if sys.platform == "linux" else ()
    if os.path.basename(name) in {os.path.basename(each.path) for each in maps}:
        raise PermissionError("A mapped file cannot be deleted.")
    unlink(name, dir_fd=dir_fd)

os.unlink = unlink
sys.exit(main(["self-test", "--offscreen"]))
"""


def self_test(package):
    scratch = package.parents[1] / "scratch"
    scratch.mkdir()
    variables = {
        "PYTHONPATH": str(package.parent),
        "PYTHONUTF8": "1",
        **dict.fromkeys(["TMPDIR", "TEMP"], str(scratch)),
    }
    command = [sys.executable, "-c", AS_ON_WINDOWS]
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )
    assert list(scratch.glob("turncoat-*")) == []
    assert list(home().iterdir()) == []
    return done


def replace(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def test_a_whole_installation_passes_with_every_game(package):
    done = self_test(package)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("a game, its review") == len(PRESENTERS)
    assert done.stdout.endswith("The self-test has passed.\n")


def warn_in_qml(package):
    replace(package / "ui/controls/Label.qml", "\nText {", "\nText {\nopacity: nonsense\n")


def lose_a_qml_module(package):
    replace(package / "ui/controls/FilePickerDialog.qml", "QtQuick.Dialogs", "QtQuick.Lost")


def lose_the_window(package):
    (package / "ui/Root.qml").unlink()


def lose_a_sound(package):
    (package / "resources/sounds/end.wav").unlink()


def lose_zeroconf(package):
    (package.parent / "zeroconf.py").write_text("raise ImportError('no compiled module')")


def spoil_the_workers(package):
    replace(
        package / "bots/workers.py", "    signal.signal(", "    os._exit(1)\n    signal.signal("
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (warn_in_qml, "nonsense is not defined"),
        (lose_a_qml_module, '"QtQuick.Lost" is not installed'),
        (lose_the_window, "Root.qml"),
        (lose_a_sound, "end.wav"),
        (lose_zeroconf, "no compiled module"),
        (spoil_the_workers, "in which bots think"),
    ],
)
def test_it_fails_and_names_the_cause(package, spoil, cause):
    spoil(package)
    done = self_test(package)
    assert done.returncode == 1, done.stdout + done.stderr
    assert cause in done.stdout.partition("FAILED")[2]
    assert done.stdout.endswith("The self-test has failed.\n")
