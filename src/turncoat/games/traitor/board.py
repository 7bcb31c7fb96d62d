"""The table of Traitor as one viewer sees it."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from turncoat.games.base import Board, Viewer, sees
from turncoat.games.ranges import Count, SeatIndex
from turncoat.games.traitor.components import (
    PLACES,
    Building,
    House,
    Land,
    PlaceIndex,
    Role,
    SupplyValue,
    TraitorComponents,
)

if TYPE_CHECKING:
    from turncoat.games.traitor.state import TraitorState


class Place(Struct, frozen=True):
    land: Land
    house: House
    building: Building | None


class SeatBoard(Struct, frozen=True):
    """One player. `hand` and `role` are `None` where the viewer does not know them."""

    house: House
    hand_size: Count
    hand: tuple[SupplyValue, ...] | None
    chosen: bool
    role: Role | None
    revealed: bool
    played: tuple[SupplyValue, ...] | None
    """This round's supply cards; `None` before they are laid out and after they are cleared."""


class TraitorBoard(Board, frozen=True):
    """Before the deal, `ring` and `seats` are empty."""

    ring: tuple[Place, ...]
    seats: tuple[SeatBoard, ...]
    start: SeatIndex
    strategist: SeatIndex
    conflict: PlaceIndex | None
    offer: tuple[Role, ...] | None
    """The action cards on offer, for the player who is choosing."""
    owed: Count
    """The cards still owed to the player who is replenishing."""
    pile: Count
    discards: Count

    def is_well_formed(self, components: TraitorComponents) -> bool:
        if not self.ring:
            return not self.seats and not self.movers and self.conflict is None
        return len(self.ring) == PLACES and len(self.seats) == len(self.scores)

    def public(self) -> Self:
        seats = (replace(s, hand=None, role=s.role if s.revealed else None) for s in self.seats)
        return replace(self, seats=tuple(seats), offer=None)


def board_of(state: "TraitorState", viewer: Viewer) -> TraitorBoard:
    choosing = state.phase == "choose" and sees(viewer, state.turn)
    return TraitorBoard(
        phase=state.phase,
        round=state.round,
        rounds=state.rounds,
        scores=tuple(state.scores),
        movers=state.movers(),
        finished=state.finished,
        winners=state.winners(),
        ring=tuple(map(Place, state.lands, state.owners, state.buildings)),
        seats=tuple([_seat(state, seat, viewer) for seat in range(len(state.houses))]),
        start=state.start,
        strategist=state.strategist,
        conflict=state.conflict,
        offer=state.offer if choosing else None,
        owed=state.owed,
        pile=len(state.pile),
        discards=len(state.discards),
    )


def _seat(state: "TraitorState", seat: int, viewer: Viewer) -> SeatBoard:
    own = sees(viewer, seat)
    revealed = (seat - state.start) % state.players < state.revealed
    return SeatBoard(
        house=state.houses[seat],
        hand_size=len(state.hands[seat]),
        hand=state.hands[seat] if own else None,
        chosen=state.roles[seat] is not None,
        role=state.roles[seat] if own or revealed else None,
        revealed=revealed,
        played=state.played[seat],
    )
