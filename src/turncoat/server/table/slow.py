"""A slow game's deadlines. They are stored, and run while the table is not in memory."""

from turncoat.server.table.status import TableStatus

CONFIRM_SECONDS = 60
"""How long someone who has left their window open can hold a result."""


def deadlines(table: TableStatus) -> dict[str, float]:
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
