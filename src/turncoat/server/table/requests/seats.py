"""Sit, stand, bot, kick, admit, reinstate and claims to a bot's seat, and who may send each."""

from turncoat.games.errors import Rule
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.framing import encode
from turncoat.protocol.parts import Claim, Person
from turncoat.protocol.reasons import Departure, Notice, Refusal
from turncoat.server.storage.table_state import Chair, TableState
from turncoat.server.table.names import distinct, with_bot
from turncoat.server.table.requests import checks
from turncoat.server.table.requests.next_game import begin_if_all_ready
from turncoat.server.table.status import SUBSTITUTE_LEVEL
from turncoat.server.table.table import ServerTable

MAX_REMOVED = 100
MAX_HOLDERS = 100


def sit(table: ServerTable, person: str, request: requests.Sit) -> None:
    state, name = table.state, table.name_of(person)
    own = state.seat_of(person)
    if own is not None and (state.started or request.seat in (None, own)):
        raise Problem(Refusal.ALREADY_SEATED)
    seat = _free_seat(table, person) if request.seat is None else request.seat
    if checks.chair(state, seat).person:
        raise Problem(Refusal.SEAT_TAKEN)
    if table.stage == "playing":
        _claim(table, Claim(person, seat))
        return
    if state.started:
        raise Problem(Rule.GAME_OVER)
    if own is not None:
        state = state.with_chair(own, Chair())
    table.commit(state.with_chair(seat, Chair(name, person)))
    if not state.solo:
        table.notify(Notice.PERSON_SAT, name=name)


def _free_seat(table: ServerTable, person: str) -> int:
    """The seat that the person had in this game, or an open one, or a bot's."""
    chairs, former = table.state.chairs, table.state.held.get(person)
    free = [seat for seat, chair in enumerate(chairs) if chair.person is None]
    if not free:
        raise Problem(Refusal.TABLE_FULL)
    return min(free, key=lambda seat: (seat != former, not chairs[seat].open))


def _claim(table: ServerTable, claim: Claim) -> None:
    state = table.state
    if state.held.get(claim.person, claim.seat) != claim.seat:
        raise Problem(Refusal.HELD_ANOTHER_SEAT)
    if claim.person in state.held and state.last_holder(claim.seat) != claim.person:
        raise Problem(Refusal.SEAT_SEEN_BY_ANOTHER)
    if claim.person == state.owner:
        _grant(table, claim)
    elif claim not in table.claims:
        table.set_claims([*(c for c in table.claims if c.person != claim.person), claim])
        table.notify(Notice.SEAT_CLAIMED, **_parties(table, claim))


def answer(table: ServerTable, person: str, request: requests.Answer) -> None:
    checks.owner(table.state, person)
    claim = next((claim for claim in table.claims if claim.person == request.person), None)
    if claim is None:
        raise Problem(Refusal.NO_SUCH_CLAIM)
    if request.granted:
        _grant(table, claim)
    else:
        table.set_claims(other for other in table.claims if other != claim)
        table.notify(Notice.SEAT_DENIED, **_parties(table, claim))


def _grant(table: ServerTable, claim: Claim) -> None:
    parties = _parties(table, claim)
    if claim.person not in table.state.held and len(table.state.held) >= MAX_HOLDERS:
        raise Problem(Refusal.TOO_MANY_PLAYERS, limit=MAX_HOLDERS)
    chair = Chair(parties["name"], claim.person, taken_over=True)
    table.commit(table.state.with_chair(claim.seat, chair))
    table.set_claims(c for c in table.claims if c.seat != claim.seat and c.person != claim.person)
    table.notify(Notice.SEAT_GRANTED, **parties)


def _parties(table: ServerTable, claim: Claim) -> dict[str, str]:
    name = table.name_of(claim.person)
    return {"name": name, "bot": table.state.chairs[claim.seat].name}


def stand(table: ServerTable, person: str, _: requests.Stand) -> None:
    seat = checks.seated(table.state, person)
    if table.state.solo and table.state.started:
        raise Problem(Refusal.SOLO_SEAT_STAYS)
    chair = table.state.chairs[seat]
    name = chair.name
    table.commit(_vacated(table, seat).with_ready(person, False))
    if table.stage == "playing":
        table.notify(Notice.PERSON_REPLACED, name=name, bot=table.state.chairs[seat].name)
    else:
        table.notify(Notice.PERSON_STOOD, name=name)
    _warn_of_seen_cards(table, seat, chair)
    begin_if_all_ready(table)


