"""Words a game's events with the names that the seats had at the time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from turncoat.presentation.presenter import AnyFrame, AnyPresenter, Sentence
from turncoat.protocol.parts import Predecessor
from turncoat.protocol.text import plain_line


def log_lines(
    presenter: AnyPresenter, frame: AnyFrame, predecessors: Sequence[Predecessor], first: int = 0
) -> Iterator[tuple[int, Sentence]]:
    """The lines for the events from `first` on, each with the number of events up to it."""
    events = frame.view.events
    changes = {each.until for each in predecessors if first < each.until < len(events)}
    for start, end in pairwise([first, *sorted(changes), len(events)]):
        former = {each.seat: each.name for each in reversed(predecessors) if each.until >= end}
        names = tuple(
            plain_line(former[seat]) if seat in former else name
            for seat, name in enumerate(frame.names)
        )
        then = replace(frame, names=names) if former else frame
        yield from ((start + n, line) for n, line in presenter.log(then, events[start:end]))
