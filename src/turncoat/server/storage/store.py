"""The SQL that reads and writes tables. A failed write raises a `Problem` and changes nothing."""

import sqlite3
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from turncoat.games import Record, Step
from turncoat.problems import Problem
from turncoat.protocol.constants import TALK_LINES
from turncoat.protocol.parts import Line, Listing
from turncoat.protocol.reasons import Refusal
from turncoat.server.storage.database import Database
from turncoat.server.storage.schema import UNUSED, checksum
from turncoat.server.storage.table_state import TableState


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Store(Database):
    def value(self, key: str) -> str | None:
        """One of the facts about the server itself."""
        found = self._column("SELECT value FROM server WHERE key = ?", key)
        return found[0] if found else None

    def set_value(self, key: str, value: str) -> None:
        with self.transaction() as db:
            db.execute("REPLACE INTO server VALUES (?, ?, ?)", (key, value, checksum((key, value))))

    def save(
        self,
        state: TableState,
        listing: Listing | None,
        *,
        steps: Sequence[Step] = (),
        first: int | None = None,
        record: Record | None = None,
    ) -> None:
        """Store a table at one stroke.

        Without a `listing` the state is taken to be unchanged. `first` is the number of the first
        of `steps`: the count of those stored, or 0 to replace them. A finished game's `record`
        outlasts the table's next game.
        """
        with self.transaction() as db:
            if listing:
                _save_state(db, state, listing)
            if first is not None:
                _save_steps(db, state.id, steps, first)
            if record:
                texts = _json(state.held), _json(record)
                row = (state.id, state.match, *texts, checksum(texts))
                db.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?)", row)

    def touch(self, table: str) -> None:
        with self.transaction() as db:
            db.execute("UPDATE tables SET touched = ? WHERE id = ?", (time.time(), table))

    def delete(self, table: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM tables WHERE id = ?", (table,))
            for part in ("steps", "talk", "records"):
                db.execute(f"DELETE FROM {part} WHERE table_id = ?", (table,))

    def state(self, table: str) -> TableState | None:
        rows = self._rows("SELECT setup, checksum FROM tables WHERE id = ?", table)
        for text, stored in rows:
            _verify((table, text), stored)
            return msgspec.json.decode(text, type=TableState)
        return None

    def steps(self, table: str) -> list[Any]:
        rows = self._rows(
            "SELECT number, step FROM steps WHERE table_id = ? ORDER BY number", table
        )
        if [number for number, _ in rows] != list(range(len(rows))):
            raise Problem(Refusal.TABLE_DAMAGED)
        for stored in self._column("SELECT steps_checksum FROM tables WHERE id = ?", table):
            _verify((step for _, step in rows), stored)
        return [msgspec.json.decode(step) for _, step in rows]

    def record(self, table: str, match: str) -> tuple[dict[str, int], Record] | None:
        """The seats of the people who played in a finished game, and its record."""
        query = "SELECT people, record, checksum FROM records WHERE table_id = ? AND match = ?"
        for people, record, stored in self._rows(query, table, match):
            _verify((people, record), stored)
            decode = msgspec.json.decode
            try:
                return decode(people, type=dict[str, int]), decode(record, type=Record)
            except (msgspec.DecodeError, TypeError) as error:  # Damaged before it had a checksum.
                raise Problem(Refusal.TABLE_DAMAGED) from error
        return None

    def records(self, table: str) -> list[tuple[str, dict[str, int], Record]]:
        """Each finished game's match, with what `record` gives for it."""
        matches = self._column("SELECT match FROM records WHERE table_id = ?", table)
        return [(match, *found) for match in matches if (found := self.record(table, match))]

    def delete_record(self, table: str, match: str) -> None:
        with self.transaction() as db:
            db.execute("DELETE FROM records WHERE table_id = ? AND match = ?", (table, match))

    def talk(self, table: str) -> list[Line]:
        return self._each(Line, "SELECT line FROM talk WHERE table_id = ? ORDER BY number", table)

    def add_talk(self, table: str, lines: Iterable[Line], *, replacing: int = 0) -> None:
        """Add lines, in place of the last `replacing`."""
        with self.transaction() as db:
            query = "SELECT CAST(max(number) AS INTEGER) FROM talk WHERE table_id = ?"
            last = (db.execute(query, (table,)).fetchone()[0] or 0) - replacing
            rows = [(table, number, _json(line)) for number, line in enumerate(lines, last + 1)]
            db.executemany("REPLACE INTO talk VALUES (?, ?, ?)", rows)
            old = last + len(rows) - TALK_LINES
            db.execute("DELETE FROM talk WHERE table_id = ? AND number <= ?", (table, old))

    def listings(self, most: int, table: str | None = None) -> list[Listing]:
        """The unfinished shared tables that were used last, or just that one."""
        query = "SELECT listing FROM tables WHERE listing NOT NULL AND "
        if table is not None:
            return self._each(Listing, query + "id = ?", table)
        return self._each(
            Listing, query + "stage != 'finished' ORDER BY touched DESC LIMIT ?", most
        )

    def invitations(self) -> dict[str, str]:
        """The code of each table that has one."""
        query = """SELECT setup FROM tables WHERE setup LIKE '%"invitation":%'"""
        return {s.id: s.invitation for s in self._each(TableState, query) if s.invitation}

    def tables_of(self, person: str, most: int) -> list[str]:
        """The shared tables that someone has made, owns or sits at, the last used first."""
        query = (
            "SELECT id FROM tables WHERE listing NOT NULL AND "
            "(instr(setup, ?) OR instr(setup, ?) OR instr(setup, ?)) ORDER BY touched DESC LIMIT ?"
        )
        marks = (f'"{key}":"{person}"' for key in ("person", "owner", "founder"))
        return self._column(query, *marks, most)

    def running_slow_games(self) -> list[str]:
        query = "SELECT id FROM tables WHERE stage = 'playing' AND instr(setup, ?)"
        return self._column(query, '"slow":true')

    def oldest_unused(self, most: int, besides: Collection[str]) -> list[str]:
        query = "SELECT id FROM tables WHERE stage = ? ORDER BY touched LIMIT ?"
        found = self._column(query, UNUSED, most + len(besides))
        return [table for table in found if table not in besides][:most]

    def count(self, address: str | None = None) -> int:
        if address is None:
            return int(self._column("SELECT count(*) FROM tables")[0])
        return int(self._column("SELECT count(*) FROM tables WHERE address = ?", address)[0])

    def last_uses(self) -> dict[str, float]:
        return dict(self.connection.execute("SELECT id, touched FROM tables"))

    def untouched_since(self, moment: float) -> list[str]:
        return self._column("SELECT id FROM tables WHERE touched < ?", moment)

    def _rows(self, query: str, *arguments: object) -> list[Any]:
        try:
            return self.connection.execute(query, arguments).fetchall()
        except sqlite3.DatabaseError as error:
            raise Problem(Refusal.TABLE_DAMAGED) from error

    def _column(self, query: str, *arguments: object) -> list[Any]:
        return [value for (value,) in self._rows(query, *arguments)]

    def _each(self, kind: type[Any], query: str, *arguments: object) -> list[Any]:
        """The rows that can be read: one bad row does not hide the others."""
        values = []
        with suppress(sqlite3.DatabaseError):
            for (text,) in self.connection.execute(query, arguments):
                with suppress(msgspec.DecodeError, TypeError, UnicodeError):
                    values.append(msgspec.json.decode(text, type=kind))
        return values


def _save_state(db: sqlite3.Connection, state: TableState, listing: Listing) -> None:
    listed, text = None if state.solo else _json(listing), _json(state)
    stage = listing.stage if state.started or state.games else UNUSED
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO UPDATE SET "
        "touched = excluded.touched, listing = excluded.listing, setup = excluded.setup, "
        "stage = excluded.stage, checksum = excluded.checksum",
        (state.id, time.time(), state.address, listed, text, stage, checksum((state.id, text))),
    )


def _save_steps(db: sqlite3.Connection, table: str, steps: Sequence[Step], first: int) -> None:
    if not first:
        db.execute("UPDATE tables SET steps_checksum = 0 WHERE id = ?", (table,))
        db.execute("DELETE FROM steps WHERE table_id = ?", (table,))
    texts = list(map(_json, steps))
    rows = [(table, number, text) for number, text in enumerate(texts, first)]
    db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
    query = "UPDATE tables SET steps_checksum = crc32(?, steps_checksum) WHERE id = ?"
    db.execute(query, ("".join(texts).encode(), table))


def _verify(texts: Iterable[object], stored: object) -> None:
    if checksum(texts) != stored:
        raise Problem(Refusal.TABLE_DAMAGED)
