"""Plays events one by one, so that board, log and panels advance together."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from turncoat.bots.base import AnyView
from turncoat.games.base import Board, Event
from turncoat.games.timing import seconds_to_show

LONG_BACKLOG = 40
"""More events than any one step gives. Beyond it the screen is falling behind, and hurries."""


class Playback:
    """Shows each group of events for as long as it takes to follow, and stops at a result.

    `shown` is called after every advance: with the new events, or with none after a jump.
    """

    def __init__(
        self, view: AnyView, shown: Callable[[Sequence[Event]], None], length: Callable[[], float]
    ) -> None:
        self._shown, self._length = shown, length
        self._queue: deque[tuple[Event, Board]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._holding = False
        self.view = view

    def restart(self, view: AnyView, *, holding: bool) -> None:
        """Show a view at once. If a result is being confirmed, what follows it stays back."""
        self.stop()
        events = view.events
        results = [index + 1 for index, event in enumerate(events) if event.confirmed]
        cut = results[-1] if holding and results else len(events)
        self._queue = deque((event, view.board) for event in events[cut:])
        self._holding = holding
        self.view = replace(view, events=events[:cut], legal=())

    @property
    def caught_up(self) -> bool:
        """Whether all that may be shown now is on the screen."""
        if not self._queue:
            return True
        at_result = bool(self.view.events) and self.view.events[-1].confirmed
        return self._holding and at_result and not any(e.confirmed for e, _ in self._queue)

    @property
    def held(self) -> bool:
        """Whether events wait behind a result."""
        return bool(self._queue) and self.caught_up

    def push(self, moments: Iterable[tuple[Event, Board]], *, holding: bool) -> None:
        self._queue += moments
        self._holding = holding
        if self.caught_up:
            self._shown(())
        elif not self._timer:
            self._advance()

    def skip(self) -> None:
        """Jump to the end of the queue. Whatever comes next shows without delay."""
        self.stop()
        while not self.caught_up:
            self._take()
        self._shown(())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _advance(self) -> None:
        self._timer = None
        if self.caught_up:
            return
        length = self._length() / (1 + len(self._queue) // LONG_BACKLOG)
        group = self._take()
        while not length * seconds_to_show(group) and not self.caught_up:
            group = self._take()
        if length:
            seconds = length * seconds_to_show(group)
            self._timer = asyncio.get_running_loop().call_later(seconds, self._advance)
        self._shown(group)

    def _take(self) -> list[Event]:
        group: list[Event] = []
        while self._queue and (not group or self._queue[0][0].joins(group[-1])):
            event, board = self._queue.popleft()
            group.append(event)
        self.view = replace(self.view, board=board, events=(*self.view.events, *group))
        return group
