"""For each game, what must hold of its pieces after every step."""

from collections import Counter

from turncoat.games.court.components import CARDS, TITLES
from turncoat.games.traitor.components import LANDS


def traitor(state, steps):
    on_table = [card for cards in (*state.hands, *state.played) for card in cards or ()]
    assert Counter(on_table + state.pile + state.discards) == Counter(state.components.supply)
    assert all(len(hand) <= 5 for hand in state.hands)
    assert Counter(state.lands) == Counter(LANDS * 2)
    roles = [*filter(None, state.roles), *state.offer]
    assert len(set(roles)) == len(roles)
    assert len(roles) in (0, 5)
    for seat in range(state.players):
        kinds = [held.kind for held in state.buildings if held and held.seat == seat]
        assert len(kinds) == sum(step.type == "build" and step.seat == seat for step in steps) <= 3
        assert kinds.count("office") <= 2


def court(state, steps):
    members = [member for member in state.members if member]
    assert sorted([*(m.board for m in members), *state.stock, *state.retired]) == sorted(TITLES)
    assert len({member.vp for member in members}) == len(members)
    if state.phase != "elect":
        assert len(members) == state.players + state.round - 1
    for member in members:
        layout = state.components.layout(member.board)
        assert member.age < layout.life
        assert len(member.bribes) <= layout.bribes.spaces
        assert len(member.favors) <= layout.favors.spaces
        for held, line in zip(member.relationships, layout.relationships, strict=True):
            assert not held or held.age < line.life
    left = [Counter(deck + hand) for deck, hand in zip(state.decks, state.hands, strict=True)]
    for step in steps:
        if (card := getattr(step, "card", step.type)) in CARDS:
            left[step.seat][card] += 1
    assert left == [Counter(state.components.cards())] * state.players


CONSERVATION = {"traitor": traitor, "court": court}
