"""Start, again, reset, move, confirm, undo, pause and say, and who may send each."""

import secrets

import msgspec
from msgspec.structs import replace

from turncoat.games import Decision, IllegalStep
from turncoat.games.errors import Rule
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.constants import MAX_LINE_ID
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.protocol.text import clean_chat
from turncoat.server.auth import new_id
from turncoat.server.storage.table_state import Chair, TableState
from turncoat.server.table.match_runner import names_seat
from turncoat.server.table.names import with_bot
from turncoat.server.table.requests import checks
from turncoat.server.table.status import SUBSTITUTE_LEVEL
from turncoat.server.table.table import ServerTable

MAX_UNDONE = 500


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
    begin_game(table, state, table.name_of(person))


def again(table: ServerTable, person: str, _: requests.Again) -> None:
    checks.seated(table.state, person)
    begin_next_game(table, person)


def begin_next_game(table: ServerTable, person: str) -> None:
    """Bots take the seats of those who have gone."""
    checks.finished(table.stage)
    gone = table.presence.overdue
    chairs = tuple(Chair() if chair.person in gone else chair for chair in table.state.chairs)
    begin_game(table, without_game(table.state.but(chairs=chairs)), table.name_of(person))


def begin_game(table: ServerTable, state: TableState, name: str) -> None:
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


def reset(table: ServerTable, person: str, _: requests.Reset) -> None:
    state = table.state
    checks.owner(state, person)
    chairs = [Chair() if chair.filler else chair for chair in state.chairs]
    chairs += [Chair()] * (state.size - len(chairs))
    state = without_game(state.but(chairs=tuple(chairs)))
    name = table.name_of(person)
    table.switch(state, table.runner.restarted(state.size), Notice.GAME_RESET, name)


def without_game(state: TableState) -> TableState:
    """The same table, with no game on it."""
    return state.but(
        chairs=tuple(replace(chair, taken_over=False) for chair in state.chairs),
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


def move(table: ServerTable, person: str, request: requests.Move) -> None:
    seat = checks.seated(table.state, person)
    if seat not in table.waiting() or request.decision != table.decision(seat):
        if seat in table.waiting() or names_seat(request.decision, seat):
            raise Problem(Refusal.STALE_DECISION)
        _check_running(table)
        raise IllegalStep(Rule.OUT_OF_TURN)
    if table.state.paused:
        raise Problem(Refusal.TABLE_PAUSED)
    if table.confirming:
        raise Problem(Refusal.CONFIRM_FIRST)
    step = table.runner.match.game.step_from(request.step)
    # Judging another seat's step, or one of chance, would tell the sender about its secrets.
    if not isinstance(step, Decision) or step.seat != seat:
        raise IllegalStep(Rule.OUT_OF_TURN)
    table.advance(step)


def confirm(table: ServerTable, person: str, request: requests.Confirm) -> None:
    seat = checks.seated(table.state, person)
    if (
        not table.confirming
        or seat not in table.waiting()
        or request.decision != table.decision(seat)
    ):
        raise Problem(Refusal.STALE_DECISION)
    table.confirm(seat)


def undo(table: ServerTable, person: str, _: requests.Undo) -> None:
    state, steps = table.state, table.runner.match.steps
    if not state.solo:
        raise Problem(Refusal.UNDO_NEEDS_SOLO)
    seat = checks.seated(state, person)
    _check_running(table)
    own = [i for i, step in enumerate(steps) if isinstance(step, Decision) and step.seat == seat]
    if not own or own[-1] < state.given:
        raise Problem(Refusal.NOTHING_TO_UNDO)
    players, kept = len(state.chairs), steps[: own[-1]]
    undone, replay = dict(state.undone), table.runner.restarted(players, kept)
    for step in steps[len(kept) :]:
        if isinstance(step, Decision) and step.seat != seat:
            undone[replay.knowledge(step.seat)] = msgspec.to_builtins(step)
        replay.take(step)
    state = state.but(assisted=True, undone=dict(list(undone.items())[-MAX_UNDONE:]))
    runner = table.runner.restarted(players, kept)
    events = runner.match.event_count
    former = (replace(each, until=min(each.until, events)) for each in state.predecessors)
    state = state.but(predecessors=tuple(former))
    table.switch(state, runner, Notice.STEP_UNDONE, state.chairs[seat].name)


def _check_running(table: ServerTable) -> None:
    if table.stage != "playing":
        raise Problem(Rule.GAME_OVER if table.state.started else Refusal.NOT_STARTED)


def pause(table: ServerTable, person: str, request: requests.Pause) -> None:
    checks.owner(table.state, person)
    _check_running(table)
    if request.paused != table.state.paused:
        table.commit(table.state.but(paused=request.paused))
        notice = Notice.GAME_PAUSED if request.paused else Notice.GAME_RESUMED
        table.notify(notice, name=table.name_of(person))


def say(table: ServerTable, person: str, request: requests.Say) -> None:
    text = clean_chat(request.text)
    if request.id and len(request.id) > MAX_LINE_ID:
        raise Problem(Refusal.LINE_ID_TOO_LONG, limit=MAX_LINE_ID)
    if request.id and any(line.id == request.id for line in table.talk):
        return
    if not table.presence.occupants[person].peer.may_chat():
        raise Problem(Refusal.CHAT_TOO_FAST)
    table.chat(person, text, request.id)
