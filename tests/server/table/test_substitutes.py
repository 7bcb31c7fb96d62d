"""Nobody is replaced unasked: the rules for absent players, a host's own network, and picks."""

import pytest

from tests.server.harness import eventually
from tests.server.raw_client import table_for
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options
from turncoat.protocol.requests import Configure, Pause, Pick, Substitute
from turncoat.server.admin import Admin


def court(people=2, **options):
    return table_for("court", (None,) * people, options=Options(pace=0, **options))


async def answering(harness, client):
    """The same person, with a client that can put the question."""
    again = await harness.connect()
    hello = requests.Hello(1, "Any", client.token, features=("absence",))
    again.person = (await again.ask(hello, reports.Welcome)).person
    return await again.do(requests.Enter(harness.table))


async def hosted(harness, guests, **options):
    """The host on her own listener, and guests on that of the table."""
    (ada,) = await harness.seat(court(1 + guests, **options), start=False)
    door = await harness.server.listen("127.0.0.1", 0, tls=False, table=harness.table)
    people = [await harness.person(f"Guest {n}", listener=door) for n in range(guests)]
    for guest in people:
        await guest.do(requests.Enter(harness.table), requests.Sit())
    return await ada.do(requests.Start()), people, door


async def test_those_present_are_asked_and_asked_again(harness):
    ada, ben = await harness.seat(court(absent="ask"), people=2)
    ada = await answering(harness, ada)
    assert await ada.refusal(Substitute(1, True)) == "nobody-absent"
    await harness.drop(ben)
    await harness.clock.advance(3600)
    seat = (await ada.do()).room.seats[1]
    assert (seat.asking, seat.bot, ada.turn.waiting) == (True, None, (0, 1))
    assert await (await harness.visitor()).refusal(Substitute(1, True)) == "not-seated"

    seat = (await ada.do(Substitute(1, False))).room.seats[1]
    assert (seat.asking, seat.grace, ada.notices[-1]) == (False, 300, "substitute-denied")
    await harness.clock.advance(300)
    assert (await ada.do()).room.seats[1].asking
    await ada.do(Substitute(1, True))
    await ada.until(lambda: ada.turn.waiting == (0,))
    assert (ada.room.seats[1].bot, ada.room.seats[1].asking) == ("normal", False)

    ben = await harness.visitor(token=ben.token)
    (missed,) = next(r for r in ben.reports if isinstance(r, reports.Joined)).missed
    assert (ben.events[missed]["type"], ben.events[missed]["seat"]) == ("selected", 1)
    assert ben.room.seats[1].bot is None


async def test_players_who_cannot_be_asked_get_a_bot(harness):
    ada, ben = await harness.seat(court(absent="ask"), people=2)
    await harness.drop(ben)
    await harness.clock.advance(45)
    await ada.until(lambda: ada.turn.waiting == (0,))
    assert "seat-minded" in ada.notices


async def test_a_table_that_waits_passes_only_its_ownership_on(harness):
    ada, ben = await harness.seat(court(absent="wait"), people=2)
    await harness.drop(ada)
    assert (await ben.do()).room.seats[0].grace is None
    await harness.clock.advance(3600)
    assert await ben.refusal(Substitute(0, True)) == "table-waits"
    assert (ben.room.seats[0].bot, ben.room.owner) == (None, ben.person)
    assert (await ben.do(Configure(Options(absent="bot")))).room.seats[0].bot == "normal"


async def test_a_released_configure_keeps_the_newer_options_and_the_timer_is_logged(harness):
    (ada,) = await harness.seat(court(absent="wait", slow=True, turn_seconds=86400))
    await ada.do(b'{"type":"configure","options":{"hints":true,"turn_seconds":86400,"pace":2}}\n')
    assert ada.room.options == Options(True, 86400, 2, "wait", True)
    assert ada.notices[-1] == "game-started"
    assert await ada.refusal(Configure(Options(turn_seconds=86400, slow=False))) == (
        "timer-out-of-range"
    )
    await ada.do(Configure(Options(turn_seconds=30, slow=False)), Configure(Options()))
    assert ada.notices[-3:] == ["absent-wait", "timer-set", "timer-off"]


async def test_the_grace_time_stands_still_in_a_pause(harness):
    ada, ben = await harness.seat(court(), people=2)
    await harness.drop(ben)
    await harness.clock.advance(30)
    await ada.do(Pause(True))
    await harness.clock.advance(3600)
    assert (await ada.do(Pause(False))).room.seats[1].grace == 15


async def test_an_owner_who_vanishes_in_a_pause_does_not_lock_the_table(harness):
    ada, ben = await harness.seat(court(), people=2)
    await ada.do(Pause(True))
    await harness.drop(ada)
    await harness.clock.advance(45)
    seat = (await ben.do(Pause(False))).room.seats[0]
    assert (seat.bot, seat.grace) == (None, 45)


