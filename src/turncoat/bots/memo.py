"""Memory for the length of one search."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results by its argument.

    A search makes hundreds of these, and `functools.cache` takes a hundred times as long to set up.
    """

    __slots__ = ("_find",)

    def __init__(self, find: Callable[[K], V]) -> None:
        self._find = find

    def __missing__(self, key: K) -> V:
        found = self[key] = self._find(key)
        return found


@contextmanager
def uncollected() -> Iterator[None]:
    """Hold the garbage collector off: walking the memos again and again costs a search a third."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
