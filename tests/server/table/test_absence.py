"""Nobody stalls a game: drops, grace times, turn timers and the click that confirms a result."""

from random import Random

import pytest

from tests.games.twins import random_steps
from tests.server.harness import play_together
from tests.server.raw_client import plain_record, table_for
from tests.tasks import other_tasks
from turncoat.games import GAMES
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options

COURT = table_for("court", (None, None, "easy"))
TRAITOR = table_for("traitor", (None, None, "easy"))


async def at_a_result(harness):
    clients = await harness.seat(TRAITOR, people=2)
    await play_together(clients, until=lambda client: client.turn.confirming)
    return clients


async def test_the_token_gets_the_seat_and_the_name_does_not(harness):
    ada, _ = await harness.seat(TRAITOR, people=2)
    impostor = await harness.visitor("Ada", token="0" * 48)
    assert (impostor.seat, impostor.room.people[-1].name) == (None, "Ada 2")
    again = await harness.visitor("Anything", ada.token)
    assert (await ada.farewell()).code == "displaced"
    assert (again.seat, again.events, again.board) == (0, ada.events, ada.board)
    assert again.turn == ada.turn


async def test_a_bot_minds_the_seat_after_the_grace_time(harness):
    ada, ben = await harness.seat(COURT, people=2)
    ada.close()
    await ben.until(lambda: not ben.room.seats[0].connected)
    assert (ben.room.seats[0].grace, ben.room.seats[0].bot) == (45, None)
    await harness.clock.advance(44)
    assert (await ben.do()).room.seats[0].bot is None
    await harness.clock.advance(1)
    await ben.play(until=lambda: ben.board["round"] == 2)
    assert (ben.room.seats[0].person, ben.room.seats[0].bot) == (ada.person, "normal")
    assert (ben.room.owner, "seat-minded" in ben.notices) == (ben.person, True)
    assert await (await harness.visitor()).refusal(requests.Sit(0)) == "seat-taken"
    ada = await harness.visitor(token=ada.token)
    assert (ada.seat, ada.room.seats[0].bot) == (0, None)
    await play_together([ada, ben])


async def test_a_seat_is_freed_before_the_start(harness):
    ada, ben = await harness.seat(COURT, people=2, start=False)
    await harness.drop(ben)
    await harness.clock.advance(45)
    await ada.until(lambda: ada.room.seats[1].person is None)
    assert ada.room.seats[1].bot is None


async def test_a_table_without_its_players_waits(harness):
    (ada,) = await harness.seat(table_for("court", options=Options(turn_seconds=1, pace=0.1)))
    ada.close()
    sam = await harness.visitor()
    await sam.until(lambda: not sam.room.seats[0].connected)
    steps = harness.steps()
    await harness.clock.advance(3600)
    assert (await sam.do()).room.seats[0].bot is None
    assert harness.steps() == steps
    assert other_tasks() == []


async def test_a_solo_seat_has_no_timer(harness):
    options = Options(turn_seconds=1, pace=0)
    (ada,) = await harness.seat(table_for("court", solo=True, options=options))
    assert (ada.turn.decision is not None, ada.turn.seconds) == (True, None)
    assert await ada.refusal(requests.Stand()) == "solo-seat-stays"


async def test_the_timer_decides_for_an_idle_player(harness):
    ada, ben = await harness.seat(COURT, people=2)
    await ada.do(ada.answer(), requests.Configure(Options(turn_seconds=1, pace=0)))
    await harness.clock.advance((await ben.do()).turn.seconds + 0.05)
    await ben.until(lambda: ben.board["phase"] == "act")
    assert "turn-timed-out" in ben.notices
    assert ben.room.seats[1].bot is None


async def test_a_result_holds_until_all_have_confirmed_also_over_a_restart(harness):
    ada, ben = await at_a_result(harness)
    assert (ada.turn.waiting, ada.turn.legal) == ((0, 1), ())
    assert await ada.refusal(requests.Move(ada.turn.decision, {})) == "confirm-first"
    steps = harness.steps()
    assert steps[-1]["type"] == "play"
    await ada.do(ada.answer())
    await harness.start()
    ada = await harness.visitor(token=ada.token)
    assert (ada.turn.confirming, ada.turn.waiting, ada.turn.decision) == (True, (1,), None)
    ben = await harness.visitor(token=ben.token)
    assert (ben.view["legal"], harness.steps()) == ([], steps)
    assert not (await ben.do(ben.answer())).turn.confirming


async def test_a_dropped_player_does_not_hold_a_result(harness):
    ada, ben = await at_a_result(harness)
    await ada.do(ada.answer())
    ben.close()
    await ada.until(lambda: not ada.turn.confirming)
    assert (await ada.do()).room.seats[1].grace > 0


async def test_one_who_never_returns_holds_a_result_only_for_the_grace_time(harness):
    ada, _ = await at_a_result(harness)
    await harness.start()
    ada = await harness.visitor(token=ada.token)
    await ada.do(ada.answer())
    await harness.clock.advance(45)
    await ada.until(lambda: not ada.turn.confirming)
    assert "seat-minded" in ada.notices


async def test_the_timer_confirms_for_an_idle_player(harness):
    ada, ben = await at_a_result(harness)
    await harness.start()
    ada, ben = [await harness.visitor(token=client.token) for client in (ada, ben)]
    await ada.do(ada.answer(), requests.Configure(Options(turn_seconds=1, pace=0)))
    await harness.clock.advance(1)
    await ben.until(lambda: not ben.turn.confirming)
    assert ben.room.seats[1].bot is None


async def test_a_game_that_ends_on_a_result_is_recorded_at_once(harness, ending_on_a_result):
    ada = await harness.person()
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
