"""Lets the app that embeds a server list, export and delete its stored games.

It learns no secret of a running game that has another person in it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from turncoat.games import Board, Player, Record, replay
from turncoat.problems import Problem
from turncoat.server.auth import identify
from turncoat.server.registry import Registry


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    match: str
    title: str
    game: str
    solo: bool
    players: tuple[Player, ...]
    seat: int | None
    """The admin's own."""
    assisted: bool
    board: Board
    """As a spectator sees it."""
    record: Record | None
    """Once the game is over."""


class Admin:
    """`token` is stored beside the tables, so the way back to a game lasts as long as the game."""

    def __init__(self, registry: Registry) -> None:
        self._registry, self._store = registry, registry.store
        stored = self._store.value("keeper")
        self._person, self.token = identify(stored)
        registry.host = self._person
        if self.token != stored:
            with suppress(Problem):  # Then no table can be stored either, and that is reported.
                self._store.set_value("keeper", self.token)

    def phone_port(self, invitation: str) -> int | None:
        """On which the gateway last served, if that was for this invitation."""
        served, _, port = (self._store.value("phone port") or "").partition(" ")
        return int(port) if served == invitation else None

    def keep_phone_port(self, invitation: str, port: int) -> None:
        with suppress(Problem):  # Then the table cannot be stored either, and that is reported.
            self._store.set_value("phone port", f"{invitation} {port}")

    def tables(self) -> dict[str, float]:
        """Every stored table, with the time at which it was last used."""
        return self._store.last_uses()

    def games(self, table: str) -> Iterator[StoredGame]:
        """The table's finished games, and then the one that is running. Raises a `Problem`."""
        live = self._registry.get(table)
        state = live.state
        game = partial(StoredGame, title=state.title, solo=state.solo)
        for match, people, record in self._store.records(table):
            yield game(
                match=match,
                game=record.game,
                players=tuple(record.players),
                seat=people.get(self._person),
                assisted=record.assisted,
                board=replay(record).state.board(None),
                record=record,
            )
        if live.stage == "playing":
            yield game(
                match=state.match,
                game=state.game,
                players=tuple(Player(chair.name, chair.bot) for chair in state.chairs),
                seat=state.seat_of(self._person),
                assisted=state.assisted,
                board=live.runner.state.board(None),
                record=None,
            )

    def export(self, table: str, match: str) -> Record:
        """On the same terms as for anyone else."""
        return self._registry.export(table, match, self._person)

    def delete_record(self, table: str, match: str) -> None:
        self._store.delete_record(table, match)

    def delete_table(self, table: str) -> None:
        self._registry.remove(table)
