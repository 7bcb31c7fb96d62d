"""Tips that come once, and the files of progress when they are damaged."""

import msgspec
import pytest

from tests.desktop.apps import answer
from tests.desktop.study.sample_games import finish
from turncoat.desktop.study.own_puzzles import load_puzzles, save_puzzle
from turncoat.presentation.puzzles import shipped_puzzles


async def to_first_action_card(user):
    await user.start_solo("traitor")
    while (await user.turn()).choices[0].step.type != "choose":
        user.app.table_model.take(0)


async def test_tips_come_one_at_a_time_and_only_once(apps, tmp_path):
    user = await apps.launch("Ada", tmp_path / "ada")
    await to_first_action_card(user)
    assert "The flag and the knight" in user.texts("ruleTip")
    await user.click("ruleTip.close")
    assert "The card set aside" in user.texts("ruleTip")
    await user.key("ruleTip.close")

    await apps.quit(user)
    user = await apps.launch("Ada", tmp_path / "ada")
    await to_first_action_card(user)
    assert not user.reads("The flag and the knight")
    assert not user.reads("The card set aside")


async def test_a_tip_that_is_left_standing_gives_way_to_the_next(user):
    await to_first_action_card(user)
    while (table := await user.turn()) and user.frame.view.board.round < 3:
        assert "The flag and the knight" in user.texts("ruleTip")
        user.app.table_model.take(0) if table.choices else user.app.table_model.confirm()
    assert "The card set aside" in user.texts("ruleTip")


async def test_a_damaged_file_is_set_aside_and_the_tips_are_rebuilt_from_the_games(apps, tmp_path):
    user = await apps.launch("Ada", home := tmp_path / "ada")
    await user.start_solo("traitor", seats=3)
    await finish(user)
    await user.until(lambda: any(entry.finished for entry in user.app.game_list.entries.values()))
    await apps.quit(user)
    (home / "progress.json").write_text('{"format": 1, "tips": ["trai')

    user = await apps.launch("Ada", home)
    await answer(user, "progress.json.damaged-1")
    assert (home / "progress.json.damaged-1").read_text("utf-8").endswith("trai")
    assert {"traitor/markers", "traitor/set-aside"} <= set(user.app.progress.now.tips)
    assert b"traitor/markers" in (home / "progress.json").read_bytes()


async def test_a_newer_file_is_left_as_it_is(apps, tmp_path):
    (home := tmp_path / "ada").mkdir()
    (home / "progress.json").write_text('{"format": 2}')
    user = await apps.launch("Ada", home)
    await answer(user, "from a newer Turncoat")
    user.app.progress.add("lessons", "court")
    assert (home / "progress.json").read_text("utf-8") == '{"format": 2}'


@pytest.mark.parametrize("change", [{"better": {"type": "done", "seat": 9}}, {"worse": 3}])
def test_an_own_puzzle_that_cannot_be_played_is_set_aside(tmp_path, change):
    good, bad = shipped_puzzles("court")[:2]
    save_puzzle(tmp_path, good)
    save_puzzle(tmp_path, msgspec.structs.replace(bad, **change))
    puzzles, (problem,) = load_puzzles(tmp_path, "court")
    assert puzzles == [good]
    assert f"{bad.id}.json.damaged-1" in str(problem)
