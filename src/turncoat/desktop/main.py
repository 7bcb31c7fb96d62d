"""The app's process: Qt, the event loop that it shares with asyncio, and a clean end."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import qasync
from PySide6.QtGui import QGuiApplication, QIcon

from turncoat import __version__
from turncoat.assets import asset
from turncoat.desktop.app import App
from turncoat.desktop.crashes import reporting
from turncoat.desktop.instance import Instance
from turncoat.folders import home

T = TypeVar("T")


def run(target: str) -> int:
    """Run the app until its window is closed. `target` is a link or a file to open, or empty."""
    application()
    instance = Instance(home())
    if instance.claim(target):
        try:
            run_in_qt(_live(instance, target))
        finally:
            instance.release()
    return 0


def application() -> QGuiApplication:
    if isinstance(existing := QGuiApplication.instance(), QGuiApplication):
        return existing
    QGuiApplication.setApplicationName("Turncoat")
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName("turncoat")
    made = QGuiApplication(sys.argv[:1])
    made.setQuitOnLastWindowClosed(False)  # The loop must outlast the window, for the clean-up.
    made.setWindowIcon(QIcon(str(asset("resources", "art", "icon.svg"))))
    return made


def run_in_qt(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(application())) as runner:
        return runner.run(work)


async def _live(instance: Instance, target: str) -> None:
    app = App(home())
    instance.asked = app.open
    for number in signal.SIGINT, signal.SIGTERM:
        with suppress(NotImplementedError):  # Windows has no such signals.
            asyncio.get_running_loop().add_signal_handler(number, app.ended.set)
    with reporting(app.shell, home() / "turncoat.log"):
        app.shell.spawn(app.start(target))
        await app.ended.wait()
        await app.close()
