"""The log: a game's events in plain sentences, with the table talk between them."""

from collections.abc import Sequence
from operator import itemgetter

from turncoat.games.base import Event
from turncoat.presentation.log_lines import log_lines
from turncoat.presentation.presenter import AnyFrame, AnyPresenter, Sentence
from turncoat.protocol.parts import Predecessor

Talk = Sequence[tuple[int, Sentence]]
"""Lines of talk in order, each with the number of events that came before it."""


class GameLog:
    def __init__(self) -> None:
        self._event_lines: list[tuple[int, Sentence]] = []
        self._events: tuple[Event, ...] = ()
        self._wording: object = None

    def lines(
        self,
        presenter: AnyPresenter,
        frame: AnyFrame,
        talk: Talk,
        predecessors: Sequence[Predecessor],
    ) -> list[Sentence]:
        """Only new events are worded, unless the past, the names or the language have changed."""
        events = frame.view.events
        wording = frame.names, frame.view.components, frame.tr, predecessors
        known = len(self._events)
        if wording != self._wording or events[:known] != self._events:
            known, self._event_lines = 0, []
        while 0 < known < len(events) and presenter.share_line(events[known], events[known - 1]):
            known -= 1
        while self._event_lines and self._event_lines[-1][0] > known:
            self._event_lines.pop()
        self._event_lines += log_lines(presenter, frame, predecessors, known)
        self._events, self._wording = events, wording
        return [line for _, line in sorted([*self._event_lines, *talk], key=itemgetter(0))]
