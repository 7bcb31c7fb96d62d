"""A timer for each of several people, all of which can stand still."""

from collections.abc import Callable, Collection
from functools import partial

from turncoat.server.clock import Clock, Timer


class Countdowns:
    def __init__(self, clock: Clock, seconds: float, on_end: Callable[[str], None]) -> None:
        self._clock = clock
        self._seconds = seconds
        self._on_end = on_end
        self._timers: dict[str, tuple[float, Timer]] = {}
        """Each with its deadline, which the timers of Qt's event loop cannot tell."""
        self._left: dict[str, float] = {}
        """The seconds of those that stand still."""

    def deadline(self, person: str | None) -> float | None:
        return self._timers[person][0] if person in self._timers else None

    def keep(self, people: Collection[str], *, running: bool = True) -> None:
        """From now on, only these people have one."""
        now = self._clock.now()
        for person in [p for p in self._timers if not running or p not in people]:
            deadline, timer = self._timers.pop(person)
            timer.cancel()
            self._left[person] = deadline - now
        waiting = [person for person in people if person not in self._timers]
        self._left = {person: self._left.get(person, self._seconds) for person in waiting}
        while running and self._left:
            person, seconds = self._left.popitem()
            timer = self._clock.call_later(seconds, partial(self._end, person))
            self._timers[person] = now + seconds, timer

    def set(self, person: str, seconds: float) -> None:
        """It runs from the next `keep`."""
        if person in self._timers:
            self._timers.pop(person)[1].cancel()
        self._left[person] = seconds

    def _end(self, person: str) -> None:
        del self._timers[person]
        self._on_end(person)
