"""Configure: the owner changes a table's options, and the room is told of those that affect it."""

from msgspec.structs import replace

from turncoat.protocol import requests
from turncoat.protocol.reasons import Notice
from turncoat.server.table.requests import checks
from turncoat.server.table.table import ServerTable

_RULE_NOTICES = {"wait": Notice.ABSENT_WAIT, "ask": Notice.ABSENT_ASK, "bot": Notice.ABSENT_BOT}


def configure(table: ServerTable, person: str, request: requests.Configure) -> None:
    """A client that does not know `absent` and `slow` leaves them as they are."""
    checks.owner(table.state, person)
    old, new = table.state.options, request.options
    slow = old.slow if new.slow is None else new.slow
    new = replace(new, absent=new.absent or old.absent, slow=slow)
    checks.options(new)
    rule, was_slow, name = table.absent_rule, table.slow, table.name_of(person)
    table.commit(table.state.but(options=new))
    if table.state.solo:
        return
    if (rule, was_slow) != (table.absent_rule, table.slow):
        notice = Notice.GAME_SLOWED if table.slow else _RULE_NOTICES[table.absent_rule]
        table.notify(notice, name=name)
    if new.turn_seconds and new.turn_seconds != old.turn_seconds:
        table.notify(Notice.TIMER_SET, name=name, seconds=new.turn_seconds)
    elif old.turn_seconds and not new.turn_seconds:
        table.notify(Notice.TIMER_OFF, name=name)
