"""Errors as facts: a code with fields, so that each reader can have them in their own language."""

from enum import Enum
from typing import Any

Fact = int | float | str


class Reason(Enum):
    """Base of every list of reasons. A member's value is its English sentence.

    The sentence names its facts in braces. The member's name gives the code that travels, so it
    is public, and unique across all lists.
    """

    _value_: str

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


class Problem(Exception):
    """Something that was refused, and why. `str()` gives the English sentence."""

    def __init__(self, reason: Reason, /, **facts: Fact) -> None:
        super().__init__(reason.value.format(**facts))
        self.reason = reason
        self.facts = facts

    @property
    def code(self) -> str:
        return self.reason.code

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (type(self), self.reason, self.facts)


def _restore(kind: type[Problem], reason: Reason, facts: dict[str, Fact]) -> Problem:
    return kind(reason, **facts)


def printable(text: str) -> str:
    """Someone's text as one line that cannot steer a terminal: control characters are escaped."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
