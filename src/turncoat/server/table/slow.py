"""A slow game's deadlines. They are stored, and run while the table is not in memory."""

from turncoat.server.storage.table_state import TableState
from turncoat.server.table.status import TableStatus

CONFIRM_SECONDS = 60
"""How long someone who has left their window open can hold a result."""
OWNER_AWAY_SECONDS = 14 * 86400
"""After this long another player stands in, who can end a pause or remove someone."""
_VISIT_SECONDS = 3600


def with_dates(table: TableStatus) -> TableState:
    """The table's state with its deadlines, and with its owner's visit noted once an hour."""
    state, now = table.state, table.clock.date()
    visiting = table.slow and state.owner in table.presence.occupants
    if visiting and abs(now - state.owner_seen) > _VISIT_SECONDS:
        state = state.but(owner_seen=now)
    return state if (due := _deadlines(table)) == state.due else state.but(due=due)


def owner_has_gone(table: TableStatus) -> bool:
    state = table.state
    away = table.slow and state.owner not in table.presence.occupants
    return away and table.clock.date() - state.owner_seen > OWNER_AWAY_SECONDS


def _deadlines(table: TableStatus) -> dict[str, float]:
    """What `TableState.due` is to be. A pause or another limit starts the time afresh."""
    state = table.state
    if not (table.slow and table.live and (limit := state.options.turn_seconds)):
        return {}
    names = (_name(table, question) for question in table.questions().values())
    return {name: state.due.get(name, table.clock.date() + limit) for name in names}


def seconds_left(table: TableStatus) -> dict[int, float]:
    """By seat. Never more than the limit, even if the computer's date has been set back."""
    due, limit = table.state.due, table.state.options.turn_seconds or 0
    return {
        seat: max(0.0, min(limit, due[name] - table.clock.date()))
        for seat, question in table.questions().items()
        if (name := _name(table, question)) in due
    }


def next_work(table: TableStatus) -> float | None:
    """In how many seconds the server has something to do at a table that nobody is at."""
    if not (table.slow and table.live and table.stage == "playing"):
        return None
    if table.confirming or any(map(table.bot_at, table.waiting())):
        return 0
    return min(seconds_left(table).values(), default=None)


def _name(table: TableStatus, question: str) -> str:
    return f"{question}-{table.state.options.turn_seconds}"
