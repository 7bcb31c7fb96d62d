"""The further people at this computer. To the server each is a client like any other.

Their tokens are derived from the app's own, so the list of seats alone tells who belongs here.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from turncoat.client.client import Client, Dropped, Item
from turncoat.client.errors import LinkFault, problem_of
from turncoat.client.table import Table
from turncoat.desktop.language import tr, word
from turncoat.desktop.session import joining
from turncoat.desktop.session.connection import ANSWER_SECONDS, Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.games.base import Board
from turncoat.problems import Problem
from turncoat.protocol.reports import Bye, Changed, Joined, Left, Refused
from turncoat.protocol.requests import Enter, Exit, Rename, Request, Sit
from turncoat.protocol.text import clean_name, likeness

RETRY_SECONDS = 2.0


@dataclass(frozen=True)
class LocalPlayer:
    """Someone at this computer who has a seat."""

    table: Table
    send: Callable[[Request], None]
    boards: dict[int, Board] = field(default_factory=dict)
    """Earlier boards as this person saw them, by the number of events until then."""


@dataclass
class _Companion:
    client: Client
    task: asyncio.Task[None] | None = None
    player: LocalPlayer | None = None
    """`None` while the connection is down."""
    arrival: asyncio.Future[None] | None = None
    """For a newcomer, until the app's own table shows them seated."""


