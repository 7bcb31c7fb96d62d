"""The read-only side of a table: its stage, whom it waits for, and which bot plays a seat."""

from collections import deque
from dataclasses import dataclass

from turncoat.bots.base import Level
from turncoat.bots.characters import character_named
from turncoat.protocol.parts import AbsentRule, Claim, Line, Listing, Stage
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
    def slow(self) -> bool:
        return bool(self.state.options.slow) and not self.state.solo

    @property
    def absent_rule(self) -> AbsentRule:
        return "wait" if self.slow else self.state.options.absent or "bot"

    @property
    def goes_on(self) -> bool:
        """Whether the game may move without anyone's request."""
        return (self.attended or self.slow) and not self.presence.cut_off

    @property
    def live(self) -> bool:
        """Whether bots move and timers run."""
        return self.state.started and not self.state.paused and self.goes_on

    @property
    def names(self) -> set[str]:
        """All that are in use, in the room and at the seats."""
        return {*self.presence.names, *(chair.name for chair in self.state.chairs)}

    @property
    def newcomers(self) -> list[str]:
        """The spectators here who have asked for a seat in the next game, in that order."""
        watching = self.presence.occupants.keys() - self.state.seated
        return [person for person in self.state.ready if person in watching]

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
            and (not self.slow or chair.person in self.presence.occupants)
        )

    def asking(self, seat: int) -> bool:
        """Whether the players are to say if a bot may play for this seat's absent person."""
        person, presence = self.state.chairs[seat].person, self.presence
        undecided = person in presence.overdue and person not in presence.substituted
        return undecided and self.absent_rule == "ask" and self.stage == "playing"

    def questions(self) -> dict[int, str]:
        """For each person's seat that is to take a step, a name that outlasts a restart."""
        chairs, movers = self.state.chairs, () if self.confirming else self.waiting()
        return {
            seat: f"{chairs[seat].person}-{self.runner.asked_at(seat)}"
            for seat in movers
            if chairs[seat].person
        }

    def decision(self, seat: int) -> str:
        return self.runner.confirmation(seat) if self.confirming else self.runner.decision(seat)

    def bot_at(self, seat: int) -> str | None:
        """The level of the bot that has this seat, or plays for its absent person."""
        chair = self.state.chairs[seat]
        substituted = chair.person in self.presence.substituted and self.stage == "playing"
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
