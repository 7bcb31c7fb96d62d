"""Start, again, ready, begin, reset and arrange: how a table gets from one game to the next."""

import secrets
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from turncoat.games import game_named
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.server.auth import new_id
from turncoat.server.storage.table_state import Chair, TableState
from turncoat.server.table.match_runner import MatchRunner
from turncoat.server.table.names import with_bot
from turncoat.server.table.requests import checks
from turncoat.server.table.status import SUBSTITUTE_LEVEL
from turncoat.server.table.table import ServerTable


def start(table: ServerTable, person: str, request: requests.Start) -> None:
    state = table.state
    checks.seated(state, person)
    if state.started:
        raise Problem(Refusal.ALREADY_STARTED)
    if not request.fill:
        people = tuple(chair for chair in state.chairs if chair.person)
        fewest = len(state.chairs) if state.opening else table.runner.match.game.player_counts[0]
        if len(people) < fewest:
            raise Problem(Refusal.TOO_FEW_PEOPLE, fewest=fewest)
        state = state.but(chairs=people)
    _begin_game(table, state, table.name_of(person))


def again(table: ServerTable, person: str, _: requests.Again) -> None:
    checks.seated(table.state, person)
    checks.finished(table.stage)
    _begin_next_game(table, _without_the_gone(table), table.newcomers, table.name_of(person))


def begin(table: ServerTable, person: str, _: requests.Begin) -> None:
    checks.owner(table.state, person)
    checks.finished(table.stage)
    chairs = _without_the_gone(table)
    if not (table.newcomers or any(chair.person for chair in chairs)):
        raise Problem(Refusal.NOT_SEATED)
    _begin_next_game(table, chairs, table.newcomers, table.name_of(person))


def ready(table: ServerTable, person: str, request: requests.Ready) -> None:
    """A spectator stays one until the next game, so that the result remains its players'."""
    checks.finished(table.stage)
    state, name, seated = table.state, table.name_of(person), table.state.seated
    if request.ready and person not in (*seated, *table.newcomers):
        staying = set(seated) - table.presence.overdue
        if len(staying) + len(table.newcomers) >= state.size:
            raise Problem(Refusal.TABLE_FULL)
    still_ready = tuple(each for each in state.ready if each in (*seated, *table.newcomers))
    changed = state.but(ready=still_ready).with_ready(person, request.ready)
    if request.ready and set(seated) <= set(changed.ready):
        newcomers = [each for each in changed.ready if each not in seated]
        _begin_next_game(table, state.chairs, newcomers, name)
    elif request.ready != (person in state.ready):
        table.commit(changed)
        if request.ready:
            table.notify(Notice.PERSON_READY, name=name)


def begin_if_all_ready(table: ServerTable) -> None:
    """For when a seat has been emptied: it may have been the only one that was waited for."""
    state = table.state
    names = [chair.name for chair in state.chairs if chair.person]
    names += map(table.name_of, table.newcomers)
    if names and set(state.seated) <= set(state.ready):
        with suppress(Problem):  # The next `ready` or `begin` is told why.
            _begin_next_game(table, state.chairs, table.newcomers, names[0])


def reset(table: ServerTable, person: str, _: requests.Reset) -> None:
    state = table.state
    checks.owner(state, person)
    chairs = _resized(_without_fillers(state.chairs), state.size)
    state = _set_up(table, state, chairs, table.newcomers)
    name = table.name_of(person)
    table.switch(state, table.runner.restarted(state.size), Notice.GAME_RESET, name)


def arrange(table: ServerTable, person: str, request: requests.Arrange) -> None:
    state = table.state
    checks.owner(state, person)
    if table.stage == "playing":
        raise Problem(Refusal.ONLY_BETWEEN_GAMES)
    game, plain = game_named(request.game), request.components
    if plain is None and game.name == state.game:
        plain = state.components
    components = game.new_state(request.players, game.components_from(plain)).components
    chairs = _resized(_without_fillers(_without_the_gone(table)), request.players)
    state = state.but(
        game=game.name, components=msgspec.to_builtins(components), size=request.players
    )
    state = _set_up(table, state, chairs, table.newcomers)
    runner = MatchRunner(game, request.players, components)
    table.switch(state, runner, Notice.GAME_ARRANGED, table.name_of(person))


def _begin_next_game(
    table: ServerTable, chairs: Iterable[Chair], newcomers: Iterable[str], name: str
) -> None:
    _begin_game(table, _set_up(table, table.state, chairs, newcomers), name)


def _begin_game(table: ServerTable, state: TableState, name: str) -> None:
    """Bots take the open seats."""
    most = table.limits.games_per_table
    if most is not None and state.games >= most:
        raise Problem(Refusal.TOO_MANY_GAMES, limit=most)
    for seat, chair in enumerate(state.chairs):
        if chair.open:
            state = with_bot(state, seat, SUBSTITUTE_LEVEL, table.presence.names, filler=True)
    given = state.opening.steps if state.opening else []
    runner = table.runner.restarted(
        len(state.chairs), map(table.runner.match.game.step_from, given)
    )
    held = {chair.person: seat for seat, chair in enumerate(state.chairs) if chair.person}
    state = state.but(started=True, paused=False, held=held, given=len(given), opening=None)
    table.switch(state, runner, Notice.GAME_STARTED, name)


def _set_up(
    table: ServerTable, state: TableState, chairs: Iterable[Chair], newcomers: Iterable[str]
) -> TableState:
    """The same table with no game on it, and with the newcomers seated as far as there is room."""
    seats = [replace(chair, taken_over=False) for chair in chairs]
    for person in newcomers:
        if len(seats) < state.size and not any(chair.open for chair in seats):
            seats.append(Chair())  # The last game was played with fewer seats than the table has.
        if spare := _spare_seats(seats):
            seat = next((at for at, chair in enumerate(seats) if chair.open), spare[0])
            seats[seat] = Chair(table.name_of(person), person)
    return state.but(
        chairs=tuple(seats),
        match=new_id(),
        seed=secrets.token_hex(),
        opening=None,
        started=False,
        paused=False,
        assisted=False,
        given=0,
        held={},
        predecessors=(),
        ready=(),
        undone={},
    )


def _without_the_gone(table: ServerTable) -> list[Chair]:
    gone = table.presence.overdue
    return [Chair() if chair.person in gone else chair for chair in table.state.chairs]


def _without_fillers(chairs: Iterable[Chair]) -> list[Chair]:
    return [Chair() if chair.filler else chair for chair in chairs]


def _spare_seats(chairs: list[Chair]) -> list[int]:
    """Open seats, then those of bots that fill in, then other bots'. Of each, the last first."""
    spare = (seat for seat, chair in enumerate(chairs) if not chair.person)
    return sorted(spare, key=lambda seat: (not chairs[seat].open, not chairs[seat].filler, -seat))


def _resized(chairs: list[Chair], size: int) -> list[Chair]:
    """People keep their order."""
    spare = _spare_seats(chairs)
    if (people := len(chairs) - len(spare)) > size:
        raise Problem(Refusal.TOO_FEW_SEATS, people=people)
    dropped = spare[: max(0, len(chairs) - size)]
    kept = [chair for seat, chair in enumerate(chairs) if seat not in dropped]
    return [*kept, *[Chair()] * (size - len(kept))]
