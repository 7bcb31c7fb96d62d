"""Whole games, through real sockets."""

from random import Random

import msgspec
import pytest

from tests.server.peers import table_for
from tests.server.venue import play_together
from turncoat.games import GAMES, replay
from turncoat.games.records import record_from
from turncoat.protocol import requests


def replayed(peer):
    return replay(record_from(peer.record))


def assert_told_everything(peer):
    view = msgspec.json.decode(msgspec.json.encode(replayed(peer).view(peer.seat)))
    assert (peer.events, peer.board) == (view["events"], view["board"])
    assert peer.board["finished"]


@pytest.mark.parametrize("game", GAMES)
async def test_solo_game_against_the_real_bots(venue, game):
    ada = await venue.person()
    create = table_for(game, (None, "easy", "normal"), solo=True)
    await ada.do(create, requests.Sit(), requests.Start())
    await ada.play(rng=Random(1))
    assert_told_everything(ada)
    assert [player["name"] for player in ada.record["players"]] == ["Ada", "Heron", "Fox"]


@pytest.mark.parametrize("game", GAMES)
async def test_two_people_and_a_spectator_over_tls(venue, game):
    await venue.start(tls=True)
    players = await venue.seat(table_for(game, [None] * 4), people=2)
    everyone = [*players, await venue.visitor()]
    await play_together(everyone)
    for peer in everyone:
        assert_told_everything(peer)
