"""Where a client wants to be on its server, so that a new link can take it there again."""

from turncoat.protocol.reports import Joined, Left, Refused, Report
from turncoat.protocol.requests import Browse, Create, Enter, Exit, Request


class Itinerary:
    def __init__(self) -> None:
        self.table: Enter | None = None
        """Leads back to the table at which the client is."""
        self.asked: Enter | Create | None = None
        """Sent, and not yet answered."""
        self.returning = False
        """Whether a new link has yet to arrive at `table`."""
        self._browsing = False

    def sent(self, request: Request) -> None:
        match request:
            case Enter() | Create():
                self.asked = request
            case Exit():
                self.table = self.asked = None
                self.returning = False
            case Browse():
                self._browsing = True

    def heard(self, report: Report) -> Report:
        """The report to pass on. A table that does not let the client back in has been left."""
        match report:
            case Joined(room=room):
                self._arrive(room.table)
            case Refused(request="enter") if self.returning:
                self.table, self.returning = None, False
                return Left(report.code, report.facts, report.text)
            case Refused(request="enter" | "create"):
                self.asked = None
            case Left():
                self.table, self.returning = None, False
        return report

    def resume(self) -> list[Request]:
        """What to send first on a new link."""
        if isinstance(self.asked, Enter):
            self.table, self.returning = None, False
            return [Browse(), self.asked] if self._browsing else [self.asked]
        if self.table:
            self.returning = True
            return [self.table, Browse()] if self._browsing else [self.table]
        return [Browse()] if self._browsing else []

    def _arrive(self, table: str) -> None:
        asked = self.asked
        moved = self.table is None or self.table.table != table
        if asked and (asked.table == table if isinstance(asked, Enter) else moved):
            self.table, self.asked, self._browsing = Enter(table, asked.password), None, False
        elif moved:
            self.table = Enter(table)
        self.returning = False
