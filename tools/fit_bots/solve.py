"""Newton's method for the weights of a softmax over rows of features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Sample:
    """One choice among rows, and for each how often it was right, or what it was worth."""

    rows: NDArray[np.float32]
    outcomes: Sequence[float]


class Table:
    """Many samples, stacked."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        sizes = [len(sample.outcomes) for sample in samples]
        self.rows = np.concatenate([sample.rows for sample in samples])
        self.outcomes = np.concatenate([sample.outcomes for sample in samples])
        self.starts = np.cumsum([0, *sizes[:-1]])
        self.owners = np.repeat(np.arange(len(sizes)), sizes)

    def ratings(self, weights: Floats) -> Floats:
        ratings: Floats = (self.rows @ weights.astype(np.float32)).astype(np.float64)
        ratings -= np.maximum.reduceat(ratings, self.starts)[self.owners]
        return ratings

    def odds(self, weights: Floats) -> Floats:
        odds = np.exp(self.ratings(weights))
        return odds / self.sums(odds)

    def sums(self, values: Floats) -> Floats:
        """For each row, the sum over its sample."""
        return np.add.reduceat(values, self.starts)[self.owners]

    def solve(
        self,
        pull: Callable[[Floats, Floats], Floats],
        start: Floats,
        centre: Floats,
        ridge: float,
        pace: float,
        steps: int,
    ) -> Floats:
        """`pull` is the gradient by each row's rating. `ridge` ties the weights to `centre`."""
        weights = start
        for _ in range(steps):
            odds = self.odds(weights)
            weighted = self.rows * odds[:, None].astype(np.float32)
            means = np.add.reduceat(weighted, self.starts)
            centred = self.rows - means[self.owners]
            fisher = (centred * odds[:, None].astype(np.float32)).T @ centred
            slope = pull(weights, odds).astype(np.float32) @ centred - ridge * (weights - centre)
            weights = weights + pace * np.linalg.solve(fisher + ridge * np.eye(len(weights)), slope)
        return weights


def predict(samples: Sequence[Sample], ridge: float) -> tuple[Floats, float]:
    """The weights that make the outcomes most likely, and the mean log loss with them."""
    table = Table(samples)
    zero = np.zeros(table.rows.shape[1])
    weights = table.solve(lambda _, odds: table.outcomes - odds, zero, zero, ridge, 0.8, 14)
    return weights, float(-table.outcomes @ np.log(table.odds(weights) + 1e-12)) / len(samples)


def improve(
    samples: Sequence[Sample], start: Floats, centre: Floats, heat: float, ridge: float
) -> Floats:
    """The weights that pick the best outcomes, with a little left to chance: `heat` a point."""
    table = Table(samples)

    def pull(weights: Floats, odds: Floats) -> Floats:
        surplus: Floats = table.outcomes / heat - table.ratings(weights)
        return odds * (surplus - table.sums(odds * surplus))

    return table.solve(pull, start, centre, ridge, 0.25, 10)


def worth(samples: Sequence[Sample], weights: Floats) -> float:
    """The mean outcome of choosing by these weights."""
    table = Table(samples)
    return float(table.odds(weights) @ table.outcomes) / len(samples)
