"""A rated game in the real window, and every way in which it stops being one."""

import pytest
from PySide6.QtCore import QUrl

from tests.desktop.apps import answer, at, finish_game, room, rows
from tests.desktop.test_accessibility import assert_all_controls_are_named
from turncoat.desktop.rating.skill import after_game, first_skill, points
from turncoat.desktop.study.hint import Hint
from turncoat.games import read_record


@pytest.fixture
async def ada(apps, monkeypatch):
    """In a rated game of Traitor, with a decision to take."""
    monkeypatch.setattr(Hint, "seconds", 0.05)
    user = await apps.launch("Ada")
    await user.click("traitor.rated")
    await at(user, "table")
    await user.turn()
    assert entry(user).rated
    return user


def entry(user):
    return max(user.app.game_list.entries.values(), key=lambda entry: entry.updated)


def history(user):
    return user.app.rating.describe().games[0].history


async def play_to_round(user, number):
    while (table := await user.turn()) and user.frame.view.board.round < number:
        user.app.table_model.take(0) if table.choices else user.app.table_model.confirm()


async def go_to_games(user):
    await user.click("back")
    await at(user, "home")
    await user.click("allGames")


async def test_one_click_finds_even_rivals_and_the_end_shows_place_and_change(ada):
    assert [seat.bot for seat in room(ada).seats] == [None, "level4", "level4", "level4"]
    assert len({seat.id for seat in ada.app.characters.described.seats[1:]}) == 3
    await finish_game(ada)
    await ada.find("ratingChange")
    scores = ada.frame.view.board.scores
    places = [1 + sum(other > score for other in scores) for score in scores]
    new = points("traitor", after_game("traitor", first_skill("traitor"), [4] * 3, places))
    place, _, change = ada.texts("ratingChange")
    await ada.until(lambda: f"Rating {new}" in ada.texts("ratingChange"))
    assert (int(place[0]), int(change.replace("−", "-").strip("±"))) == (places[0], new - 400)
    assert bool(ada.sees("newLevel")) == (ada.frame.view.board.winners == (0,))
    assert ada.reads("A rating starts at 400")
    assert_all_controls_are_named(ada)

    await ada.click("again")
    await ada.until(lambda: len(rows(ada)) == 2)
    assert entry(ada).rated
    assert sum(entry(ada).levels) == round(3 * max(new, 100) / 100)
    await at(ada, "table")
    await ada.click("back")
    assert (await ada.find("traitor.rating")).property("text") == f"Rating {new}"
    assert f"rating {new} ({change})" in rows(ada)[1].detail
    await ada.click("allGames")
    assert (await ada.find("ratingChart")).property("history") == [400, new]


async def test_a_rated_game_is_resumed_after_a_restart_in_place_of_a_new_one(ada, apps):
    key = entry(ada).key
    await apps.quit(ada)
    ada = await apps.launch("Ada")
    await ada.click("traitor.rated")
    await at(ada, "table")
    assert list(ada.app.game_list.entries) == [key]
    assert ada.app.outcome.described.rated


async def test_no_pauses_does_not_hurry_a_rival_that_thinks_by_the_clock(ada, monkeypatch):
    assert room(ada).options.pace == 0
    monkeypatch.setattr("turncoat.desktop.navigation.navigator.even_rivals", lambda *_: [1, 1, 9])
    ada.app.navigator.playRated("court")
    await ada.until(lambda: ada.table_model.game == "court" and room(ada).options.pace > 0)


@pytest.mark.parametrize("way", ["hint", "undo", "level"])
async def test_help_at_the_table_asks_first_and_makes_the_game_unrated(ada, way):
    async def use():
        ada.app.room.say("/bot 2 level1") if way == "level" else await ada.click(way)

    await play_to_round(ada, 2)
    await use()
    await answer(ada, "no longer rated", "cancel")
    assert entry(ada).rated
    assert not ada.sees("advice")
    await use()
    await answer(ada, "no longer rated")
    await ada.until(lambda: not entry(ada).rated)
    if way == "hint":
        await ada.find("advice.0")
    assert (entry(ada).helped, entry(ada).assisted) == (way == "hint", way != "hint")


@pytest.mark.parametrize("way", ["viewer.all", "viewer.2", "playFromHere", "export"])
async def test_a_game_whose_hidden_cards_were_laid_open_does_not_count(ada, tmp_path, way):
    async def look():
        if way == "export":
            ada.app.games.save(key, QUrl.fromLocalFile(file).toString())
        else:
            await ada.click(way)

    key, file = entry(ada).key, tmp_path / "copy.turncoat"
    await go_to_games(ada)
    await ada.click("replay.0")
    await ada.find("scrubber")
    await look()
    await answer(ada, "no longer rated", "cancel")
    assert (entry(ada).rated, ada.frame.seat, file.exists()) == (True, 0, False)
    await look()
    await answer(ada, "no longer rated")
    assert (entry(ada).rated, entry(ada).assisted) == (False, True)
    if way == "export":
        await ada.until(file.exists)
        assert read_record(file.read_bytes()).assisted
    elif way == "playFromHere":
        await ada.until(lambda: entry(ada).key != key)
        assert entry(ada).assisted
    elif way == "viewer.all":
        ada.app.navigator.resume(key)
        await ada.until(lambda: ada.app.live.table)
        await finish_game(ada)
        await ada.until(lambda: entry(ada).finished)
        assert ada.app.results.by_key == {}
        assert (await ada.app.game_list.record(entry(ada))).assisted


@pytest.mark.parametrize("way", ["reset", "delete"])
@pytest.mark.parametrize("number", [1, 2])
async def test_giving_up_after_the_first_round_counts_as_last_place(ada, way, number):
    await play_to_round(ada, number)
    key = entry(ada).key
    if way == "delete":
        await go_to_games(ada)
    await ada.click("delete.0" if way == "delete" else "reset")
    question = await ada.until(lambda: ada.question)
    assert ("counts as last place" in question.text) == (number > 1)
    await ada.click("answer.0")
    await ada.until(lambda: key not in ada.app.game_list.entries)
    last = after_game("traitor", first_skill("traitor"), [4] * 3, [4, 1, 2, 3])
    assert history(ada) == ([400, points("traitor", last)] if number > 1 else [])
