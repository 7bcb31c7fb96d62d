from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.strategies import damaged_bytes, damaged_value
from tests.games.twins import random_steps
from turncoat.games import GAMES, BadComponents, Match
from turncoat.games.components import MAX_COMPONENTS_BYTES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def edited(game, old, new):
    text = game.standard_file.decode()
    assert old in text
    return text.replace(old, new, 1).encode()


def refusal(game, data):
    with pytest.raises(BadComponents) as caught:
        game.read_components(data, "mine.toml")
    assert str(caught.value).startswith("mine.toml: ")
    assert len(str(caught.value)) < 300
    return caught.value


@each_game
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_reads_the_same(game, encoding):
    text = "\r\n".join(game.standard_file.decode().splitlines())
    assert game.read_components(text.encode(encoding, "replace"), "mine.toml") == game.standard


def test_an_edited_number_is_played_by():
    court = GAMES["court"]
    components = court.read_components(edited(court, "rounds = 6", "rounds = 2"), "mine.toml")
    match = Match(court, 2, components, random_steps(court, 2, Random(1), components))
    assert (match.state.finished, match.state.round) == (True, 2)


@pytest.mark.parametrize(
    ("name", "old", "new", "fault", "key"),
    [
        ("traitor", "strength = 15", "strength = 31", "not-a-number", "lands.city.strength"),
        ("traitor", "strength = 0", "strength = -1", "not-a-number", "lands.wasteland.strength"),
        ("traitor", "[12, 8, 5, 3]", "[12, 8.5, 5, 3]", "not-a-number", "lands.city.vp[1]"),
        ("traitor", "[12, 8, 5, 3]", "[12, 8, 5]", "not-a-list", "lands.city.vp"),
        ("traitor", "traitor_vp = 1", "traitor_vp = true", "not-a-number", "actions.traitor_vp"),
        ("traitor", "traitor_vp = 1", "", "missing-key", "actions.traitor_vp"),
        ("traitor", "traitor_vp", "traitor_pv", "unknown-key", "actions.traitor_pv"),
        ("traitor", "[2, 2, 2, 2, 2, ", "[2, ", "too-few-cards", "supply"),
        ("traitor", "hand = [3, 4, 5]", "hand = [3, 6]", "cannot-deal", "starting_hand"),
        ("court", "rounds = 6", "rounds = 7", "not-a-number", "rounds"),
        ("court", "rounds = 6", 'rounds = "6"', "not-a-number", "rounds"),
        ("court", "bribe = 5", "bribe = 4", "too-few-cards", "deck"),
        ("court", "{ spaces = 2, influence = 2 }", "2", "not-a-table", "boards.chancellor.bribes"),
        ("court", "[boards.envoy]", "[boards.jester]", "unknown-key", "boards.jester"),
    ],
)
def test_a_wrong_value_is_refused_with_its_key(name, old, new, fault, key):
    problem = refusal(GAMES[name], edited(GAMES[name], old, new))
    assert (problem.code, problem.facts["key"]) == (f"components-{fault}", key)


def test_the_refusal_gives_the_bounds():
    problem = refusal(GAMES["court"], edited(GAMES["court"], "life = 3 }", "life = 5 }"))
    assert str(problem) == (
        "mine.toml: boards.chancellor.relationships[0].life: must be a whole number from 1 to 4."
    )


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "missing-key"),
        (GAMES["traitor"].standard_file, "other-game"),
        (b"rounds: 6", "not-toml"),
        (b"[%b]\n" % (b"k" * 999) * 2, "not-toml"),
        (b'game = "court"\n%b = 1' % (b"k" * 999), "unknown-key"),
        (b"rounds = 6\nrounds = 5", "not-toml"),
        (b"rounds = " + b"[" * 10_000, "not-toml"),
        (b"rounds = " + b"1" * 10_000, "not-toml"),
        ("# café\n".encode("cp1252"), "not-utf8"),
        (b"#" * (MAX_COMPONENTS_BYTES + 1), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(data, fault):
    assert refusal(GAMES["court"], data).code == f"components-{fault}"


def test_half_a_character_in_an_ignored_key_is_refused():
    court = GAMES["court"]
    with pytest.raises(BadComponents):
        court.components_from(msgspec.to_builtins(court.standard) | {"\ud800": 1})


def refused_or_playable(game, read):
    try:
        components = read()
    except BadComponents as problem:
        return 0 < len(str(problem).encode()) < 400
    return all(random_steps(game, players, Random(0), components) for players in game.player_counts)


@each_game
@given(data=st.data())
def test_fuzz_with_damaged_files(game, data):
    file = data.draw(damaged_bytes(game.standard_file) | st.binary())
    assert refused_or_playable(game, lambda: game.read_components(file, "mine.toml"))


@each_game
@given(data=st.data())
def test_fuzz_with_damaged_tables(game, data):
    standard = msgspec.json.decode(msgspec.json.encode(game.standard))
    tables = data.draw(damaged_value(standard))
    assert refused_or_playable(game, lambda: game.components_from(tables))
