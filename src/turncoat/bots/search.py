"""The search of `hard`: try each step in many imagined worlds, and drop the worse ones early.

All steps meet the same worlds and the same luck, so that the difference between two of them
shows after far fewer simulations than either's own chance does.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, exp, log, sqrt
from random import Random
from typing import Any

from turncoat.bots.base import Advice, Option
from turncoat.bots.tactics import Planner, S, shares
from turncoat.games.base import Decision

Meter = Callable[[int], float]

FINALISTS = 2
# The field shrinks between these shares of the budget. Before, too little is known to drop a step.
FIRST_CUT, LAST_CUT = 0.15, 0.75
FEWEST_WORLDS = 4
# Where a game is as good as decided, VP still count for a little, so that play stays sensible.
CHANCE_PER_VP = 0.0002


@dataclass(slots=True)
class _Trial:
    """One step, and what came of it in each world so far."""

    step: Decision
    chances: list[Sequence[float]] = field(default_factory=list)
    scores: list[Sequence[int]] = field(default_factory=list)
    merits: list[float] = field(default_factory=list)

    def merit(self) -> float:
        return sum(self.merits) / len(self.merits)


def search(
    planner: Planner[S], seat: int, meter: Meter, rng: Random, include: Decision | None = None
) -> Advice:
    """Search until the meter is full. `include` is searched to the end, however bad it is."""
    steps = list(planner.candidates(rng))
    if include is not None and include not in steps:
        steps.append(include)
    trials = live = [_Trial(step) for step in steps]
    luck, done, spent = Random(), 0, 0.0
    while spent < 1:
        world, seed = planner.world(rng), rng.getrandbits(32)
        for trial in live:
            state = world.copy()
            state.apply(trial.step)
            luck.seed(seed)
            chances = _outcome(planner, state, luck)
            scores = state.scores
            trial.chances.append(chances)
            trial.scores.append(scores)
            lead = scores[seat] - sum(scores) / len(scores)
            trial.merits.append(chances[seat] + CHANCE_PER_VP * lead)
        done += len(live)
        spent = meter(done)
        keep = _field_size(len(trials), spent)
        if keep < len(live) and len(live[0].merits) >= FEWEST_WORLDS:
            ranked = sorted(live, key=_Trial.merit, reverse=True)
            live = ranked[:keep] + [trial for trial in ranked[keep:] if trial.step == include]
    best = max(live, key=_Trial.merit)
    options = [_option(trial, best, seat, world.scores) for trial in trials]
    step = _mix(live, best, planner.mixing, rng)
    options.sort(key=lambda option: (option.chance, option.step == best.step), reverse=True)
    return Advice(step, tuple(options))


def forecast(planner: Planner[S], meter: Meter, rng: Random) -> tuple[float, ...]:
    """Every seat's chance to win, as the mean over imagined worlds."""
    found: list[Sequence[float]] = []
    while not found or meter(len(found)) < 1:
        found.append(_outcome(planner, planner.world(rng), rng))
    return tuple(_means(found))


def _outcome(planner: Planner[Any], state: S, rng: Random) -> Sequence[float]:
    planner.play_round(state, rng)
    return shares(state) if state.finished else planner.chances(state)


def _field_size(steps: int, spent: float) -> int:
    progress = min(1.0, max(0.0, (spent - FIRST_CUT) / (LAST_CUT - FIRST_CUT)))
    return ceil(steps * exp(progress * log(FINALISTS / steps)) - 1e-9)


def _mix(live: list[_Trial], best: _Trial, mixing: float, rng: Random) -> Decision:
    """Draw among the finalists: the nearer to the best, the likelier."""
    top = best.merit()
    # A point of winning chance is worth most, and is safest to give away, in an open game.
    chance = min(1.0, max(0.0, top))
    scale = mixing * 4 * chance * (1 - chance)
    if not scale:
        return best.step
    weights = [exp((trial.merit() - top) / scale) for trial in live]
    return rng.choices(live, weights)[0].step


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _option(trial: _Trial, best: _Trial, seat: int, scores: Sequence[int]) -> Option:
    count = len(trial.chances)
    own = [chances[seat] for chances in trial.chances]
    mean = sum(own) / count
    error = sqrt(sum((x - mean) ** 2 for x in own) / (count - 1) / count) if count > 1 else 0.5
    # A step that was dropped met only the first worlds. The best step shows how kind those were.
    overall = _means(best.chances)
    chance = mean + overall[seat] - _means(best.chances[:count])[seat]
    rival = max((other for other in range(len(scores)) if other != seat), key=overall.__getitem__)
    after = _means(trial.scores)
    return Option(
        step=trial.step,
        chance=min(1.0, max(0.0, chance)),
        error=error,
        simulations=count,
        gain=after[seat] - scores[seat],
        rival_gain=after[rival] - scores[rival],
    )
