"""The High Court of Minsterpool: landowners buy influence over members who do not last."""

from turncoat.games.court.board import CourtBoard
from turncoat.games.court.components import CourtComponents
from turncoat.games.court.events import CourtEvent
from turncoat.games.court.state import CourtState
from turncoat.games.court.steps import CourtStep
from turncoat.games.game import Game

COURT = Game(
    name="court",
    player_counts=range(2, 5),
    state_type=CourtState,
    components_type=CourtComponents,
    board_type=CourtBoard,
    step_union=CourtStep,
    event_union=CourtEvent,
)
