"""Traitor in the real window."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtQml import QQmlProperty
from PySide6.QtTest import QTest

from tests.desktop.solo_tables import sit_before
from tests.desktop.traitor.moves import perform
from tests.desktop.user import LEFT, NO_MODIFIER, launched, outside_tasks
from turncoat.folders import home
from turncoat.games.traitor import events, steps

SEAT_COLOURS = ["#e69f00", "#56b4e9", "#2fbf8f", "#d98cc0"]


def of_kind(kind):
    return lambda step, state: isinstance(step, kind)


def frame_of(user, place):
    """The colour and width of a territory's border, if it has one."""
    if halo := user.sees(f"territory.{place}.frame"):
        return QColor(halo.property("tint")).name(), QQmlProperty.read(halo, "border.width")
    return None


async def test_a_whole_game_by_mouse_and_another_after_it(user):
    await user.start_solo("traitor")
    table_model = await user.play(perform, Random(1).choice)

    board = user.frame.view.board
    assert board.finished
    for standing in table_model.ending.standings:
        sources = [int(cell.rpartition("=")[2]) for cell in standing.cells]
        assert sum(sources) == standing.score == board.scores[standing.seat]
    verdict = f"{table_model.ending.early_end} {table_model.ending.headline}".strip()
    assert user.sees("verdict").property("text") == verdict

    before = user.app.room.describe()
    await user.click("again")
    await user.until(lambda: not user.table_model.ending and user.frame.view.events)
    after = user.app.room.describe()
    assert (after.seats, after.options) == (before.seats, before.options)
    assert user.frame.view.board.scores == (0, 0, 0, 0)


async def test_a_whole_game_of_three_by_keyboard_alone(user):
    await user.start_solo("traitor", user.key, seats=3)
    table_model = await user.play(perform, Random(2).choice, user.key)

    assert len(table_model.ending.standings) == 3
    await user.until(lambda: user.window.activeFocusItem().objectName() == "again")


async def test_two_clicks_start_a_game_and_the_name_is_remembered(qapp):
    async with launched(home()) as user:
        assert user.sees("name").property("text") == "Player"
        await user.write("name", "Ada")
        await user.click("traitor.play")
        await user.click("go")
        await user.turn()
        assert (await user.find("seat.0.name")).property("text") == "Ada"
        assert user.sees("seat.0.moving")
        assert not user.sees("seat.1.moving")
        assert user.sees("seat.1.name").property("text") == user.frame.names[1]
    async with launched(home()) as user:
        assert user.sees("name").property("text") == "Ada"


async def test_a_territory_takes_the_players_colour_under_the_pointer(user):
    step = await sit_before(user, "traitor-3-tie", lambda step, state: any(state.buildings))
    taken = next(at for at, place in enumerate(user.frame.view.board.ring) if place.building)

    await user.point(f"territory.{step.at}")
    assert frame_of(user, step.at) == (SEAT_COLOURS[step.seat], 4)

    await user.click(f"territory.{taken}")
    assert frame_of(user, taken) is None
    assert frame_of(user, step.at)[1] < 4
    await user.find("tip")
    assert user.texts("tip") == ["A territory holds only one building."]
    assert user.table_model.choices


@pytest.mark.parametrize("target", ["territory", "border"])
async def test_a_conflict_is_framed_in_white_and_picked(user, target):
    step = await sit_before(user, "traitor-3-tie", of_kind(steps.Conflict))
    pair = {step.at, (step.at + 1) % 12}

    await user.point(f"{target}.{step.at}")
    assert {at for at in range(12) if frame_of(user, at) == ("#ffffff", 4)} == pair
    assert user.reads("If you pick this conflict")

    await user.click(f"{target}.{step.at}")
    await user.until(lambda: user.frame.view.board.conflict == step.at)


@pytest.mark.parametrize(
    ("example", "wanted"),
    [
        ("traitor-3-building-moved", lambda s, _: isinstance(s, steps.Rebuild) and s.at != s.to),
        ("traitor-3-building-moved", lambda s, state: state.round and isinstance(s, steps.Build)),
        ("traitor-3-surplus-returned", lambda s, _: isinstance(s, steps.Return) and s.cards),
    ],
    ids=["move", "build", "discard"],
)
async def test_the_rarer_steps_reach_the_server_as_meant(user, example, wanted):
    step = await sit_before(user, example, wanted)
    sent = spy_on_steps(user)
    await perform(user, user.click, step)
    assert sent == [step]


@pytest.mark.parametrize("kind", [steps.Rebuild, steps.Pass])
async def test_the_builder_switches_in_place_or_passes(user, kind):
    await sit_before(user, "traitor-3-building-moved", lambda _, state: state.phase == "build")
    legal = user.frame.view.legal
    step = next(s for s in legal if type(s) is kind and (kind is steps.Pass or s.at == s.to))
    sent = spy_on_steps(user)
    await perform(user, user.click, step)
    assert sent == [step]


def spy_on_steps(user):
    live, sent = user.app.table_model.driver, []
    take = live.take
    live.take = lambda step: (sent.append(step), take(step))
    return sent


async def test_ok_takes_nothing_illegal(user):
    await sit_before(user, "traitor-3-surplus-returned", of_kind(steps.Return))
    before = user.frame
    for place in range(user.frame.view.board.seats[before.seat].hand_size):
        await user.click(f"card.{place}")
    await user.click("ok")

    assert user.sees("ok").property("reason") == "That is more than your surplus."
    assert user.frame == before


