"""What one address may ask of the gateway."""

import math

from turncoat.phone.reasons import PhoneFault
from turncoat.problems import Problem
from turncoat.server.limits import BURST_SECONDS, Limits, TokenBucket

FREE_GUESSES = 5
SECONDS_PER_GUESS = 10

# What the server's fair queue is told to expect. Both are generous, so that steps go first.
LIGHT_SECONDS = 0.03
"""For a file, an action, or a frame of changes."""
HEAVY_SECONDS = 0.1
"""For loading a table, or wording all of it."""


def _bucket(rate: float) -> TokenBucket:
    return TokenBucket(rate, rate * BURST_SECONDS)


class Allowance:
    """It outlasts connections, so a new one gains nothing."""

    def __init__(self, limits: Limits) -> None:
        self.connections = _bucket(limits.lookups_per_second)
        self.requests = _bucket(4 * limits.messages_per_second)
        self.messages = _bucket(2 * limits.messages_per_second)
        self.guesses = TokenBucket(1 / SECONDS_PER_GUESS, FREE_GUESSES)

    def check_may_guess(self) -> None:
        if (left := self.guesses.left) < 1:
            seconds = math.ceil((1 - left) * SECONDS_PER_GUESS)
            raise Problem(PhoneFault.LINK_GUESSED, seconds=seconds)
