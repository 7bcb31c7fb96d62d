"""The app as a real process: killed, closed, launched twice, and short of a place to write."""

import asyncio
import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from tests.desktop.home.test_games import RECORD
from tests.desktop.together.actor import acting
from tests.desktop.together.company import join, knowledge, room


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def mounted(home, mount):
    """A command that mounts something on the data folder, for one process alone."""
    unshare = ["unshare", "--mount", "--map-root-user"]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("No mount namespace can be made.")
    return [*unshare, "sh", "-c", f'{mount} && exec "$@"', home]


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def seconds_until_ended(processes):
    began = time.monotonic()
    while not all(map(ended, processes)) and time.monotonic() < began + 10:
        time.sleep(0.01)
    return time.monotonic() - began


def family(app):
    process = psutil.Process(app.pid)
    return [process, *process.children(recursive=True)]


def test_continue_after_a_kill_and_in_a_read_only_folder(home):
    with acting(home, "play_a_little") as app:
        decision = app.stdout.readline()
        processes = family(app)
    assert len(decision) == 65
    assert seconds_until_ended(processes) < 10
    with acting(home, "go_on") as app:
        assert app.stdout.readline() == decision
        app.terminate()
        assert app.wait() == 0 or sys.platform == "win32"
    read_only = mounted(home, 'mount -o bind,ro "$0" "$0"')
    with acting(home, "play_without_saving", within=read_only) as app:
        assert "is read-only" in app.stdout.readline()
        assert app.stdout.readline() == decision


def test_a_full_disk_is_named_and_the_game_goes_on_when_there_is_room(home):
    small = '(cd "$0" && mount -t tmpfs -o size=2m none "$0" && cp settings.json "$0")'
    with acting(home, "run_out_of_space", within=mounted(home, small)) as app:
        said = app.stdout.read()
    assert f"nothing can be saved in {home}" in said
    assert said.endswith("played on\n")


async def test_a_killed_host_opens_its_table_again_and_its_guest_plays_on(home, company):
    async def host_is(there):
        await ben.until(lambda: there == (not ben.app.room.live.outage), 60)

    ben = await company.launch("Ben")
    with acting(home, "host_a_game") as app:
        await join(ben, (await asyncio.to_thread(app.stdout.readline)).strip())
        await ben.click("join")
        await ben.find("leave")
    await host_is(False)
    with acting(home, "do_nothing"):
        await host_is(True)
        await ben.click("start")
        await ben.until(lambda: room(ben).stage == "playing" and knowledge(ben).board.movers)
        await ben.until(lambda: knowledge(ben).board.movers[0] < 2)
        before = knowledge(ben)
    await host_is(False)
    with acting(home, "do_nothing"):
        await host_is(True)
        await ben.until(lambda: knowledge(ben) is not before)
        assert knowledge(ben) == before


@pytest.mark.parametrize("part", ["close_while_a_bot_thinks", "close_during_a_look_up"])
def test_closing_the_window_waits_for_nothing(home, part):
    with acting(home, part) as app:
        assert app.stdout.readline() == "closing\n"
        assert seconds_until_ended(family(app)) < 10
        assert app.wait() == 0


def test_a_second_launch_hands_over_its_file_or_link(home):
    def launch(target):
        environment = os.environ | {"TURNCOAT_HOME": str(home)}
        command = [sys.executable, "-m", "turncoat", target]
        subprocess.run(command, env=environment, cwd=RECORD.parent, check=True, timeout=30)

    with acting(home, "be_handed_things") as app:
        assert app.stdout.readline() == "ready\n"
        launch(RECORD.name)
        assert app.stdout.readline() == "replay\n"
        launch("turncoat://127.0.0.1:99999")
        assert "“99999” is not a port" in app.stdout.readline()
