"""Runs the self-test's checks on a real app. Any warning, from QML or from Python, fails it."""

import asyncio
import logging
import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler, qVersion

from turncoat import __version__
from turncoat.desktop.app import App
from turncoat.desktop.home_models import HomeModels
from turncoat.desktop.selftest.checks import Check, CheckFailed, SelfTest
from turncoat.desktop.settings_file import Preferences, save_preferences
from turncoat.desktop.startup.crash_log import reporting
from turncoat.desktop.startup.event_loop import run_in_qt
from turncoat.desktop.window import application
from turncoat.problems import Problem, printable

_MOST_SHOWN = 10
_SYSTEM_CATEGORIES = ("qt.qpa", "qt.accessibility", "qt.dbus", "qt.rhi", "qt.scenegraph")
"""In these Qt remarks on the desktop and its drivers, which are no part of the installation."""
_QT_NOISE = "QUnifiedTimer::stopAnimationDriver: driver is not running"
"""Qt now and then stops its own animation clock twice, and says so."""


def run(home: Path) -> bool:
    """Print a line for each check, up to the first that fails, and tell whether all passed."""
    qt = application()
    # A system's own dialog could not be closed from here, and it is Qt's that can be incomplete.
    qt.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    if sys.platform != "linux":  # The packages leave out the styles that Qt would choose there.
        os.environ["QT_QUICK_CONTROLS_STYLE"] = "Fusion"
    print(f"Turncoat {__version__}, Qt {qVersion()} on {qt.platformName()}", flush=True)
    quick = Preferences(language="en", animation=0, pace=0, sound=False)
    save_preferences(home / "settings.json", quick)
    with _Warnings().collecting() as warnings:
        passed = run_in_qt(_run(home, warnings))
    print("The self-test has passed." if passed else "The self-test has failed.")
    return passed


async def _run(home: Path, warnings: list[str]) -> bool:
    try:
        app = App(HomeModels(home))
    except RuntimeError:
        return _report("the window", time.monotonic(), warnings or [traceback.format_exc()])
    with reporting(app.shell, home / "turncoat.log"):
        try:
            for name, check in SelfTest(app, warnings).checks():
                if not await _passes(name, check, warnings):
                    return False
        finally:
            began = time.monotonic()
            await app.close()
    return _report("closing", began, warnings)


async def _passes(name: str, check: Check, warnings: list[str]) -> bool:
    began, faults = time.monotonic(), []
    try:
        await check()
        await asyncio.sleep(0)
    except (CheckFailed, Problem) as failure:
        faults.append(str(failure))
    except Exception:
        faults.append(traceback.format_exc())
    return _report(name, began, [*warnings, *faults])


def _report(name: str, began: float, faults: list[str]) -> bool:
    lines = [f"{'FAILED' if faults else 'ok':<7}{name} ({time.monotonic() - began:.1f} s)"]
    for fault in list(dict.fromkeys(faults))[:_MOST_SHOWN]:
        lines += [f"{'':<7}{printable(line)}" for line in fault.splitlines()]
    print("\n".join(lines), flush=True)
    return not faults


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self._messages.append(self.format(record))

    def _on_qt_message(self, kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        calm = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) or message == _QT_NOISE
        if (
            calm
            or kind == QtMsgType.QtFatalMsg
            or f"{context.category}".startswith(_SYSTEM_CATEGORIES)
        ):
            print(message, file=sys.stderr, flush=True)
        else:
            self._messages.append(message)

    @contextmanager
    def collecting(self) -> Iterator[list[str]]:
        logging.root.addHandler(self)
        qInstallMessageHandler(self._on_qt_message)
        try:
            yield self._messages
        finally:
            qInstallMessageHandler(None)
            logging.root.removeHandler(self)
