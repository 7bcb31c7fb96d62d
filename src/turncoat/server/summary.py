"""How a table's game stands, kept so that a `status` request need not load the table."""

from dataclasses import dataclass

from msgspec.structs import replace

from turncoat.protocol.parts import GameStatus
from turncoat.server.table import slow
from turncoat.server.table.status import TableStatus


@dataclass(frozen=True, slots=True)
class Summary:
    status: GameStatus
    people: tuple[str | None, ...]
    due: dict[int, float]
    """By seat, in seconds since 1970."""
    limit: int

    def seen_by(self, person: str, date: float) -> GameStatus | None:
        if person not in self.people:
            return None
        seat = self.people.index(person)
        due = self.due.get(seat, min(self.due.values(), default=None))
        seconds = None if due is None else round(max(0.0, min(due - date, self.limit)), 1)
        return replace(self.status, seat=seat, seconds=seconds)


def summary_of(table: TableStatus) -> Summary:
    state, listing = table.state, table.listing()
    status = GameStatus(
        table=state.id,
        match=state.match,
        game=state.game,
        stage=listing.stage,
        round=listing.round,
        rounds=listing.rounds,
        seat=0,
        names=tuple(chair.name for chair in state.chairs),
        waiting=() if table.confirming else table.waiting(),
        paused=state.paused,
        slow=table.slow,
        seconds=None,
    )
    due = {seat: table.clock.date() + left for seat, left in slow.seconds_left(table).items()}
    people = tuple(chair.person for chair in state.chairs)
    return Summary(status, people, due, state.options.turn_seconds or 0)
