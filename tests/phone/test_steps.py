"""Taps become steps, in any game."""

from random import Random

import pytest

from tests.phone.screens import Handset, joined, plain
from tests.presentation.positions import positions
from turncoat.presentation.catalog import PRESENTERS
from turncoat.protocol.requests import Move, Pick


def take_steps_by_touch(game, players):
    """At each decision one step of each type, tapping only what the page shows as tappable."""
    rng, taps_of = Random(0), PRESENTERS[game].sketcher.taps
    for match in positions(game, seed=1, players=players):
        for seat in match.state.movers()[:1]:
            legal = match.view(seat).legal
            for step in {step.type: step for step in rng.sample(legal, len(legal))}.values():
                phone, tapped = Handset(joined(match, seat)), set()
                for kind in rng.sample(taps_of(step), len(taps_of(step))):
                    pieces = (tap for tap in phone.shown["taps"] if tap.split("#")[0] == kind)
                    if piece := next((tap for tap in pieces if tap not in tapped), None):
                        tapped.add(piece)
                        phone.tap(piece)
                for option in phone.shown["dock"]["options"]:
                    if option["action"]["step"] == legal.index(step):
                        phone.act(**option["action"])
                assert phone.sent == [], "nothing is played before it is confirmed"
                phone.act(**phone.shown["dock"]["buttons"][0]["action"])
                (move,) = phone.sent
                assert plain(move.step) == plain(step)


@pytest.mark.parametrize(("game", "players"), [("traitor", 4), ("court", 2)])
async def test_each_kind_of_step_can_be_taken_by_touch(game, players):
    take_steps_by_touch(game, players)


def at_phase(game, phase, condition=lambda legal: True, **turn):
    """The mover's phone, and its legal steps."""
    for match in positions(game, seed=1):
        view = match.view(match.state.movers()[0])
        if view.board.phase == phase and condition(view.legal):
            return Handset(joined(match, view.seat, **turn)), view.legal
    raise AssertionError


def picked(phone):
    return {piece for piece, state in phone.shown["taps"].items() if state == "picked"}


async def test_a_second_territory_replaces_the_first_and_keeps_the_building():
    phone, legal = at_phase("traitor", "build")
    first, second = sorted({f"place{step.at}" for step in legal if step.type == "build"})[:2]
    assert not phone.buttons()["Pass"].get("primary")
    for piece in "office", first, second:
        phone.tap(piece)
    assert picked(phone) == {"office", second}
    assert phone.shown["dock"]["preview"].startswith("At the end it pays")
    assert "Pass" not in phone.buttons()
    phone.tap("office")
    assert phone.buttons()["Confirm"]["action"] is None


async def test_a_held_card_shows_what_it_would_do_at_each_member():
    phone, _ = at_phase("court", "act", lambda legal: {"bribe"} < {step.type for step in legal})
    phone.tap(next(piece for piece in phone.shown["taps"] if piece.startswith("bribe")))
    members = [piece for piece in phone.shown["main"][0]["pieces"] if "tap" in piece]
    assert len(members) >= 4
    assert all("would" in member["foot"] for member in members)
    phone.tap(members[0]["tap"])
    pieces = phone.shown["main"][0]["pieces"]
    assert [one["tap"] for one in pieces if "would" in one["foot"]] == [members[0]["tap"]]


@pytest.mark.parametrize(
    ("phase", "count", "rule"),
    [("settle", 11, "one building"), ("conflict", 4, "different houses")],
)
async def test_a_territory_that_cannot_be_picked_says_why(phase, count, rule):
    phone, _ = at_phase("traitor", phase, lambda legal: len(legal) <= count)
    *ring, _ = phone.shown["main"][0]["pieces"]
    barred = [piece for piece in ring if piece["tap"] not in phone.shown["taps"]]
    assert barred
    assert all(rule in piece["whyNot"] for piece in barred)


async def test_a_picked_action_card_says_what_it_would_bring():
    phone, legal = at_phase("traitor", "choose")
    phone.tap(legal[0].role)
    assert "You would gain" in phone.shown["dock"]["preview"]


async def test_a_step_is_sent_once_and_only_for_the_decision_on_screen():
    phone, legal = at_phase("traitor", "choose")
    decision = phone.shown["dock"]["decision"]
    phone.act(type="take", decision="an earlier one", step=0)
    for beyond in -1, len(legal), None:
        phone.act(type="take", decision=decision, step=beyond)
    assert phone.sent == []
    for _ in range(2):
        phone.act(type="take", decision=decision, step=1)
    assert phone.sent == [Move(decision, plain(legal[1]))]
    assert not phone.shown["call"]["urgent"]


async def test_with_a_timer_the_server_is_told_of_the_picked_card():
    phone, legal = at_phase("traitor", "choose", seconds=30)
    decision = phone.shown["dock"]["decision"]
    assert phone.shown["seconds"] in range(1, 31)
    for _ in range(2):
        phone.tap(legal[2].role)
    assert phone.sent == [Pick(decision, (2,)), Pick(decision, ())]
