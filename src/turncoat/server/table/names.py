"""Names the bots, numbers equal names, and remembers who had a seat before."""

from collections.abc import Iterable
from itertools import chain, count

from turncoat.bots.characters import CHARACTERS
from turncoat.protocol.constants import MAX_NAME
from turncoat.protocol.parts import Predecessor
from turncoat.protocol.text import likeness, plain_line
from turncoat.server.storage.table_state import Chair, TableState

MAX_PREDECESSORS = 50


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number if someone else has one like it."""
    taken = set(map(likeness, others))
    numbered = (f"{name[: MAX_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(n for n in chain([name], numbered) if likeness(n) not in taken)


def with_bot(
    state: TableState, seat: int, level: str, people: Iterable[str] = (), *, filler: bool = False
) -> TableState:
    """The state with a new bot in that seat, named as in the opening record or for a character."""
    others = [*people, *(chair.name for chair in state.chairs)]
    name = plain_line(state.opening.players[seat].name) if state.opening else ""
    if not name:
        taken = set(map(likeness, others))
        names = [character.name for character in CHARACTERS.values()]
        name = next((name for name in names if likeness(name) not in taken), names[0])
    return state.with_chair(seat, Chair(distinct(name, others), bot=level, filler=filler))


def with_predecessors(state: TableState, before: TableState, events: int) -> TableState:
    """The state, with a note of each name that a seat loses after so many events of a game."""
    if not before.started or state.chairs is before.chairs:
        return state
    noted = {(each.seat, each.until) for each in state.predecessors}
    added = [
        Predecessor(seat, old.name, events)
        for seat, (old, new) in enumerate(zip(before.chairs, state.chairs, strict=True))
        if old.name != new.name and (seat, events) not in noted
    ]
    return state.but(predecessors=(*state.predecessors, *added)[-MAX_PREDECESSORS:])
