"""Ready, begin and arrange: how the people at a table get from one game to the next."""

from contextlib import suppress

import msgspec

from turncoat.games import game_named
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.server.storage.table_state import Chair, TableState
from turncoat.server.table.match_runner import MatchRunner
from turncoat.server.table.requests import checks
from turncoat.server.table.requests.game import begin_game, begin_next_game, without_game
from turncoat.server.table.table import ServerTable


def ready(table: ServerTable, person: str, request: requests.Ready) -> None:
    checks.seated(table.state, person)
    checks.finished(table.stage)
    state, name = table.state.with_ready(person, request.ready), table.name_of(person)
    if _all_ready(state):
        begin_game(table, without_game(state), name)
    elif request.ready != (person in table.state.ready):
        table.commit(state)
        if request.ready:
            table.notify(Notice.PERSON_READY, name=name)


def begin_if_all_ready(table: ServerTable) -> None:
    """For when a seat has been emptied: it may have been the only one that was waited for."""
    if _all_ready(state := table.state):
        name = next(chair.name for chair in state.chairs if chair.person)
        with suppress(Problem):  # The next `ready` or `begin` is told why.
            begin_game(table, without_game(state), name)


def _all_ready(state: TableState) -> bool:
    return bool(state.seated) and set(state.seated) <= set(state.ready)


def begin(table: ServerTable, person: str, _: requests.Begin) -> None:
    checks.owner(table.state, person)
    if table.stage == "finished" and set(table.state.seated) <= table.presence.overdue:
        raise Problem(Refusal.NOT_SEATED)
    begin_next_game(table, person)


def arrange(table: ServerTable, person: str, request: requests.Arrange) -> None:
    state = table.state
    checks.owner(state, person)
    if table.stage == "playing":
        raise Problem(Refusal.ONLY_BETWEEN_GAMES)
    game, plain = game_named(request.game), request.components
    if plain is None and game.name == state.game:
        plain = state.components
    components = game.new_state(request.players, game.components_from(plain)).components
    chairs = [
        Chair() if chair.filler or chair.person in table.presence.overdue else chair
        for chair in state.chairs
    ]
    state = state.but(
        game=game.name,
        components=msgspec.to_builtins(components),
        size=request.players,
        chairs=_resized(chairs, request.players),
    )
    runner = MatchRunner(game, request.players, components)
    table.switch(without_game(state), runner, Notice.GAME_ARRANGED, table.name_of(person))


def _resized(chairs: list[Chair], size: int) -> tuple[Chair, ...]:
    """Open seats go first and then bots', the last ones first. People keep their order."""
    spare = [seat for seat, chair in enumerate(chairs) if not chair.person]
    if (people := len(chairs) - len(spare)) > size:
        raise Problem(Refusal.TOO_FEW_SEATS, people=people)
    spare.sort(key=lambda seat: (not chairs[seat].open, -seat))
    dropped = spare[: max(0, len(chairs) - size)]
    kept = [chair for seat, chair in enumerate(chairs) if seat not in dropped]
    return (*kept, *[Chair()] * (size - len(kept)))
