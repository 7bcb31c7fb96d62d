import subprocess
import sys

PRELOAD = """
from PySide6.QtGui import QFontDatabase
from turncoat.desktop.window import Engine, application
application()
engine = Engine(preload=True)
print(*QFontDatabase.families(), *engine.window.property("games"), sep="\\n")
engine.close_window()
"""


def test_the_window_loads_its_typefaces_and_the_covers_without_any_model():
    done = subprocess.run(
        [sys.executable, "-c", PRELOAD], capture_output=True, text=True, check=False
    )
    assert {"Source Sans Pro", "Source Serif Pro", "traitor", "court"} <= {*done.stdout.split("\n")}
    assert (done.returncode, done.stderr) == (0, "")
