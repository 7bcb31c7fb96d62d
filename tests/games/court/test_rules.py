"""Single rules of the Court, on positions that are set up for them."""

import pytest
from msgspec.structs import replace

from turncoat.games import IllegalStep, Match
from turncoat.games.court import COURT, events, member
from turncoat.games.court.steps import (
    Bribe,
    Discard,
    Done,
    Elect,
    Favor,
    Hourglass,
    Lead,
    Relationship,
    Select,
)

BRIBES, FAVORS, HOURGLASSES = ("bribe",) * 3, ("favor",) * 3, ("hourglass",) * 3
DOWAGER, ENVOY = 3, 4


def acting(first, second, *steps, rounds=6):
    """Two players with these cards and a court of the Dowager and the Envoy. Seat 0 leads."""
    opening = [Elect("dowager"), Elect("envoy"), Select(1, second), Select(0, first), Lead(0)]
    return Match(COURT, 2, replace(COURT.standard, rounds=rounds), [*opening, *steps])


def refusal(match, step):
    with pytest.raises(IllegalStep) as caught:
        match.take(step)
    return caught.value.code


def test_players_select_once_and_exactly_three():
    match = Match(COURT, 2, steps=[Elect("dowager"), Elect("envoy"), Select(1, BRIBES)])
    assert refusal(match, Select(1, FAVORS)) == "out-of-turn"
    assert refusal(match, Select(0, BRIBES[:2])) == "select-three"


def test_a_bribe_pushes_the_oldest_off_the_end():
    match = acting(BRIBES, BRIBES, Bribe(0, ENVOY), Done(0), Bribe(1, ENVOY))
    assert match.state.find(ENVOY)[1].bribes == (1, 0)
    (moment,) = match.take(Bribe(1, ENVOY))
    assert (moment.event.dropped, match.state.find(ENVOY)[1].bribes) == (0, (1, 1))


def test_a_favor_without_room_is_discarded_and_counts_as_played():
    match = acting(FAVORS, FAVORS, Favor(0, DOWAGER), Favor(0, ENVOY), Favor(0, ENVOY))
    assert refusal(match, Favor(1, ENVOY)) == "favors-full"
    assert list(match.state.legal(1)) == [Discard(1, "favor")]
    match.take(Discard(1, "favor"))
    assert Done(1) in match.state.legal(1)


def test_done_comes_back_to_the_only_player_with_cards():
    match = acting(BRIBES, BRIBES, *[Bribe(0, ENVOY)] * 3, Bribe(1, ENVOY), Done(1))
    assert match.state.movers() == (1,)
    assert refusal(match, Done(1)) == "play-before-done"


def test_a_full_relationship_frees_its_line():
    cards = ("relationship", "hourglass", "hourglass")
    match = acting(cards, cards, Relationship(0, DOWAGER, 1), *[Hourglass(0, DOWAGER, 1)] * 2)
    assert match.state.find(DOWAGER)[1].age == 0
    assert Relationship(1, DOWAGER, 1) in match.state.legal(1)
    assert refusal(match, Relationship(1, ENVOY, 1)) == "no-such-line"
    assert refusal(match, Hourglass(1, DOWAGER, -1)) == "no-such-line"
    assert refusal(match, Hourglass(1, 5)) == "no-such-member"
    assert refusal(match, Bribe(1, ENVOY)) == "card-not-selected"


def test_a_member_who_retires_on_the_last_card_is_replaced_before_scoring():
    match = acting(
        BRIBES, HOURGLASSES, *[Bribe(0, ENVOY)] * 3, *[Hourglass(1, ENVOY)] * 3, rounds=1
    )
    assert not match.state.finished
    assert [moment.event for moment in match.take(Elect("bishop"))] == [
        events.Elected(5, "bishop"),
        events.Paid(DOWAGER, "dowager", (), 0),
        events.Paid(5, "bishop", (), 0),
        events.Ended((0, 1)),
    ]


def test_a_player_keeps_the_turn_over_an_election():
    shared = [Hourglass(0, ENVOY), Done(0), Hourglass(1, ENVOY), Hourglass(1, ENVOY)]
    match = acting(HOURGLASSES, HOURGLASSES, *shared, Elect("bishop"))
    assert Done(1) in match.view(1).legal


def test_every_token_counts_and_a_tie_is_split_rounded_down():
    layout = COURT.standard.layout("dowager")
    held = (None, member.Relationship(2, 0))
    dowager = member.Member(7, "dowager", 0, held, bribes=(0, 1), favors=(1,))
    assert dowager.influence(layout, 3) == [2, 4, 3]
    assert dowager.award(layout, 3) == ((1,), 7)
    assert replace(dowager, relationships=(None, None), favors=()).award(layout, 3) == ((0, 1), 3)


def test_all_that_is_full_after_ageing_goes_together_and_the_court_grows():
    match = acting(
        ("relationship", "hourglass", "bribe"),
        ("hourglass", "hourglass", "bribe"),
        *(Relationship(0, DOWAGER, 0), Hourglass(0, DOWAGER, 0), Bribe(0, DOWAGER)),
        *(Hourglass(1, ENVOY), Hourglass(1, ENVOY), Bribe(1, ENVOY)),
        *(Elect("bishop"), Elect("scholar")),
    )
    state = match.state
    assert (state.scores, state.round, state.phase) == ([3, 4], 2, "select")
    assert [held.vp for held in state.members] == [3, 5, 6]
    assert state.members[0] == member.Member(3, "dowager", 1, (None, None), (0,), ())
