"""Times clicks in the last rounds of games, for `tests.benchmarks.app`. It prints JSON."""

import asyncio
import json
import random
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

import psutil
from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QTest

from tests.desktop.solo_tables import sit_before
from tests.desktop.user import LEFT, NO_MODIFIER, launched, outside_tasks
from turncoat.desktop.startup.event_loop import application, run_in_qt

IDLE_SECONDS = 10
BEAT_SECONDS = 0.005
CLICKS = 200
GIVE_UP_SECONDS = 1.0
"""A click with no frame by then counts with the time waited, and as unanswered."""

# The last rounds of these games have the longest logs, and the Court's has nine members.
STARTS = {"traitor": ("traitor-4-full-hand-kept", 6), "court": ("court-4-card-without-target", 5)}


class Meter(QObject):
    def __init__(self, user):
        super().__init__()
        self.user = user
        self.clicks, self.unanswered, self.stall = [], 0, 0.0
        self._frames, self._began = [], 0.0
        self._updates = []
        user.app.table_model.changed.connect(
            lambda: self._updates.append((time.perf_counter(), len(user.frame.view.events)))
        )
        # Queued, since the render thread would deadlock on the GIL while the window waits for it.
        user.window.afterSynchronizing.connect(self._begin, Qt.ConnectionType.QueuedConnection)
        user.window.frameSwapped.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def _begin(self):
        self._began = time.perf_counter()

    def _end(self):
        self._frames.append((self._began, time.perf_counter()))

    async def click(self, name):
        """Times a click up to the frame that shows it: for a step, with the server's answer."""
        user = self.user
        item = await user.point(name)
        if name.startswith("kind.") and item.property("selected"):
            return  # Nobody picks Farm when it is picked, and there would be nothing to draw.
        spot = user.spot(item)
        await asyncio.sleep(0.25)
        before, confirming = user.frame, user.table_model.must_confirm
        events = len(before.view.events)
        self._frames.clear()
        self._updates.clear()
        began = time.perf_counter()
        await outside_tasks(QTest.mouseClick, user.window, LEFT, NO_MODIFIER, spot)
        deadline, shown = began + GIVE_UP_SECONDS, began
        if user.frame.waiting != before.waiting or len(user.frame.view.events) > events:
            while not (answers := [at for at, count in self._updates if count > events]):
                if confirming and (answers := [at for at, _ in self._updates]):
                    break
                await asyncio.sleep(0.001)
            shown = answers[0]
        while not (ends := [end for start, end in self._frames if start >= shown]):
            if time.perf_counter() > deadline:
                self.unanswered += 1
                ends = [time.perf_counter()]
                break
            await asyncio.sleep(0.001)
        self.clicks.append(ends[0] - began)

    async def wait_for_turn(self):
        """Bots think, and their steps are animated, while a heartbeat watches the event loop."""
        user = self.user
        while not (user.frame.seat in user.frame.waiting or user.frame.view.board.finished):
            if not user.app.settings.now.pace and user.table_model.playing:
                user.app.table_model.skip()
            began = time.perf_counter()
            await asyncio.sleep(BEAT_SECONDS)
            if user.app.settings.now.pace:
                self.stall = max(self.stall, time.perf_counter() - began - BEAT_SECONDS)


def processes():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in processes())


async def measure(game, home):
    perform = import_module(f"tests.desktop.{game}.moves").perform
    rng = random.Random(1)
    async with launched(home, animation=1, pace=1) as user:
        user.window.resize(1440, 900)
        await asyncio.sleep(2)
        example, first = STARTS[game]
        meter, idle, memory = Meter(user), None, 0
        while len(meter.clicks) < CLICKS:
            await sit_before(
                user,
                example,
                lambda step, state: state.round == first and state.movers(),
                "level10",
            )
            await asyncio.sleep(1)
            while not (table := await user.turn(120)).ending:
                board = user.frame.view.board
                if idle is None and board.round == board.rounds:
                    await asyncio.sleep(2)
                    before = cpu_seconds()
                    await asyncio.sleep(IDLE_SECONDS)
                    idle = (cpu_seconds() - before) / IDLE_SECONDS
                memory = max(memory, sum(each.memory_full_info().pss for each in processes()))
                step = rng.choice(table.choices).step if table.choices else None
                await perform(user, meter.click, step)
                await meter.wait_for_turn()
            user.app.settings.update(pace=0)  # One game at full length is enough for the stalls.
            await user.click("home")
            await user.until(lambda: not user.app.connection.client)
        return {
            "memory": memory,
            "clicks": meter.clicks,
            "unanswered": meter.unanswered,
            "stall": meter.stall,
            "idle": idle,
        }


if __name__ == "__main__":
    application()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(run_in_qt(measure(sys.argv[1], Path(folder)))))
