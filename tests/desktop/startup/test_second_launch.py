"""The right to come to the front, which only the launch that the user has just made holds."""

import asyncio
import os
import subprocess
import sys

import pytest

from turncoat.desktop.startup.single_instance import SingleInstance
from turncoat.folders import home

TOKEN = "XDG_ACTIVATION_TOKEN"


@pytest.fixture
async def asked(qapp, monkeypatch):
    """What the running app is asked to open, and the token that Qt would find at that moment."""
    monkeypatch.setenv(TOKEN, "")
    first, answer = SingleInstance(home()), asyncio.Future()
    assert first.claim("")
    first.serve(lambda target: answer.set_result((target, os.environ[TOKEN])))
    yield answer
    first.release()


async def test_waylands_token_is_handed_over(asked):
    command = [sys.executable, "-m", "turncoat", "turncoat://ada"]
    await asyncio.to_thread(subprocess.run, command, env=os.environ | {TOKEN: "t-1"}, check=True)
    assert await asked == ("turncoat://ada", "t-1")


AS_ON_WINDOWS = """
import ctypes
from types import SimpleNamespace
from turncoat.desktop.startup import single_instance
from turncoat.desktop.window import application
from turncoat.folders import home

ctypes.windll = SimpleNamespace(user32=SimpleNamespace(AllowSetForegroundWindow=print))
single_instance.sys = SimpleNamespace(platform="win32")
application()
assert not single_instance.SingleInstance(home()).claim("")
"""


async def test_windows_is_told_to_let_the_running_app_come_to_the_front(asked):
    allowed = await asyncio.to_thread(
        subprocess.check_output, [sys.executable, "-c", AS_ON_WINDOWS], text=True
    )
    assert (await asyncio.wait_for(asked, 20), allowed) == (("", ""), "-1\n")
