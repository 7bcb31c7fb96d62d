"""The table of Traitor as one viewer sees it."""

from typing import TYPE_CHECKING

from msgspec import Struct

from turncoat.games.base import Board, Viewer, sees
from turncoat.games.traitor.components import Building, House, Land, Role

if TYPE_CHECKING:
    from turncoat.games.traitor.state import TraitorState


class Place(Struct, frozen=True):
    land: Land
    house: House
    building: Building | None


class SeatBoard(Struct, frozen=True):
    """One player. `hand` and `role` are `None` where the viewer does not know them."""

    house: House
    hand_size: int
    hand: tuple[int, ...] | None
    chosen: bool
    role: Role | None
    revealed: bool
    played: tuple[int, ...] | None
    """This round's supply cards; `None` before they are laid out and after they are cleared."""


class TraitorBoard(Board, frozen=True):
    """Before the deal, `ring` and `seats` are empty."""

    ring: tuple[Place, ...]
    seats: tuple[SeatBoard, ...]
    start: int
    strategist: int
    conflict: int | None
    offer: tuple[Role, ...] | None
    """The action cards on offer, for the player who is choosing."""
    owed: int
    """The cards still owed to the player who is replenishing."""
    pile: int
    discards: int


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
        seats=tuple(_seat(state, seat, viewer) for seat in range(len(state.houses))),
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
