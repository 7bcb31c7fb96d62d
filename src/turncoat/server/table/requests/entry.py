"""Entering and leaving a table: who may come in, under which name, and who gets a grace time."""

from contextlib import suppress

from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Departure, Notice, Refusal
from turncoat.server.auth import PasswordChecker, is_secret, new_invitation
from turncoat.server.table import absence
from turncoat.server.table.names import distinct
from turncoat.server.table.peer import Peer
from turncoat.server.table.requests import checks
from turncoat.server.table.table import ServerTable


def check_entry(
    table: ServerTable,
    person: str,
    address: str,
    password: str | None,
    passwords: PasswordChecker,
    *,
    has_link: bool = False,
) -> None:
    state = table.state
    if person in table.presence.occupants or person in state.seated:
        return
    if person in (state.owner, state.rightful_owner):
        return
    if state.solo and state.owner:
        raise Problem(Refusal.NO_SUCH_TABLE)
    if any(removed.id == person for removed in state.removed):
        raise Problem(Departure.KICKED)
    if not (has_link or person == state.founder or is_secret(password, state.invitation)):
        passwords.check(address, password, state.password, Refusal.TABLE_PASSWORD)
    places = table.limits.spectators
    if not state.started:
        places += len(state.chairs) - len(state.seated)
    if table.listing().watching >= places:
        raise Problem(Refusal.TABLE_FULL)


def invite(table: ServerTable, person: str, request: requests.Invite) -> None:
    state = table.state
    checks.owner(state, person)
    if request.phones != bool(state.invitation):
        table.commit(state.but(invitation=new_invitation() if request.phones else None))


def enter(table: ServerTable, peer: Peer) -> None:
    state, person = table.state, peer.person
    if person in table.presence.occupants:
        table.add(peer, table.name_of(person))
        return
    if state.founder is None:
        table.commit(state.but(founder=person, owner=person))
    seat = state.seat_of(person)
    name = distinct(peer.name, table.names) if seat is None else state.chairs[seat].name
    table.add(peer, name)
    if not state.solo and not (table.slow and seat is not None):
        table.notify(Notice.PERSON_ENTERED if seat is None else Notice.PERSON_RETURNED, name=name)


def leave(table: ServerTable, person: str, *, dropped: bool) -> None:
    """One who has dropped may be back at once. One who exits on purpose gets no grace time,
    except for a seat in a running game."""
    state, name = table.state, table.name_of(person)
    if state.solo:
        table.remove(person)
        return
    seated = person in state.seated
    playing = seated and table.stage == "playing"
    resigns = playing and not dropped and person == state.owner
    if person in state.ready and not (dropped or table.slow):
        with suppress(Problem):  # A full disk must not keep people from going.
            table.commit(state.with_ready(person, False))
    peer = table.remove(person, grace=dropped or playing, resigns=resigns)
    if person in table.presence.shut_out or (table.slow and seated):
        return
    table.notify(Notice.PERSON_DROPPED if dropped and seated else Notice.PERSON_EXITED, name=name)
    cut_off = dropped and table.stage != "finished" and table.presence.note_drop(peer)
    if cut_off and absence.awaited(table):
        table.notify(Notice.GUESTS_CUT_OFF)
