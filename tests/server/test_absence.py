"""Nobody stalls a game: drops, grace times, turn timers and the click that confirms a result."""

import asyncio
from random import Random

import pytest

from tests.games.twins import random_steps
from tests.server.peers import plain_record, table_for
from tests.server.venue import play_together
from turncoat.games import GAMES
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options

COURT = table_for("court", (None, None, "easy"))
TRAITOR = table_for("traitor", (None, None, "easy"))


async def at_a_result(venue):
    peers = await venue.seat(TRAITOR, people=2)
    await play_together(peers, until=lambda peer: peer.turn.confirming)
    return peers


async def test_the_token_gets_the_seat_and_the_name_does_not(venue):
    ada, _ = await venue.seat(TRAITOR, people=2)
    impostor = await venue.visitor("Ada", token="0" * 48)
    assert (impostor.seat, impostor.room.people[-1].name) == (None, "Ada 2")
    again = await venue.visitor("Anything", ada.token)
    assert (await ada.farewell()).code == "displaced"
    assert (again.seat, again.events, again.board) == (0, ada.events, ada.board)
    assert again.turn == ada.turn


async def test_a_bot_minds_the_seat_after_the_grace_time(venue):
    await venue.start(grace_seconds=0.3)
    ada, ben = await venue.seat(COURT, people=2)
    ada.close()
    await ben.until(lambda: not ben.room.seats[0].connected)
    assert (ben.room.seats[0].grace, ben.room.seats[0].bot) == (pytest.approx(0.2, abs=0.2), None)
    await ben.play(until=lambda: ben.board["round"] == 2)
    assert (ben.room.seats[0].person, ben.room.seats[0].bot) == (ada.person, "normal")
    assert (ben.room.owner, "seat-minded" in ben.notices) == (ben.person, True)
    assert await (await venue.visitor()).refusal(requests.Sit(0)) == "seat-taken"
    ada = await venue.visitor(token=ada.token)
    assert (ada.seat, ada.room.seats[0].bot) == (0, None)
    await play_together([ada, ben])


async def test_a_seat_is_freed_before_the_start(venue):
    await venue.start(grace_seconds=0.05)
    ada, ben = await venue.seat(COURT, people=2, start=False)
    ben.close()
    await ada.until(lambda: ada.room.seats[1].person is None)
    assert ada.room.seats[1].bot is None


async def test_a_table_without_its_players_waits(venue):
    await venue.start(grace_seconds=0.05)
    (ada,) = await venue.seat(table_for("court", options=Options(turn_seconds=1, pace=0.1)))
    ada.close()
    sam = await venue.visitor()
    await sam.until(lambda: not sam.room.seats[0].connected)
    steps = venue.steps()
    await asyncio.sleep(0.5)
    assert (await sam.do()).room.seats[0].bot is None
    assert venue.steps() == steps
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_solo_seat_has_no_timer(venue):
    options = Options(turn_seconds=1, pace=0)
    (ada,) = await venue.seat(table_for("court", solo=True, options=options))
    assert (ada.turn.decision is not None, ada.turn.seconds) == (True, None)
    assert await ada.refusal(requests.Stand()) == "solo-seat-stays"


async def test_the_timer_decides_for_an_idle_player(venue):
    ada, ben = await venue.seat(COURT, people=2)
    await ada.do(ada.answer(), requests.Configure(Options(turn_seconds=1, pace=0)))
    assert (await ben.do()).turn.seconds > 0
    await ben.until(lambda: ben.board["phase"] == "act")
    assert "turn-timed-out" in ben.notices
    assert ben.room.seats[1].bot is None


async def test_a_result_holds_until_all_have_confirmed_also_over_a_restart(venue):
    ada, ben = await at_a_result(venue)
    assert (ada.turn.waiting, ada.turn.legal) == ((0, 1), ())
    assert await ada.refusal(requests.Move(ada.turn.decision, {})) == "confirm-first"
    steps = venue.steps()
    assert steps[-1]["type"] == "play"
    await ada.do(ada.answer())
    await venue.start()
    ada = await venue.visitor(token=ada.token)
    assert (ada.turn.confirming, ada.turn.waiting, ada.turn.decision) == (True, (1,), None)
    ben = await venue.visitor(token=ben.token)
    assert (ben.view["legal"], venue.steps()) == ([], steps)
    assert not (await ben.do(ben.answer())).turn.confirming


async def test_a_dropped_player_does_not_hold_a_result(venue):
    ada, ben = await at_a_result(venue)
    await ada.do(ada.answer())
    ben.close()
    await ada.until(lambda: not ada.turn.confirming)
    assert (await ada.do()).room.seats[1].grace > 0


async def test_one_who_never_returns_holds_a_result_only_for_the_grace_time(venue):
    ada, _ = await at_a_result(venue)
    await venue.start(grace_seconds=0.2)
    ada = await venue.visitor(token=ada.token)
    await ada.do(ada.answer())
    await ada.until(lambda: not ada.turn.confirming)
    assert "seat-minded" in ada.notices


async def test_the_timer_confirms_for_an_idle_player(venue):
    ada, ben = await at_a_result(venue)
    await venue.start()
    ada, ben = [await venue.visitor(token=peer.token) for peer in (ada, ben)]
    await ada.do(ada.answer(), requests.Configure(Options(turn_seconds=1, pace=0)))
    await ben.until(lambda: not ben.turn.confirming)
    assert ben.room.seats[1].bot is None


async def test_a_game_that_ends_on_a_result_is_recorded_at_once(venue, ending_on_a_result):
    ada = await venue.person()
    record = ending_on_a_result
    last = record["steps"].pop()
    create = table_for("traitor", ["easy"] * 3, solo=True, record=record)
    await ada.do(create, requests.Sit(last["seat"]), requests.Start())
    await ada.ask(requests.Move(ada.turn.decision, last), reports.Recorded)
    assert (ada.room.stage, ada.turn.confirming) == ("finished", True)
    assert not (await ada.do(ada.answer())).turn.confirming


@pytest.fixture
def ending_on_a_result():
    games = (random_steps(GAMES["traitor"], 3, Random(seed)) for seed in range(5000))
    return plain_record("traitor", 3, next(steps for steps in games if steps[-1].type == "play"))
