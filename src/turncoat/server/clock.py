"""The time as tables see it. Tests pass a subclass whose time they move themselves."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        return asyncio.get_running_loop().time()

    def date(self) -> float:
        """Seconds since 1970, for the deadlines that outlast the process."""
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(moment - self.now())
