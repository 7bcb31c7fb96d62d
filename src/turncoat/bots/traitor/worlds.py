"""Turns a view of Traitor back into a state, with guesses in the place of the secrets."""

from random import Random

from turncoat.bots.traitor.knowledge import Casting, TraitorView, castings
from turncoat.bots.traitor.supply import Dealer, Supply
from turncoat.games.traitor.components import ROLES
from turncoat.games.traitor.state import TraitorState


def imagine(view: TraitorView, rng: Random) -> TraitorState:
    """Any state that agrees with the view."""
    return furnish(skeleton(view), Dealer(view).deal(rng), rng.choice(castings(view) or [()]))


def skeleton(view: TraitorView) -> TraitorState:
    """The state as far as the board shows it: without supply cards, or rivals' action cards."""
    board = view.board
    state = TraitorState(view.components, len(board.scores))
    state.phase, state.round, state.finished = board.phase, board.round, board.finished
    state.scores = list(board.scores)
    state.lands = tuple(place.land for place in board.ring)
    state.owners = [place.house for place in board.ring]
    state.buildings = [place.building for place in board.ring]
    state.houses = [seat.house for seat in board.seats]
    state.roles = [seat.role for seat in board.seats]
    state.played = [seat.played for seat in board.seats]
    state.revealed = sum(seat.revealed for seat in board.seats)
    state.start, state.strategist, state.conflict = board.start, board.strategist, board.conflict
    state.owed = board.owed
    state.turn = board.movers[0] if board.movers else board.start
    if board.phase == "return":
        queue = sorted(state.order(), key=lambda seat: state.roles[seat] != "farmer")
        state.queue = tuple(queue[queue.index(state.turn) + 1 :])
    return state


def furnish(bare: TraitorState, supply: Supply, casting: Casting) -> TraitorState:
    """A copy of the skeleton with these secrets."""
    state = bare.copy()
    state.hands, state.pile, state.discards = supply.hands[:], supply.pile[:], supply.discards[:]
    if casting:
        for seat, role in zip(state.order(), casting[1:], strict=False):
            state.roles[seat] = role
        state.offer = tuple([role for role in ROLES if role not in casting])
    return state
