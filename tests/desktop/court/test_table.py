"""The Court in the real window."""

from itertools import cycle
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt

from tests.desktop.court.moves import card_name, perform, target_name
from tests.desktop.court.staging import box, show, sit
from tests.desktop.user import outside_tasks
from tests.presentation.court.positions import find, frame_of, turns
from turncoat.games.court import COURT, events, steps
from turncoat.presentation.court.names import card_effect
from turncoat.presentation.i18n import ENGLISH
from turncoat.presentation.presenter import Frame

Key = Qt.Key


def leads_to(kind, card):
    return lambda step, _, told: step.type == card and any(isinstance(e, kind) for e in told[:2])


async def sit_before(user, wanted, **table):
    match, step = find(wanted, **table)
    await sit(user, match, step.seat)
    return match, step


def focused(user):
    return user.window.activeFocusItem().objectName()


def markers(user):
    """The names of the controls that are pointed at."""
    names = set()
    for item in user.items():
        if item.metaObject().className().startswith("HintMarker"):
            while not item.objectName():
                item = item.parentItem()
            names.add(item.objectName())
    return names


async def test_a_whole_game_by_mouse_with_every_other_card_dragged(user):
    dragged, dragging = [], cycle([True, False])

    async def click_or_drag(user, use, step):
        if not (hasattr(step, "member") and next(dragging)):
            return await perform(user, use, step)
        card, target = await user.find(card_name(user, step)), target_name(step)
        await user.click(card.objectName())
        end = user.spot(user.sees(target))
        await user.click(card.objectName())
        await user.drag(user.spot(card), end)
        return dragged.append(step)

    await user.start_solo("court")
    table_model = await user.play(click_or_drag, Random(1).choice)

    board = user.frame.view.board
    assert dragged
    assert len(board.members) == 9
    assert table_model.ending.headings == [f"Round {number}" for number in range(1, 7)]
    for standing in table_model.ending.standings:
        assert sum(map(int, standing.cells)) == standing.score == board.scores[standing.seat]


async def test_a_whole_game_of_two_by_keyboard_alone(user):
    await user.start_solo("court", user.key, seats=2)
    table_model = await user.play(perform, Random(2).choice, user.key)

    assert len(table_model.ending.standings) == 2
    await user.until(lambda: focused(user) == "again")


async def test_a_game_of_three_with_components_from_a_file(user, tmp_path):
    file = tmp_path / "own.toml"
    edited = COURT.standard_file.replace(b"rounds = 6", b"rounds = 2")
    file.write_bytes(edited.replace(b"vp = 3", b"vp = 17").replace(b"bribe = 5", b"bribe = 11"))

    async def with_file(name):
        if name == "go":
            await outside_tasks((await user.find("components")).choose, file.as_uri())
        await user.click(name)

    await user.start_solo("court", with_file, seats=3)
    await user.turn()
    assert user.sees("member.17")
    assert user.texts("card.bribe") == ["Bribe", "11 left"]
    table_model = await user.play(perform, Random(3).choice)

    assert [len(standing.cells) for standing in table_model.ending.standings] == [2, 2, 2]


async def test_selecting_counts_the_deck_and_outlasts_the_news_of_others(user):
    match, _ = find(lambda _, state, __: state.round == 4 and len(state.movers()) == 4)
    await sit(user, match, 0)
    await user.until(lambda: user.frame.waiting == (0,))
    show(user, frame_of(match, 0))
    card, left = match.state.decks[0][-1], match.state.decks[0].count(match.state.decks[0][-1])
    await user.key(f"card.{card}")
    assert f"{left - 1} left" in user.texts(f"card.{card}")
    assert user.reads(card_effect(ENGLISH, card))
    assert user.sees("ok").property("reason") == "Pick three cards first."
    assert "Selecting…" in user.texts("seat.1")
    window = box(user.sees("selection"))
    members = [user.sees(f"member.{member.vp}") for member in match.state.members]
    assert not any(window.intersects(box(member)) for member in members)

    (moment,) = match.take(match.state.legal(1)[0])
    frame = frame_of(match, 0)
    withheld = replace(frame.view, legal=())
    show(user, Frame(withheld, frame.names), moment.event.seen_by(0), playing=True)
    await user.press(Key.Key_Shift)
    show(user, frame)
    await user.press(Key.Key_Shift)

    assert "Ready" in user.texts("seat.1")
    assert "holds" not in user.sees("seat.1").property("text")
    assert user.reads("1 of 3 picked")
    assert focused(user) == f"card.{card}"
    await user.click("picked.0")
    assert f"{left} left" in user.texts(f"card.{card}")


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        (lambda _, __, told: getattr(told[0], "dropped", None) is not None, "would fall off"),
        (leads_to(events.Lapsed, "hourglass"), "relationship would lapse"),
        (leads_to(events.Retired, "hourglass"), "would retire at once"),
    ],
)
async def test_pointing_previews_and_strikes_out_what_would_go(user, wanted, words):
    def crosses():
        return [
            item for item in user.items() if item.metaObject().className().startswith("StrikeOut")
        ]

    _, step = await sit_before(user, wanted)
    await user.click(card_name(user, step))
    assert not crosses()
    await user.point(target_name(step))

    assert user.reads(words)
    (cross,) = crosses()
    assert box(user.sees(f"member.{step.member}")).contains(box(cross))


