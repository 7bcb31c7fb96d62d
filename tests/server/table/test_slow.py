"""Slow games: they go on with nobody there, and tell how they stand to those who play them."""

import time

from tests.server.harness import InProcess, play_together
from tests.server.raw_client import table_for
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options
from turncoat.server import registry

DAY = 86400


def slow(game="court", seats=(None, None), turn_seconds=DAY):
    return table_for(game, seats, options=Options(pace=0, slow=True, turn_seconds=turn_seconds))


async def statuses(harness, token, *tables):
    request = requests.Status(1, token, tables or (harness.table,))
    return (await (await harness.connect()).ask(request, reports.Statuses)).games


async def all_leave(harness, *clients):
    for client in clients:
        await harness.drop(client)
    await harness.clock.advance(60)
    assert harness.table not in harness.server.tables.loaded


async def test_seats_and_ownership_wait_before_the_start(harness):
    ada, ben = await harness.seat(slow(), people=2, start=False)
    await ada.do(requests.Exit())
    await harness.clock.advance(DAY)
    await ben.do(requests.Start())
    assert (ben.room.seats[0].person, ben.room.owner) == (ada.person, ada.person)


async def test_a_deadline_outlasts_visits_unloading_and_a_restart(harness):
    ada, ben = await harness.seat(slow(), people=2)
    await ada.do(ada.answer())
    await all_leave(harness, ada, ben)
    await harness.start(workers=InProcess())
    await harness.clock.advance(DAY / 2)
    ben = await harness.visitor(token=ben.token)
    assert (ben.turn.seconds, ben.room.seats[0].grace) == (DAY / 2 - 60, None)
    await all_leave(harness, ben)
    await harness.start()
    await harness.clock.advance(DAY / 2 - 121)
    assert [step["type"] for step in harness.steps()].count("select") == 1
    await harness.clock.advance(2)
    assert [step["type"] for step in harness.steps()].count("select") == 2
    ben = await harness.visitor(token=ben.token)
    assert next(r for r in ben.reports if isinstance(r, reports.Joined)).missed


async def test_a_pause_stops_the_deadline(harness):
    ada, ben = await harness.seat(slow(), people=2)
    await ada.do(requests.Pause(True))
    await all_leave(harness, ada, ben)
    await harness.clock.advance(3 * DAY)
    ada = await (await harness.visitor(token=ada.token)).do(requests.Pause(False))
    assert (ada.turn.waiting, ada.turn.seconds) == ((0, 1), DAY)


async def test_a_game_that_nobody_attends_plays_its_bots_and_results_to_the_end(harness):
    ada, ben = await harness.seat(slow("traitor", (None, None, "easy"), 3600), people=2)
    await all_leave(harness, ada, ben)
    await harness.clock.advance(7 * DAY)
    (status,) = await statuses(harness, ada.token)
    assert (status.stage, status.waiting) == ("finished", ())


async def test_a_window_left_open_holds_a_result_for_a_minute(harness):
    ada, ben = await harness.seat(slow("traitor", (None, None, "easy"), None), people=2)
    await play_together([ada, ben], until=lambda client: client.turn.confirming)
    await harness.drop(ben)
    await harness.clock.advance((await ada.do()).turn.seconds + 0.1)
    await ada.until(lambda: not ada.turn.confirming)
    assert "seat-minded" not in ada.notices


async def test_status_needs_a_seat_but_no_password_and_displaces_nobody(harness):
    ada, ben = await harness.seat(slow(), people=2)
    await ada.do(ada.answer())
    sam = await harness.visitor()
    harness.listener = await harness.server.listen("127.0.0.1", 0, tls=False, password="sesame")
    (status,) = await statuses(harness, ada.token, harness.table, "no such table")
    assert (status.seat, status.waiting, status.round, status.seconds) == (0, (1,), 1, DAY)
    assert (status.match, status.names) == (ada.room.match, ("Ada", "Ben"))
    assert await statuses(harness, sam.token) == ()
    assert len((await ada.do()).room.people) == 3
    too_many = requests.Status(1, ada.token, ("t",) * 21)
    assert (await (await harness.connect()).farewell(too_many)).code == "too-many-statuses"

    await all_leave(harness, ada, ben, sam)
    assert (await statuses(harness, ben.token))[0].seconds == DAY - 60
    assert not harness.server.tables.loaded


async def test_a_running_slow_game_expires_only_after_a_year(harness, monkeypatch):
    await harness.start(keep_days=30)
    await all_leave(harness, *await harness.seat())
    await all_leave(harness, *await harness.seat(slow(turn_seconds=None), people=2))
    tables, now = harness.server.tables, time.time()
    for days, kept in (31, [harness.table]), (366, []):
        monkeypatch.setattr(registry.time, "time", lambda days=days: now + days * DAY)
        tables.expire()
        assert list(tables.store.last_uses()) == kept


async def test_the_lobby_names_ones_own_tables(harness):
    await harness.seat()
    ada = await harness.person()
    own = (await ada.do(table_for(password="sesame"))).room.table
    lobby = await (await ada.do(requests.Exit())).ask(requests.Browse(), reports.Lobby)
    assert (lobby.yours, len(lobby.tables)) == ((own,), 2)


async def test_an_owner_who_never_returns_does_not_hold_a_paused_game_for_ever(harness):
    create = table_for("court", (None, None), options=Options(pace=0, slow=True))
    ada, ben = await harness.seat(create, people=2)
    await ada.do(requests.Pause(True), requests.Exit())
    for days, owner in (13, ada), (2, ben):
        await harness.start()
        await harness.clock.advance(days * 86400)
        back = await harness.visitor(token=ben.token)
        assert back.room.owner == owner.person
    assert not (await back.do(requests.Pause(False))).room.paused
    assert (await harness.visitor(token=ada.token)).room.owner == ada.person
