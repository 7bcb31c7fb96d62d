"""Substitute and pick: whether a bot plays for someone, and what is played when time is up."""

import msgspec

from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.server.table.requests import checks
from turncoat.server.table.table import ServerTable


def substitute(table: ServerTable, person: str, request: requests.Substitute) -> None:
    """Any player may answer, and need not wait to be asked."""
    checks.seated(table.state, person)
    chair, presence = checks.chair(table.state, request.seat), table.presence
    if table.stage != "playing" or not chair.person or chair.person in presence.occupants:
        raise Problem(Refusal.NOBODY_ABSENT)
    if table.absent_rule == "wait":
        raise Problem(Refusal.TABLE_WAITS)
    names = {"name": table.name_of(person), "absent": chair.name}
    if not request.granted:
        if table.absent_rule == "bot":
            checks.owner(table.state, person)
        presence.wait_for(chair.person)
        table.notify(Notice.SUBSTITUTE_DENIED, **names)
    elif chair.person not in presence.substituted:
        presence.substitute(chair.person)
        table.notify(Notice.SUBSTITUTE_GRANTED, **names)


def pick(table: ServerTable, person: str, request: requests.Pick) -> None:
    seat = checks.seated(table.state, person)
    question = table.questions().get(seat)
    if not question or request.decision != table.decision(seat):
        raise Problem(Refusal.STALE_DECISION)
    legal, choices = table.runner.state.legal(seat), sorted(set(request.choices))
    if choices and not 0 <= choices[0] <= choices[-1] < len(legal):
        raise Problem(Refusal.NO_SUCH_CHOICE)
    steps = tuple(msgspec.to_builtins(legal[choice]) for choice in choices)
    table.commit(table.state.but(picks=table.state.picks | {question: steps}))
