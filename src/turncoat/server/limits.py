"""A server's limits and timeouts, and the token buckets that enforce its rates."""

import ipaddress
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import SILENCE_SECONDS

BURST_SECONDS = 4
"""A client may use this many seconds' worth of a rate at once."""
FREE_GUESSES = 5
SECONDS_PER_GUESS = 10
_MAX_ADDRESSES = 10_000

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The defaults suit the app, whose guests cannot make tables. `None` is no limit."""

    connections: int = 128
    """At each listener, so that guests cannot shut out their host."""
    connections_per_address: int = 64
    tables: int | None = None
    tables_per_address: int | None = None
    games_per_table: int | None = None
    spectators: int = 50
    messages_per_second: int = 50
    lookups_per_second: int = 40
    """From one address: the requests that make, load or list whole tables or games."""
    bytes_per_second: int = 512 * 1024
    caused_bytes_per_second: int = 64 * 1024
    """An address may make the server send this much for each connection that it is allowed."""
    buffered_bytes: int = 32 * 1024 * 1024
    """For all connections together: unfinished messages, and reports that are still unsent."""
    unread_bytes: int = 512 * 1024
    """A client that lets more than this pile up is dropped."""
    hello_seconds: float = 10.0
    message_seconds: float = 30.0
    """From a message's first byte to its last."""
    silence_seconds: float = SILENCE_SECONDS
    grace_seconds: float = 45.0
    """After this long a table's rule for absent players applies."""
    idle_seconds: float = 30.0
    """After this long an empty table leaves memory."""
    idle_tables: int = 64
    """More empty tables than this do not stay in memory."""
    keep_days: float | None = None
    """After this long an empty table is deleted."""


class TokenBucket:
    """It gains `rate` tokens a second, of which up to `burst` can be saved up."""

    __slots__ = ("_at", "_left", "burst", "rate")

    def __init__(self, rate: float, burst: float) -> None:
        self.rate = rate
        self.burst = self._left = burst
        self._at = time.monotonic()

    @classmethod
    def per_second(cls, rate: float) -> "TokenBucket":
        return cls(rate, rate * BURST_SECONDS)

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self.burst, self._left + (now - self._at) * self.rate)
        self._at = now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        """Take that much, if it is there."""
        if self.left < amount:
            return False
        self._left -= amount
        return True

    def refund(self) -> None:
        self._left += 1


class GuessLimit(TokenBucket):
    """For wrong guesses at a secret: a few are free, and the rest come slowly."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(1 / SECONDS_PER_GUESS, FREE_GUESSES)

    def check(self, reason: Reason) -> None:
        """Raises a `Problem` with the `seconds` to wait, unless a guess may be made now."""
        if (left := self.left) < 1:
            raise Problem(reason, seconds=math.ceil((1 - left) / self.rate))


class ByAddress(dict[str, T]):
    """A value for each address. It outlasts the connection, until too many others have come."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    def __missing__(self, address: str) -> T:
        if len(self) >= _MAX_ADDRESSES:
            del self[next(iter(self))]
        return self.setdefault(address, self._make())


def address_group(host: str) -> str:
    """What counts as one address: an IPv4 address, or the /64 that one IPv6 customer gets."""
    address = ipaddress.ip_address(host.partition("%")[0])
    if isinstance(address, ipaddress.IPv4Address) or address.is_loopback:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
