"""Leaves what is open for where a click leads, and finds the way back if that fails or ends."""

import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.levels import LADDER
from turncoat.client.address import parse_address
from turncoat.client.client import Item
from turncoat.client.errors import problem_of
from turncoat.client.keyring import Keyring
from turncoat.client.saved_games import Entry, key_of
from turncoat.desktop.home.nearby_model import NearbyModel
from turncoat.desktop.home.setup_model import TableForm, shuffled_characters
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Model
from turncoat.desktop.navigation.own_tables import OwnTables
from turncoat.desktop.navigation.remote_tables import NavigationFault, RemoteTables
from turncoat.desktop.rating.results import Results
from turncoat.desktop.rating.skill import even_rivals
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.saves.server_sync import ServerSync
from turncoat.desktop.session import joining, removal
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Screen, Shell
from turncoat.games import GAMES
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.constants import Feature
from turncoat.protocol.reasons import Departure, Refusal

RETURN_SECONDS = 6 * 3600
"""A shared game that the app was at this recently is gone back to when the app starts."""

_GONE = (Refusal.NO_SUCH_TABLE, Refusal.TABLE_DAMAGED, Departure.KICKED)

Work = Coroutine[Any, Any, None]


class Navigator(Model):
    tableCleared = Signal()
    """Whatever is on the table screen, a replay or a lesson too, is to be closed."""

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        connection: Connection,
        embedded: EmbeddedServer,
        keyring: Keyring,
        live: LiveTable,
        game_list: GameList,
        server_sync: ServerSync,
        nearby: NearbyModel,
        results: Results,
        companions: Companions,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._connection = shell, settings, connection
        self.own = OwnTables(shell, settings, connection, embedded, game_list, nearby, companions)
        self._remote = RemoteTables(shell, settings, connection, keyring, nearby)
        self._embedded, self._live = embedded, live
        self._game_list, self._server_sync, self._nearby = game_list, server_sync, nearby
        self._results, self._companions = results, companions
        self._way_back: Callable[[], Work] | None = None
        connection.received.connect(self._on_received)
        connection.lost.connect(self._on_lost)

    def describe(self) -> object:
        return None

    def switch_to(self, destination: Callable[[], Work]) -> None:
        """Leave whatever is open, and run `destination`. If that fails, go to the home screen."""

        async def go() -> None:
            if await self.may_leave():
                await self._disconnect()
                await self._try(destination(), self._go_home)

        self._shell.navigate(go())

    def visit(self, destination: Callable[[], Work]) -> None:
        """Like `switch_to`, but `leave` then leads back to the screen that is open now."""
        way_back = self._way_back or self._way_here()

        async def go() -> None:
            await destination()
            self._way_back = way_back

        self.switch_to(go)

    def _way_here(self) -> Callable[[], Work] | None:
        screen, table, where = self._shell.screen, self._live.table, self._connection.where
        if screen == "games":
            return lambda: self._go_home("games")
        if screen != "home" and self._connection.client and (address := where.address):
            table_id = table.room.table if table else None
            return lambda: self._remote.join(address, where.server, table_id)
        entry = table and self._game_list.entries.get(key_of(where.server, table.room.match))
        return (lambda: self._resume(entry)) if entry else None

    async def _try(self, destination: Work, fallback: Callable[[], Work]) -> None:
        try:
            await destination
        except BaseException as failure:
            if not self._shell.superseded():
                await fallback()
            if not isinstance(failure, joining.Declined):
                raise

    async def may_leave(self) -> bool:
        table = self._live.table
        local = 1 + len(self._companions.seats)
        if not (table and self._embedded.hosting and len(table.room.people) > local):
            return True
        text = tr("You are the host, so the table closes for everyone.")
        if table.room.stage == "playing":
            text += " " + tr("The game is saved, and you can continue it later.")
        elif table.room.score.games:
            text += " " + tr("Its score is kept for a day, and you can continue until then.")
        return await self._shell.confirm(
            tr("Close the game for your guests?"), text, tr("Close the game")
        )

    async def _disconnect(self) -> None:
        if self._live.table and self._connection.where.address:
            self._connection.send(requests.Exit())  # Or the table would hold an open seat.
        self._clear_table()
        await self._embedded.stop_hosting()
        await self._connection.close()

    def _clear_table(self) -> None:
        if self._live.table:
            self._game_list.mark_left()
        self._live.close()
        self._way_back = None
        self.tableCleared.emit()

    async def _go_home(self, screen: Screen = "home") -> None:
        self._shell.go(screen)
        await self._disconnect()
        await self._server_sync.sync()
        await self._nearby.set_browsing(True)

    # Own tables

    @Slot(str, "QStringList", "QStringList", str)
    def play(
        self, game: str, levels: Sequence[str], characters: Sequence[str] = (), components: str = ""
    ) -> None:
        setup = TableForm(game, tuple(levels), components=components, characters=tuple(characters))
        self._settings.update(bots=self._settings.now.bots | {game: setup.rivals})
        self._play(setup, rated=False)

    @Slot(str)
    def playRated(self, game: str) -> None:
        """One at a time, or a game that goes badly could be left lying."""
        if running := self._results.running_rated_game(game):
            self.resume(running.key)
            return
        count = GAMES[game].player_counts[-1] - 1
        levels = even_rivals(game, self._results.skill(game), count)
        rivals = tuple(LADDER[level - 1] for level in levels)
        characters = tuple(shuffled_characters()[:count])
        self._play(TableForm(game, rivals, characters=characters), rated=True)

    def _play(self, setup: TableForm, *, rated: bool) -> None:
        self._settings.update(met=tuple({*self._settings.now.met, setup.game}))
        self.switch_to(
            lambda: self.own.start_solo(setup.request(self._settings, solo=True), 0, rated=rated)
        )

    @Slot(str, int, str, str, str, bool, int, str, bool)
    def host(self, game: str, seats: int, *fields: Any) -> None:
        """The `fields` are those of `TableForm.shared`."""
        form = TableForm.shared(game, seats, *fields)
        self.switch_to(lambda: self.own.host(form))

    # Other people's tables

    @Slot(str, result=str)
    def joinAddress(self, text: str) -> str:
        """What is wrong with the address, or nothing if the app is connecting to it."""
        try:
            address = parse_address(text)
        except Problem as problem:
            return word(problem)
        invited = address.table is not None
        self.switch_to(lambda: self._remote.join(address, None, address.table, sit=invited))
        return ""

    @Slot(str, str, str, bool)
    def joinNearby(self, server: str, address: str, table: str, sit: bool) -> None:
        self.switch_to(
            lambda: self._remote.join(parse_address(address), server, table or None, sit=sit)
        )

    @Slot(str, bool)
    def enter(self, table: str, sit: bool) -> None:
        """From the lobby."""
        self._shell.navigate(self._try(self._remote.enter(table, sit=sit), self._back))

    @Slot(str, int, str, str, str, bool, int, str, bool)
    def create(self, game: str, seats: int, *fields: Any) -> None:
        """In the lobby. The `fields` are those of `TableForm.shared`."""
        form = TableForm.shared(game, seats, *fields)
        self._shell.navigate(self._try(self._remote.create(form), self._back))

    # Resuming a game

    @Slot(str)
    def resume(self, key: str) -> None:
        entry = self._game_list.entries[key]
        self.switch_to(lambda: self._resume(entry))

    async def _resume(self, entry: Entry) -> None:
        try:
            await (self.own if entry.own else self._remote).resume(entry)
        except Problem as problem:
            if problem.reason not in _GONE or not entry.kept:
                raise
            self._shell.spawn(self._offer_to_delete(entry, problem))
            raise joining.Declined from None

    async def _offer_to_delete(self, entry: Entry, problem: Problem) -> None:
        title = tr("This game cannot go on")
        if await self._shell.confirm(title, word(problem), tr("Delete it from your games")):
            await self._server_sync.delete(replace(entry, rated=False))  # It was not given up.

    def return_to_table(self) -> None:
        """After a restart, go back to the shared game in which others may be waiting."""
        recent = time.time() - RETURN_SECONDS
        entries = [e for e in self._game_list.entries.values() if e.attended and e.updated > recent]
        self._game_list.mark_left()
        if entries:
            self.switch_to(lambda: self._resume(max(entries, key=lambda entry: entry.updated)))

    # Leaving

    @Slot()
    def leave(self) -> None:
        """Back to where a `visit` began, from a server's table to its lobby, or else home."""

        async def go() -> None:
            if await self.may_leave():
                await (self._back() if self._shell.screen == "table" else self._go_home())

        if self._way_back:
            self.switch_to(self._way_back)
        else:
            self._shell.navigate(go())

    def _has_lobby(self) -> bool:
        client = self._connection.client
        return bool(client and self._connection.where.address and not client.greeting.table)

    async def _back(self) -> None:
        if not self._has_lobby():
            await self._go_home()
            return
        if self._live.table:
            self._connection.send(requests.Exit())
        self._clear_table()
        self._shell.go("lobby")
        self._connection.send(requests.Browse())

    def _on_lost(self, problem: Problem) -> None:
        self._explain_removal(problem, self._go_home())

    def _on_received(self, item: Item) -> None:
        if not isinstance(item, reports.Left) or item.code == Departure.EXITED.code:
            return
        problem, table, client = problem_of(item), self._live.table, self._connection.client
        if table and client and client.greeting.table not in (None, table.room.table):
            problem = Problem(NavigationFault.HOST_AT_ANOTHER_TABLE)
        elif table and problem.reason in (Departure.KICKED, Departure.TABLE_DELETED):
            server = self._connection.where.server
            for entry in self._game_list.unfinished_at(server, table.room.table):
                if not entry.own:
                    self._game_list.remove(entry)
        self._clear_table()
        undoable = client and Feature.GROUP in client.greeting.features
        if table and undoable and problem.reason is Departure.KICKED:
            self._shell.navigate(self._await_undo(table.room.table, problem))
        else:
            self._explain_removal(problem, self._back())

    async def _await_undo(self, table: str, problem: Problem) -> None:
        """The connection stays for a while, in case the owner takes a removal back."""
        if self._has_lobby():
            await self._back()
        else:
            self._shell.go("home")
        if await removal.comes_back(self._shell, self._connection, table, problem):
            await self._try(self._remote.enter(table), self._back)
        elif not self._has_lobby():
            await self._disconnect()

    def _explain_removal(self, problem: Problem, fallback: Work) -> None:
        self._shell.navigate(fallback)
        self._shell.spawn(self._shell.inform(tr("You have left the table"), word(problem)))
