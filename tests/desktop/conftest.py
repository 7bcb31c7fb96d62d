"""Runs these tests in Qt's event loop, and fails them on any QML warning or logged error."""

import asyncio
import logging

import pytest
import qasync

from tests.desktop.apps import apps, workers  # noqa: F401
from tests.desktop.user import launched
from turncoat.desktop.notifier import Notifier
from turncoat.desktop.startup.event_loop import application
from turncoat.folders import home

QT_NOISE = "QUnifiedTimer::stopAnimationDriver: driver is not running"
"""Qt now and then stops its own animation clock twice, and says so."""


class Loop(qasync.QEventLoop):
    """Qt's events are also processed between a test and its fixtures, where no loop is running."""

    def call_later(self, delay, callback, *arguments, context=None):
        def as_running():
            before = asyncio._get_running_loop()
            asyncio._set_running_loop(self)
            try:
                callback(*arguments)
            finally:
                asyncio._set_running_loop(before)

        return super().call_later(delay, as_running, context=context)


def pytest_asyncio_loop_factories():
    return {"qt": lambda: Loop(application())}


@pytest.fixture(scope="session")
def qapp():
    return application()


@pytest.fixture(autouse=True)
def _quiet(qtlog, caplog):
    yield
    warnings = [record.message for record in qtlog.records if record.type_name != "QtDebugMsg"]
    assert [warning for warning in warnings if warning != QT_NOISE] == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert [record.getMessage() for record in errors] == []


@pytest.fixture(autouse=True)
def notifications(monkeypatch):
    """Each as title, text and what a click does. None reaches the desktop that runs the tests."""
    shown = []

    async def show(_, *notification):
        shown.append(notification)

    monkeypatch.setattr(Notifier, "show", show)
    return shown


@pytest.fixture
async def user(qapp):
    async with launched(home()) as user:
        yield user
