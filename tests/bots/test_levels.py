from itertools import islice
from random import Random

import pytest

from tests.bots.samples import decision, matches
from turncoat.bots import base, levels
from turncoat.bots.base import Budget
from turncoat.bots.catalog import GAME_AI, choose
from turncoat.bots.characters import CHARACTERS
from turncoat.bots.levels import ALIASES, LADDER, Skill
from turncoat.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_ten_different_levels_have_rising_ratings(game):
    assert len({levels.skill(game, name) for name in LADDER}) == 10
    ratings = [levels.rating(game, name) for name in LADDER]
    assert ratings == sorted(set(ratings))


@pytest.mark.parametrize("alias", base.LEVELS)
def test_a_released_name_plays_as_its_level_and_stands_in_for_it(alias):
    assert levels.nearest_alias(ALIASES[alias]) == alias
    for view in decision("traitor", "supply"), decision("court", "act"):
        steps = [choose(view, it, Budget(simulations=20), 3) for it in (alias, ALIASES[alias])]
        assert steps[0] == steps[1]


@pytest.mark.parametrize("level", LADDER[:8])
def test_the_lower_levels_never_look_at_the_clock(monkeypatch, level):
    monkeypatch.setattr(base, "time", None)
    for view in decision("traitor", "choose"), decision("court", "act"):
        assert choose(view, level, Budget(0), seed=1) == choose(view, level, Budget(60), seed=1)


def test_a_weak_level_rates_only_the_richest_members():
    view = decision("court", "act", round_=4)
    state = GAME_AI["court"].determinize(view, Random(0))
    ratings = GAME_AI["court"].heuristic(state, view.seat, Skill(attention=2))
    liked = {getattr(it, "member", 0) for it, vp in zip(view.legal, ratings, strict=True) if vp > 0}
    assert liked - {0}
    assert liked - {0} <= set(sorted(it.vp for it in state.members)[-2:])


def test_a_weak_level_does_not_count_the_cards_on_the_table():
    view = decision("traitor", "supply")
    ai, rival = GAME_AI["traitor"], (view.seat + 2) % 4
    states = [ai.determinize(view, Random(0)) for _ in range(2)]
    states[0].played[rival], states[1].played[rival] = (), (6, 8)
    for attention, counted in (1, False), (2, True):
        few, many = (ai.heuristic(it, view.seat, Skill(attention=attention)) for it in states)
        assert (few != many) is counted


@pytest.mark.parametrize("game", GAMES)
def test_every_character_has_a_habit_that_does_not_peek(game):
    ai, rng = GAME_AI[game], Random(0)
    assert ai.habits.keys() == levels.game_levels(game).habits.keys() == CHARACTERS.keys()
    for match in matches(game, 4, 5, every=3):
        for seat in match.state.movers():
            guessed = ai.determinize(match.view(seat), rng)
            for step in match.state.legal(seat):
                for habit in ai.habits.values():
                    assert habit(match.state, step) == habit(guessed, step)
                    assert 0 <= (habit(guessed, step) or 0) <= 1


def shifts(game, character):
    """By how much the character likes its own step better than the plain level's."""
    habit = GAME_AI[game].habits[character]
    for match in (it for seed in range(6) for it in matches(game, 4, seed)):
        state = match.state
        for seat in state.movers()[:1] if state.round > 1 else ():
            if len({habit(state, it) for it in state.legal(seat)} - {None}) > 1:
                view = match.view(seat)
                own = habit(state, choose(view, "level4", seed=0, character=character))
                plain = habit(state, choose(view, "level4", seed=0))
                if None not in (own, plain) and own != plain:
                    yield own - plain


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character_departs_from_the_plain_level_towards_its_habit(game, character):
    assert [shift > 0 for shift in islice(shifts(game, character), 2)] == [True] * 2


@pytest.mark.parametrize("level", ["level7", "level9", "level10"])
def test_a_search_follows_the_habit_too(monkeypatch, level):
    monkeypatch.setitem(levels.game_levels("traitor").habits, "fox", 50)
    monkeypatch.setitem(levels.game_levels("traitor").habits, "otter", 50)
    views = (decision("traitor", "choose", round_=1, seed=seed) for seed in range(20))
    view = next(it for it in views if {"traitor", "farmer"} <= {step.role for step in it.legal})
    for character, role in ("fox", "traitor"), ("otter", "farmer"):
        assert choose(view, level, Budget(simulations=30), 0, character).role == role


@pytest.mark.parametrize("level", ["level1", "level5", "level7"])
def test_the_fox_takes_the_traitor_whenever_it_is_on_offer(level):
    views = (decision("traitor", "choose", round_=2, seed=seed) for seed in range(20))
    offers = [view for view in views if "traitor" in {step.role for step in view.legal}]
    assert {choose(view, level, seed=0, character="fox").role for view in offers} == {"traitor"}
