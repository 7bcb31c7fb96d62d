"""The right to come to the front, which only the launch that the user has just made holds."""

import asyncio
import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from turncoat.desktop.startup import single_instance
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


async def test_windows_is_told_to_let_the_running_app_come_to_the_front(asked, monkeypatch):
    allowed = []
    windll = SimpleNamespace(user32=SimpleNamespace(AllowSetForegroundWindow=allowed.append))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(single_instance, "sys", SimpleNamespace(platform="win32"))
    assert not await asyncio.to_thread(SingleInstance(home()).claim, "")
    assert (await asked, allowed) == (("", ""), [-1])
