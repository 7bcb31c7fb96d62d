"""Keeps the embedded server and the list of saved games in agreement.

The server holds the games that are running, and the list has the records of those that are over.
"""

from contextlib import suppress

from turncoat.client.saved_games import Entry, ServerLocation, key_of
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.games import Record
from turncoat.problems import Problem


class ServerSync:
    def __init__(self, game_list: GameList, embedded: EmbeddedServer) -> None:
        self._game_list, self._embedded = game_list, embedded

    async def sync(self) -> None:
        """List the games that have no entry, and delete the tables to which none leads back.

        Call it while the person is at no table. What cannot be read or saved stays as it is.
        """
        if not self._embedded.used:
            return
        admin = await self._embedded.admin()
        running = {e.table for e in self._game_list.entries.values() if e.own and not e.finished}
        for table, used in admin.tables().items():
            if table not in running:
                with suppress(Problem):
                    if not await self._list_games(table, used):
                        admin.delete_table(table)

    async def _list_games(self, table: str, used: float) -> bool:
        """Put a table's games in the list, and tell whether one of them is running."""
        admin, server = await self._embedded.admin(), await self._embedded.server()
        games = list(admin.games(table))
        for game in games:
            entry = self._game_list.entries.get(key_of(server.id, game.match))
            if not (entry and entry.own and entry.finished):
                entry = Entry(
                    where=ServerLocation(server.id),
                    table=table,
                    match=game.match,
                    title=game.title,
                    game=game.game,
                    solo=game.solo,
                    players=game.players,
                    seat=game.seat,
                    assisted=game.assisted,
                    updated=used,
                    **Entry.facts_of(game.board),
                )
            await self._game_list.save(entry, game.record)
        return any(not game.record for game in games)

    async def record(self, entry: Entry) -> Record:
        """Of an unfinished game at the app's own server, which refuses unless it is a solo one."""
        return (await self._embedded.admin()).export(entry.table, entry.match)

    async def delete(self, entry: Entry) -> None:
        if entry.own:
            admin = await self._embedded.admin()
            admin.delete_record(entry.table, entry.match)
            if not entry.finished and entry.table in admin.tables():
                with suppress(Problem):  # A damaged table must go too.
                    await self._list_games(entry.table, entry.updated)
                admin.delete_table(entry.table)
        self._game_list.remove(entry)
        await self.sync()
