"""Hosts, guests and servers that go away and come back."""

import shutil

from tests.desktop.apps import (
    answer,
    at,
    enter_address,
    host,
    open_table,
    room,
    rows,
    shows,
    view_of,
)
from tests.desktop.user import outside_tasks


async def settled(*users):
    """Once the bots have moved, and the game waits for one of these."""
    await users[0].until(lambda: any(user.table_model.choices for user in users))
    await users[0].until(lambda: len({len(view_of(user).events) for user in users}) == 1)


async def test_the_host_is_asked_the_guests_are_told_and_all_go_on(apps):
    ada, ben = await apps.table("Ben", started=True)
    await settled(ada, ben)
    before = view_of(ada), view_of(ben)
    for _ in range(2):
        await outside_tasks(ada.window.close)
    await answer(ada, "Close the game for your guests?", "cancel")
    assert not ada.question
    assert not ada.app.ended.is_set()
    await outside_tasks(ada.window.close)
    await answer(ada, "Close the game for your guests?")
    await ada.until(ada.app.ended.is_set)
    await apps.quit(ada)
    await shows(ben, "The host has closed the game.")

    ada = await apps.launch("Ada")
    port = ben.app.connection.where.address.port
    await ada.click("continue.0")
    await shows(ada, "Ben is back.")
    await ben.until(lambda: not room(ben).reasons.stand)
    assert ben.app.connection.where.address.port != port
    assert view_of(ada) == before[0]
    assert view_of(ben) == before[1]


async def test_a_guest_that_starts_before_its_host_waits_for_it(apps):
    ada, ben = await apps.table("Ben", started=True)
    await settled(ada, ben)
    before = view_of(ben)
    await apps.quit(ben)
    await apps.quit(ada)
    ben = await apps.launch("Ben")
    await shows(ben, "Waiting for the host…")
    ada = await apps.launch("Ada")
    await ada.click("continue.0")
    await at(ben, "table")
    assert view_of(ben) == before


async def test_a_host_without_a_seat_can_continue_for_the_guests(apps):
    ada, ben = await apps.table("Ben")
    await ada.click("leave")
    await ben.until(lambda: not room(ben).seats[0].person)
    await ben.click("start")
    await settled(ben, ada)
    await ada.click("back")
    await answer(ada, "The game is saved")
    await shows(ben, "as soon as the host continues it")
    await ada.click("continue.0")
    assert (await ben.turn()).choices


async def test_a_guest_is_told_when_the_host_has_another_table(apps):
    ada, ben = await apps.table("Ben", started=True)
    await ada.click("back")
    await answer(ada, "Close the game")
    await host(ada)
    await answer(ben, "The host has opened another table")
    assert len(rows(ben)) == 1


async def test_a_second_device_displaces_the_first(apps):
    ada, ben = await apps.table("Ben", started=True)
    address = ada.app.embedded.addresses()[0]
    (apps.folder / "laptop").mkdir()
    shutil.copy(apps.folder / "Ben" / "servers.json", apps.folder / "laptop")
    laptop = await apps.launch("Ben", "laptop", address.link)
    await answer(ben, "You have connected again from another window or device.")
    await at(ben, "home")
    await at(laptop, "table")
    assert (laptop.table_model.seat, ben.app.connection.client) == (1, None)


async def test_a_game_on_a_server_is_listed_and_outlasts_its_restart(apps):
    server, ada = await apps.serve(), await apps.launch("Ada")
    await enter_address(ada, server.address)
    await ada.click("newTable")
    await open_table(ada, "Friday")
    await ada.click("start")
    await settled(ada)
    before = view_of(ada)
    await server.close()
    await shows(ada, "Trying to reconnect. Your seat is kept.")
    server = await apps.serve(port=server.address.port)
    await settled(ada)
    assert view_of(ada) == before

    await ada.click("back")
    await at(ada, "lobby")
    await ada.click("back")
    await shows(ada, "Friday · level 5 · against")
    server.tables.remove(room(ada).table)
    await ada.click("continue.0")
    await answer(ada, "There is no such table")
    await ada.until(lambda: not rows(ada))
