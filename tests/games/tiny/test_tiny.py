"""A game that the source does not know goes through the rules' tests, bots, server and client."""

import inspect
import json
from random import Random

import pytest

from tests.client.sample_games import reported_game
from tests.client.test_table import changed
from tests.games import test_properties as properties
from tests.games.tiny.rules import TINY
from tests.phone import test_steps as phone_steps
from tests.presentation import test_presenters as presenters
from tests.server.harness import InProcess
from turncoat.bots.base import Budget
from turncoat.bots.catalog import advise, chances, choose
from turncoat.bots.levels import LADDER
from turncoat.client.address import Address
from turncoat.client.client import Client
from turncoat.client.table import Table
from turncoat.games import Match, read_record, replay
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options
from turncoat.server.server import Server

PROPERTIES = [
    test
    for name, test in vars(properties).items()
    if name.startswith("test_") and "table" in inspect.signature(test).parameters
]
BRIEF = Budget(simulations=60)


@pytest.mark.parametrize(("players", "edited"), [(2, False), (3, True)])
@pytest.mark.parametrize("test", PROPERTIES)
def test_the_properties_of_every_game_hold(test, players, edited):
    test(properties.Table(TINY, players, edited, Random(players)))


def test_every_number_states_its_range():
    properties.test_every_number_that_a_client_gets_states_its_range("tiny")


def test_its_presenter_shows_every_moment():
    presenters.test_every_moment_of_a_game_with_edited_components("tiny", 3)


async def test_a_phone_can_take_each_of_its_steps():
    phone_steps.take_steps_by_touch("tiny", 3)


def test_every_level_plays_it_and_the_search_finds_the_best_bid():
    match = Match(TINY, 2)
    view = match.view(0)
    for level in LADDER:
        assert choose(view, level, BRIEF, seed=1) in view.legal
    # Between two players the highest bid never loses.
    assert advise(view, BRIEF, seed=1).options[0].step.amount == TINY.standard.highest
    assert sum(chances(view, BRIEF, seed=1)) == pytest.approx(1)


@pytest.fixture
async def address():
    """Of a server whose bots think in this process, as a worker would not know the game."""
    server = Server(None, workers=InProcess())
    yield Address("127.0.0.1", (await server.listen("127.0.0.1", 0, tls=False)).port)
    await server.close()


async def test_a_client_plays_it_against_the_server_s_bots(address):
    async with Client([address], "Ada", tls=False) as client:
        seats = (None, "easy", "normal")
        client.send(requests.Create("tiny", "Tiny", seats, options=Options(pace=0)))
        client.send(requests.Sit())
        client.send(requests.Start())
        table = answered = None
        async for item in client:
            assert not isinstance(item, reports.Refused | reports.Left | reports.Bye)
            if isinstance(item, reports.Recorded):
                break
            if isinstance(item, reports.Joined):
                table = Table(item)
            table.apply(item)
            if table.turn.decision not in (None, answered):
                answered = table.turn.decision
                client.send(requests.Move(answered, table.view.legal[-1]))
    assert table.view.board.finished
    assert replay(read_record(json.dumps(item.record).encode())).view(0) == table.view


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("view.events.0.bidder", 2, "bidder"),
        ("view.events.2.taker", 2, "taker"),
        ("view.events.2.prize", 201, "prize"),
        ("view.events.2.bids", [1, 6], "bids"),
        ("view.board.bids", [None], "board"),
    ],
)
def test_the_client_holds_a_server_to_this_game_s_ranges(path, value, field):
    joined = reported_game("tiny", 2, 0)[3].joined
    assert Table(joined).view.events[2].prize >= 100
    with pytest.raises(Problem, match=field):
        Table(changed(joined, path, value))
