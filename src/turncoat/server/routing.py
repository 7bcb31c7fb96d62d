"""Takes a request from someone who has said hello to its handler. A refusal is a `Problem`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.reasons import Departure, Refusal
from turncoat.server import attendance, conduct, seating
from turncoat.server.table import Table

if TYPE_CHECKING:
    from turncoat.server.session import Session

_AT_A_TABLE: dict[type[requests.Request], Callable[[Table, str, Any], None]] = {
    requests.Sit: seating.sit,
    requests.Stand: seating.stand,
    requests.Bot: seating.bot,
    requests.Kick: seating.kick,
    requests.Admit: seating.admit,
    requests.Answer: seating.answer,
    requests.Start: conduct.start,
    requests.Again: conduct.again,
    requests.Reset: conduct.reset,
    requests.Move: conduct.move,
    requests.Confirm: conduct.confirm,
    requests.Undo: conduct.undo,
    requests.Pause: conduct.pause,
    requests.Configure: conduct.configure,
    requests.Say: conduct.say,
}


def route(session: "Session", request: requests.Request) -> None:
    if session.peeking:
        raise Problem(Refusal.PEEK_ONLY)
    if handler := _AT_A_TABLE.get(type(request)):
        table = _table_of(session)
        table.run(lambda: handler(table, session.person, request))
        return
    tables = session.door.tables
    match request:
        case requests.Browse():
            tables.lobby.add(session)
        case requests.Create() | requests.Delete() if session.door.table:
            raise Problem(Refusal.GUESTS_CANNOT_CREATE)
        case requests.Create():
            _enter(session, tables.create(request, session.person, session.address), None)
        case requests.Enter():
            _enter(session, _reachable(session, request.table), request.password)
        case requests.Exit():
            _table_of(session)
            leave_table(session, dropped=False)
            session.dismiss(Departure.EXITED)
        case requests.Export():
            table_id = _reachable(session, request.table)
            record = tables.export(table_id, request.match, session.person)
            session.send(reports.Recorded(request.match, record))
        case requests.Delete():
            tables.delete(request.table, session.person)
        case _:
            raise Problem(Refusal.ALREADY_GREETED)


def leave_table(session: "Session", *, dropped: bool) -> None:
    if table := session.table:
        table.attempt(lambda: attendance.leave(table, session, dropped=dropped))


def _enter(session: "Session", table_id: str, password: str | None) -> None:
    table = session.door.tables.get(table_id)
    attendance.check_entry(table, session, password)
    if session.table is not table:
        leave_table(session, dropped=False)
    session.door.tables.lobby.remove(session)
    table.run(lambda: attendance.enter(table, session))


def _table_of(session: "Session") -> Table:
    if session.table is None:
        raise Problem(Refusal.NOT_AT_A_TABLE)
    return session.table


def _reachable(session: "Session", table: str) -> str:
    if session.door.table not in (None, table):
        raise Problem(Refusal.NO_SUCH_TABLE)
    return table
