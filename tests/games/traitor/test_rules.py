"""Single rules of Traitor, on positions that are set up for them."""

from collections import Counter

import pytest

from turncoat.games import IllegalStep, Match
from turncoat.games.traitor import TRAITOR, events
from turncoat.games.traitor.components import LANDS, ROLES, Building, Territory
from turncoat.games.traitor.steps import (
    Build,
    Choose,
    Conflict,
    Deal,
    Draw,
    Hide,
    Pass,
    Play,
    Rebuild,
    Return,
)

# Eagle has the even places and Rose the odd ones. Places 0 and 1 are wasteland, 10 and 11 cities.
RING = tuple(Territory(land, house) for land in LANDS for house in ("eagle", "rose"))


def settled(farms=(5, 6, 7)):
    """Seat 0 starts, and the houses are Eagle, Rose, Eagle. By default no farm yields a card."""
    builds = [Build(seat, at, "farm") for seat, at in enumerate(farms)]
    return Match(TRAITOR, len(farms), steps=[Deal(0, RING), *builds])


def fight(match, roles, cards=((), (), ()), at=0):
    """Play the first round up to the reveal, and return the events of its last step."""
    match.take(Conflict(1, at))
    match.take(Hide(next(role for role in ROLES if role not in roles)))
    for seat, role in enumerate(roles):
        match.take(Choose(seat, role))
    for seat, played in enumerate(cards):
        moments = match.take(Play(seat, played))
    return [moment.event for moment in moments]


def refusal(match, step):
    with pytest.raises(IllegalStep) as caught:
        match.take(step)
    return caught.value.code


def test_the_set_up_counts_from_the_start_player():
    state = Match(TRAITOR, 3, steps=[Deal(2, RING)]).state
    assert (state.houses, state.strategist, state.movers()) == (["rose", "eagle", "eagle"], 0, (2,))
    assert state.hands == [(3, 4, 5)] * 3
    assert Counter(state.pile) == {2: 5, 3: 2, 4: 2, 5: 2, 6: 2, 8: 1}


def test_the_traitors_cards_count_for_the_new_house():
    match = settled()
    happened = fight(match, ["traitor", "builder", "diplomat5"], [(3, 4), (), ()])
    assert events.Decided(5, 7, "rose", 0, "wasteland") in happened
    assert match.state.houses == ["rose", "rose", "eagle"]
    assert match.state.scores == [2 + 1, 2, 0]


def test_the_losing_territory_pays_and_the_last_border_closes_the_ring():
    match = settled()
    fight(match, ["diplomat5", "builder", "diplomat2"], [(4, 5), (), ()], at=11)
    assert (match.state.owners[11], match.state.scores) == ("eagle", [8, 0, 8])


def test_a_tie_pays_only_the_traitor_and_the_strategist():
    match = settled(farms=(5, 6, 8))
    fight(match, ["strategist", "builder", "traitor"])
    assert match.state.scores == [2, 0, 1]
    assert match.state.owners == [territory.house for territory in RING]
    match.take(Pass(1))
    assert (match.state.round, match.state.start, match.state.movers()) == (2, 1, (0,))


def test_the_farmer_draws_first_and_never_more_than_three():
    match = settled(farms=(0, 3, 2))
    fight(match, ["diplomat2", "strategist", "farmer"], [(3, 4, 5)] * 3)
    drawers = []
    while match.awaits_chance:
        drawers.append(match.state.turn)
        match.take(Draw(match.state.turn, match.state.pile[0]))
    assert drawers == [2, 2, 2, 0, 0, 1]


def test_a_farm_on_a_territory_just_lost_yields_nothing():
    match = settled(farms=(5, 1, 7))
    fight(match, ["diplomat5", "builder", "strategist"])
    assert match.state.buildings[1] == Building(1, "farm")
    match.take(Pass(1))
    assert match.state.round == 2


@pytest.mark.parametrize(("cards", "draws"), [((), 2), ((3,), 3)])
def test_a_surplus_is_kept_or_exchanged(cards, draws):
    match = settled()
    fight(match, ["farmer", "strategist", "diplomat5"])
    assert refusal(match, Return(0, (3, 4))) == "more-than-surplus"
    match.take(Return(0, cards))
    assert refusal(match, Draw(1, 2)) == "not-owed"
    for _ in range(draws):
        match.take(Draw(0, 2))
    assert (len(match.state.hands[0]), match.state.round) == (5, 2)


def test_an_empty_pile_takes_in_the_cards_just_discarded():
    match = settled()
    match.state.pile = [8]
    fight(match, ["farmer", "strategist", "diplomat5"], [(), (5,), ()])
    match.take(Return(0, (3,)))
    assert refusal(match, Draw(0, 3)) == "card-not-in-pile"
    match.take(Draw(0, 8))
    assert (sorted(match.state.pile), match.state.discards) == ([3, 5], [])


def test_the_builder_with_two_offices_may_move_one_but_not_make_a_third():
    match = settled()
    match.state.buildings[8:10] = [Building(1, "office")] * 2
    fight(match, ["strategist", "builder", "diplomat5"])
    assert refusal(match, Rebuild(1, 6, 6, "office")) == "too-many-offices"
    assert refusal(match, Rebuild(1, 5, 0, "farm")) == "not-own-building"
    assert refusal(match, Rebuild(1, 8, 9, "farm")) == "territory-taken"
    assert refusal(match, Rebuild(1, 8, -1, "farm")) == "no-such-place"
    match.take(Rebuild(1, 8, 0, "office"))
    assert (match.state.buildings[0], match.state.buildings[8]) == (Building(1, "office"), None)


def test_after_a_conquest_offices_count_up_to_three_cards():
    match = settled()
    state = match.state
    state.owners = ["eagle", "rose", *["eagle"] * 10]
    state.buildings[5:9] = [Building(seat, "office") for seat in (0, 0, 1, 2)]
    state.hands = [(2, 2, 3, 4, 5), (3, 4), ()]
    fight(match, ["diplomat5", "builder", "strategist"])
    assert not state.finished
    match.take(Pass(1))
    assert (state.scores, state.winners()) == ([2 + 2 * 3, 1 * 2, 2 + 2], (0,))


def test_later_players_cannot_tell_the_hidden_card_from_a_chosen_one():
    one, other = settled(), settled()
    for match, hidden, chosen in [(one, "traitor", "farmer"), (other, "farmer", "traitor")]:
        rest = [Choose(1, "builder"), Choose(2, "diplomat2"), Play(0, ()), Play(1, ())]
        for step in [Conflict(1, 0), Hide(hidden), Choose(0, chosen), *rest]:
            match.take(step)
    same = [one.view(viewer) == other.view(viewer) for viewer in (0, 1, 2, None)]
    assert same == [False, True, True, True]


@pytest.mark.parametrize("start", [-1, 3])
def test_the_start_player_is_a_seat(start):
    assert refusal(Match(TRAITOR, 3), Deal(start, RING)) == "bad-start"
