"""Lessons on the real table."""

import pytest
from PySide6.QtCore import Qt

from tests.desktop.apps import at, room, rows
from tests.desktop.legibility import shown_texts
from tests.desktop.study.sample_games import finish, perform_of
from tests.desktop.test_accessibility import assert_all_controls_are_named
from turncoat.presentation.catalog import PRESENTERS


def page(user):
    return user.app.lesson.describe()


async def follow(user, use, until=None):
    """Do as the lesson says, up to a page or the free round, and return the pages met."""
    met = []
    await user.find("lesson")
    while True:
        await user.until(lambda: page(user).reading or asks(user.table_model))
        now, table_model, frame = page(user), user.table_model, user.frame
        met.append(now.page)
        assert now.title in user.texts("lesson")
        if now.page == until or not table_model.guided:
            return met
        if now.reading:
            assert not table_model.choices
            await use("lesson.next")
            continue
        assert table_model.choices == ([table_model.marked] if table_model.marked else [])
        await perform_of(table_model.game)(
            user, use, table_model.marked and table_model.marked.step
        )
        assert user.frame != frame


def asks(table_model):
    return table_model.choices or table_model.must_confirm or table_model.ending


@pytest.mark.parametrize(("game", "way"), [("traitor", "click"), ("court", "key")])
async def test_a_newcomer_is_offered_the_lesson_and_led_on_to_a_real_game(user, game, way):
    use = getattr(user, way)
    await use(f"{game}.play")
    await use("learnFirst")
    assert await follow(user, use) == list(range(page(user).pages))
    assert len(user.table_model.choices) > 1
    assert not user.table_model.marked
    assert user.sees("hint").property("reason") == "You play the lesson’s last round unaided."
    assert user.app.progress.now.lessons == ()
    await finish(user)
    await user.find("lessonEnd")
    assert not user.sees("ending")
    assert_all_controls_are_named(user)
    assert rows(user) == []

    await use("again")
    await user.until(lambda: rows(user) and not user.sees("lesson"))
    assert [seat.bot for seat in room(user).seats] == [None, "level1", "level1", "level1"]
    assert user.frame.view.components == PRESENTERS[game].game.standard
    assert not user.table_model.guided

    await user.click("back")
    await at(user, "home")
    done = [name for name in PRESENTERS if ", done" in user.sees(f"{name}.learn").property("text")]
    assert done == [game]


@pytest.mark.parametrize("game", PRESENTERS)
async def test_undo_and_reset_lead_back_into_the_lesson(user, game):
    await user.click(f"{game}.learn")
    await follow(user, user.click, until=4)
    assert user.sees("hint").property("reason") == "The lesson shows you what to do."
    await user.click("undo")
    await user.until(lambda: page(user).page == 3 and user.table_model.choices)
    assert await follow(user, user.click, until=5) == [3, 4, 5]

    await user.click("reset")
    await user.click("answer.0")
    await user.until(lambda: page(user).page == 0 and page(user).reading)
    assert await follow(user, user.click, until=2) == [0, 1, 2]


async def test_a_lesson_can_be_left_and_is_then_neither_kept_nor_offered(user):
    await user.click("court.learn")
    await follow(user, user.click, until=2)
    assert_all_controls_are_named(user)
    await user.click("lesson.leave")
    await at(user, "home")
    assert rows(user) == []
    assert user.app.progress.now.lessons == ()

    await user.click("court.play")
    await user.find("go")
    assert not user.sees("learnFirst")
    await user.click("go")
    await user.until(lambda: rows(user))
    assert not user.sees("lesson")


async def test_again_starts_the_lesson_anew(user):
    await user.click("traitor.learn")
    await user.find("lesson")
    while not user.table_model.ending:
        await user.until(lambda: page(user).reading or asks(user.table_model))
        user.app.lesson.goOn()
        user.app.table_model.take(0) if user.table_model.choices else user.app.table_model.confirm()
    user.app.room.setReady(True)
    await user.until(lambda: page(user).page == 0 and page(user).reading)
    assert await follow(user, user.click, until=2) == [0, 1, 2]


async def test_a_page_that_does_not_fit_can_be_scrolled_by_keys(user):
    await user.resize(900, 480)
    user.app.settings.update(text_size=1.5)
    user.app.lesson.begin("traitor")
    await user.tab_to("lesson.text")
    line = shown_texts(user, "lesson.text")[-1]
    before = user.spot(line).y()
    await user.press(Qt.Key.Key_Down)
    assert user.spot(line).y() < before