def _warn_of_seen_cards(table: ServerTable, seat: int, former: Chair) -> None:
    if former.taken_over and table.stage == "playing":
        table.notify(Notice.BOT_CARDS_SEEN, name=former.name, bot=table.state.chairs[seat].name)


def _vacated(table: ServerTable, seat: int) -> TableState:
    if table.state.started:
        return with_bot(table.state, seat, SUBSTITUTE_LEVEL, table.presence.names, filler=True)
    return table.state.with_chair(seat, Chair())


def bot(table: ServerTable, person: str, request: requests.Bot) -> None:
    state, seat = table.state, request.seat
    checks.owner(state, person)
    checks.level(request.level)
    chair = checks.chair(state, seat)
    if chair.person:
        raise Problem(Refusal.SEAT_TAKEN)
    if request.level is None:
        if state.started:
            raise Problem(Refusal.SEAT_NEEDS_A_PLAYER)
        table.commit(state.with_chair(seat, Chair()))
    elif request.character:
        others = [other.name for other in state.chairs if other is not chair]
        name = checks.character(request.character, [*others, *table.presence.names])
        table.commit(state.with_chair(seat, Chair(name, bot=request.level)))
    elif chair.open:
        table.commit(with_bot(state, seat, request.level, table.presence.names))
    else:
        table.commit(state.with_chair(seat, Chair(chair.name, bot=request.level)))


def kick(table: ServerTable, person: str, request: requests.Kick) -> None:
    state, presence, target = table.state, table.presence, request.person
    checks.owner(state, person)
    if target == person:
        raise Problem(Refusal.CANNOT_KICK_YOURSELF)
    if table.is_host(target):
        raise Problem(Refusal.CANNOT_KICK_HOST)
    chairs = state.chairs
    if (seat := state.seat_of(target)) is not None:
        name, state = state.chairs[seat].name, _vacated(table, seat)
    elif target in presence.occupants:
        name = table.name_of(target)
    else:
        raise Problem(Refusal.NO_SUCH_PERSON)
    removed = (*state.removed, Person(target, name))[-MAX_REMOVED:]
    seats = state.removed_from | ({} if seat is None else {target: seat})
    seats = {each.id: seats[each.id] for each in removed if each.id in seats}
    table.commit(state.with_ready(target, False).but(removed=removed, removed_from=seats))
    if target in presence.occupants:
        table.kicked[target] = peer = table.remove(target)
        peer.dismiss(Departure.KICKED)
    table.notify(Notice.PERSON_KICKED, name=name)
    if seat is not None:
        _warn_of_seen_cards(table, seat, chairs[seat])
        begin_if_all_ready(table)


def admit(table: ServerTable, person: str, request: requests.Admit) -> None:
    checks.owner(table.state, person)
    name = _removed_name(table.state, request.person)
    table.commit(table.state.admitting(request.person))
    table.notify(Notice.PERSON_ADMITTED, name=name)


def reinstate(table: ServerTable, person: str, request: requests.Reinstate) -> None:
    checks.owner(table.state, person)
    target, state = request.person, table.state.admitting(request.person)
    name, seat = _removed_name(table.state, target), _seat_to_return(table, target)
    if seat is not None:
        name = distinct(name, table.names)
        state = state.with_chair(seat, Chair(name, target))
    table.commit(state)
    table.set_claims(claim for claim in table.claims if claim.seat != seat)
    table.notify(Notice.PERSON_ADMITTED if seat is None else Notice.PERSON_REINSTATED, name=name)
    if peer := table.kicked.pop(target, None):
        peer.write(encode(reports.Reinstated(table.id)))


def _removed_name(state: TableState, person: str) -> str:
    for removed in state.removed:
        if removed.id == person:
            return removed.name
    raise Problem(Refusal.NO_SUCH_PERSON)


def _seat_to_return(table: ServerTable, person: str) -> int | None:
    """The seat that they were removed from, unless someone else has it or knows its secrets."""
    state = table.state
    seat = state.removed_from.get(person)
    if seat is None or seat >= len(state.chairs) or state.chairs[seat].person:
        return None
    known_to_others = table.stage == "playing" and state.last_holder(seat) not in (None, person)
    return None if known_to_others else seat
