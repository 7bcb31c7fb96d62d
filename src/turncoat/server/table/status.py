"""The read-only side of a table: its stage, whom it waits for, and which bot plays a seat."""

from collections import deque
from dataclasses import dataclass

from turncoat.bots.base import Level
from turncoat.bots.characters import character_named
from turncoat.protocol.parts import Claim, Line, Listing, Stage
from turncoat.server.clock import Clock
from turncoat.server.storage.table_state import TableState
from turncoat.server.table.match_runner import MatchRunner
from turncoat.server.table.presence import Presence

SUBSTITUTE_LEVEL: Level = "normal"
"""The level of a bot that fills a seat or plays for a person."""


@dataclass(eq=False)
class TableStatus:
    """Only the methods of its subclass, `ServerTable`, change any of this."""

    state: TableState
    runner: MatchRunner
    presence: Presence
    talk: deque[Line]
    clock: Clock
    claims: tuple[Claim, ...] = ()
    ready: frozenset[str] = frozenset()
    """After a game, the people who have asked for another."""
    showing: float = 0.0
    """How many seconds it takes to show the last events."""

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def stage(self) -> Stage:
        return self.state.stage(self.runner.state)

    @property
    def confirming(self) -> bool:
        """Whether a result waits to be confirmed."""
        return self.state.confirmed is not None

    @property
    def attended(self) -> bool:
        """Whether anyone with a seat is here."""
        return any(chair.person in self.presence.occupants for chair in self.state.chairs)

    @property
    def live(self) -> bool:
        """Whether bots move and timers run."""
        return self.state.started and not self.state.paused and self.attended

    def waiting(self) -> tuple[int, ...]:
        """The seats that are to confirm the result or, if there is none, to take a step."""
        state = self.state
        if state.confirmed is None:
            return self.runner.state.movers() if state.started else ()
        return tuple(
            seat
            for seat, chair in enumerate(state.chairs)
            if chair.person
            and seat not in state.confirmed
            and self.presence.must_confirm(chair.person)
        )

    def decision(self, seat: int) -> str:
        return self.runner.confirmation(seat) if self.confirming else self.runner.decision(seat)

    def bot_at(self, seat: int) -> str | None:
        """The level of the bot that has this seat, or plays for its absent person."""
        chair = self.state.chairs[seat]
        substituted = chair.person in self.presence.overdue and self.stage == "playing"
        return SUBSTITUTE_LEVEL if substituted else chair.bot

    def character_at(self, seat: int) -> str | None:
        """A bot that plays for an absent person has none, whatever that person is called."""
        chair = self.state.chairs[seat]
        return character_named(chair.name) if chair.bot else None

    def name_of(self, person: str) -> str:
        return self.presence.occupants[person].name

    def listing(self) -> Listing:
        watching = len(self.presence.occupants.keys() - self.state.seated)
        return self.state.listing(self.runner.state, watching)