async def test_the_selection_window_is_dragged_kept_on_the_table_and_remembered(qapp):
    def corner(user):
        return user.spot(user.sees("selection"), 0, 0)

    async with launched(home()) as user:
        await sit_before(user, "traitor-3-tie", of_kind(steps.Play))
        grip, first = user.spot(await user.find("selection.title")), corner(user)

        await user.drag(grip, grip + QPoint(-150, 90))
        assert corner(user) == first + QPoint(-150, 90)

        grip = user.spot(user.sees("selection.title"))
        await user.drag(grip, QPoint(1279, 799))
        far = user.spot(user.sees("selection"), 1, 1)
        assert far.x() < 1280 - 240
        assert far.y() < 800
        placed = corner(user)

        user.window.resize(1024, 640)
        await user.until(lambda: corner(user) != placed)
        far = user.spot(user.sees("selection"), 1, 1)
        assert far.x() < 1024
        assert far.y() < 640

    async with launched(home()) as user:
        await sit_before(user, "traitor-3-tie", of_kind(steps.Play))
        await user.find("selection")
        assert corner(user) == placed

        grip = user.spot(user.sees("selection.title"))
        await outside_tasks(QTest.mouseDClick, user.window, LEFT, NO_MODIFIER, grip)
        await user.until(lambda: corner(user) == first)


async def test_the_forecast_follows_the_picked_cards(user):
    step = await sit_before(user, "traitor-3-tie", of_kind(steps.Play))
    hand = user.frame.view.board.seats[step.seat].hand
    await user.click("card.0")
    await user.click("card.2")

    assert any(text.endswith(f"play {hand[0]} + {hand[2]}") for text in user.texts("forecast"))
    assert [user.sees(f"card.{at}").property("selected") for at in range(3)] == [True, False, True]


async def test_cards_are_picked_in_the_hand_as_in_the_window(user):
    step = await sit_before(user, "traitor-3-tie", of_kind(steps.Play))
    hand, sent = user.frame.view.board.seats[step.seat].hand, spy_on_steps(user)
    for name in "hand.0", "card.1", "hand.1", "hand.2":
        await user.click(name)

    for where in "hand", "card":
        picked = [user.sees(f"{where}.{at}").property("selected") for at in range(3)]
        assert picked == [True, False, True]
    await user.click("ok")
    assert sent == [steps.Play(step.seat, (hand[0], hand[2]))]


async def test_each_card_in_the_hand_has_its_own_tip(user):
    step = await sit_before(user, "traitor-3-tie", of_kind(steps.Play))
    own = user.table_model.scene.panels[step.seat]
    tips = {
        "hand.action": f"{own.card.name}: {own.card.effect}",
        "hand.1": f"Supply card: adds {own.hand[1]} to your side.",
    }
    for name, words in tips.items():
        await user.point(name)
        await user.until(lambda words=words: user.sees("tip") and user.texts("tip") == [words])


async def test_the_reveal_unfolds_in_order_and_waits_for_the_click(qapp):
    def last_to_play(step, state):
        return isinstance(step, steps.Play) and state.played.count(None) == 1

    async with launched(home(), animation=0.05) as user:
        step = await sit_before(user, "traitor-3-tie", last_to_play)
        shown = []
        user.app.table_model.changed.connect(lambda: shown.append(user.table_model.scene.camps))
        await perform(user, user.click, step)
        await user.until(lambda: user.table_model.must_confirm)

        reveals = [camps for camps in shown if camps.stage != "forecast"]
        turned = [sum(player.card is not None for player in camps.players) for camps in reveals]
        assert turned == sorted(turned)
        assert {1, 2, 3} <= set(turned)
        assert all(n == 3 for n, camps in zip(turned, reveals, strict=True) if camps.outcome)
        assert isinstance(user.frame.view.events[-1], events.Settled)

        await user.click("crest")
        await user.until(lambda: not user.sees("crest"))


async def test_a_click_skips_the_animations_and_picks_nothing(qapp):
    async with launched(home(), animation=4) as user:
        await user.start_solo("traitor")
        await perform(user, user.click, (await skipped(user)).choices[0].step)
        await user.until(lambda: user.app.live.table.turn.decision and user.table_model.playing)
        events_so_far = len(user.app.live.table.view.events)

        await user.click("territory.5")

        assert not user.table_model.playing
        assert user.table_model.choices
        assert len(user.frame.view.events) == events_so_far


async def skipped(user):
    await user.until(lambda: user.app.live.table.turn.decision)
    user.app.table_model.skip()
    return user.table_model


async def test_reset_asks_first_and_then_deals_again(user):
    await user.start_solo("traitor")
    await user.turn()

    await user.click("reset")
    await user.find("question")
    await user.press(Qt.Key.Key_Escape)
    await user.until(lambda: not user.question)
    assert user.table_model.choices

    first = user.app.live.table.room.match
    await user.click("reset")
    await user.click("answer.0")
    await user.until(lambda: user.app.live.table.room.match != first)
    assert (await user.turn()).choices
    assert not any(map(user.sees, ["join", "start", "people", "chat"]))


async def test_the_rules_reference_opens_at_the_table(user):
    await user.start_solo("traitor")
    await user.click("rules")
    await user.find("reference")
    assert user.reads("after round 8 with four players")
