"""The rules of every game. No sockets, no clock and no randomness of their own."""

from turncoat.games.base import ALL, Board, Decision, Event, State, Step, View, Viewer
from turncoat.games.catalog import GAMES, game_named
from turncoat.games.errors import BadComponents, BadRecord, IllegalStep, MalformedStep
from turncoat.games.game import Game
from turncoat.games.match import Match
from turncoat.games.records import Player, Record, read_record, record_of, replay, write_record

__all__ = [
    "ALL",
    "GAMES",
    "BadComponents",
    "BadRecord",
    "Board",
    "Decision",
    "Event",
    "Game",
    "IllegalStep",
    "MalformedStep",
    "Match",
    "Player",
    "Record",
    "State",
    "Step",
    "View",
    "Viewer",
    "game_named",
    "read_record",
    "record_of",
    "replay",
    "write_record",
]
