"""Hints on the real table."""

import asyncio

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from tests.desktop.apps import room
from tests.desktop.study.sample_games import perform_of
from tests.desktop.test_accessibility import assert_all_controls_are_named
from turncoat.desktop.study import worker_jobs
from turncoat.desktop.table.table_model import Snapshot
from turncoat.games.traitor.steps import Build, Conflict
from turncoat.presentation import hint_text
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.presenter import Frame
from turncoat.presentation.traitor.advice import locate
from turncoat.protocol.requests import Configure


async def own_turn(user):
    """Once no rival is deciding beside the user."""
    await user.until(lambda: user.table_model.choices and user.frame.waiting == (user.frame.seat,))


@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_hint_marks_the_step_gives_its_figures_and_goes_with_the_position(user, game):
    said = []
    user.app.shell.announced.connect(said.append)
    await user.start_solo(game)
    await own_turn(user)
    await user.press(Qt.Key.Key_H)
    await user.find("advice.0")
    found = user.app.hint.assessment.against_next_best()
    assert user.table_model.marked.step == found.better
    why = hint_text.explain(user.frame, found)
    assert set(why.reasons) <= set(user.texts("advice"))
    assert said[-1].endswith(why.text)
    assert user.texts("advice.1")[1] == f"{round(100 * found.worse_outcome.chance.mean)}%"

    assert_all_controls_are_named(user)
    await user.key("advice.1")
    assert user.table_model.marked.step == found.worse
    await perform_of(game)(user, user.click, found.worse)
    await user.turn()
    assert not user.sees("advice")
    assert not user.table_model.marked
    assert not room(user).assisted


async def test_a_hint_that_comes_too_late_is_not_shown(user, monkeypatch):
    async def assess(workers, view, seconds):
        searches.append(asyncio.current_task())
        await may_finish.wait()
        return await real(workers, view, seconds)

    searches, may_finish, real = [], asyncio.Event(), worker_jobs.assess
    monkeypatch.setattr(worker_jobs, "assess", assess)
    await user.start_solo("traitor")
    await own_turn(user)
    user.app.hint.ask()
    await user.until(lambda: searches)
    user.app.table_model.take(0)
    await user.turn()
    may_finish.set()
    await asyncio.wait(searches)
    assert not user.sees("advice")
    assert not user.table_model.marked


async def test_a_shared_table_decides_on_hints(apps):
    ada, ben, cy = await apps.table("Ben", "Cy", started=True)

    def allow(hints):
        ada.app.connection.send(Configure(replace(room(ada).options, hints=hints)))

    def reason(user):
        return user.sees("hint").property("reason")

    mover = await ada.until(lambda: next((u for u in (ada, ben) if u.table_model.choices), None))
    assert reason(mover) == "This table does not allow hints."
    mover.app.hint.ask()
    assert not mover.sees("advice")

    allow(True)
    await mover.until(lambda: not reason(mover))
    waiter = ben if mover is ada else ada
    await waiter.until(lambda: reason(waiter) == "You have nothing to decide just now.")
    assert reason(cy) == "Hints are for those who have a seat."
    mover.app.hint.ask()
    await mover.find("advice.0")
    allow(False)
    await mover.until(lambda: not mover.sees("advice"))
    assert not mover.table_model.marked


async def test_a_hint_outlasts_the_news_of_rivals_who_select_meanwhile(user):
    await user.start_solo("court")
    await own_turn(user)
    user.app.hint.ask()
    await user.find("advice.0")
    table_model, marked = user.app.table_model, user.table_model.marked
    asking = table_model.snapshot

    news = Frame(replace(asking.frame.view, legal=()), asking.frame.names)
    table_model.show(
        Snapshot(frame=news, notes=asking.notes, playing=True, decision=asking.decision)
    )
    assert user.sees("advice.0")
    table_model.show(asking)
    assert user.table_model.marked == marked


async def test_the_keyboard_is_back_on_the_table_once_the_hint_is_closed(user):
    await user.start_solo("traitor")
    await own_turn(user)
    await user.press(Qt.Key.Key_H)
    await user.key("advice.close")
    await user.until(lambda: user.window.activeFocusItem().property("offered"), seconds=2)


async def test_places_and_conflicts_are_named_as_they_lie_on_screen(user):
    await user.start_solo("traitor")
    await user.turn()
    spots = [user.spot(await user.find(f"territory.{at}")) for at in range(12)]
    xs, ys = [spot.x() for spot in spots], [spot.y() for spot in spots]

    def check(name, spot):
        across = (spot.x() - min(xs)) / (max(xs) - min(xs))
        down = (spot.y() - min(ys)) / (max(ys) - min(ys))
        assert ("left" in name, "right" in name) == (across < 0.45, across > 0.55), name
        upper, lower = "top" in name or "upper" in name, "bottom" in name or "lower" in name
        assert (upper, lower) == (down < 0.45, down > 0.55), name
        assert ("side" in name) == (0.05 < down < 0.95), name

    for at, spot in enumerate(spots):
        check(locate(user.frame, Build(0, at, "farm")), spot)
        check(locate(user.frame, Conflict(0, at)), (spot + spots[(at + 1) % 12]) / 2)
