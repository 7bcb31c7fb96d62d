"""Traitor: two houses fight over a ring of twelve territories."""

from turncoat.games.game import Game
from turncoat.games.traitor.board import TraitorBoard
from turncoat.games.traitor.components import TraitorComponents
from turncoat.games.traitor.events import TraitorEvent
from turncoat.games.traitor.state import TraitorState
from turncoat.games.traitor.steps import TraitorStep

TRAITOR = Game(
    name="traitor",
    player_counts=range(3, 5),
    state_type=TraitorState,
    components_type=TraitorComponents,
    board_type=TraitorBoard,
    step_union=TraitorStep,
    event_union=TraitorEvent,
)
