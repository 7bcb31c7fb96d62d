"""The tables of a server that holds many."""

from PySide6.QtQml import QJSEngine

from turncoat.client.client import Dropped, Item, Restored
from turncoat.desktop.home.table_rows import ListingRow, rows_of
from turncoat.desktop.language import word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.session.connection import Connection
from turncoat.problems import Problem
from turncoat.protocol import reports
from turncoat.protocol.constants import MAX_TITLE
from turncoat.protocol.parts import Listing
from turncoat.protocol.text import plain_line

MAX_ROWS = 200


class LobbyData(Data, frozen=True):
    name: str
    address: str
    rows: list[ListingRow]
    outage: str


class LobbyModel(Model):
    def __init__(self, engine: QJSEngine, connection: Connection, game_list: GameList) -> None:
        super().__init__(engine)
        self._connection, self._game_list = connection, game_list
        self._yours: set[str] = set()
        self._tables: tuple[Listing, ...] = ()
        self._outage: Problem | None = None
        connection.received.connect(self._on_received)

    def _on_received(self, item: Item) -> None:
        match item:
            case reports.Lobby(tables=tables):
                self._tables, self._outage = tables, None
                self._yours = (self._yours | set(item.yours)) & {each.table for each in tables}
            case Dropped() | Restored():
                self._outage = item.problem if isinstance(item, Dropped) else None
            case _:
                return
        self.refresh()

    def describe(self) -> LobbyData:
        client, where = self._connection.client, self._connection.where
        entries = self._game_list.entries.values()  # A server of the first release names none.
        playing = {e.table for e in entries if e.where.server == where.server and not e.finished}
        return LobbyData(
            name=plain_line(client.greeting.name[:MAX_TITLE]) if client else "",
            address=str(where.address or ""),
            rows=rows_of(where.server, self._tables, MAX_ROWS, self._yours | playing),
            outage=word(self._outage) if self._outage else "",
        )
