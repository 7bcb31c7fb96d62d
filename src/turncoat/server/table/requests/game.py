"""Move, confirm, undo, pause and say, and who may send each."""

import msgspec
from msgspec.structs import replace

from turncoat.games import Decision, IllegalStep
from turncoat.games.errors import Rule
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.constants import MAX_LINE_ID
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.protocol.text import clean_chat
from turncoat.server.table.match_runner import names_seat
from turncoat.server.table.requests import checks
from turncoat.server.table.table import ServerTable

MAX_UNDONE = 500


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
