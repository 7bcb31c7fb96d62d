"""Keeps round and turn current for the saved games that are on other people's servers."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from turncoat.client.address import Address
from turncoat.client.keyring import Keyring
from turncoat.client.saved_games import Entry, key_of
from turncoat.client.status import fetch_statuses
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Shell
from turncoat.games import Player
from turncoat.problems import Problem
from turncoat.protocol.parts import GameStatus, Listing

POLL_SECONDS = 30.0
RETRY_SECONDS = 120.0
"""For a server that has not answered."""
REMATCH_SECONDS = 30 * 86400
"""For so long after a slow game's end, its table is watched for another game."""
_SAME_DEADLINE_SECONDS = 30


class StatusPoll:
    def __init__(
        self,
        shell: Shell,
        game_list: GameList,
        live: LiveTable,
        keyring: Keyring,
        locate: Callable[[str], Sequence[Address]],
    ) -> None:
        self._shell, self._game_list, self._live = shell, game_list, live
        self._keyring, self._locate = keyring, locate
        self._screen = shell.screen
        self._asked_for = asyncio.Event()
        self._retry_at: dict[str, float] = {}
        shell.changed.connect(self._follow_screen)

    async def run(self) -> None:
        while True:
            self._asked_for.clear()
            await self.poll()
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._asked_for.wait()

    def _follow_screen(self) -> None:
        before, self._screen = self._screen, self._shell.screen
        if before != self._screen and self._screen in ("home", "games"):
            self._retry_at.clear()
            self._asked_for.set()

    async def poll(self) -> None:
        by_server = defaultdict(list)
        for entry in self._game_list.entries.values():
            if self._is_watched(entry):
                by_server[entry.where.server].append(entry)
        due = [server for server in by_server if self._retry_at.get(server, 0) <= time.monotonic()]
        await asyncio.gather(*(self._ask(server, by_server[server]) for server in due))

    def _is_watched(self, entry: Entry) -> bool:
        table = self._live.table
        if not entry.where.address or (table and table.room.table == entry.table):
            return False
        return not entry.finished or (entry.slow and entry.updated > time.time() - REMATCH_SECONDS)

    async def _ask(self, server: str, entries: list[Entry]) -> None:
        game_list, tables = self._game_list, list({entry.table for entry in entries})
        try:
            found = await fetch_statuses(self._keyring, server, tables, self._locate(server))
        except Problem:
            self._retry_at[server] = time.monotonic() + RETRY_SECONDS
            game_list.unreachable.add(server)
        else:
            game_list.unreachable.discard(server)
            for entry in entries:
                # What has come from the table itself in the meantime is newer.
                if game_list.entries.get(entry.key) is entry and self._is_watched(entry):
                    self._apply(entry, found.get(entry.table))
        game_list.changed.emit()

    def _apply(self, entry: Entry, status: GameStatus | Listing | None) -> None:
        game_list = self._game_list
        if isinstance(status, GameStatus) and status.match != entry.match:
            if key_of(entry.where.server, status.match) not in game_list.entries:
                game_list.update(_next_game(entry, status))
            if not entry.started:
                game_list.remove(entry)
                return
            new = replace(_without_turn(entry), slow=False, ended=not entry.finished)
        elif entry.finished:
            return
        elif isinstance(status, GameStatus):
            new = _with_status(entry, status)
        elif status:
            new = replace(_without_turn(entry), round=status.round)
            new = replace(new, ended=status.stage == "finished")
        else:
            new = _without_turn(entry)
        if new != entry:
            moved = (new.round, new.my_turn) != (entry.round, entry.my_turn)
            game_list.update(replace(new, updated=time.time()) if moved else new)


def _without_turn(entry: Entry) -> Entry:
    return replace(entry, waiting=(), paused=False, due=None)


def _with_status(entry: Entry, status: GameStatus) -> Entry:
    known = {player.name: player for player in entry.players}
    due = None if status.seconds is None else time.time() + status.seconds
    if due and entry.due and abs(due - entry.due) < _SAME_DEADLINE_SECONDS:
        due = entry.due
    count = len(status.names)
    # A start without bots, or another game, may have moved people to other seats.
    ids = {player.name: person for player, person in zip(entry.players, entry.people, strict=False)}
    here = {player.name for seat, player in enumerate(entry.players) if seat in entry.companions}
    return replace(
        entry,
        game=status.game,
        players=tuple(known.get(name, Player(name)) for name in status.names),
        people=tuple(map(ids.get, status.names)) if ids else (),
        companions=tuple(seat for seat, name in enumerate(status.names) if name in here),
        scores=entry.scores if len(entry.scores) == count else (0,) * count,
        seat=status.seat,
        round=status.round,
        rounds=status.rounds,
        started=status.stage != "waiting",
        ended=status.stage == "finished",
        slow=status.slow,
        waiting=status.waiting,
        paused=status.paused,
        due=due,
    )


def _next_game(before: Entry, status: GameStatus) -> Entry:
    """For a game that the others have set up at the same table, with this person in it."""
    blank = replace(before, match=status.match, scores=(0,) * len(before.scores), winners=())
    blank = replace(blank, finished=False, assisted=False, helped=False, edited=None)
    return replace(_with_status(blank, status), updated=time.time())
