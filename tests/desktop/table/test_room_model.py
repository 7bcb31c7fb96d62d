"""The buttons and commands that run a table."""

from tests.desktop.apps import (
    answer,
    at,
    enter_address,
    host,
    join,
    room,
    rows,
    say,
    shows,
)
from tests.desktop.legibility import faults
from tests.desktop.user import is_text
from turncoat.bots.levels import ALIASES
from turncoat.server.table.requests import checks

MARKUP = "<h1>x</h1>"


def bots(user):
    return [seat.bot for seat in room(user).seats]


async def test_buttons_before_the_start(apps):
    ada, ben, cy = await apps.table("Ben", "Cy")
    assert ada.texts("people")[:4] == ["Ada", "Ben", "Cy", "watching"]
    assert cy.sees("start").property("reason") == "Only someone with a seat can do that."
    assert ben.sees("bot.2").property("reason") == "Only the table's owner can do that."

    await ben.click("leave")
    await ben.click("sit.3")
    await ada.until(lambda: room(ada).seats[3].name == "Ben" and not room(ada).seats[1].person)
    await ada.click("bot.1.level7")
    await ben.until(lambda: bots(ben) == [None, "level7", None, None])
    await ada.click("bot.1.none")
    await ben.until(lambda: bots(ben) == [None] * 4)

    await cy.click("join")
    await ben.until(lambda: room(ben).enough_people)
    await ben.click("start")
    await answer(ben, "without bots")
    await ada.until(lambda: room(ada).stage == "playing")
    assert [seat.name for seat in room(ada).seats] == ["Ada", "Cy", "Ben"]

    await ada.click("reset")
    await answer(ada, "Reset the table?")
    await cy.until(lambda: room(cy).stage == "waiting")
    await cy.click("start")
    await answer(cy, "without bots", "answer.1")
    await ada.until(lambda: bots(ada) == [None, None, None, ALIASES["normal"]])
    await ada.until(lambda: len(ada.app.game_list.entries) == 1)


async def test_commands_in_any_letter_case(apps):
    ada, ben = await apps.table("Ben")
    await say(ben, "/HELP")
    await shows(ben, "/kick NAME")
    assert not ada.reads("/kick NAME")
    await say(ben, "/dance")
    await shows(ben, "There is no command “/dance”")
    assert ben.sees("chat").property("text") == "/dance"
    await say(ben, "/bot")
    await shows(ben, "Only the table's owner can do that.")

    for user, line, notice in [
        (ben, "/Leave", "Ben gives up the seat."),
        (ada, "/BOT 2 Easy", "Ben gives up the seat."),
        (ben, "/JOIN 4", "Ben takes a seat."),
        (ben, "/Start", "Ben starts the game."),
        (ada, "/Pause", "The game is paused."),
        (ada, "/pause", "Ada lets the game go on."),
    ]:
        await say(user, line)
        await shows(ben, notice)
    assert bots(ben) == [None, ALIASES["easy"], ALIASES["normal"], None]
    await say(ada, "/RESET")
    await answer(ada, "Reset the table?")
    await ben.until(lambda: room(ben).stage == "waiting")
    await say(ada, "/Kick bEN")
    await answer(ada, "Remove Ben?")
    await answer(ben, "The table's owner has removed you.")
    await at(ben, "home")


async def test_a_removed_person_stays_out_until_let_back_in(apps):
    ada, ben = await apps.table("Ben", started=True)
    address = ada.app.embedded.addresses()[0]
    await ada.click("manage")
    await ada.click("unseat.1")
    await answer(ada, "A bot plays on in their place.")
    await answer(ben, "removed you")
    assert rows(ben) == []
    await enter_address(ben, address)
    await answer(ben, "removed you")
    await ada.click("admit.0")
    await ada.until(lambda: not room(ada).removed)
    await join(ben, address)
    assert room(ben).seated


async def test_a_spectator_takes_over_a_bot_if_the_owner_agrees(apps):
    ada, ben, cy = await apps.table("Ben", "Cy", started=True)
    assert all(seat.hand is None for seat in cy.frame.view.board.seats)
    await cy.click("join")
    await ada.click("deny")
    await shows(ben, "Cy may not take over from")
    await cy.click("manage")
    await cy.click("sit.3")
    await ada.click("allow")
    await shows(ben, "Cy takes over from")
    await cy.until(lambda: cy.table_model.seat == 3)

    await ben.click("leave")
    await answer(ben, "Give up your seat?")
    await ben.until(lambda: not room(ben).seated)
    assert not ben.app.game_list.entries
    await say(ben, "/join 3")
    await shows(ben, "You have held another seat in this game")


