"""When an absent person's grace time runs, and who gets their seat and their ownership."""

from turncoat.server.storage.table_state import TableState
from turncoat.server.table import slow
from turncoat.server.table.status import TableStatus


def grace_runs(table: TableStatus) -> bool:
    """Only while someone is kept waiting."""
    waits = table.attended if table.stage == "playing" else bool(table.presence.occupants)
    return waits and not table.state.solo and not table.presence.cut_off


def expected(table: TableStatus) -> set[str]:
    """Those who get a grace time when they are absent. At a slow table, absence is normal."""
    return set() if table.slow else {*table.state.seated, table.state.owner or ""}


def awaited(table: TableStatus) -> set[str]:
    """The absent players for whom no bot plays."""
    return set(table.state.seated) - table.presence.occupants.keys() - table.presence.substituted


def substituted(table: TableStatus) -> set[str]:
    """Those for whom a bot is to play. If nobody here can be asked, the question is passed over."""
    presence, seated = table.presence, table.state.seated
    if table.stage != "playing" or table.absent_rule == "wait":
        return set()
    players = [each.peer for person, each in presence.occupants.items() if person in seated]
    nobody_to_ask = players and not any(peer.can_answer for peer in players)
    unasked = table.absent_rule == "bot" or nobody_to_ask
    return (presence.overdue if unasked else presence.substituted).intersection(seated)


def after_step(table: TableStatus, seat: int, *, by_proxy: bool) -> TableState:
    """The state without that seat's pick, and with the step noted if it is taken for a person."""
    state, person = table.state, table.state.chairs[seat].person
    if not person or not (by_proxy or state.picks or person in state.played_for):
        return state
    still_open = [question for at, question in table.questions().items() if at != seat]
    played_for = dict(state.played_for)
    earlier = played_for.pop(person, ())
    if by_proxy:
        played_for[person] = (*earlier, table.runner.match.event_count)
    picks = {question: steps for question, steps in state.picks.items() if question in still_open}
    return state.but(picks=picks, played_for=played_for)


def abandoned_seats(table: TableStatus) -> list[int]:
    """Before a game, the seats of those who have gone are freed."""
    chairs = () if table.state.started else table.state.chairs
    return [seat for seat, chair in enumerate(chairs) if chair.person in table.presence.overdue]


def next_owner(table: TableStatus) -> str | None:
    """Who is to get the table now: its rightful owner, or a stand-in for an owner who has gone."""
    state, presence = table.state, table.presence
    if state.rightful_owner in presence.occupants:
        return None if state.owner == state.rightful_owner else state.rightful_owner
    gone = {*presence.overdue, presence.resigned, presence.gone_in_pause if state.paused else None}
    has_gone = state.owner in gone or slow.owner_has_gone(table)
    return _stand_in(table) if state.owner and has_gone else None


def _stand_in(table: TableStatus) -> str | None:
    """An owner can end a game, so a spectator never owns one that still has its players."""
    present, seated = list(table.presence.occupants), table.state.seated
    candidates = [person for person in present if person in seated]
    if not candidates and not (table.state.started and seated):
        candidates = present
    return candidates[0] if candidates else None
