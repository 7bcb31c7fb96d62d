"""Starts the app in three steps: the window, the home screen, and the rest.

Python imports for each step while Qt, which needs no GIL, loads and draws the one before.
"""

import gc
import sys
from importlib import import_module

from PySide6.QtCore import QEventLoop, QThread, QTimer

from turncoat.desktop.startup.single_instance import SingleInstance
from turncoat.desktop.window import Engine, application
from turncoat.folders import home

SWITCH_SECONDS = 0.0005
"""How long the window waits for the GIL while another thread imports. Python's default is 5 ms."""
_FRAME_MS = 200
"""A window that opens minimised draws no frame, so the wait for one must end by itself."""
_HOLD_INPUT = QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents
"""Clicks and keys are kept, and delivered once all the models exist."""


def run(target: str) -> int:
    """Run the app until its window is closed. `target` is a link or a file to open, or empty."""
    gc.disable()  # Imports make no garbage, and looking for some takes a tenth of their time.
    sys.setswitchinterval(SWITCH_SECONDS)
    application()
    instance = SingleInstance(home())
    if not instance.claim(target):
        return 0
    try:
        importing = _Import("turncoat.desktop.home_models")
        try:
            engine = Engine(home() / "window.ini", preload=True)
        finally:
            importing.finish()
        from turncoat.desktop.home_models import HomeModels

        models = HomeModels(home(), engine)
        _await_frame(engine)
        _Import("turncoat.desktop.startup.event_loop").finish()
        from turncoat.desktop.startup.event_loop import run_app

        run_app(models, instance, target)
    finally:
        instance.release()
    return 0


class _Import(QThread):
    """PySide makes a class on first use, unlocked. So the main thread uses no new one meanwhile."""

    def __init__(self, module: str) -> None:
        super().__init__()
        self._module, self._loop = module, QEventLoop()
        self.finished.connect(self._loop.quit)
        self.start()

    def run(self) -> None:
        import_module(self._module)

    def finish(self) -> None:
        """Qt goes on working until the module is there."""
        self._loop.exec(_HOLD_INPUT)
        self.wait()


def _await_frame(engine: Engine) -> None:
    loop = QEventLoop()
    engine.window.frameSwapped.connect(loop.quit)
    QTimer.singleShot(_FRAME_MS, loop, loop.quit)
    loop.exec(_HOLD_INPUT)
