"""Rename and transfer: what someone is called, and who owns the table."""

from msgspec.structs import replace

from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Notice, Refusal
from turncoat.protocol.text import clean_name
from turncoat.server.table.names import distinct
from turncoat.server.table.requests import checks
from turncoat.server.table.score import with_name
from turncoat.server.table.table import ServerTable


def rename(table: ServerTable, person: str, request: requests.Rename) -> None:
    state, wanted = table.state, clean_name(request.name)
    seat, peer = state.seat_of(person), table.presence.occupants[person].peer
    if seat is not None and table.stage == "playing":
        raise Problem(Refusal.ONLY_BETWEEN_GAMES)
    former = table.name_of(person)
    name = distinct(wanted, table.names - {former})
    if name != former:
        if not peer.may_chat():
            raise Problem(Refusal.CHAT_TOO_FAST)
        if seat is not None:
            state = state.with_chair(seat, replace(state.chairs[seat], name=name))
        table.commit(state.but(score=with_name(state.score, person, name)))
        table.presence.rename(person, name)
        table.notify(Notice.PERSON_RENAMED, former=former, name=name)
    peer.name = wanted


def transfer(table: ServerTable, person: str, request: requests.Transfer) -> None:
    """Someone who only stands in for the rightful owner can pass on no more than that."""
    state, target = table.state, request.person
    checks.owner(state, person)
    if target not in table.presence.occupants:
        raise Problem(Refusal.NO_SUCH_PERSON)
    if target != person:
        heir = target if person == state.rightful_owner else state.heir
        table.commit(state.but(owner=target, heir=heir))
        table.notify(Notice.OWNER_CHANGED, name=table.name_of(target))
