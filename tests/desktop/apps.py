"""Several copies of the app in one process, on loopback, and the steps that bring them together."""

from contextlib import AsyncExitStack
from importlib import import_module
from types import SimpleNamespace

import pytest

from tests.desktop.user import launched
from turncoat.bots.workers import Workers
from turncoat.client.address import Address
from turncoat.desktop.session import embedded_server
from turncoat.server.server import Limits, Server


class Apps(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self._stacks = folder, {}

    async def launch(self, name, home=None, target=""):
        """A name has the same data folder each time."""
        stack = await self.enter_async_context(AsyncExitStack())
        user = await stack.enter_async_context(
            launched(self.folder / (home or name), target, name=name)
        )
        self._stacks[user] = stack
        return user

    async def quit(self, user):
        await self._stacks.pop(user).aclose()

    async def serve(self, password=None, port=0, data="served", **limits):
        """What `turncoat serve` runs, with its `address`."""
        server = Server(self.folder / data, name="Study", limits=Limits(**limits))
        self.push_async_callback(server.close)
        listener = await server.listen("127.0.0.1", port, tls=True, password=password)
        server.address = Address("127.0.0.1", listener.port)
        return server

    async def table(self, *guests, started=False):
        """Ada hosts Traitor. The first guest takes a seat, and any other watches."""
        ada = await self.launch("Ada")
        address = await host(ada)
        users = [ada, *[await self.launch(name) for name in guests]]
        for guest in users[1:]:
            await join(guest, address)
        await users[1].click("join")
        await ada.until(lambda: sum(bool(seat.person) for seat in room(ada).seats) == 2)
        if started:
            await ada.click("start")
            for user in users:
                await user.until(lambda user=user: room(user).stage == "playing")
        return users


@pytest.fixture(scope="session")
def workers():
    """One pool for all of these apps, since a process is slow to start."""
    pool = Workers()
    yield SimpleNamespace(run=pool.run, warm=pool.warm, count=pool.count, close=lambda: None)
    pool.close()


@pytest.fixture
async def apps(qapp, tmp_path, workers, monkeypatch):
    """A host gets another port each time."""
    monkeypatch.setattr(embedded_server, "DEFAULT_PORT", 0)
    monkeypatch.setattr("turncoat.bots.workers.Workers", lambda count: workers)
    async with Apps(tmp_path) as apps:
        yield apps


def room(user):
    return user.app.room.describe()


def rows(user):
    """Of “Your games”."""
    return user.app.games.describe().rows


def view_of(user):
    """All that someone knows of the game, with the steps that are theirs to choose from."""
    return user.app.live.table.view


def decision(user):
    return user.app.live.table.turn.decision


async def shows(user, words):
    await user.until(lambda: user.reads(words))


async def at(user, screen):
    await user.until(lambda: user.app.shell.screen == screen and not user.app.shell.describe().busy)


async def to_front(user):
    user.window.requestActivate()
    await user.until(user.window.isActive)


async def say(user, line):
    await to_front(user)
    await user.say(line)


async def answer(user, words, button="answer.0"):
    """Wait for the dialog that says these words, and press one of its buttons."""
    question = await user.until(lambda: user.question)
    assert words in f"{question.title}\n{question.text}"
    await user.click(button)
    await user.until(lambda: user.question is not question)


async def open_table(user, title="", password=""):
    """Fill in the form for a shared table."""
    await user.write("title", title)
    await user.write("tablePassword", password)
    await user.click("go")
    await at(user, "table")


async def host(user, game="traitor", **form):
    """Returns the address that the window shows."""
    await user.click(f"{game}.host")
    await open_table(user, **form)
    return (await user.find("share.0")).property("text")


async def enter_address(user, address):
    await user.until(lambda: not user.app.shell.describe().busy)
    if not user.sees("address"):
        await user.click("joinByAddress")
    await user.write("address", str(address))
    await user.settle()  # The sheet grows with its list of recent servers.
    await user.click("go")


async def join(user, address):
    await enter_address(user, address)
    await at(user, "table")


async def button_beside(user, title, kind):
    """The name of a button in the row of the table with this title, once that lies still."""

    def find():
        for item in user.items():
            if item.objectName() in ("nearby", "tables") and item.property("firstMoved") >= 0:
                return None
            if item.objectName().startswith(f"{kind}.") and f": {title}, " in item.property("text"):
                return item.objectName()
        return None

    return await user.until(find)


async def play(user, steps=None):
    """Take the first legal step each time, to the end of the game or for so many decisions."""
    perform = import_module(f"tests.desktop.{user.table_model.game}.moves").perform
    while not (table_model := await user.turn(60)).ending and steps != 0:
        before = decision(user)
        await perform(
            user, user.click, table_model.choices[0].step if table_model.choices else None
        )
        await user.until(lambda before=before: decision(user) != before)
        steps = steps and steps - 1
    return table_model


async def finish_game(user):
    """To the end of the game without the mouse, which is slow."""
    while not (table_model := await user.turn()).ending:
        if table_model.choices:
            user.app.table_model.take(0)
        else:
            user.app.table_model.confirm()
