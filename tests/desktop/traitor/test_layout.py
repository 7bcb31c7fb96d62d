"""Traitor's board at every size of window and of text."""

import dataclasses

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt

from tests.desktop.court.staging import show
from tests.desktop.legibility import ancestors, faults, pixel_size, shown_texts
from tests.desktop.solo_tables import sit_before
from tests.presentation.traitor.frames import (
    WIDE_NAMES,
    first_frame,
    frames,
    with_board,
    with_hand,
    with_view,
)
from turncoat.desktop.language import language
from turncoat.games import ALL
from turncoat.games.traitor import events, steps
from turncoat.games.traitor.components import HOUSES, PLACES, RIVAL, ROLES

EXAMPLE = "traitor-4-all-on-one-side"
SIZES = [(900, 480), (1280, 800), (900, 1200), (2560, 1440)]


@pytest.fixture
def german(user):
    """The user, with the language that has the longer words."""
    user.app.settings.setLanguage("de")
    yield user
    user.app.settings.setLanguage("en")


def box(item):
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def asked_to(kind):
    return lambda frame: frame.view.legal and isinstance(frame.view.legal[0], kind)


def decisions():
    """Every number of action cards on offer, and every size of hand."""
    choosing = first_frame(EXAMPLE, 0, asked_to(steps.Choose))
    for count in range(2, 6):
        legal = tuple(steps.Choose(0, role) for role in ROLES[:count])
        yield with_view(with_board(choosing, offer=ROLES[:count]), legal=legal)
    playing = first_frame(EXAMPLE, 0, asked_to(steps.Play))
    for count in range(6):
        yield with_view(with_hand(playing, (2, 3, 4, 5, 8)[:count]), legal=(steps.Play(0, ()),))


def fought_at(frame, place):
    ring = (replace(one, house=HOUSES[at % 2]) for at, one in enumerate(frame.view.board.ring))
    return with_board(frame, ring=tuple(ring), conflict=place)


async def sit(user, size, text_size=1):
    await sit_before(user, EXAMPLE, lambda step, _: isinstance(step, steps.Play))
    user.app.settings.setTextSize(text_size)
    await user.resize(*size)


def put(user, frame):
    show(user, dataclasses.replace(frame, tr=language()))
    user.lay_out()


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_by_itself_the_selection_window_covers_nothing_of_the_conflict(german, size):
    await sit(german, size, text_size=1.3)
    for frame in decisions():
        for place in range(PLACES):
            put(german, fought_at(frame, place))
            window = box(german.sees("selection"))
            assert box(german.window.contentItem()).contains(window)
            contested = f"territory.{place}", f"territory.{(place + 1) % PLACES}"
            for name in *contested, f"border.{place}", "forecast", "hand", "headline":
                assert not window.intersects(box(german.sees(name))), (place, name)


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
async def test_all_text_on_cards_and_territories_grows_with_the_text_size(user, size):
    names = {f"territory.{place}" for place in range(PLACES)}
    names |= {"hand", *(f"card.{role}" for role in ROLES[:5])}

    def sizes(text_size):
        user.app.settings.setTextSize(text_size)
        put(user, list(decisions())[3])
        return [
            (text.property("text"), pixel_size(user, text))
            for text in shown_texts(user)
            if names & {part.objectName() for part in ancestors(text)}
        ]

    await sit(user, size)
    usual, largest = sizes(1), sizes(1.3)

    assert len(usual) > 3 * PLACES  # Each has at least its name, strength and VP.
    for (words, small), (_, large) in zip(usual, largest, strict=True):
        assert large > small, words


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
async def test_the_longest_names_are_shown_whole(user, size):
    names = "Maximiliane von Hohenloh", "Bartholomew Featherstone", "x" * 24, "Christopher"
    await sit(user, size)
    for seat in range(4):
        put(user, dataclasses.replace(next(decisions()), names=names, waiting=(seat,)))
        assert faults(user, "board") == []


async def test_the_first_tab_at_a_table_lands_on_the_decision(user):
    await sit(user, SIZES[1])
    await user.turn()
    await user.settle()
    await user.press(Qt.Key.Key_Tab)
    assert user.window.activeFocusItem().objectName() == "card.0"


async def test_a_key_puts_the_selection_window_back(user):
    await sit(user, SIZES[1])
    await user.tab_to("card.0")
    home = box(user.sees("selection"))
    await user.press(Qt.Key.Key_H, Qt.KeyboardModifier.ShiftModifier)
    assert box(user.sees("selection")) != home
    await user.press(Qt.Key.Key_R, Qt.KeyboardModifier.ShiftModifier)
    assert box(user.sees("selection")) == home


@pytest.mark.parametrize("text_size", [1, 1.3])
async def test_the_smallest_window_is_legible_at_each_kind_of_moment(german, text_size):
    await sit(german, SIZES[0], text_size)
    moments = {}
    for viewer in 0, 1, ALL:
        for frame in frames(EXAMPLE, viewer):
            moments[viewer == ALL, frame.view.board.phase, bool(frame.view.legal)] = frame
    for frame in moments.values():
        if not frame.view.board.finished and frame.view.board.ring:
            put(german, frame)
            assert faults(german, "board") == []


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
async def test_four_in_one_camp_show_all_their_cards_whatever_the_names(german, size):
    def united(frame):
        return frame.holding and len({seat.house for seat in frame.view.board.seats}) == 1

    await sit(german, size, text_size=1.3)
    frame = first_frame(EXAMPLE, 0, united, WIDE_NAMES)
    put(german, frame)

    camp = box(german.sees(f"camp.{frame.view.board.seats[0].house}"))
    for player in german.table_model.scene.camps.players:
        row, cards = (german.sees(f"player.{player.seat}{part}") for part in ("", ".supply"))
        assert camp.contains(box(row))
        if player.supply:
            assert box(row).contains(box(cards))
            assert german.texts(cards.objectName()) == [str(card) for card in player.supply]


async def test_the_traitor_crosses_over_with_the_cards_and_leaves_a_gap(user):
    await sit(user, SIZES[1])
    frame = first_frame(EXAMPLE, 0, lambda frame: isinstance(frame.view.events[-1], events.Turned))
    turned = frame.view.events[-1]
    put(user, frame)

    new, old = (box(user.sees(f"camp.{house}")) for house in (turned.house, RIVAL[turned.house]))
    assert new.contains(box(user.sees(f"player.{turned.seat}.supply")))
    assert old.contains(box(user.sees("deserted")))
    assert [user.texts(f"camp.{house}.total") for house in HOUSES] == [["28"], ["19"]]
    await user.until(lambda: user.sees("betrayal").opacity() == 1)
