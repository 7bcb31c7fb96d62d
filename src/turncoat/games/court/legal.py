"""Which steps of the Court are legal, and which rule each of the others breaks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from turncoat.games.base import Decision, Step
from turncoat.games.cards import holds
from turncoat.games.court import steps
from turncoat.games.court.components import CARDS, SELECTION, Card
from turncoat.problems import Reason

if TYPE_CHECKING:
    from turncoat.games.court.state import CourtState

_Placing = steps.Relationship | steps.Bribe | steps.Favor | steps.Hourglass

EXPECTED: dict[str, tuple[type[Step], ...]] = {
    "elect": (steps.Elect,),
    "select": (steps.Select,),
    "lead": (steps.Lead,),
    "act": (*_Placing.__args__, steps.Discard, steps.Done),
}


class CourtRule(Reason):
    BOARD_NOT_IN_STOCK = "That board is not among those that can be elected now."
    SELECT_THREE = "Exactly three cards must be selected."
    CARD_USED_UP = "Only cards that are still in one's deck can be selected."
    LEAD_WITHOUT_MOST_VP = "Only a player with most VP can lead."
    CARD_NOT_SELECTED = "Only a card that was selected, and is not yet played, can be played."
    NO_SUCH_MEMBER = "No member of the court is worth that many VP."
    NO_SUCH_LINE = "That member has no such relationship line."
    LINE_HELD = "That relationship line is held already."
    LINE_EMPTY = "An hourglass needs a relationship that is held."
    FAVORS_FULL = "That member has no open favor space."
    CARD_HAS_TARGET = "Only a card with no legal target can be discarded."
    PLAY_BEFORE_DONE = "A card must be played before Done."


def legal_steps(state: "CourtState", seat: int) -> Sequence[Decision]:
    if state.phase == "select":
        return _selections(seat, state.decks[seat])
    found: list[Decision] = []
    for card in dict.fromkeys(state.hands[seat]):
        found += targets(state, seat, card) or [steps.Discard(seat, card)]
    if state.played:
        found.append(steps.Done(seat))
    return found


@lru_cache(maxsize=4096)
def _selections(seat: int, deck: tuple[Card, ...]) -> tuple[Decision, ...]:
    picks = combinations_with_replacement(CARDS, SELECTION)
    return tuple(steps.Select(seat, pick) for pick in picks if holds(deck, pick))


def targets(state: "CourtState", seat: int, card: Card) -> list[Decision]:
    """Every way to play a card of this kind."""
    members = [member for member in state.members if member]
    if card == "bribe":
        return [steps.Bribe(seat, member.vp) for member in members]
    if card == "favor":
        layouts = state.layouts
        return [
            steps.Favor(seat, member.vp)
            for member in members
            if len(member.favors) < layouts[member.board].favors.spaces
        ]
    lines = [(m.vp, line, held) for m in members for line, held in enumerate(m.relationships)]
    if card == "relationship":
        return [steps.Relationship(seat, vp, line) for vp, line, held in lines if not held]
    found: list[Decision] = [steps.Hourglass(seat, member.vp) for member in members]
    return found + [steps.Hourglass(seat, vp, line) for vp, line, held in lines if held]


def broken_rule(state: "CourtState", step: Step) -> CourtRule | None:
    return next((rule for rule, kept in _rules(state, step) if not kept), None)


def _rules(state: "CourtState", step: Step) -> Iterator[tuple[CourtRule, bool]]:
    """Each rule that bears on the step, and whether it is kept. Later ones rely on earlier ones."""
    rule = CourtRule
    match step:
        case steps.Elect(board):
            yield rule.BOARD_NOT_IN_STOCK, board in state.electable()
        case steps.Select(seat, cards):
            yield rule.SELECT_THREE, len(cards) == SELECTION
            yield rule.CARD_USED_UP, holds(state.decks[seat], cards)
        case steps.Lead(seat):
            yield rule.LEAD_WITHOUT_MOST_VP, seat in state.leaders()
        case steps.Discard(seat, card):
            yield rule.CARD_NOT_SELECTED, card in state.hands[seat]
            yield rule.CARD_HAS_TARGET, not targets(state, seat, card)
        case steps.Done():
            yield rule.PLAY_BEFORE_DONE, state.played
        case steps.Relationship() | steps.Bribe() | steps.Favor() | steps.Hourglass():
            yield from _placing_rules(state, step)


def _placing_rules(state: "CourtState", step: _Placing) -> Iterator[tuple[CourtRule, bool]]:
    rule = CourtRule
    yield rule.CARD_NOT_SELECTED, step.type in state.hands[step.seat]
    yield rule.NO_SUCH_MEMBER, any(m and m.vp == step.member for m in state.members)
    _, member = state.find(step.member)
    match step:
        case steps.Favor():
            yield rule.FAVORS_FULL, len(member.favors) < state.layouts[member.board].favors.spaces
        case steps.Relationship(line=line):
            yield rule.NO_SUCH_LINE, line in range(len(member.relationships))
            yield rule.LINE_HELD, member.relationships[line] is None
        case steps.Hourglass(line=int(line)):
            yield rule.NO_SUCH_LINE, line in range(len(member.relationships))
            yield rule.LINE_EMPTY, member.relationships[line] is not None
