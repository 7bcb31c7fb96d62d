"""The tables of a server that holds many."""

from PySide6.QtQml import QJSEngine

from turncoat.client.client import Dropped, Item, Restored
from turncoat.desktop.catalog import PRESENTERS
from turncoat.desktop.connection import Connection
from turncoat.desktop.home.listings import row_of
from turncoat.desktop.language import word
from turncoat.desktop.model import Model
from turncoat.problems import Problem
from turncoat.protocol import reports
from turncoat.protocol.constants import MAX_TITLE
from turncoat.protocol.parts import Listing
from turncoat.protocol.text import plain_line

MAX_ROWS = 200
"""Tables with open seats come first, so what is cut off can only be watched."""


class Lobby(Model):
    def __init__(self, engine: QJSEngine, connection: Connection) -> None:
        super().__init__(engine)
        self._connection = connection
        self._tables: list[Listing] = []
        self._outage: Problem | None = None
        connection.listeners.append(self._hear)

    def _hear(self, item: Item) -> None:
        match item:
            case reports.Lobby(tables=tables):
                known = (table for table in tables if table.game in PRESENTERS)
                self._tables = sorted(known, key=lambda t: t.stage != "waiting")[:MAX_ROWS]
                self._outage = None
            case Dropped() | Restored():
                self._outage = item.problem if isinstance(item, Dropped) else None
            case _:
                return
        self.refresh()

    def describe(self) -> object:
        client, where = self._connection.client, self._connection.where
        return {
            "name": plain_line(client.greeting.name[:MAX_TITLE]) if client else "",
            "address": str(where.address or ""),
            "rows": [row_of(where.server, listing) for listing in self._tables],
            "outage": word(self._outage) if self._outage else "",
        }
