"""A clock that stands still until a test moves it."""

import asyncio
from dataclasses import dataclass

from turncoat.server.clock import Clock


@dataclass(eq=False)
class ManualTimer:
    due: float
    callback: object

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    def __init__(self):
        self._now, self._timers = 0.0, []

    @property
    def pending(self) -> list[float]:
        """In how many seconds each timer is due."""
        return sorted(timer.due - self._now for timer in self._timers if timer.callback)

    def now(self):
        return self._now

    def date(self):
        return 1e9 + self._now

    def call_later(self, seconds, callback):
        self._timers.append(timer := ManualTimer(self._now + seconds, callback))
        return timer

    async def sleep_until(self, moment):
        if moment <= self._now:
            await asyncio.sleep(0)
            return
        woken = asyncio.Event()
        timer = self.call_later(moment - self._now, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()

    async def advance(self, seconds):
        """Fire the timers in their order, and let the tasks that each wakes run."""
        end = self._now + seconds
        while True:
            for _ in range(10):
                await asyncio.sleep(0)
            self._timers = [timer for timer in self._timers if timer.callback]
            timer = min(self._timers, key=lambda timer: timer.due, default=None)
            if timer is None or timer.due > end:
                break
            self._now, callback = timer.due, timer.callback
            timer.cancel()
            callback()
        self._now = end
