"""Scripted openings of Traitor."""

import msgspec

from turncoat.games import Match
from turncoat.games.traitor import TRAITOR
from turncoat.games.traitor.components import HOUSES, Territory
from turncoat.games.traitor.steps import Build, Choose, Conflict, Deal, Hide, Play

LANDS = "city wasteland wasteland city river river meadow meadow forest forest village village"
RING = tuple(Territory(land, HOUSES[at % 2]) for at, land in enumerate(LANDS.split()))
EAGLE_CITY_V_WASTELAND, ROSE_CITY_V_RIVER, FOREST_V_FOREST, VILLAGE_V_VILLAGE = 0, 3, 8, 10


def scene(*steps, players=3, rounds=1, ring=RING, farms=(5, 6, 7, 4), **changes):
    """Seat 0 starts, even seats are Eagle, and seat 1 picks the conflict. No farm is at home."""
    tables = msgspec.to_builtins(TRAITOR.standard) | changes
    tables["rounds"] = {"three_players": rounds, "four_players": rounds}
    opening = [Deal(0, ring), *(Build(seat, at, "farm") for seat, at in enumerate(farms[:players]))]
    return Match(TRAITOR, players, TRAITOR.components_from(tables), [*opening, *steps])


def fight(at, hidden, roles="", *plays):
    """The first round, as far as it is given."""
    return [
        Conflict(1, at),
        Hide(hidden),
        *(Choose(seat, role) for seat, role in enumerate(roles.split())),
        *(Play(seat, cards) for seat, cards in enumerate(plays)),
    ]