async def test_the_focus_follows_the_card_and_escape_and_d_work(user):
    _, step = await sit_before(
        user,
        lambda step, state, _: step.type == "bribe" and len(state.hands[step.seat]) == 3,
    )
    card = card_name(user, step)
    await user.press(Key.Key_D)
    assert user.sees("done").property("reason") == "Play a card first."
    await user.key(card)
    await user.until(lambda: focused(user).startswith("member."))
    assert user.sees("headline").property("text").startswith("Bribe the ")
    await user.press(Key.Key_Escape)
    assert focused(user) == card
    assert not user.sees(card).property("selected")

    await perform(user, user.key, step)
    await user.turn()
    await user.until(lambda: focused(user).startswith("hand."))
    await user.press(Key.Key_D)
    await user.until(lambda: events.Yielded(step.seat) in user.frame.view.events)


async def test_a_card_without_a_target_says_so_and_is_discarded(user):
    match, step = await sit_before(user, lambda step, *_: step.type == "discard")
    card = card_name(user, step)
    assert "No target" in user.texts(card)
    start = user.spot(await user.find(card))
    member = user.sees(f"member.{match.state.members[0].vp}")
    await user.drag(start, user.spot(member, y=0.1))

    assert user.reads("This card has no target.")
    assert member.property("reason") in (
        "It has no empty relationship line.",
        "All its favor spaces are taken.",
    )
    await user.click("discard")
    await user.until(lambda: events.Discarded(step.seat, step.card) in user.frame.view.events)


async def test_a_forced_selection_needs_only_ok(user):
    _, step = await sit_before(user, lambda step, state, _: state.round == 6)
    assert user.reads("Your deck leaves no choice.")
    await user.click("picked.0")
    assert [user.sees(f"picked.{at}").property("card") for at in range(3)] == list(step.cards)

    await user.click("ok")
    await user.until(lambda: user.frame.view.board.seats[step.seat].hand == step.cards)


async def test_a_card_that_is_dropped_elsewhere_goes_back(user):
    _, step = await sit_before(user, lambda step, *_: step.type == "bribe")
    before, card = user.frame, await user.find(card_name(user, step))
    await user.drag(user.spot(card), user.spot(card) - QPoint(400, 0))

    assert user.frame == before
    assert not card.property("selected")


async def test_a_marked_step_is_pointed_at_and_a_lesson_gives_its_own_reason(user):
    match, step = next(turns(0))
    await sit(user, match, step.seat)
    await user.until(lambda: user.frame.waiting == (step.seat,))
    seen = set()
    for match, step in turns(0):
        kind = step.type, getattr(step, "line", None) is None
        if kind in seen:
            continue
        seen.add(kind)
        frame = frame_of(match, step.seat)
        narrowed = Frame(replace(frame.view, legal=(step,)), frame.names, frame.waiting)
        show(user, narrowed, marked=step, guided=True)
        if isinstance(step, steps.Select):
            assert markers(user) == {f"card.{card}" for card in step.cards}
            for card in step.cards:
                await user.click(f"card.{card}")
            assert markers(user) == {"ok"}
        elif isinstance(step, steps.Done):
            assert markers(user) == {"done"}
        elif not isinstance(step, steps.Discard):
            assert markers(user) == {card_name(user, step), target_name(step)}
            await user.click(card_name(user, step))
            assert markers(user) == {target_name(step)}
            assert "No target" not in user.texts(card_name(user, step))
            if isinstance(step, steps.Bribe):
                other = next(m.vp for m in match.state.members if m.vp != step.member)
                assert "lesson" in user.sees(f"member.{other}").property("reason")
    assert len(seen) >= 7


async def test_a_member_tells_its_whole_state(user):
    match, _ = await sit_before(user, lambda _, state, __: state.round == 2 and state.played)
    for member in match.state.members:
        label, layout = (
            user.sees(f"member.{member.vp}").property("text"),
            match.state.layouts[member.board],
        )
        assert label.startswith(
            f"{member.board.title()}, worth {member.vp} VP, lifeline {member.age} of {layout.life}."
        )
        assert label.count("Relationship for") == len(member.relationships)
        holders = ", ".join(user.frame.names[seat] for seat in member.bribes) or "empty"
        assert f"{len(member.bribes)} of {layout.bribes.spaces}: {holders}." in label


async def test_a_member_asks_for_a_card_when_clicked_and_not_under_a_resting_pointer(user):
    match, step = find(lambda step, *_: step.type == "bribe")
    await sit(user, match, step.seat)
    await user.turn()
    member = await user.point(f"member.{step.member}")
    assert member.property("shownTip") == ""
    await user.click(f"member.{step.member}")
    assert member.property("shownTip") == "Pick one of your cards first."
