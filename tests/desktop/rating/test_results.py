"""Which games count, and the file that keeps their results."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.desktop.apps import answer, rows
from tests.desktop.study.sample_games import record_with, short_game
from tests.presentation.positions import positions
from turncoat.client.saved_games import Entry, SavedGames, ServerLocation
from turncoat.desktop.rating.skill import after_game, first_skill
from turncoat.games import Player, replay

STORED = Path(__file__).parents[1] / "formats" / "ratings-1.json"
PLAYERS = (Player("Ada"), Player("Heron", "easy"), Player("Fox", "level3"))


def store(apps, match, record=None, **fields):
    """A finished game of the Court in Ada's folder, which she has lost unless `fields` differ."""
    if not record:
        *_, whole = positions("court", 0, 3)
        record = record_with(whole)
    facts = Entry.facts_of(replay(record).state.board(None))
    facts |= {"scores": (10, 30, 20), "winners": (1,), "assisted": False, "updated": 1} | fields
    where = ServerLocation("own")
    entry = Entry(
        where=where, table="", match=match, title="", game="court", solo=True, players=PLAYERS,
        seat=0, **facts
    )  # fmt: skip
    SavedGames(apps.folder / "Ada" / "games").save(entry, record)
    return entry


def court(user):
    return user.app.rating.describe().games[1]


def record_of(user):
    return {cell.level: (cell.won, cell.played) for cell in court(user).levels if cell.played}


WON = {"scores": (30, 10, 20), "winners": (0,)}


async def test_earlier_games_count_unless_assisted_or_edited_and_stay_when_deleted(apps):
    store(apps, "won", **WON)
    store(apps, "lost", updated=9)
    store(apps, "assisted", assisted=True, **WON)
    store(apps, "edited", short_game("court"), updated=5, **WON)
    ada = await apps.launch("Ada")
    assert record_of(ada) == {3: (1, 2)}
    assert (court(ada).beaten, court(ada).history) == (3, [])
    assert ada.sees("court.nextLevel").property("text") == "Next to beat: level 4"
    lost, edited, *_ = rows(ada)
    assert lost.title == "High Court · 3rd place, 10 to 30"
    assert lost.detail.endswith(" · levels 2 and 3")
    assert edited.detail.endswith("edited components")

    await ada.click("allGames")
    await ada.click("delete.0")
    await answer(ada, "Its result stays in your record.")
    await ada.until(lambda: len(rows(ada)) == 3)
    await apps.quit(ada)
    ada = await apps.launch("Ada")
    await ada.click("allGames")
    await ada.find("record.court.3")
    assert ada.texts("record.court.3") == ["3", "1/2"]


async def test_format_1_and_that_a_shared_or_helped_win_beats_no_level(apps):
    (apps.folder / "Ada").mkdir()
    shutil.copy(STORED, apps.folder / "Ada" / "ratings.json")
    ada = await apps.launch("Ada")
    assert record_of(ada) == {2: (1, 1), 4: (0, 1), 6: (1, 1), 7: (1, 1)}
    assert court(ada).beaten == 2
    assert ada.app.results.skill("court").mu == 21.5


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:90],
        lambda text: text.replace("21.5", "NaN"),
        lambda text: text.replace("[2, 2]", "[2, 11]"),
        lambda text: text.replace("[1, 1, 3]", "[]"),
    ],
    ids=["cut", "no number", "no level", "no places"],
)
async def test_a_damaged_file_is_set_aside_and_rebuilt_in_the_order_of_play(apps, damage):
    store(apps, "second", rated=True, updated=2)
    store(apps, "first", rated=True, **WON)
    file, damaged = apps.folder / "Ada" / "ratings.json", damage(STORED.read_text("utf-8"))
    file.write_text(damaged)
    ada = await apps.launch("Ada")
    await answer(ada, "rebuilt from your stored games")
    assert file.with_name("ratings.json.damaged-1").read_text("utf-8") == damaged
    skill = after_game("court", first_skill("court"), [2, 3], [1, 3, 2])
    assert ada.app.results.skill("court") == after_game("court", skill, [2, 3], [3, 1, 2])
    assert len(json.loads(file.read_text("utf-8"))["results"]) == 2


async def test_a_newer_file_is_left_as_it_is(apps):
    store(apps, "lost")
    file = apps.folder / "Ada" / "ratings.json"
    file.write_text('{"format": 2}')
    ada = await apps.launch("Ada")
    await answer(ada, "from a newer Turncoat")
    assert (record_of(ada), file.read_text("utf-8")) == ({3: (0, 1)}, '{"format": 2}')


async def test_only_the_first_win_against_a_level_is_celebrated(apps):
    ada = await apps.launch("Ada")
    await ada.start_solo("court", level="level2", seats=3)
    await ada.turn()
    running, games = ada.app.game_list.live_entry, ada.app.game_list
    await games.save(replace(running, finished=True, **WON), None)
    assert ada.app.outcome.described.new_level == 2

    await games.save(replace(running, match="earlier", finished=True, **WON), None)
    results = ada.app.results.by_key
    results[running.key] = results.pop(running.key)
    assert ada.app.outcome.describe().new_level == 0
