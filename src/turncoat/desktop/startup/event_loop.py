"""Runs the app in the event loop that Qt shares with asyncio, and closes it cleanly."""

import asyncio
import gc
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import qasync

from turncoat.desktop.app import App
from turncoat.desktop.home_models import HomeModels
from turncoat.desktop.macos import MacApplication
from turncoat.desktop.startup.crash_log import reporting
from turncoat.desktop.startup.single_instance import SingleInstance
from turncoat.desktop.window import application
from turncoat.folders import home

T = TypeVar("T")


def run_in_qt(work: Coroutine[Any, Any, T]) -> T:
    gc.freeze()  # A full collection of all that has been imported would stall the window.
    gc.enable()
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(application())) as runner:
        return runner.run(work)


def run_app(models: HomeModels, instance: SingleInstance, target: str) -> None:
    run_in_qt(_run(App(models), instance, target))


async def _run(app: App, instance: SingleInstance, target: str) -> None:
    app.window.setProperty("answering", True)
    instance.serve(app.bring_to_front)
    for number in signal.SIGINT, signal.SIGTERM:
        with suppress(NotImplementedError):  # Windows has no such signals.
            asyncio.get_running_loop().add_signal_handler(number, app.ended.set)
    with reporting(app.shell, home() / "turncoat.log"):
        app.shell.spawn(_start(app, target))
        await app.ended.wait()
        await app.close()


async def _start(app: App, target: str) -> None:
    await app.start(target)
    # Only now, or going back to the last table would win over a link that started the app.
    if isinstance(qt := application(), MacApplication):
        qt.serve(app.open)
