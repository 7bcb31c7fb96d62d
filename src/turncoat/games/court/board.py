"""The table of the Court as one viewer sees it."""

from functools import lru_cache
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from turncoat.games.base import Board, Viewer, sees
from turncoat.games.court.components import CARDS, TITLES, Card, CourtComponents, Deck
from turncoat.games.court.member import Member
from turncoat.games.ranges import Count, Score, SeatIndex

if TYPE_CHECKING:
    from turncoat.games.court.state import CourtState


class SeatBoard(Struct, frozen=True):
    """One player. `hand` is `None` where the viewer does not know it."""

    hand_size: Count
    hand: tuple[Card, ...] | None
    used: tuple[Count, ...]
    """How many cards of each kind the player has played, in the order of `CARDS`."""


class CourtBoard(Board, frozen=True):
    members: tuple[Member | None, ...]
    """The places of the court. A successor takes the place that became vacant."""
    seats: tuple[SeatBoard, ...]
    next_vp: Score
    turn: SeatIndex
    played: bool
    """Whether the player whose turn it is has played a card in this turn."""

    def is_well_formed(self, components: CourtComponents) -> bool:
        layouts = [(member, components.layout(member.board)) for member in self.members if member]
        return (
            len(self.seats) == len(self.scores)
            and len(self.members) <= len(TITLES)
            and all(len(seat.used) == len(CARDS) for seat in self.seats)
            and all(
                len(member.relationships) == len(layout.relationships)
                and len(member.bribes) <= layout.bribes.spaces
                and len(member.favors) <= layout.favors.spaces
                for member, layout in layouts
            )
        )

    def public(self) -> Self:
        return replace(self, seats=tuple(replace(seat, hand=None) for seat in self.seats))


def board_of(state: "CourtState", viewer: Viewer) -> CourtBoard:
    return CourtBoard(
        phase=state.phase,
        round=state.round,
        rounds=state.components.rounds,
        scores=tuple(state.scores),
        movers=state.movers(),
        finished=state.finished,
        winners=state.winners(),
        members=tuple(state.members),
        seats=tuple([_seat(state, seat, viewer) for seat in range(state.players)]),
        next_vp=state.next_vp,
        turn=state.turn,
        played=state.played,
    )


def _seat(state: "CourtState", seat: int, viewer: Viewer) -> SeatBoard:
    hand = state.hands[seat]
    return SeatBoard(
        hand_size=len(hand),
        hand=hand if sees(viewer, seat) else None,
        used=_used(state.components.deck, state.decks[seat] + hand),
    )


@lru_cache(maxsize=4096)
def _used(deck: Deck, unplayed: tuple[Card, ...]) -> tuple[int, ...]:
    return tuple(getattr(deck, card) - unplayed.count(card) for card in CARDS)