class Companions(QObject):
    """Keeps a connection for each seat of the live table that one of them has."""

    updated = Signal(int, object)
    """A companion's seat, and what has just been applied to their table."""
    refused = Signal(object)

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        connection: Connection,
        live: LiveTable,
        embedded: EmbeddedServer,
    ) -> None:
        super().__init__()
        self._shell, self._settings = shell, settings
        self._connection, self._live, self._embedded = connection, live, embedded
        self._companions: dict[str, _Companion] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        live.updated.connect(self._follow_room)
        live.closed.connect(self._disconnect_all)

    @property
    def seats(self) -> dict[int, str]:
        return self._connection.companion_seats

    @property
    def offline(self) -> bool:
        """Whether the live table is one for several people that nobody else can reach."""
        table, reachable = (
            self._live.table,
            self._connection.where.address or self._embedded.hosting,
        )
        return bool(table and not table.room.solo and not reachable)

    @property
    def only_with_bots(self) -> bool:
        """Whether several people sit here, and nobody sits anywhere else."""
        table, seats = self._live.table, self.seats
        if not (table and seats):
            return False
        elsewhere = (s for at, s in enumerate(table.room.seats) if at not in seats and s.person)
        return len(list(elsewhere)) == (table.view.seat is not None)

    def players(self) -> dict[int, LocalPlayer]:
        """By seat, all who can act from this computer now, the app's own person too."""
        found = [companion.player for companion in self._companions.values() if companion.player]
        if not (table := self._live.table):
            return {}
        return {
            player.table.view.seat: player
            for player in (*found, LocalPlayer(table, self._connection.send))
            if isinstance(player.table.view.seat, int)
            and player.table.room.match == table.room.match
        }

    async def add(self, name: str, seat: int) -> None:
        """Seat another person at the live table. Raises a `Problem`, or `joining.Declined`."""

        async def attempt(password: str | None) -> None:
            if password:
                self._connection.remember_table_password(password)
            if self._live.table:
                await self._seat(clean_name(name), seat)

        await joining.with_table_password(self._shell, attempt)

    async def _seat(self, name: str, seat: int) -> None:
        person = list(self._connection.companion_tokens)[self._number_for(name)]
        companion = self._connect(person, name, seat)
        companion.arrival = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await companion.arrival
        except TimeoutError:
            raise Problem(LinkFault.LINK_SILENT, seconds=round(ANSWER_SECONDS)) from None
        finally:
            companion.arrival = None
            self._drop_unseated()

    def send(self, seat: int, request: Request) -> None:
        """In the name of the companion in that seat."""
        if companion := self._companions.get(self.seats.get(seat, "")):
            companion.client.send(request)

    def rename(self, seat: int, name: str) -> None:
        if companion := self._companions.get(person := self.seats.get(seat, "")):
            companion.client.set_name(name)
            companion.client.send(Rename(name))
            self._store_name(list(self._connection.companion_tokens).index(person), name)

    async def close(self) -> None:
        self._disconnect_all()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _number_for(self, name: str) -> int:
        """A name keeps its number, and so is the same person to a server on another evening."""
        names, people = self._settings.now.companions, list(self._connection.companion_tokens)
        free = [number for number, person in enumerate(people) if person not in self._companions]
        known = (n for n in free if n < len(names) and likeness(names[n]) == likeness(name))
        number = next(known, len(names) if len(names) in free else free[-1])
        self._store_name(number, name)
        return number

    def _store_name(self, number: int, name: str) -> None:
        names = list(self._settings.now.companions)
        names += [""] * (number + 1 - len(names))
        names[number] = name
        self._settings.update(companions=tuple(names))

    def _follow_room(self, item: Item) -> None:
        if not (self._live.table and isinstance(item, Joined | Changed)):
            return
        for seat, person in self.seats.items():
            known = self._companions.get(person)
            if not known or (isinstance(item, Joined) and known.task and known.task.done()):
                self._connect(person, self._live.table.room.seats[seat].name, None)
            elif known.arrival and not known.arrival.done():
                known.arrival.set_result(None)
        self._drop_unseated()

    def _drop_unseated(self) -> None:
        seated = self.seats.values()
        for person, companion in list(self._companions.items()):
            if person not in seated and not companion.arrival:
                companion.client.send(Exit())
                self._disconnect(person)

    def _disconnect_all(self) -> None:
        for person in list(self._companions):
            self._disconnect(person)

    def _disconnect(self, person: str) -> None:
        self._connection.companions.pop(person, None)
        companion = self._companions.pop(person)
        if companion.task:
            companion.task.cancel()

    def _connect(self, person: str, name: str, seat: int | None) -> _Companion:
        assert self._connection.client
        assert self._live.table
        client = self._connection.client.for_person(name, self._connection.companion_tokens[person])
        self._connection.companions[person] = client
        companion = self._companions[person] = _Companion(client)
        task = asyncio.ensure_future(self._attend(companion, self._live.table.room.table, seat))
        companion.task = task
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return companion

    async def _attend(self, companion: _Companion, table: str, seat: int | None) -> None:
        """`seat` is the one for a newcomer to take."""
        client = companion.client
        try:
            await _connect_patiently(client, once=seat is not None)
            client.send(Enter(table, self._connection.table_password))
            if seat is not None:
                client.send(Sit(seat))
            async for item in client:
                self._apply(companion, item)
        except Problem as problem:
            if companion.arrival and not companion.arrival.done():
                companion.arrival.set_exception(problem)
            else:
                title = tr("{name} cannot return to the table", name=client.name)
                self._shell.spawn(self._shell.inform(title, word(problem)))
            self._apply(companion, Dropped(problem))
        finally:
            await client.close()

    def _apply(self, companion: _Companion, item: Item) -> None:
        player = companion.player
        if isinstance(item, Refused) and item.request in ("enter", "sit"):
            raise problem_of(item)
        if isinstance(item, Joined):
            player = companion.player = LocalPlayer(Table(item), companion.client.send)
        elif isinstance(item, Dropped | Left | Bye):
            companion.player = None
        elif player:
            first = len(player.table.view.events)
            player.boards.setdefault(first, player.table.view.board)
            moments = player.table.apply(item)
            player.boards.update(enumerate((board for _, board in moments), first + 1))
        if isinstance(item, Refused):
            self.refused.emit(item)
        if player and isinstance(player.table.view.seat, int):
            self.updated.emit(player.table.view.seat, item)


async def _connect_patiently(client: Client, *, once: bool) -> None:
    while True:
        try:
            return await client.connect()
        except Problem as problem:
            if once or not isinstance(problem.reason, LinkFault):
                raise
        await asyncio.sleep(RETRY_SECONDS)
