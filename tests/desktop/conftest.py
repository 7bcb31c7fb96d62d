"""Runs these tests in Qt's event loop, and fails them on any QML warning or logged error."""

import logging

import pytest
import qasync

from tests.desktop.user import launched
from turncoat.desktop.main import application
from turncoat.folders import home


def pytest_asyncio_loop_factories():
    return {"qt": lambda: qasync.QEventLoop(application())}


@pytest.fixture(scope="session")
def qapp():
    return application()


@pytest.fixture(autouse=True)
def _quiet(qtlog, caplog):
    yield
    assert [record.message for record in qtlog.records if record.type_name != "QtDebugMsg"] == []
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert [record.getMessage() for record in errors] == []


@pytest.fixture
async def user(qapp):
    async with launched(home()) as user:
        yield user
