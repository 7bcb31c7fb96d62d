"""The parts from which the bots for the Court are made."""

from turncoat.bots.court.beliefs import CourtBeliefs
from turncoat.bots.court.instinct import CourtInstinct
from turncoat.bots.court.normal import easy, normal
from turncoat.bots.court.worlds import imagine
from turncoat.bots.tactics import Tactics

COURT = Tactics(imagine, easy, normal, CourtInstinct, CourtBeliefs, breadth=7, mixing=0.001)
