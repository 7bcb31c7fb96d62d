"""An evening at one table, in the real window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QUrl

from tests.desktop.apps import answer, at, host, room, rows, say, shows
from tests.desktop.legibility import faults
from tests.desktop.table.sharing import host_against_easy_bots, one_round_court
from tests.desktop.test_small_window import sheet_faults, shrink
from turncoat.client.group_fallback import with_group_fallback
from turncoat.games import GAMES
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.parts import Score, Standing
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import Greeting


async def play_out(*users):
    def move():
        for user in users:
            if user.table_model.choices:
                user.app.table_model.take(0)
        return all(user.table_model.ending and user.app.live.record for user in users)

    await users[0].until(move, 60)


def arrange_one_round(owner, folder, players):
    file = folder / "short.toml"
    file.write_bytes(GAMES["court"].standard_file.replace(b"rounds = 6", b"rounds = 1"))
    owner.app.room.arrange("court", players, QUrl.fromLocalFile(file).toString(), False)


async def test_two_games_with_a_review_between_them(apps):
    ada, ben = await apps.table("Ben")
    assert not ben.sees("nextGame")
    arrange_one_round(ada, apps.folder, 2)
    await shows(ben, "Edited components")
    await ben.click("start")
    await play_out(ada, ben)
    assert "Score after one game" in ben.texts("scoreBand")

    await ben.click("again")
    await ada.find("ready.1")
    await shows(ada, "Everyone else is ready")
    await ben.click("review")
    await shows(ben, "The next game waits for Ada.")
    await say(ada, "Coming?")
    await shows(ben, "Ada: Coming?")
    await ada.click("again")
    await answer(ben, "The next game has begun")
    await shows(ben, "The table waits for you.")
    assert ben.frame.view.board.finished
    await ben.click("backToTable")
    await ben.until(lambda: ben.table_model.choices and ben.sees("chat"))
    assert not ada.reads("Ben has left.")
    await play_out(ada, ben)

    await ada.click("nextGame")
    await ada.click("game.traitor")
    await ada.click("go")
    await ben.until(lambda: ben.table_model.game == "traitor" and len(room(ben).seats) == 3)
    assert not room(ben).group.edited
    await ben.click("score")
    await shows(ben, "Score after 2 games")
    await ben.click("close")
    await ben.click("back")
    await ben.click("allGames")
    assert [row.game for row in rows(ben)] == ["court", "court"]
    await ben.find("friends")
    assert {"Ada", "2 games"} <= set(ben.texts("friends"))


async def test_an_evening_outlasts_the_hosts_restart_and_takes_in_a_newcomer(apps, monkeypatch):
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, "court", one_round_court(apps.folder))
    ada.app.connection.send(requests.Start())
    await play_out(ada)
    ada.app.game_list.mark_left = lambda: None  # As in a crash.
    await apps.quit(ada)

    ada = await apps.launch("Ada")
    await shows(ada, "Score after one game")
    await at(ada, "table")
    ben = await apps.launch("Ben", target=f"turncoat://{ada.app.embedded.addresses()[0]}")
    await shows(ben, "Join the next game")
    await ben.click("join")
    await shows(ben, "Not ready")
    await shows(ada, "Everyone else is ready")
    ada.app.room.arrange("traitor", 3, "", False)
    await ben.until(lambda: room(ben).seated)
    assert not any(entry.finished for entry in ben.app.game_list.entries.values())
    await apps.quit(ben)
    await apps.quit(ada)

    ada = await apps.launch("Ada")
    assert [row.finished for row in rows(ada)] == [False, True]
    assert rows(ada)[0].title == "Traitor · Between games"
    await ada.click("continue.0")
    await at(ada, "table")
    assert room(ada).group.score.title == "Score after one game"
    monkeypatch.setattr("turncoat.client.saved_games.BETWEEN_GAMES_SECONDS", 0)
    await ada.click("back")
    admin = await ada.app.embedded.admin()
    await ada.until(lambda: not admin.tables())
    assert [row.finished for row in rows(ada)] == [True]


async def test_a_name_that_is_refused_is_not_stored(apps):
    ada = await apps.launch("Ada")
    await host_against_easy_bots(ada, "court")
    ada.app.connection.send(requests.Start())
    await ada.until(lambda: room(ada).stage == "playing")
    ada.app.room.say("/name Adele")
    await shows(ada, Refusal.ONLY_BETWEEN_GAMES.value)
    assert ada.app.settings.name == "Ada"


async def test_the_score_can_be_read_in_the_smallest_window(apps):
    ada, ben = await apps.table("Wolfgang Amadeus Mozart")
    arrange_one_round(ada, apps.folder, 4)
    await ben.until(lambda: room(ben).group.edited)
    ben.app.connection.send(requests.Start())
    await play_out(ada, ben)
    await ben.click("again")
    await ada.find("ready.1")
    await shrink(ada, 1.3)
    found = faults(ada, "ending")
    for opener in "wholeScore", "nextGame":
        found += await sheet_faults(ada, opener)
    assert found == []


async def test_the_side_panel_shows_four_people_and_a_shared_lead(apps):
    ada, *_ = await apps.table("Ben", "Cy", "Dev")
    standings = tuple(Standing(name, None, 1, 1, 1, (), ()) for name in ("Ada", "Cornelius"))
    table = ada.app.live.table
    table.room = replace(table.room, score=Score(games=1, standings=standings))
    ada.app.room.refresh()
    await shows(ada, "Overall: a tie")
    await shrink(ada, 1)
    people = ada.sees("people")
    assert faults(ada, "side") == []
    assert people.height() >= people.property("contentHeight")


async def test_the_name_of_a_fresh_install_follows_the_language(apps):
    user = await apps.launch("", "fresh")
    field = await user.find("name")
    user.app.settings.update(language="de")
    await user.until(lambda: field.property("text") == "Spieler")


async def test_a_fresh_install_is_asked_for_a_name_and_can_change_it(apps):
    ada = await apps.launch("Ada")
    ben = await apps.launch("", "fresh", f"turncoat://{await host(ada)}")
    await ben.find("question.name")
    await answer(ben, "What should the others")
    await shows(ben, "A name needs at least one visible character.")
    await ben.write("question.name", "Ben")
    await ben.click("answer.0")
    await shows(ada, "Ben has come in.")
    await ben.click("join")
    await ben.click("rename")
    field = await ben.find("question.name")
    await ben.settle()
    assert field.property("selectedText") == "Ben"
    await ben.write("question.name", "Benjamin")
    await ben.click("answer.0")
    await shows(ada, "Ben is now called Benjamin.")
    assert ben.app.settings.name == "Benjamin"

    await ada.click("manage")
    await ada.click("transfer.1")
    await answer(ada, "Hand the table to Benjamin?")
    await ben.find("nextGame")


async def test_one_click_undoes_a_removal_and_the_log_keeps_its_names(apps):
    ada, ben = await apps.table("Ben", started=True)

    def built():
        for user in ada, ben:
            if user.table_model.choices:
                user.app.table_model.take(0)
        return ada.frame.view.board.round

    await ada.until(built)
    past = [line for line in ada.app.log.lines if line.kind != "notice"]
    assert any("Ben" in line.text for line in past)
    await say(ada, "/kick Ben")
    await answer(ada, "Remove Ben?", "cancel")
    assert room(ada).seats[1].name == "Ben"
    await say(ada, "/kick Ben")
    await answer(ada, "Remove Ben?")
    await ben.until(lambda: ben.question)
    await ada.until(lambda: room(ada).seats[1].bot)
    assert [line for line in ada.app.log.lines if line.kind != "notice"][: len(past)] == past

    await ada.click("undoRemoval")
    await at(ben, "table")
    await ben.until(lambda: not ben.question and ben.table_model.seat == 1)
    assert not ada.sees("undoRemoval")


def test_a_released_server_is_asked_for_the_nearest_thing():
    released = Greeting(1, "id", "Study")
    assert with_group_fallback(requests.Ready(), released) == requests.Again()
    assert with_group_fallback(requests.Reinstate("p"), released) == requests.Admit("p")
    with pytest.raises(Problem, match="older Turncoat"):
        with_group_fallback(requests.Arrange("court", 2), released)
