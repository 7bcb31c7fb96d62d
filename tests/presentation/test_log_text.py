"""What the log leaves out and joins."""

import pytest
from msgspec.structs import replace

from tests.presentation.positions import NAMES, positions
from turncoat.games.traitor.events import Drew, Shuffled
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.game_log import GameLog
from turncoat.presentation.presenter import Frame


def whole_game(game):
    *_, match = positions(game, 0)
    return Frame(match.view(0), NAMES)


def test_draws_are_one_line_which_names_only_the_readers_cards():
    draws = [Drew(0, 4), Drew(0, 6), Drew(1, None), Shuffled(), Drew(2, None), Drew(2, None)]
    [(after, line)] = PRESENTERS["traitor"].log(whole_game("traitor"), draws)
    assert after == len(draws)
    assert line.text == (
        "The discards are shuffled into a new pile. "
        "Ada draws 2 cards (4, 6), Heron draws a card and Fox draws 2 cards."
    )


@pytest.mark.parametrize("kind", ["selected", "yielded"])
def test_being_ready_or_done_is_no_line(kind):
    frame = whole_game("court")
    events = [event for event in frame.view.events if event.type == kind]
    assert events
    assert PRESENTERS["court"].log(frame, events) == []


@pytest.mark.parametrize("game", ["traitor", "court"])
def test_only_the_last_round_is_headed_as_the_last(game):
    frame = whole_game(game)
    lines = PRESENTERS[game].log(frame, frame.view.events)
    *earlier, last = [line.text for _, line in lines if line.kind == "heading"]
    assert last == f"Round {frame.view.board.rounds}: the last round"
    assert earlier == [f"Round {number}" for number in range(1, frame.view.board.rounds)]


def test_a_rounds_action_cards_are_one_line_which_grows_as_they_are_taken():
    view, log, seen = whole_game("traitor").view, GameLog(), []
    for count in range(1, len(view.events) + 1):
        frame = Frame(replace(view, events=view.events[:count]), NAMES)
        lines = log.lines(PRESENTERS["traitor"], frame, (), ())
        seen.append(lines[-1].text if lines else "")
    assert lines == GameLog().lines(PRESENTERS["traitor"], frame, (), ())
    assert sum("action card" in line.text for line in lines) == view.board.round
    assert {"Ada takes an action card.", "Ada and Heron take their action cards."} <= set(seen)
