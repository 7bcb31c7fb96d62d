"""The connection of the app's own person to a server, the embedded one or another."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from turncoat.client.client import Client, Dropped, Item, Restored
from turncoat.client.errors import LinkFault, problem_of
from turncoat.client.saved_games import ServerLocation
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.session.senders import senders
from turncoat.desktop.settings_file import MAX_COMPANIONS
from turncoat.desktop.shell import Shell
from turncoat.problems import Problem
from turncoat.protocol.identity import derived_token, person_of
from turncoat.protocol.reports import Bye, Refused, Report
from turncoat.protocol.requests import Create, Enter, Request

R = TypeVar("R", bound=Report)

ANSWER_SECONDS = 20.0


class Connection(QObject):
    received = Signal(object)
    """Something from the server. The live table already has it."""
    lost = Signal(object)
    """The `Problem` with which the connection has ended for good."""

    def __init__(self, shell: Shell, live: LiveTable) -> None:
        super().__init__()
        self._shell, self._live = shell, live
        self.client: Client | None = None
        self.where = ServerLocation("")
        self.companions: dict[str, Client] = {}
        """By id, the further people at this computer."""
        self.table_password: str | None = None
        """With which a table was last entered or made."""
        self._calls: list[tuple[Request, Callable[[Item], bool], asyncio.Future[Item]]] = []

    @property
    def companion_tokens(self) -> dict[str, str]:
        """By id and in the order of their numbers, the tokens of all possible companions."""
        return _tokens_beside(self.client.token) if self.client and self.client.token else {}

    @property
    def companion_seats(self) -> dict[int, str]:
        """By seat, the companion who has it, whether or not they are connected yet."""
        seats, known = (
            self._live.table.room.seats if self._live.table else (),
            self.companion_tokens,
        )
        return {at: s.person for at, s in enumerate(seats) if s.person and s.person in known}

    @property
    def people(self) -> list[str]:
        """The ids of everyone at this computer, the app's own person first."""
        return [self.client.person, *self.companion_seats.values()] if self.client else []

    async def use(self, client: Client, *, own: bool) -> None:
        """Switch to a client that has just connected."""
        old, self.client = self.client, client
        self.where = ServerLocation(client.greeting.server, None if own else client.address)
        self._shell.spawn(self._listen(client))
        if old:
            await old.close()

    async def close(self) -> None:
        client, self.client = self.client, None
        if client:
            await client.close()

    def remember_table_password(self, password: str | None) -> None:
        self.table_password = password

    def send(self, request: Request) -> None:
        if isinstance(request, Enter | Create):
            self.remember_table_password(request.password)
        if self.client and self.companions and self._live.table:
            clients = {self.client.person: self.client} | self.companions
            for person in senders(
                request, self._live.table.room, list(clients), self.client.greeting
            ):
                clients[person].send(request)
        elif self.client:
            self.client.send(request)

    async def call(
        self, request: Request, answer: type[R], fits: Callable[[R], bool] = lambda _: True
    ) -> R:
        """Send a request and wait for its answer. A refusal is raised, and not passed on."""
        future: asyncio.Future[Item] = asyncio.get_running_loop().create_future()
        call = (request, lambda item: isinstance(item, answer) and fits(item), future)
        self._calls.append(call)
        self.send(request)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                report = await future
        except TimeoutError:
            raise Problem(LinkFault.LINK_SILENT, seconds=round(ANSWER_SECONDS)) from None
        finally:
            self._calls.remove(call)
        assert isinstance(report, answer)
        return report

    async def _listen(self, client: Client) -> None:
        try:
            async for item in client:
                if isinstance(item, Bye) and not item.retry:
                    raise problem_of(item)
                if client is self.client:
                    self._dispatch(item)
        except Problem as problem:
            if client is self.client:
                await self.close()
                if not self._fail(problem, None):
                    self.lost.emit(problem)

    def _dispatch(self, item: Item) -> None:
        if isinstance(item, Refused) and self._fail(problem_of(item), item.request or ""):
            return
        if isinstance(item, Restored) and self.client and self.where.address:
            self.where = ServerLocation(self.where.server, self.client.address)
        if isinstance(item, Dropped):
            self._fail(item.problem, None)
        self._live.apply(item)
        self.received.emit(item)
        for _, is_answer, future in self._calls:
            if is_answer(item) and not future.done():
                future.set_result(item)

    def _fail(self, problem: Problem, kind: str | None) -> bool:
        """Fail the calls of one kind, or all, and tell whether there were any."""
        futures = [
            future
            for request, _, future in self._calls
            if kind in (None, request.__struct_config__.tag) and not future.done()
        ]
        for future in futures:
            future.set_exception(problem)
        return bool(futures)


@lru_cache(maxsize=1)
def _tokens_beside(token: str) -> dict[str, str]:
    tokens = (derived_token(token, number) for number in range(MAX_COMPANIONS))
    return {person_of(each): each for each in tokens}
