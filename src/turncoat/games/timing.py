"""Which events are shown together, and for how long. The screen and the bots' pauses go by this."""

from collections.abc import Callable, Iterable, Sequence

from turncoat.games.base import Event


def groups(
    events: Iterable[Event],
    joins: Callable[[Event, Event], bool] = lambda event, previous: event.joins(previous),
) -> list[list[Event]]:
    """The events in order, with those that are shown at one time in one list."""
    grouped: list[list[Event]] = []
    for event in events:
        if grouped and joins(event, grouped[-1][-1]):
            grouped[-1].append(event)
        else:
            grouped.append([event])
    return grouped


def last_group(events: Sequence[Event]) -> Sequence[Event]:
    """What has just happened."""
    first = len(events) - 1
    while first > 0 and events[first].joins(events[first - 1]):
        first -= 1
    return events[max(first, 0) :]


def seconds_to_show(events: Iterable[Event]) -> float:
    return sum(max(event.seconds for event in group) for group in groups(events))
