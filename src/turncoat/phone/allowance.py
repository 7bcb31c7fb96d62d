"""What one address may ask of the gateway."""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from turncoat.phone.reasons import PhoneFault
from turncoat.problems import Problem
from turncoat.server.limits import BURST_SECONDS, Limits, TokenBucket

FREE_GUESSES = 5
SECONDS_PER_GUESS = 10
_PROCESSOR_SHARE = 0.2
_PROCESSOR_BURST_SECONDS = 0.05


def _bucket(rate: float) -> TokenBucket:
    return TokenBucket(rate, rate * BURST_SECONDS)


class Allowance:
    """It outlasts connections, so a new one gains nothing."""

    def __init__(self, limits: Limits) -> None:
        self.connections = _bucket(limits.lookups_per_second)
        self.requests = _bucket(4 * limits.messages_per_second)
        self.messages = _bucket(2 * limits.messages_per_second)
        self.guesses = TokenBucket(1 / SECONDS_PER_GUESS, FREE_GUESSES)
        self._paid_until = 0.0

    def check_may_guess(self) -> None:
        if (left := self.guesses.left) < 1:
            seconds = math.ceil((1 - left) * SECONDS_PER_GUESS)
            raise Problem(PhoneFault.LINK_GUESSED, seconds=seconds)

    async def wait_for_turn(self) -> None:
        """Returns once the work that was charged is within the address's share of the processor."""
        while (wait := self._paid_until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)

    @contextmanager
    def charged(self) -> Iterator[None]:
        began = time.thread_time()
        try:
            yield
        finally:
            earliest = time.monotonic() - _PROCESSOR_BURST_SECONDS / _PROCESSOR_SHARE
            cost = (time.thread_time() - began) / _PROCESSOR_SHARE
            self._paid_until = max(self._paid_until, earliest) + cost
