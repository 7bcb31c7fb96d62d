"""Checks that several requests share, such as being the owner. Each raises a `Problem`."""

from collections.abc import Iterable

from turncoat.bots.characters import CHARACTERS
from turncoat.bots.levels import is_level
from turncoat.games.errors import Rule
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_SLOW_TURN_SECONDS
from turncoat.protocol.parts import Options, Stage
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.text import likeness, plain_line
from turncoat.server.storage.table_state import Chair, TableState

MAX_PACE = 10
MAX_TURN_SECONDS = 3600


def owner(state: TableState, person: str) -> None:
    if person != state.owner:
        raise Problem(Refusal.NOT_THE_OWNER)


def seated(state: TableState, person: str) -> int:
    seat = state.seat_of(person)
    if seat is None:
        raise Problem(Refusal.NOT_SEATED)
    return seat


def finished(stage: Stage) -> None:
    if stage != "finished":
        raise Problem(Refusal.NOT_FINISHED)


def chair(state: TableState, seat: int) -> Chair:
    if not 0 <= seat < len(state.chairs):
        raise Problem(Rule.NO_SUCH_SEAT, seat=str(seat)[:20], last=len(state.chairs) - 1)
    return state.chairs[seat]


def level(name: str | None) -> None:
    if name is not None and not is_level(name):
        raise Problem(Refusal.NO_SUCH_LEVEL, level=plain_line(name[:40]))


def character(wanted: str, others: Iterable[str]) -> str:
    """The character's name, which none of the others at the table may have."""
    if wanted not in CHARACTERS:
        raise Problem(Refusal.NO_SUCH_CHARACTER, character=plain_line(wanted[:40]))
    name = CHARACTERS[wanted].name
    if likeness(name) in map(likeness, others):
        raise Problem(Refusal.CHARACTER_TAKEN, name=name)
    return name


def options(chosen: Options) -> None:
    if not 0 <= chosen.pace <= MAX_PACE:
        raise Problem(Refusal.PACE_OUT_OF_RANGE, least=0, most=MAX_PACE)
    most = MAX_SLOW_TURN_SECONDS if chosen.slow else MAX_TURN_SECONDS
    if chosen.turn_seconds is not None and not 1 <= chosen.turn_seconds <= most:
        raise Problem(Refusal.TIMER_OUT_OF_RANGE, least=1, most=most)
