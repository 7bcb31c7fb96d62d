"""What holds for every game in the catalog, at every table size, with any valid components."""

import json
import pickle
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass
from random import Random

import msgspec
import pytest
from msgspec import inspect

from tests.games.samples import TABLES, invariants_of, random_components
from tests.games.twins import random_step, random_steps, told, twins_of
from turncoat.games import (
    ALL,
    GAMES,
    Decision,
    Game,
    IllegalStep,
    Match,
    Player,
    read_record,
    record_of,
    replay,
    write_record,
)
from turncoat.games.ranges import ranges_of


@dataclass
class Table:
    game: Game
    players: int
    edited: bool
    rng: Random

    def components(self):
        return random_components(self.game, self.rng) if self.edited else self.game.standard

    def matches(self, count):
        return [Match(self.game, self.players, self.components()) for _ in range(count)]

    def positions(self, games):
        """The match after each step of that many random games."""
        for match in self.matches(games):
            while not match.state.finished:
                match.take(random_step(match.state, self.rng))
                yield match


@pytest.fixture(
    params=[(*table, tables) for table in TABLES for tables in ("standard", "edited")],
    ids=lambda param: "-".join(map(str, param)),
)
def table(request):
    name, players, tables = request.param
    return Table(GAMES[name], players, tables == "edited", Random(request.node.name))


def snapshot(state):
    names = {name for kind in type(state).__mro__ for name in getattr(kind, "__slots__", ())}
    return pickle.loads(
        pickle.dumps({name: getattr(state, name) for name in names - {"components"}})
    )


def test_any_seat_can_work_out_what_a_spectator_sees(table):
    for match in table.positions(1):
        for seat in range(table.players):
            assert match.state.board(seat).public() == match.state.board(None)
    for seat in range(table.players):
        blanked = tuple(event.seen_by(None) for event in match.view(seat).events)
        assert blanked == match.view(None).events


def test_play_always_ends(table):
    for match in table.matches(40):
        state = match.state
        for _ in range(1000):
            if state.finished:
                break
            assert not state.winners()
            state.apply(random_step(state, table.rng))
        assert state.finished
        assert not state.movers()
        assert {state.scores[seat] for seat in state.winners()} == {max(state.scores)}
        assert len(state.winners()) == state.scores.count(max(state.scores))


def test_components_are_conserved(table):
    for match in table.positions(6):
        invariants_of(table.game.name).check_conserved(match.state, match.steps)


def test_a_record_replays_to_the_same_state(table):
    players = [Player(f"Seat {seat}") for seat in range(table.players)]
    for match in table.positions(2):
        if match.state.finished or table.rng.random() < 0.03:
            again = replay(read_record(write_record(record_of(match, players))))
            assert snapshot(again.state) == snapshot(match.state)
            assert again.view(ALL) == match.view(ALL)


def test_a_secret_changes_nothing_that_others_are_told(table):
    game, players = table.game, table.players
    by_kind = defaultdict(list)  # So that a rare kind of secret is tried as often as a common one.
    while sum(map(len, by_kind.values())) < 300:
        components = table.components()
        for pair in twins_of(game, players, table.rng, components):
            by_kind[pair.first[pair.index].type].append((pair, components))
    for pair, components in [table.rng.choice(kind) for kind in list(by_kind.values()) * 4]:
        both = (pair.first, pair.second)
        for viewer in [*pair.outsiders, ALL]:
            one, other = (told(game, players, s, viewer, components, pair.index) for s in both)
            assert (one == other) is (viewer != ALL)


def test_check_accepts_exactly_the_legal_steps(table):
    """Steps of other moments and other games, which are often nearly right, are tried too."""
    others = [s for _ in range(5) for s in random_steps(table.game, table.players, table.rng)]
    decisions = [step for step in others if isinstance(step, Decision)]
    for match in table.positions(2):
        state = match.state
        legal = [step for seat in state.movers() for step in state.legal(seat)]
        assert len(set(legal)) == len(legal)
        assert {step.seat for step in legal} == set(state.movers())
        for step in legal:
            state.check(step)
        before = snapshot(state), len(match.steps), match.event_count
        seats = [*state.movers(), table.rng.randint(-1, table.players)]
        for step in table.rng.sample(decisions, 25):
            step = msgspec.structs.replace(step, seat=table.rng.choice(seats))
            if step not in legal:
                with pytest.raises(IllegalStep):
                    match.take(step)
        assert (snapshot(state), len(match.steps), match.event_count) == before


def test_a_copy_is_equal_and_independent(table):
    for match in table.positions(1):
        before, twin = snapshot(match.state), match.state.copy()
        assert snapshot(twin) == before
        for _ in range(20):
            if not twin.finished:
                twin.apply(random_step(twin, table.rng))
        assert snapshot(match.state) == before


def test_listening_does_not_change_the_game(table):
    for match in table.matches(2):
        silent = deepcopy(match.state)
        while not silent.finished:
            step = random_step(silent, table.rng)
            silent.apply(step)
            assert match.take(step)
            assert snapshot(match.state) == snapshot(silent)


def test_events_add_up_to_the_view(table):
    """A client that follows the events holds what one that joins now is given."""
    (match,) = table.matches(1)
    viewer, events = table.rng.randrange(table.players), []
    while not match.state.finished:
        moments = match.take(random_step(match.state, table.rng))
        events += [moment.told(viewer)[0] for moment in moments]
        view = match.view(viewer)
        assert view.events == tuple(events)
        assert moments[-1].told(viewer)[1] == view.board


def test_a_view_survives_json(table):
    for match in table.positions(1):
        if match.state.finished or table.rng.random() < 0.1:
            view = match.view(table.rng.choice([*range(table.players), None, ALL]))
            assert table.game.view_from(json.loads(msgspec.json.encode(view))) == view


def numbers_in(shape, owner=None, field=None):
    """The struct and the field of each whole number in a type."""
    if isinstance(shape, inspect.IntType):
        yield owner, field
    for each in getattr(shape, "fields", ()):
        yield from numbers_in(each.type, shape.cls, each.name)
    for inner in filter(None, [*getattr(shape, "types", ()), getattr(shape, "item_type", None)]):
        yield from numbers_in(inner, owner, field)


@pytest.mark.parametrize("name", GAMES)
def test_every_number_that_a_client_gets_states_its_range(name):
    game = GAMES[name]
    kinds = game.board_type, game.event_union, game.step_union
    numbers = [number for kind in kinds for number in numbers_in(inspect.type_info(kind))]
    assert numbers
    assert [(owner, field) for owner, field in numbers if field not in ranges_of(owner)] == []
