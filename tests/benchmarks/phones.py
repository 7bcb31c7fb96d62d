"""Four phones in Chromium at a table that the app hosts and shows: loading, taps and stalls.

    xvfb-run -s "-noreset -screen 0 1600x1000x24" python -m tests.benchmarks.phones GAME

The game is moved on at random to its last round, whose log is longest. The phones play that one.
"""

import argparse
import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections import defaultdict
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Qt

from tests.desktop.user import launched
from tests.games.twins import random_step
from turncoat.desktop.startup.event_loop import application, run_in_qt
from turncoat.desktop.table.shared_screen_model import SharedScreenModel
from turncoat.games import GAMES
from turncoat.protocol.reports import Happened, Waiting

BEAT_SECONDS = 0.005
SEATS = 4


class HostMeter(QObject):
    """All moments are on the wall clock, which the browser shares."""

    def __init__(self, user):
        super().__init__()
        self.stage = None
        self.stalls = defaultdict(list)
        """By stage: each gap between heartbeats, and how much of it the phones' screens took."""
        self._screens = 0.0
        self._answers, self._updates, self._frames, self._began = [], [], [], 0.0
        user.app.live.updated.connect(self._on_report)
        user.app.table_model.changed.connect(lambda: self._updates.append(time.time()))
        # Queued, since the render thread would deadlock on the GIL while the window waits for it.
        user.window.afterSynchronizing.connect(self._begin, Qt.ConnectionType.QueuedConnection)
        user.window.frameSwapped.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def _on_report(self, item):
        if isinstance(item, Happened | Waiting):
            self._answers.append(time.time())

    def _begin(self):
        self._began = time.time()

    def _end(self):
        self._frames.append((self._began, time.time()))

    def delays_of(self, tap):
        """Until the host has the server's answer, and has drawn the first frame from that."""
        answer = next(at for at in self._answers if at >= tap)
        update = next(at for at in self._updates if at >= answer)
        drawn = next(end for began, end in self._frames if began >= update)
        return 1000 * (answer - tap), 1000 * (drawn - tap)

    def time_screens(self):
        from turncoat.phone.screen import Screen

        def timed(method):
            @wraps(method)
            def call(*arguments):
                began = time.perf_counter()
                try:
                    return method(*arguments)
                finally:
                    self._screens += time.perf_counter() - began

            return call

        for name in "apply", "act", "frame":
            setattr(Screen, name, timed(getattr(Screen, name)))

    async def beat(self):
        while True:
            began, self._screens, stage = time.perf_counter(), 0.0, self.stage
            await asyncio.sleep(BEAT_SECONDS)
            self.stalls[stage].append((time.perf_counter() - began - BEAT_SECONDS, self._screens))


async def skip_to_last_round(user):
    app, rng = user.app, Random(1)
    table = (await app.embedded.server()).tables.get(app.live.table.room.table)
    app.settings.update(animation=0)
    while (state := table.runner.state).round < state.board(None).rounds:
        table.run(partial(table.advance, None if table.confirming else random_step(state, rng)))
        assert table.stage == "playing", "The game has ended early. Run this again."
        await asyncio.sleep(0.1)
    await asyncio.sleep(2)
    app.settings.update(animation=1)


async def measure(game, home):
    async with launched(home, animation=1, pace=1) as user:
        app, meter = user.app, HostMeter(user)
        user.window.resize(1440, 900)
        app.navigator.host(game, SEATS, "Party", "", "", False, 0)
        await user.find("allowPhones")
        app.room.stand()
        await asyncio.sleep(3)
        beating = asyncio.create_task(meter.beat())
        meter.stage = "switching on"
        app.phones.allow(True)
        link = await user.until(lambda: app.phones.describe().link)
        await asyncio.sleep(0.5)
        meter.stage = None
        meter.time_screens()
        app.engine.findChild(SharedScreenModel).open()
        await asyncio.sleep(1)
        meter.stage = "joining"
        command = sys.executable, "-m", "tests.benchmarks.phone_guests", link
        guests = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        try:
            report = json.loads(await guests.stdout.readline())
            meter.stage = "starting the game"
            guests.stdin.write(b"\n")
            await guests.stdout.readline()
            await user.until(lambda: app.live.table.room.stage == "playing")
            await asyncio.sleep(1)
            meter.stage = None
            await skip_to_last_round(user)
            meter.stage = "reloading and playing"
            guests.stdin.write(b"\n")
            report |= json.loads(await guests.stdout.readline())
        except BaseException:
            with suppress(ProcessLookupError):
                guests.terminate()
            raise
        finally:
            beating.cancel()
            guests.stdin.close()
            await guests.wait()
        show(report, meter)


def show(report, meter):
    def milliseconds(name, values):
        median, worst = statistics.median(values), max(values)
        print(f"{name:44}median {median:5.0f} ms  worst {worst:5.0f} ms  of {len(values)}")

    print(f"first visit, until seated: {max(report['seated']) / 1000:.0f} kB")
    print(f"all files until the last round: {max(report['loaded']) / 1000:.0f} kB")
    milliseconds("first visit, until the name is asked for", report["ready"])
    milliseconds("reload, until the table is drawn", report["reloads"])
    answered, drawn = zip(*map(meter.delays_of, report["taps"]), strict=True)
    milliseconds("tap, until the host has the answer", answered)
    milliseconds("tap, until the host shows it", drawn)
    for stage in filter(None, meter.stalls):
        gaps, screens = zip(*meter.stalls[stage], strict=True)
        print(
            f"longest stall, {stage}: {1000 * max(gaps):.0f} ms; {sum(g >= 0.05 for g in gaps)} of"
            f" 50 ms or more; the phones' screens took at most {1000 * max(screens):.0f} ms of one"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    chosen = parser.parse_args().game
    os.environ["TURNCOAT_INTERFACE"] = "127.0.0.1"
    application()
    with tempfile.TemporaryDirectory() as folder:
        run_in_qt(measure(chosen, Path(folder)))
