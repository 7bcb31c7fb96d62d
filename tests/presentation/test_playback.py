import asyncio
from random import Random

import pytest

from turncoat.games import GAMES, Match
from turncoat.presentation.playback import Playback


@pytest.fixture
def round_one():
    """A spectator's first view of a Traitor game, and all that it is told until past a result."""
    match, rng = Match(GAMES["traitor"], 4), Random(0)
    view, moments = match.view(None), []
    while sum(moment.event.confirmed for moment in moments[:-3]) < 1:
        moments += match.roll(rng) or match.take(match.state.legal(match.state.movers()[0])[0])
    return view, [moment.told(None) for moment in moments], match.view(None)


def playing(view, length):
    shown = []
    return Playback(view, shown.append, lambda: length), shown


async def test_decisions_show_one_by_one_each_with_its_board(round_one):
    view, moments, _ = round_one
    seen = []
    playback = Playback(view, lambda e: seen.append((e, playback.view.board)), lambda: 1e-4)
    playback.push(moments[:6], holding=False)
    assert seen == [([moments[0][0]], moments[0][1])]
    while not playback.caught_up:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    assert seen == [([event], board) for event, board in moments[:6]]


async def test_a_skip_stops_at_a_result_that_is_being_confirmed(round_one):
    view, moments, last = round_one
    playback, _ = playing(view, 100)
    playback.push(moments, holding=True)
    playback.skip()
    assert playback.view.events[-1].confirmed
    assert playback.held

    playback.push((), holding=False)
    playback.skip()
    assert playback.view == last


async def test_without_animations_all_shows_at_once(round_one):
    view, moments, last = round_one
    playback, shown = playing(view, 0)
    playback.push(moments, holding=False)
    assert (playback.view, len(shown)) == (last, 1)


async def test_rejoining_during_a_result_shows_that_result(round_one):
    view, _, last = round_one
    playback, _ = playing(view, 0)
    playback.restart(last, holding=True)
    assert playback.view.events[-1].confirmed

    playback.push((), holding=False)
    assert playback.view == last


async def test_a_sum_is_shown_in_one_go_with_the_board_after_its_last_line(round_one):
    view, moments, _ = round_one
    first = next(at for at, (event, _) in enumerate(moments) if event.type == "counted")
    counted = [moment for moment in moments if moment[0].type == "counted"]
    playback, shown = playing(view, 100)
    playback.push(moments[first:], holding=True)
    playback.stop()
    assert len(counted) > 1
    assert (shown, playback.view.board) == ([[event for event, _ in counted]], counted[-1][1])
