"""A move or a chat line over a link that loses it, or loses its answer, against the real server."""

import asyncio

import pytest

from tests.client.fake_server import next_of
from tests.server.harness import Harness
from tests.server.raw_client import table_for
from turncoat.client.address import Address
from turncoat.client.client import Dropped
from turncoat.client.net.connect import connect_first
from turncoat.client.table import Table
from turncoat.protocol.constants import TALK_LINES
from turncoat.protocol.parts import Options
from turncoat.protocol.reports import Joined, Refused, Said
from turncoat.protocol.requests import Enter, Move, Say
from turncoat.server import server as server_module

pytestmark = pytest.mark.usefixtures("quick_reconnect")


class Party:
    """Ada plays through the client library, and Ben watches what arrives."""

    async def open(self, harness, connect):
        create = table_for("court", (None, None), options=Options(pace=0))
        ada, self.ben = await harness.seat(create, people=2)
        self.harness, self.reachable = harness, True
        self.ada = await connect(tls=False, token=ada.token, dial=self._dial)
        self.ada.send(Enter(harness.table))
        turn = Table(await next_of(self.ada, Joined)).turn
        self.move = Move(turn.decision, turn.legal[3])
        return self

    async def _dial(self):
        while not self.reachable:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return await connect_first([Address("127.0.0.1", self.harness.listener.port)], tls=False)

    async def lose(self, *requests, arrives=False):
        """Send these, and cut the link before the server, or else the client, reads anything."""
        link, self.reachable = self.ada._link, False
        if arrives:
            link._writer.transport.pause_reading()
        else:
            link.write = lambda data: None
        for request in requests:
            self.ada.send(request)
        if arrives:
            await self.ben.until(lambda: any(line.name for line in self.ben.talk))
        link.abort()
        await next_of(self.ada, Dropped)
        await self.ben.until(lambda: not self.ben.room.seats[0].connected)

    async def come_back(self):
        """The codes of the refusals, once all that was sent again has been answered."""
        self.reachable, codes = True, []
        await next_of(self.ada, Joined)
        self.ada.send(Say("back"))
        while isinstance(item := await next_of(self.ada, Said | Refused), Refused) or (
            item.line.text != "back"
        ):
            codes += [item.code] if isinstance(item, Refused) else []
        return codes

    @property
    def chat(self):
        talk = self.harness.server.tables.get(self.harness.table).talk
        return [line.text for line in talk if line.name == "Ada"]

    @property
    def moves(self):
        return [step for step in self.harness.steps() if step.get("seat") == 0]


@pytest.fixture
async def harness(tmp_path, cleanup):
    harness = Harness(tmp_path / "data")
    cleanup.push_async_callback(harness.close)
    return harness


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("arrives", [False, True])
async def test_both_arrive_exactly_once(harness, connect, arrives, restart):
    party = await Party().open(harness, connect)
    await party.lose(party.move, Say("hi"), arrives=arrives)
    if restart:
        await harness.start()
    assert await party.come_back() == []
    assert (party.moves, party.chat) == ([party.move.step], ["hi", "back"])


async def test_a_move_that_a_bot_has_overtaken_is_refused(harness, connect):
    party = await Party().open(harness, connect)
    await party.lose(party.move)
    await harness.clock.advance(45)
    assert await party.come_back() == ["move-lost"]
    assert party.move.step not in party.moves


async def test_a_line_that_may_have_scrolled_out_of_the_talk_is_not_repeated(harness, connect):
    party = await Party().open(harness, connect)
    await party.lose(Say("hi"), arrives=True)
    table = harness.server.tables.get(harness.table)
    for number in range(TALK_LINES):
        table.chat(party.ben.person, str(number), None)
    assert (await party.come_back(), party.chat) == (["chat-lost"], ["back"])


@pytest.mark.parametrize(("arrives", "codes"), [(True, []), (False, ["chat-lost"])])
async def test_a_server_without_line_ids_gets_no_line_again(
    harness, connect, monkeypatch, arrives, codes
):
    monkeypatch.setattr(server_module, "Feature", ())
    party = await Party().open(harness, connect)
    await party.lose(Say("hi"), arrives=arrives)
    assert (await party.come_back(), party.chat.count("hi")) == (codes, arrives)
