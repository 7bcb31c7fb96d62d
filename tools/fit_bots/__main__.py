"""Fits the weights by which `hard` plays one game, and writes them to resources/bots/.

It needs the dependency group `fitting`, and takes about seven minutes on one core.
"""

import argparse
import gc
import re
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import numpy as np

from tools.fit_bots.selfplay import Samples, SelfPlay
from tools.fit_bots.solve import Floats, improve, predict, worth
from turncoat.assets import asset
from turncoat.bots.model import Model, Style, stage

# How likely `hard` takes a stranger to play in each style.
PRIORS = {"sharp": 0.25, "loose": 0.25, "steady": 0.25, "naive": 0.15, "erratic": 0.1}
LOOSENESS = 0.35
# The winning chance that one point of the sharp style's rating stands for.
HEAT = 0.003
# Games to imitate `normal` and `easy` from, and in each generation to try steps and to judge from.
GAMES = {"traitor": (400, 400, 1800), "court": (150, 220, 1100)}
GENERATIONS = 4

Weights = dict[str, Floats]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_bots", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--effort", type=float, default=1.0, help="a factor on the games played")
    parser.add_argument("--output", type=Path, help="default: the file that Turncoat reads")
    options = parser.parse_args()
    gc.set_threshold(20_000, 50, 100)
    model = fit(options.game, options.effort)
    text = msgspec.json.format(msgspec.json.encode(model), indent=1).decode()
    compact = re.sub(r"\[[^\[\]{}]*\]", lambda numbers: "".join(numbers[0].split()), text)
    output = options.output or asset("resources", "bots", f"{options.game}.json")
    output.write_text(compact + "\n", encoding="utf-8", newline="\n")


def fit(game: str, effort: float) -> Model:
    play = SelfPlay(game, Random(f"fitting/{game}"))
    imitated, tried, judged = (max(1, round(games * effort)) for games in GAMES[game])
    # Zeros, more of them than a position has features, stand in until there is a judgement.
    judgement = {players: np.zeros(100 * len(stage(1))) for players in play.game.player_counts}
    styles: dict[str, Weights] = {"steady": {}, "naive": {}}
    for (name, kind), samples in play.imitations(_model({}, judgement), imitated).items():
        styles[name][kind], loss = predict(samples, ridge=0.3)
        print(f"{name}, {kind}: {len(samples)} decisions, log loss {loss:.3f}", flush=True)
    sharp = styles["sharp"] = {kind: 0.5 * weights for kind, weights in styles["steady"].items()}
    trials: deque[Samples] = deque(maxlen=3)
    positions: deque[Samples] = deque(maxlen=2)
    for generation in range(GENERATIONS + 1):
        last = generation == GENERATIONS
        positions.append(play.positions(_model(styles, judgement), judged * (3 if last else 1)))
        for players, samples in _merged(positions).items():
            judgement[players], loss = predict(samples, ridge=2.0)
            print(f"{players} players: {len(samples)} positions, log loss {loss:.3f}", flush=True)
        if last:
            break
        trials.append(play.trials(_model(styles, judgement), tried))
        for kind, samples in _merged(trials).items():
            steady, fresh = styles["steady"][kind], trials[-1][kind] or samples
            edge = worth(fresh, sharp[kind]) - worth(fresh, steady)
            print(f"sharp, {kind}: {edge:+.4f} a decision over steady, on new games", flush=True)
            sharp[kind] = improve(samples, sharp[kind], 0.3 * steady, HEAT, ridge=15.0)
    return _model(styles, judgement)


def _merged(batches: Iterable[Samples]) -> Samples:
    merged: dict[Any, list[Any]] = {}
    for batch in batches:
        for key, samples in batch.items():
            merged.setdefault(key, []).extend(samples)
    return merged


def _model(styles: dict[str, Weights], judgement: dict[int, Floats]) -> Model:
    if sharp := styles.get("sharp"):
        styles = styles | {
            "loose": {kind: LOOSENESS * weights for kind, weights in sharp.items()},
            "erratic": {kind: np.zeros_like(weights) for kind, weights in sharp.items()},
        }
    return Model(
        format=1,
        styles=tuple(
            Style(name, prior, {k: tuple(w.round(3).tolist()) for k, w in styles[name].items()})
            for name, prior in PRIORS.items()
            if name in styles
        ),
        judgement={
            players: tuple(map(tuple, weights.round(4).reshape(-1, len(stage(1))).tolist()))
            for players, weights in judgement.items()
        },
    )


if __name__ == "__main__":
    main()
