"""What a game must supply so that bots of all three levels can play it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from turncoat.bots.base import AnyView
from turncoat.games.base import Decision, State

S = TypeVar("S", bound=State[Any, Any])


class Planner(ABC, Generic[S]):
    """The game's own part of one search, made from one view."""

    mixing = 0.0
    """Steps within about this much winning chance of the best one are also played."""

    @abstractmethod
    def candidates(self, rng: Random) -> Sequence[Decision]:
        """The legal steps that are worth searching, the most promising first."""

    @abstractmethod
    def world(self, rng: Random) -> S:
        """A state that agrees with the view, drawn by how likely it is."""

    @abstractmethod
    def play_round(self, state: S, rng: Random) -> None:
        """Play on to the end of the round, in the world that was drawn last."""

    @abstractmethod
    def chances(self, state: S) -> Sequence[float]:
        """Each seat's chance to win a game that is not over, judged without search."""


@dataclass(frozen=True)
class Tactics(Generic[S]):
    """The rules of thumb rate a seat's legal steps, in order, by what that seat knows alone."""

    imagine: Callable[[AnyView, Random], S]
    easy: Callable[[S, int, Random], Sequence[float]]
    normal: Callable[[S, int], Sequence[float]]
    planner: Callable[[AnyView, Random], Planner[S]]


def best_of(steps: Sequence[Decision], ratings: Sequence[float], rng: Random) -> Decision:
    """The step with the highest rating, or any one of several."""
    top = max(ratings)
    return rng.choice([step for step, rating in zip(steps, ratings, strict=True) if rating == top])


def shares(state: State[Any, Any]) -> list[float]:
    """Each seat's share of the win in a finished game."""
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]
