"""Opens and resumes tables at the app's own server, and shows them."""

from collections.abc import Mapping
from dataclasses import dataclass

from turncoat.client.saved_games import Entry, key_of
from turncoat.desktop.home.nearby_model import NearbyModel
from turncoat.desktop.home.setup_model import TableForm
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.session import joining
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.protocol.reports import Joined
from turncoat.protocol.requests import Create, Enter, Start


@dataclass(frozen=True)
class OwnTables:
    """Each method is a destination for `Navigator.switch_to`."""

    shell: Shell
    settings: Settings
    connection: Connection
    embedded: EmbeddedServer
    game_list: GameList
    nearby: NearbyModel
    companions: Companions

    async def start_solo(self, opening: Create | Enter, seat: int, *, rated: bool = False) -> None:
        await self._connect()
        joined = await joining.sit_down(self.connection, opening, seat)
        from_record = isinstance(opening, Create) and opening.record is not None
        key = key_of(self.connection.where.server, joined.room.match)
        self.game_list.mark(key, rated=rated, helped=from_record)
        await self._start()

    async def start_together(self, form: TableForm, names: Mapping[int, str]) -> None:
        """A game for several people at this computer, whose table is not open to the network."""
        await self._open(form)
        for seat, name in names.items():
            await self.companions.add(name, seat)
        await self._start()

    async def host(self, form: TableForm) -> None:
        await self._host(await self._open(form))

    async def resume(self, entry: Entry) -> None:
        await self._connect()
        joined = await self.connection.call(Enter(entry.table), Joined)
        has_played = entry.started or entry.between_games
        if entry.solo or (has_played and self.companions.only_with_bots):
            await self._show()
        else:
            await self._host(joined)

    async def _connect(self) -> None:
        client = await self.embedded.open_client(self.settings.name)
        await self.connection.use(client, own=True)
        self.embedded.workers.warm()

    async def _open(self, form: TableForm) -> Joined:
        await self._connect()
        return await joining.sit_down(self.connection, form.request(self.settings, solo=False), 0)

    async def _start(self) -> None:
        await self.connection.call(Start(), Joined, lambda joined: joined.room.stage != "waiting")
        await self._show()

    async def _host(self, joined: Joined) -> None:
        await self.embedded.host(joined.room.table, joined.room.title)
        await self._show()

    async def _show(self) -> None:
        self.shell.go("table")
        await self.nearby.set_browsing(False)
