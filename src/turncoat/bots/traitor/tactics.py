"""The parts from which the bots for Traitor are made."""

from turncoat.bots.tactics import Tactics
from turncoat.bots.traitor.beliefs import TraitorBeliefs
from turncoat.bots.traitor.instinct import TraitorInstinct
from turncoat.bots.traitor.normal import easy, normal
from turncoat.bots.traitor.worlds import imagine

TRAITOR = Tactics(imagine, easy, normal, TraitorInstinct, TraitorBeliefs, breadth=10, mixing=0.002)
