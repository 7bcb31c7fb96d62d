"""The app as a real process: killed, closed, launched twice, and short of a place to write."""

import asyncio
import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from tests.desktop.app_process import app_process
from tests.desktop.apps import join, room, view_of
from tests.desktop.home.test_games_model import RECORD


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
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until_ended(processes):
    """The work that they were given never ends, so waiting for it would hang the test."""
    while not all(map(ended, processes)):
        time.sleep(0.01)


def family(app):
    process = psutil.Process(app.pid)
    # Windows' console, and Wine's desktop, count as children of the first program to need them.
    # Wine does not tell another process's name, but it does tell its command.
    children = process.children(recursive=True)
    return [process, *(child for child in children if "multiprocessing" in str(child.cmdline()))]


def test_continue_after_a_kill_and_in_a_read_only_folder(home):
    with app_process(home, "play_a_little") as app:
        decision = app.stdout.readline()
        processes = family(app)
    assert len(decision) == 65
    wait_until_ended(processes)
    with app_process(home, "go_on") as app:
        assert app.stdout.readline() == decision
        app.terminate()
        assert app.wait() == 0 or sys.platform == "win32"
    read_only = mounted(home, 'mount -o bind,ro "$0" "$0"')
    with app_process(home, "play_without_saving", within=read_only) as app:
        assert "is read-only" in app.stdout.readline()
        assert app.stdout.readline() == decision


def test_a_full_disk_is_named_and_the_game_goes_on_when_there_is_room(home):
    small = '(cd "$0" && mount -t tmpfs -o size=2m none "$0" && cp settings.json "$0")'
    with app_process(home, "run_out_of_space", within=mounted(home, small)) as app:
        said = app.stdout.read()
    assert f"nothing can be saved in {home}" in said
    assert said.endswith("played on\n")


async def test_a_killed_host_opens_its_table_again_and_its_guest_plays_on(home, apps):
    async def host_is(there):
        await ben.until(lambda: there == (not ben.app.live.outage), 60)

    ben = await apps.launch("Ben")
    with app_process(home, "host_a_game") as app:
        await join(ben, (await asyncio.to_thread(app.stdout.readline)).strip())
        await ben.click("join")
        await ben.find("leave")
    await host_is(False)
    with app_process(home, "do_nothing"):
        await host_is(True)
        await ben.click("start")
        await ben.until(lambda: room(ben).stage == "playing" and view_of(ben).board.movers)
        await ben.until(lambda: view_of(ben).board.movers[0] < 2)
        before = view_of(ben)
    await host_is(False)
    with app_process(home, "do_nothing"):
        await host_is(True)
        await ben.until(lambda: view_of(ben) is not before)
        assert view_of(ben) == before


@pytest.mark.parametrize("script", ["close_while_a_bot_thinks", "close_during_a_look_up"])
def test_closing_the_window_waits_for_nothing(home, script):
    with app_process(home, script) as app:
        assert app.stdout.readline() == "closing\n"
        wait_until_ended(family(app))
        assert app.wait() == 0


def test_a_second_launch_hands_over_its_file_or_link(home):
    def launch(target):
        environment = os.environ | {"TURNCOAT_HOME": str(home)}
        command = [sys.executable, "-m", "turncoat", target]
        subprocess.run(command, env=environment, cwd=RECORD.parent, check=True, timeout=30)

    with app_process(home, "be_handed_things") as app:
        assert app.stdout.readline() == "ready\n"
        launch(RECORD.name)
        assert app.stdout.readline() == "replay\n"
        launch("turncoat://127.0.0.1:99999")
        assert "“99999” is not a port" in app.stdout.readline()