@pytest.mark.parametrize(("between", "cut_off"), [(8, True), (12, False)])
async def test_guests_who_drop_together_are_waited_for(harness, between, cut_off):
    ada, (ben, cy), door = await hosted(harness, 2)
    await harness.drop(ben)
    await harness.clock.advance(between)
    await harness.drop(cy)
    await harness.clock.advance(3600)
    assert (await ada.do()).room.cut_off == ("guests-cut-off" in ada.notices) == cut_off
    assert ("seat-minded" not in ada.notices) == cut_off
    ben = await harness.person(token=ben.token, listener=door)
    await ben.do(requests.Enter(harness.table))
    assert (ben.room.cut_off, ben.room.seats[2].grace) == (False, 45 if cut_off else None)


async def test_no_timer_plays_for_guests_who_are_cut_off(harness):
    ada, guests, _ = await hosted(harness, 2, turn_seconds=30)
    for guest in guests:
        await harness.drop(guest)
    await harness.clock.advance(3600)
    assert (await ada.do()).turn.waiting == (0, 1, 2)
    assert not (await ada.do(Substitute(1, True))).room.cut_off


async def test_spectators_who_drop_together_do_not_stop_the_game(harness):
    (ada,) = await harness.seat(court())
    door = await harness.server.listen("127.0.0.1", 0, tls=False, table=harness.table)
    guests = [await harness.person(name, listener=door) for name in ("Ben", "Cy")]
    for guest in guests:
        await guest.do(requests.Enter(harness.table))
    for guest in guests:
        await harness.drop(guest)
    assert not (await ada.do()).room.cut_off
    assert "guests-cut-off" not in ada.notices


async def test_the_game_goes_on_when_the_guests_who_were_cut_off_are_removed(harness):
    ada, guests, _ = await hosted(harness, 2)
    for guest in guests:
        await harness.drop(guest)
    assert (await ada.do(requests.Kick(guests[0].person))).room.cut_off
    assert not (await ada.do(requests.Kick(guests[1].person))).room.cut_off
    await ada.until(lambda: ada.turn.waiting == (0,))


async def test_a_guest_who_owns_the_table_cannot_remove_the_host(harness):
    ben, cy = await harness.seat(court(3), people=2)
    host = await harness.visitor(token=Admin(harness.server.tables).token)
    assert await ben.refusal(requests.Kick(host.person)) == "cannot-kick-host"
    assert (await ben.do(requests.Kick(cy.person))).room.seats[1].bot


async def test_no_grace_time_starts_when_the_host_closes_the_table(harness):
    ada, _, door = await hosted(harness, 2)
    await door.close()
    await harness.clock.advance(3600)
    seats = (await ada.do()).room.seats[1:]
    assert [(seat.connected, seat.grace, seat.bot) for seat in seats] == [(False, None, None)] * 2
    assert ada.notices[-2:] == ["game-started", "hosting-ended"]


async def test_bots_play_on_when_a_way_in_is_closed(harness):
    ada, _, door = await hosted(harness, 1)
    await door.close()
    await ada.do(Substitute(1, True))
    await ada.play(until=lambda: ada.board["round"] == 2)
    assert ada.room.seats[1].bot == "normal"


@pytest.mark.parametrize("choices", [(5,), (4, 5, 6)])
async def test_the_timer_plays_the_pick_which_is_secret_and_stored(harness, choices):
    ada, ben = await harness.seat(court(turn_seconds=30), people=2)
    heard, wanted = len(ben.frames), [ada.turn.legal[at]["cards"] for at in choices]
    assert await ada.refusal(Pick(ada.turn.decision, (len(ada.turn.legal),))) == "no-such-choice"
    assert await ada.refusal(Pick(ben.turn.decision, (0,))) == "stale-decision"
    await ada.do(Pick(ada.turn.decision, (1,)), Pick(ada.turn.decision, choices))
    assert (await ben.do()).frames[heard:] == [b'{"type":"pong"}\n']

    await harness.start()
    ada, ben = [await harness.visitor(token=client.token) for client in (ada, ben)]
    await ben.do(ben.answer())
    await harness.clock.advance(31)
    await ben.until(lambda: ben.board["phase"] == "act")
    own = next(e for e in (await ada.do()).events if e["type"] == "selected" and e["seat"] == 0)
    assert own["cards"] in wanted
    assert ben.events[ada.events.index(own)]["cards"] is None
    await eventually(lambda: not harness.server.tables.get(harness.table).state.picks)


async def test_a_line_with_a_known_id_is_ignored_also_after_a_restart(harness):
    (ada,) = await harness.seat()
    await ada.do(requests.Say("hi", "a"), requests.Say("hi", "b"))
    assert await ada.refusal(requests.Say("hi", "x" * 33)) == "line-id-too-long"
    await harness.start()
    ada = await (await harness.visitor(token=ada.token)).do(requests.Say("hi", "a"))
    assert [line.id for line in ada.talk if line.name] == ["a", "b"]
