"""A slow game from its form to the notification, and the question about an absent player."""

import asyncio
from types import SimpleNamespace

from msgspec import to_builtins

from tests.client.fake_server import listing
from tests.desktop.apps import at, enter_address, host, open_table, room, rows, shows
from tests.server.raw_client import RawClient
from turncoat.desktop.home.table_rows import rows_of
from turncoat.protocol import requests


async def guest(server, table):
    ben = await (await RawClient.connect(server.address.port, tls=True)).hello("Ben")
    return await ben.do(requests.Enter(table), requests.Sit())


async def court_for_two(apps, *options, **limits):
    server, ada = await apps.serve(silence_seconds=600, **limits), await apps.launch("Ada")
    await enter_address(ada, server.address)
    await at(ada, "lobby")
    for name in ("newTable", "game.court", "seats.2", *options):
        await ada.click(name)
    await open_table(ada, "Friday")
    return server, ada, room(ada).table


async def test_the_home_screen_follows_a_slow_game(apps, notifications, monkeypatch):
    server, ada, table = await court_for_two(apps, "slow.true", "timer.259200")
    for screen in "lobby", "home":
        ada.app.navigator.leave()
        await at(ada, screen)
    assert rows(ada)[0].title.endswith("Not started")
    monkeypatch.setattr(ada.window, "isActive", lambda: False)
    monkeypatch.setattr(ada.window, "raise_", lambda: None)  # The offscreen platform warns of it.

    ben = await guest(server, table)
    apps.callback(ben.close)
    await ben.do(requests.Start())
    await ada.app.status_poll.poll()
    await shows(ada, "Your turn · 2 days 23 h left")
    await ada.app.status_poll.poll()
    ((title, text, click),) = await ada.until(lambda: notifications)
    assert (title, "Round 1 of" in text) == ("Your turn: Friday", True)
    assert len((await ben.do()).room.people) == 1

    click()
    await ada.turn()
    ada.app.table_model.take(0)
    await ben.until(lambda: ben.turn.waiting == (1,))
    for screen in "lobby", "home":
        ada.app.navigator.leave()
        await at(ada, screen)
    await shows(ada, "Waiting for Ben")

    await server.close()
    await ada.app.status_poll.poll()
    await shows(ada, "No answer from its server")


async def test_the_question_the_pick_and_what_was_played(apps):
    server, ada, table = await court_for_two(apps, grace_seconds=0.05)
    ben = await guest(server, table)
    await ben.do(requests.Start())
    ben.close()
    await shows(ada, "Ben is still away.")
    await ada.click("absence.wait")
    await shows(ada, "Ada wants to wait for Ben.")
    await ada.click("absence.bot")
    await shows(ada, "Away · bot")

    await ada.turn()
    for _ in range(2):
        await ada.click("card.favor")
    served = server.tables.get(table)
    await ada.until(lambda: [len(steps) for steps in served.state.picks.values()] in ([3], [4]))
    ada.app.room.configure(False, 1)
    await ada.until(lambda: served.state.played_for.get(ada.app.connection.client.person))
    ada.app.room.configure(False, 0)
    await shows(ada, "Ada switches the turn timer off.")
    (own,) = [e for e in ada.app.live.table.view.events if e.type == "selected" and e.seat == 0]
    assert own.cards.count("favor") >= 2

    ada.app.connection.client._link.abort()
    missed = await ada.find("absence.missed")
    assert missed.property("text").count("Favor") >= 2
    await ada.click("absence.seen")
    await ada.until(lambda: not ada.sees("absence.missed"))


def test_the_lobby_has_yours_first_and_one_order_whatever_the_server_sends():
    tables = [listing(title, table=title) for title in "cAb"]
    tables.append(listing("z", table="z", stage="playing"))
    for order in tables, tables[::-1]:
        assert [row.title for row in rows_of("s", order, 9, {"z"})] == list("zAbc")


async def test_a_host_whose_guests_drop_together_is_told_to_check_the_network(apps):
    ada = await apps.launch("Ada")
    await host(ada)
    door = SimpleNamespace(address=ada.app.embedded.addresses()[0])
    guests = [await guest(door, room(ada).table) for _ in range(2)]
    await guests[0].do(requests.Start())
    for each in guests:
        each.close()
    await shows(ada, "Check this computer's network.")
    await ada.click("absence.bot")
    await shows(ada, "Away · bot")
    assert not ada.app.live.table.room.cut_off


async def test_a_picked_action_card_reaches_the_server(apps):
    ada = await apps.launch("Ada")
    await host(ada)
    await ada.click("start")
    while (await ada.turn()).choices[0].step.type != "choose":
        ada.app.table_model.take(0)
    wanted = ada.table_model.choices[-1].step
    await ada.click(f"card.{wanted.role}")
    served = (await ada.app.embedded.server()).tables.get(room(ada).table)
    await ada.until(lambda: list(served.state.picks.values()) == [(to_builtins(wanted),)])


async def test_people_at_this_computer_are_followed_to_their_new_seats(apps):
    server, ada = await apps.serve(silence_seconds=600), await apps.launch("Ada")
    await enter_address(ada, server.address)
    await at(ada, "lobby")
    ada.app.navigator.create("court", 4, "Friday", "", "", False, 0, "ask", True)
    await at(ada, "table")
    await ada.app.companions.add("Cy", 3)
    ben = await guest(server, room(ada).table)
    await ada.until(lambda: room(ada).seats[1].person)
    ada.app.navigator.leave()
    await at(ada, "lobby")
    await ben.do(requests.Start(fill=False))
    await ada.app.status_poll.poll()
    (entry,) = ada.app.game_list.entries.values()
    assert (entry.companions, entry.people) == ((2,), tuple(s.person for s in ben.room.seats))
    ben.close()


async def test_the_polling_ends_if_the_app_quits_just_as_it_is_woken(apps):
    ada = await apps.launch("Ada")
    for ticks in range(4):
        polling = asyncio.ensure_future(ada.app.status_poll.run())
        await ada.settle()
        ada.app.shell.go("games" if ticks % 2 == 0 else "home")
        for _ in range(ticks):
            await asyncio.sleep(0)
        polling.cancel()
        await ada.until(polling.done)
        assert polling.cancelled()
