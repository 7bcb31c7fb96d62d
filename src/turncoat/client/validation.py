"""Validates what a server sends, so that whoever draws it can index with its numbers.

Each game states its own ranges: see `turncoat.games.ranges`.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turncoat.client.errors import broken
from turncoat.games import GAMES
from turncoat.games.base import Board
from turncoat.games.game import AnyGame
from turncoat.games.ranges import MAX_COUNT, ranges_of
from turncoat.protocol.constants import MAX_SLOW_TURN_SECONDS, MAX_TITLE
from turncoat.protocol.parts import GameStatus, Listing
from turncoat.protocol.text import plain_line

MAX_LISTINGS = 200

_MOST_WATCHING = 9999
_LONGEST_LIST = 16
_LONGEST_WORD = 40


class Validator:
    """For one game among so many players. Each check raises a `Problem` that names the field."""

    def __init__(self, game: AnyGame, components: Any, players: int) -> None:
        if players not in game.player_counts:
            raise broken("players")
        self._players = players
        self._components = components

    def check_board(self, board: Board) -> None:
        self.check(board)
        if len(board.scores) != self._players:
            raise broken("scores")
        if not board.is_well_formed(self._components):
            raise broken("board")

    def check(self, struct: Struct) -> None:
        """A step, an event, or a part of a board."""
        for field in struct.__struct_fields__:
            self._check(type(struct), field, getattr(struct, field))

    def _check(self, owner: type[Struct], field: str, value: object) -> None:
        if type(value) is int:
            highest = ranges_of(owner)[field].highest
            if not 0 <= value <= (self._players - 1 if highest is None else highest):
                raise broken(field)
        elif type(value) is tuple:
            if len(value) > _LONGEST_LIST:
                raise broken(field)
            for item in value:
                self._check(owner, field, item)
        elif type(value) is str:
            if len(value) > _LONGEST_WORD:
                raise broken(field)
        elif isinstance(value, Struct):
            self.check(value)


def is_valid_status(status: GameStatus) -> bool:
    seats = range(len(status.names))
    return (
        status.game in GAMES
        and len(seats) in GAMES[status.game].player_counts
        and len(status.waiting) <= len(seats)
        and all(seat in seats for seat in (status.seat, *status.waiting))
        and 0 <= status.round <= status.rounds <= MAX_COUNT
        and 0 <= (status.seconds or 0) <= MAX_SLOW_TURN_SECONDS
        and len(status.match) <= MAX_TITLE
    )


def valid_listings(tables: Iterable[Listing]) -> tuple[Listing, ...]:
    """Those that can be drawn. One of a game that this version does not know cannot."""
    valid = (
        replace(table, title=plain_line(table.title[:MAX_TITLE]))
        for table in tables
        if table.game in GAMES
        and table.seats in GAMES[table.game].player_counts
        and 0 <= table.taken <= table.seats
        and 0 <= table.round <= table.rounds <= MAX_COUNT
        and 0 <= table.watching <= _MOST_WATCHING
        and len(table.table) <= MAX_TITLE
    )
    return tuple(islice(valid, MAX_LISTINGS))