async def test_pause_and_the_turn_timer(apps, monkeypatch):
    monkeypatch.setattr(checks, "options", lambda options: None)
    ada, ben = await apps.table("Ben", started=True)
    await ada.click("manage")
    await ada.click("pause")
    await shows(ben, "The game is paused.")
    assert not ada.table_model.choices + ben.table_model.choices
    await ada.click("timer.30")
    await ada.click("pause")
    await shows(ben, " s left")
    ada.app.room.configure(False, 1)
    await shows(ben, "Time is up for")


async def test_all_see_the_grace_time_and_the_seat_is_taken_back(apps):
    ada, ben = await apps.table("Ben", started=True)
    await apps.quit(ben)
    await shows(ada, "Away · 4")
    await ada.resize(900, 480)
    assert faults(ada, "seat.1") == []
    ada.app.room.say("/absent bot")
    await shows(ada, "Bot in ")
    assert faults(ada, "seat.1") == []

    presence = next(iter((await ada.app.embedded.server()).tables.loaded.values())).presence
    presence._grace._seconds = 0.1
    ben = await apps.launch("Ben")
    await at(ben, "table")
    await apps.quit(ben)
    await shows(ada, "Away · bot")
    assert faults(ada, "seat.1") == []
    await shows(ada, "A bot plays for Ben for now.")
    ben = await apps.launch("Ben")
    await at(ben, "table")
    assert ben.table_model.seat == 1
    await ada.until(lambda: room(ada).seats[1].bot is None)


async def test_what_people_type_stays_text(apps):
    title = '<img src="a.png"> 卓.' + "é" * 30
    ada, twin = await apps.launch(MARKUP, "one"), await apps.launch(MARKUP, "two")
    await join(twin, await host(ada, title=title))
    await twin.click("join")
    await say(twin, "<b>hi</b>\nAda takes a seat.\u2028\u202eolleh")
    await shows(ada, "<b>hi</b> Ada takes a seat. olleh")
    assert [person.name for person in room(ada).people] == [MARKUP, f"{MARKUP} 2"]
    assert title in twin.texts()

    await ada.click("start")
    await ada.until(lambda: ada.table_model.scene)
    await ada.click("manage")
    await ada.point("unseat.1")
    await twin.click("back")
    await twin.click("allGames")
    await twin.click("delete.0")
    for user in ada, twin:
        await shows(user, MARKUP)
        texts = [item for item in user.items() if is_text(item)]
        marked = [item for item in texts if "<" in item.property("text")]
        assert all(
            user.app.engine.toScriptValue(i).property("textFormat").toInt() == 0 for i in marked
        )


async def test_a_field_that_cuts_an_emoji_in_half_does_no_harm(apps):
    ada = await apps.launch("Ada")
    await ada.write("name", "a" * 23 + "😀")
    await host(ada, title="t" * 79 + "😀", password="p" * 127 + "😀")
    await say(ada, "c" * 499 + "😀")
    await shows(ada, "c" * 499)
    assert room(ada).people[0].name.startswith("a" * 23)


async def test_each_turn_calls_for_attention(apps):
    ada, ben = await apps.table("Ben")
    calls = []
    for user in ada, ben:
        user.app.shell.attentionRequested.connect(lambda user=user: calls.append(user))
    await ada.click("start")
    mover = await ada.until(lambda: next((u for u in (ada, ben) if u.table_model.choices), None))
    assert calls == [mover]


async def test_nobody_gets_the_record_before_the_end(apps):
    ada, ben = await apps.table("Ben", started=True)
    await ben.click("back")
    await shows(ada, "Ben has left.")
    await ada.click("back")
    for user in ada, ben:
        await user.click("allGames")
        for button in "export.0", "replay.0":
            assert "only when it is over" in (await user.find(button)).property("reason")
        key, file = rows(user)[0].key, apps.folder / "peek.turncoat"
        user.app.games.save(key, file.as_uri())
        await answer(user, "only when it is over")
        user.app.replay.openGame(key)
        await answer(user, "only when it is over")
        assert not file.exists()


async def test_the_chat_has_a_page_without_the_events(apps):
    ada, ben = await apps.table("Ben")
    await ben.say("Good luck")
    await ada.until(lambda: ada.reads("Good luck"))
    assert "Ben takes a seat." in ada.texts("log")

    await ada.click("page.chat")
    await ada.until(lambda: ada.texts("log") == ["Ben", "Good luck"])
