"""What the home screen waits for. A new model belongs in `App`, which is made after it is shown."""

import subprocess
import sys

HOME = """
import sys, pathlib, turncoat.cli.app, turncoat.desktop.startup.launch
from PySide6 import QtCore
from turncoat.desktop.home_models import HomeModels
from turncoat.desktop.window import application
application()
HomeModels(pathlib.Path(sys.argv[1])).engine.close_window()
assert "Qt" not in vars(QtCore), "Making the enums of `Qt` takes 50 ms."
print(*sys.modules)
"""
LATER = (
    *("turncoat.server", "turncoat.phone", "turncoat.client.discovery", "turncoat.bots.catalog"),
    *("turncoat.presentation.presenter", "turncoat.desktop.table", "turncoat.desktop.navigation"),
    *("turncoat.desktop.keys", "turncoat.desktop.sounds", "multiprocessing"),
)
LIBRARIES = {"PySide6", "appnope", "shiboken6", "msgspec", "platformdirs", "turncoat"}
THEIR_HELPERS = {"shibokensupport", "signature_bootstrap", "typing_extensions"}
MOST_OWN_MODULES = 112


def test_the_home_screen_imports_only_what_it_shows(tmp_path):
    modules = subprocess.check_output([sys.executable, "-c", HOME, tmp_path], text=True).split()
    assert [name for name in modules if name.startswith(LATER)] == []
    assert sum(name.startswith("turncoat") for name in modules) <= MOST_OWN_MODULES
    packages = {name.partition(".")[0] for name in modules if not name.startswith("_")}
    assert packages - sys.stdlib_module_names - LIBRARIES <= THEIR_HELPERS
