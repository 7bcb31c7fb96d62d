"""What one address may ask of the gateway."""

from turncoat.server.limits import GuessLimit, Limits, TokenBucket

# What the server's fair queue is told to expect. Both are generous, so that steps go first.
LIGHT_SECONDS = 0.03
"""For a file, an action, or a frame of changes."""
HEAVY_SECONDS = 0.1
"""For loading a table, or wording all of it."""


class Allowance:
    """It outlasts connections, so a new one gains nothing."""

    def __init__(self, limits: Limits) -> None:
        self.connections = TokenBucket.per_second(limits.lookups_per_second)
        self.requests = TokenBucket.per_second(4 * limits.messages_per_second)
        self.messages = TokenBucket.per_second(2 * limits.messages_per_second)
        self.guesses = GuessLimit()
