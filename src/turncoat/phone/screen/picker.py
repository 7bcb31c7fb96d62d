"""Finds the legal step that some tapped pieces stand for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from turncoat.games.base import Decision
from turncoat.phone.screen.sections import TapState
from turncoat.presentation.sketch import Picked, kind_of


class StepPicker:
    """For one decision. A step is named by its place in `legal`."""

    def __init__(
        self, legal: Sequence[Decision], taps_of: Callable[[Decision], Sequence[str]]
    ) -> None:
        self.legal = legal
        self._needs = [Counter(taps_of(step)) for step in legal]
        self._taps: tuple[str, ...] = ()
        self._option: int | None = None

    def tap(self, piece: str) -> None:
        """A piece that does not go with the others replaces as few and as old ones as it can."""
        if piece in self._taps:
            self._taps, self._option = tuple(tap for tap in self._taps if tap != piece), None
            return
        for size in range(len(self._taps), -1, -1):
            for kept in reversed(list(combinations(self._taps, size))):
                if self._reachable([*kept, piece]):
                    self._taps, self._option = (*kept, piece), None
                    return

    def choose(self, step: int) -> None:
        if step in self.options:
            self._option = step

    @property
    def options(self) -> list[int]:
        """The steps that need just the tapped pieces, or else the only way to go on from them."""
        tapped = Counter(map(kind_of, self._taps))
        reachable = self._reachable(self._taps)
        if exact := [step for step in reachable if self._needs[step] == tapped]:
            return exact
        alike = all(self._needs[step] == self._needs[reachable[0]] for step in reachable)
        return reachable if alike else []

    @property
    def step(self) -> int | None:
        """The one that a confirmation would take. Tapped pieces stand for their first option."""
        options = self.options
        if self._option is None and options and (self._taps or len(options) == 1):
            return options[0]
        return self._option

    @property
    def is_deliberate(self) -> bool:
        """Whether anything has been tapped, or there is nothing to choose."""
        return bool(self._taps) or self._option is not None or len(self.legal) == 1

    @property
    def intended(self) -> list[int]:
        """The steps that fit what has been picked so far. There are none if nothing has."""
        if not self.is_deliberate:
            return []
        return self._reachable(self._taps) if self.step is None else [self.step]

    @property
    def picked(self) -> Picked:
        return Picked(self._taps, None if self.step is None else self.legal[self.step])

    def states(self, pieces: Iterable[str]) -> dict[str, TapState]:
        """For those of the pieces that can be tapped."""
        tapped, options = Counter(map(kind_of, self._taps)), self.options
        implied = self._needs[options[0]] - tapped if options else Counter[str]()
        further = {
            kind for step in self._reachable(self._taps) for kind in self._needs[step] - tapped
        }
        anywhere = {kind for needs in self._needs for kind in needs}
        states: dict[str, TapState] = {}
        for piece in dict.fromkeys(pieces):
            kind = kind_of(piece)
            if piece in self._taps:
                states[piece] = "picked"
            elif implied[kind]:
                states[piece] = "picked"
                implied[kind] -= 1
            elif kind in anywhere:
                states[piece] = "open" if kind in further else "instead"
        return states

    def _reachable(self, taps: Iterable[str]) -> list[int]:
        tapped = Counter(map(kind_of, taps))
        return [step for step, needs in enumerate(self._needs) if tapped <= needs]
