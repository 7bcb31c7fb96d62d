"""Which steps of Traitor are legal, and which rule each of the others breaks.

Lists of steps are cached by the little that they depend on, because bots ask millions of times.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from turncoat.games.base import Decision, Step
from turncoat.games.cards import choices, holds
from turncoat.games.traitor import steps
from turncoat.games.traitor.components import (
    BUILDING_LIMIT,
    HAND_LIMIT,
    HOUSES,
    KINDS,
    LANDS,
    OFFICE_LIMIT,
    PLACES,
    Building,
    Kind,
    Role,
    Territory,
)
from turncoat.problems import Reason

if TYPE_CHECKING:
    from turncoat.games.traitor.state import TraitorState

TERRITORIES = tuple(Territory(land, house) for house in HOUSES for land in LANDS)
BORDERS = tuple((at, (at + 1) % PLACES) for at in range(PLACES))

EXPECTED: dict[str, tuple[type[Step], ...]] = {
    "deal": (steps.Deal,),
    "settle": (steps.Build,),
    "conflict": (steps.Conflict,),
    "hide": (steps.Hide,),
    "choose": (steps.Choose,),
    "supply": (steps.Play,),
    "build": (steps.Build, steps.Rebuild, steps.Pass),
    "return": (steps.Return,),
    "draw": (steps.Draw,),
}


class TraitorRule(Reason):
    BAD_RING = "The ring must hold one territory of each land for each house."
    BAD_START = "The start player must be one of the seats."
    NO_SUCH_PLACE = "Places count from 0 to 11."
    TERRITORY_TAKEN = "A territory holds at most one building."
    FIRST_IS_A_FARM = "The first building must be a farm."
    TOO_MANY_BUILDINGS = "A player owns at most three buildings."
    TOO_MANY_OFFICES = "A player owns at most two offices."
    NOT_OWN_BUILDING = "Only one's own building can be switched or moved."
    NOTHING_CHANGES = "The building must change its kind or its place."
    SAME_HOUSE = "A conflict needs two neighbours of different houses."
    ROLE_NOT_OFFERED = "That action card is not on offer."
    CARDS_NOT_IN_HAND = "Only cards that are in the hand can be played or discarded."
    MORE_THAN_SURPLUS = "No more cards may be discarded than would pass the limit of five."
    NOT_OWED = "That player is not the one who draws now."
    CARD_NOT_IN_PILE = "That card is not in the pile."


def legal_steps(state: "TraitorState", seat: int) -> Sequence[Decision]:
    phase = state.phase
    if phase == "choose":
        return _choices(seat, state.offer)
    if phase == "supply":
        return _plays(seat, state.hands[seat])
    if phase == "conflict":
        owners = state.owners
        return [steps.Conflict(seat, at) for at, to in BORDERS if owners[at] != owners[to]]
    if phase == "return":
        return _returns(seat, state.hands[seat], state.owed)
    free = [at for at, building in enumerate(state.buildings) if building is None]
    if phase == "settle":
        return [steps.Build(seat, at, "farm") for at in free]
    return _building_steps(seat, state.buildings, free)


@cache
def _choices(seat: int, offer: tuple[Role, ...]) -> tuple[Decision, ...]:
    return tuple(steps.Choose(seat, role) for role in offer)


@lru_cache(maxsize=4096)
def _plays(seat: int, hand: tuple[int, ...]) -> tuple[Decision, ...]:
    return tuple(steps.Play(seat, cards) for cards in choices(hand, range(len(hand) + 1)))


@lru_cache(maxsize=4096)
def _returns(seat: int, hand: tuple[int, ...], owed: int) -> tuple[Decision, ...]:
    surplus = len(hand) + owed - HAND_LIMIT
    return tuple(steps.Return(seat, cards) for cards in choices(hand, range(surplus + 1)))


def _building_steps(
    seat: int, buildings: Sequence[Building | None], free: list[int]
) -> list[Decision]:
    own = _own(seat, buildings)
    found: list[Decision] = [steps.Pass(seat)]
    if len(own) < BUILDING_LIMIT:
        found += [steps.Build(seat, at, kind) for kind in _kinds(own, None) for at in free]
    for at, was in own.items():
        for kind in _kinds(own, at):
            found += [steps.Rebuild(seat, at, to, kind) for to in free]
            if kind != was:
                found.append(steps.Rebuild(seat, at, at, kind))
    return found


def _own(seat: int, buildings: Sequence[Building | None]) -> dict[int, Kind]:
    return {at: held.kind for at, held in enumerate(buildings) if held and held.seat == seat}


def _kinds(own: dict[int, Kind], lifted: int | None) -> tuple[Kind, ...]:
    """What a player may put down, while the building at `lifted` is off the board."""
    offices = [at for at, kind in own.items() if kind == "office" and at != lifted]
    return KINDS if len(offices) < OFFICE_LIMIT else ("farm",)


def broken_rule(state: "TraitorState", step: Step) -> TraitorRule | None:
    return next((rule for rule, kept in _rules(state, step) if not kept), None)


def _rules(state: "TraitorState", step: Step) -> Iterator[tuple[TraitorRule, bool]]:
    """Each rule that bears on the step, and whether it is kept. Later ones rely on earlier ones."""
    rule = TraitorRule
    match step:
        case steps.Deal(start, ring):
            yield rule.BAD_START, start in range(state.players)
            yield rule.BAD_RING, Counter(ring) == Counter(TERRITORIES)
        case steps.Build(seat, at, kind):
            own = _own(seat, state.buildings)
            yield rule.NO_SUCH_PLACE, at in range(PLACES)
            yield rule.TERRITORY_TAKEN, state.buildings[at] is None
            yield rule.FIRST_IS_A_FARM, state.phase != "settle" or kind == "farm"
            yield rule.TOO_MANY_BUILDINGS, len(own) < BUILDING_LIMIT
            yield rule.TOO_MANY_OFFICES, kind in _kinds(own, None)
        case steps.Rebuild(seat, at, to, kind):
            own = _own(seat, state.buildings)
            yield rule.NO_SUCH_PLACE, at in range(PLACES) and to in range(PLACES)
            yield rule.NOT_OWN_BUILDING, at in own
            yield rule.NOTHING_CHANGES, (to, kind) != (at, own[at])
            yield rule.TERRITORY_TAKEN, to == at or state.buildings[to] is None
            yield rule.TOO_MANY_OFFICES, kind in _kinds(own, at)
        case steps.Conflict(_, at):
            yield rule.NO_SUCH_PLACE, at in range(PLACES)
            yield rule.SAME_HOUSE, state.owners[at] != state.owners[(at + 1) % PLACES]
        case steps.Choose(_, role):
            yield rule.ROLE_NOT_OFFERED, role in state.offer
        case steps.Play(seat, cards):
            yield rule.CARDS_NOT_IN_HAND, holds(state.hands[seat], cards)
        case steps.Return(seat, cards):
            surplus = len(state.hands[seat]) + state.owed - HAND_LIMIT
            yield rule.CARDS_NOT_IN_HAND, holds(state.hands[seat], cards)
            yield rule.MORE_THAN_SURPLUS, len(cards) <= surplus
        case steps.Draw(seat, card):
            yield rule.NOT_OWED, seat == state.turn
            yield rule.CARD_NOT_IN_PILE, card in state.pile
