"""All that a table knows of a connection."""

from collections.abc import Callable
from typing import Protocol

from turncoat.problems import Reason


class Peer(Protocol):
    person: str
    name: str
    can_answer: bool
    """Whether its client can put the question if a bot may play for someone."""

    @property
    def guest(self) -> bool:
        """Whether it has come over the network to a table that an app hosts."""

    @property
    def address(self) -> str: ...

    def write(self, data: bytes) -> None:
        """Send encoded reports. Never raises, and never calls back into the table."""

    def schedule(self, job: Callable[[], None]) -> None:
        """Run a job in this connection's turn, and at its cost."""

    def may_chat(self) -> bool:
        """Count one chat line against the rate, and tell whether it is allowed."""

    def dismiss(self, reason: Reason | None) -> None:
        """The table has put this person out."""
