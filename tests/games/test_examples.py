"""Games from a separate implementation of the rules."""

import json

import pytest

from tests.games.samples import EXAMPLES, ILLEGAL
from turncoat.games import GAMES, BadRecord, Match, read_record, replay

BROKEN_RULES = {
    "court-card-used-up": "card-used-up",
    "court-discard-with-a-target": "card-has-target",
    "court-done-before-a-card": "play-before-done",
    "court-hourglass-on-an-empty-line": "line-empty",
    "court-lead-without-most-vp": "lead-without-most-vp",
    "court-relationship-line-held": "line-held",
    "court-retired-board-elected-early": "board-not-in-stock",
    "traitor-card-not-in-hand": "cards-not-in-hand",
    "traitor-card-not-in-the-pile": "card-not-in-pile",
    "traitor-card-put-aside": "role-not-offered",
    "traitor-conflict-within-a-house": "same-house",
    "traitor-fourth-building": "too-many-buildings",
    "traitor-more-than-the-surplus": "more-than-surplus",
    "traitor-office-at-set-up": "first-is-a-farm",
    "traitor-out-of-turn": "out-of-turn",
    "traitor-rebuild-without-a-change": "nothing-changes",
    "traitor-return-of-a-card-not-held": "cards-not-in-hand",
    "traitor-ring-of-one-house": "bad-ring",
    "traitor-territory-taken": "territory-taken",
    "traitor-third-office": "too-many-offices",
}


def test_every_game_has_examples():
    for paths in (EXAMPLES, ILLEGAL):
        assert {read_record(path.read_bytes()).game for path in paths} == set(GAMES)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_gives_its_scores_and_legal_counts(path):
    plain = json.loads(path.read_bytes())
    game = GAMES[plain["game"]]
    match = Match(game, len(plain["players"]))
    state, counts = match.state, []
    for step in plain["steps"]:
        counts.append(sum(len(state.legal(seat)) for seat in state.movers()))
        match.take(game.step_from(step))
    assert state.finished
    assert counts == plain["expect"]["legal_counts"]
    assert state.scores == plain["expect"]["scores"]
    assert list(state.winners()) == plain["expect"]["winners"]


@pytest.mark.parametrize("path", ILLEGAL, ids=lambda path: path.stem)
def test_an_illegal_game_is_refused_at_its_step_for_its_rule(path):
    with pytest.raises(BadRecord) as refusal:
        replay(read_record(path.read_bytes()))
    assert refusal.value.facts["index"] == json.loads(path.read_bytes())["expect"]["illegal_step"]
    assert refusal.value.__cause__.code == BROKEN_RULES[path.stem]
