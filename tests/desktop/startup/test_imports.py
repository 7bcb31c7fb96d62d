"""What the home screen waits for. A new model belongs in `App`, which is made after it is shown."""

import subprocess
import sys

HOME = """
import sys, turncoat.cli.app, turncoat.desktop.startup.launch, turncoat.desktop.home_models
print(*sys.modules)
"""
LATER = (
    *("turncoat.server", "turncoat.phone", "turncoat.client.discovery", "turncoat.bots.catalog"),
    *("turncoat.presentation.presenter", "turncoat.desktop.table", "turncoat.desktop.navigator"),
    *("turncoat.desktop.keys", "turncoat.desktop.sounds"),
)
LIBRARIES = {"PySide6", "shiboken6", "msgspec", "platformdirs", "turncoat"}
THEIR_HELPERS = {"shibokensupport", "signature_bootstrap", "typing_extensions"}
MOST_OWN_MODULES = 112


def test_the_home_screen_imports_only_what_it_shows():
    modules = subprocess.check_output([sys.executable, "-c", HOME], text=True).split()
    assert [name for name in modules if name.startswith(LATER)] == []
    assert sum(name.startswith("turncoat") for name in modules) <= MOST_OWN_MODULES
    packages = {name.partition(".")[0] for name in modules if not name.startswith("_")}
    assert packages - sys.stdlib_module_names - LIBRARIES <= THEIR_HELPERS
