"""Who is in a table's room, and how things stand with those who are absent."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from turncoat.protocol.constants import PING_SECONDS, SILENCE_SECONDS
from turncoat.server.clock import Clock
from turncoat.server.table.countdowns import Countdowns
from turncoat.server.table.peer import Peer

TOGETHER_SECONDS = SILENCE_SECONDS + PING_SECONDS
"""Links that are cut at one moment are all noticed within this time."""

ASK_AGAIN_SECONDS = 300.0


@dataclass(frozen=True, slots=True)
class Occupant:
    """Someone in the room, under a name that is unique there."""

    peer: Peer
    name: str


class Presence:
    def __init__(self, clock: Clock, grace: float, on_overdue: Callable[[], object]) -> None:
        self.occupants: dict[str, Occupant] = {}
        self.overdue: set[str] = set()
        """Those whose grace time has run out."""
        self.substituted: set[str] = set()
        """Those of them for whom a bot plays."""
        self.resigned: str | None = None
        """An owner who has left a running game, whose seat is still in its grace time."""
        self.gone_in_pause: str | None = None
        """An owner who has been absent from a paused game for a whole grace time."""
        self.cut_off = False
        """Whether all guests have dropped together, which points to the host's own network."""
        self.shut_out: set[str] = set()
        """Guests whose way in the host has closed. They get no grace time until the host enters."""
        self._met: set[str] = set()
        self._last_guest_drop: float | None = None
        self._clock = clock
        self._on_overdue = on_overdue
        self._grace = Countdowns(clock, grace, self._run_out)
        self._owner_grace = Countdowns(clock, grace, self._owner_ran_out)

    @property
    def names(self) -> list[str]:
        return [occupant.name for occupant in self.occupants.values()]

    def add(self, occupant: Occupant) -> None:
        person = occupant.peer.person
        self.occupants[person] = occupant
        self.overdue.discard(person)
        self.substituted.discard(person)
        self.shut_out.discard(person)
        if person == self.resigned:
            self.resigned = None
        if person == self.gone_in_pause:
            self.gone_in_pause = None
        if occupant.peer.guest:
            self.cut_off, self._last_guest_drop = False, None
        else:
            self.shut_out.clear()

    def rename(self, person: str, name: str) -> None:
        self.occupants[person] = Occupant(self.occupants[person].peer, name)

    def remove(self, person: str, *, grace: bool) -> Occupant:
        if person not in self.shut_out:
            self._met.add(person)
        if not grace:
            self.overdue.add(person)
        return self.occupants.pop(person)

    def note_drop(self, peer: Peer) -> bool:
        """After its `remove`. Tells whether the guests are cut off by this."""
        if not peer.guest:
            return False
        earlier, now = self._last_guest_drop, self._clock.now()
        self._last_guest_drop = now
        alone = self.occupants and not any(each.peer.guest for each in self.occupants.values())
        self.cut_off = bool(alone and earlier is not None and now - earlier <= TOGETHER_SECONDS)
        return self.cut_off

    def substitute(self, person: str) -> None:
        self.overdue.add(person)
        self.substituted.add(person)
        self.cut_off = False

    def wait_for(self, person: str) -> None:
        self.overdue.discard(person)
        self.substituted.discard(person)
        self._grace.set(person, ASK_AGAIN_SECONDS)

    def must_confirm(self, person: str) -> bool:
        """Whether a result waits for this player: one who is here, or has had no time to come
        back since the table was loaded."""
        return person in self.occupants or not (person in self._met or person in self.overdue)

    def deadline(self, person: str | None) -> float | None:
        """When that person's grace time ends, by the clock."""
        return self._grace.deadline(person)

    def expect(
        self, people: Collection[str], *, counting: bool, paused_by: str | None = None
    ) -> None:
        """Run a grace time for each of these who is absent, but only while `counting`.

        In a pause they stand still. Only the owner can end it, so the owner's place has its own.
        """
        for known in self.overdue, self.substituted, self._met:
            known.intersection_update(people)
        absent = {p for p in people if counting and p not in self.occupants}
        absent -= self.overdue | self.shut_out
        self._grace.keep(absent, running=paused_by is None)
        self._owner_grace.keep((absent & {paused_by}) - {self.gone_in_pause})

    def _run_out(self, person: str) -> None:
        self.overdue.add(person)
        self._on_overdue()

    def _owner_ran_out(self, person: str) -> None:
        self.gone_in_pause = person
        self._on_overdue()
