"""All of a server's connections: how many there may be, whose each is, and their memory."""

import asyncio
from collections import Counter
from typing import Protocol

from turncoat.problems import Problem
from turncoat.protocol.reasons import Farewell
from turncoat.server.limits import ByAddress, Limits, TokenBucket
from turncoat.server.net.fair_queue import FairQueue

MAX_REJECTED = 64
"""So many connections past a limit are told why at one time. More are closed without a word."""


class Tracked(Protocol):
    """What is used here of a `Session`."""

    person: str

    @property
    def address(self) -> str: ...
    @property
    def buffered(self) -> int: ...
    def check_timeouts(self, interval: float) -> None: ...
    def displace(self) -> None: ...
    def free_buffers(self) -> None: ...
    def bye(self, problem: Problem, *, retry: bool = False) -> None: ...
    def abort(self) -> None: ...


class Connections:
    def __init__(self, limits: Limits) -> None:
        self.sessions: dict[Tracked, object] = {}
        """Each with a key for the listener that accepted it."""
        self.lookups = ByAddress(lambda: TokenBucket.per_second(limits.lookups_per_second))
        self.queue = FairQueue(limits)
        self._limits = limits
        self._rejected: set[Tracked] = set()
        self._counts: Counter[object] = Counter()  # By listener, and by address at a listener.
        self._people: dict[str, Tracked] = {}
        self._buffers: dict[Tracked, int] = {}
        self._buffered = 0
        self._interval = min(1.0, limits.silence_seconds / 4, limits.hello_seconds / 4)
        self._timer: asyncio.TimerHandle | None = None

    def admit(self, session: Tracked, listener: object) -> Problem | None:
        """Count a new connection, and return the reason if it is one too many."""
        limits, problem = self._limits, None
        place = listener, session.address
        if self._counts[listener] >= limits.connections:
            problem = Problem(Farewell.TOO_MANY_CONNECTIONS, limit=limits.connections)
        elif self._counts[place] >= limits.connections_per_address:
            problem = Problem(Farewell.TOO_MANY_FROM_ADDRESS, limit=limits.connections_per_address)
        self.sessions[session] = listener
        if problem is None:
            self._counts.update((listener, place))
        else:
            self._rejected.add(session)
            if len(self._rejected) > MAX_REJECTED:
                session.abort()
        self._schedule()
        return problem

    def identify(self, session: Tracked) -> None:
        """A person has one connection: the newest."""
        if earlier := self._people.get(session.person):
            earlier.displace()
        self._people[session.person] = session

    def remove(self, session: Tracked) -> None:
        listener = self.sessions.pop(session)
        self._buffered -= self._buffers.pop(session, 0)
        if session in self._rejected:
            self._rejected.remove(session)
        else:
            for place in listener, (listener, session.address):
                self._counts[place] -= 1
                if not self._counts[place]:
                    del self._counts[place]
        if self._people.get(session.person) is session:
            del self._people[session.person]
        if not self.sessions and self._timer:
            self._timer.cancel()
            self._timer = None

    def count_buffers(self, session: Tracked) -> None:
        """Called when they may have grown. Past the server's budget, the largest holders go."""
        size = session.buffered
        self._buffered += size - self._buffers.pop(session, 0)
        if size:
            self._buffers[session] = size
        if self._buffered > self._limits.buffered_bytes:
            sizes = self._buffers = {each: each.buffered for each in self._buffers}
            self._buffered = sum(sizes.values())
            for each in sorted(sizes, key=sizes.__getitem__, reverse=True):
                if self._buffered <= self._limits.buffered_bytes * 3 // 4:
                    break
                self._buffered -= sizes.pop(each)
                each.free_buffers()

    def at(self, listener: object) -> list[Tracked]:
        return [session for session, key in self.sessions.items() if key is listener]

    def _schedule(self) -> None:
        if self._timer is None and self.sessions:
            self._timer = asyncio.get_running_loop().call_later(self._interval, self._check)

    def _check(self) -> None:
        self._timer = None
        self._schedule()
        for session in list(self.sessions):
            session.check_timeouts(self._interval)
