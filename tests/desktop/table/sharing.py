"""Plays with several people at one window, and reads all that the window says."""

import asyncio
from copy import copy
from dataclasses import replace
from random import Random

from tests.desktop.apps import at, room
from tests.desktop.test_accessibility import Role, heard
from turncoat.games import GAMES
from turncoat.games.court import COURT


def curtain(user):
    return user.app.curtain.described


async def start_together(user, game, *names, seats=3):
    await user.click(f"{game}.play")
    await user.click(f"seats.{seats}")
    for seat, name in enumerate(names, 1):
        await user.click(f"rival.{seat}.person")
        await user.write(f"person.{seat}", name)
    await user.click("go")
    await at(user, "table")


def one_round_court(folder):
    """The URL of a components file."""
    path = folder / "short.toml"
    path.write_bytes(COURT.standard_file.replace(b"rounds = 6", b"rounds = 1"))
    return path.as_uri()


async def host_against_easy_bots(user, game, components=""):
    seats = GAMES[game].player_counts[0]
    user.app.navigator.host(game, seats, "", "", components, False, 0)
    await at(user, "table")
    for seat in range(1, seats):
        user.app.room.setBot(seat, "level1")
    await user.until(lambda: room(user).seats[-1].bot)


async def add_person(user, seat, name):
    await user.click(f"companion.{seat}")
    await user.write("companion", name)
    await user.click("go")
    await user.until(lambda: seat in user.app.companions.players())


def is_asking(user):
    table = user.table_model
    return table and (curtain(user).next or table.choices or table.must_confirm or table.ending)


def all_are_told(user):
    """Each person's reports come on a link of their own, and the window follows each."""
    tables = [player.table for player in user.app.companions.players().values()]
    states = {(len(table.view.events), table.turn.waiting) for table in tables}
    return len(tables) == 1 + len(user.app.companions.seats) and len(states) == 1


def move_on(user, rng):
    """One thing, without the mouse."""
    if curtain(user).next:
        user.app.curtain.lift()
    elif user.table_model.must_confirm:
        user.app.table_model.confirm()
    else:
        user.app.table_model.take(rng.randrange(len(user.table_model.choices)))


async def play_until(condition, *users):
    rng = Random(1)
    while True:
        await users[0].until(lambda: condition() or any(map(is_asking, users)))
        if condition():
            return
        for user in users:
            if is_asking(user) and not user.table_model.ending:
                move_on(user, rng)
        await asyncio.sleep(0)


async def match_at(user):
    """The game with all its secrets, as the embedded server has it."""
    return (await user.app.embedded.server()).tables.get(room(user).table).runner.match


async def words(user):
    """What is shown or given to a screen reader, and the whole log, however it is scrolled."""
    await user.settle()
    log = [line.text for line in user.app.log.lines]
    lasting = (node for node in heard(user).values() if node.role != Role.Notification)
    spoken = (text for node in lasting for text in (node.name, node.description))
    return sorted(text for text in (*user.texts(), *spoken) if text and text not in log), log


async def hidden_words(user, match):
    """What the window says, and what it says when drawn from a real spectator's view."""
    model, shown = user.app.table_model, user.app.table_model.snapshot
    said = await words(user)
    frame = copy(shown.frame)
    object.__setattr__(frame, "view", match.view(None))
    model.show(replace(shown, frame=frame))
    return said, await words(user)
