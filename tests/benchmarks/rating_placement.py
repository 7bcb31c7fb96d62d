"""How near ten rated games place a bot of known level.

    python -m tests.benchmarks.rating_placement [GAME ...] [--levels 1 2] [--runs 10] [--seconds S]

The bot starts as a newcomer. The app's own code picks its rivals and rates it, and every game is
really played, by the arena.
"""

import argparse
import time
from random import Random
from statistics import mean

from turncoat.bots.arena import Contest, Entrant, play
from turncoat.bots.base import DEFAULT_BUDGET, Budget
from turncoat.bots.characters import CHARACTERS
from turncoat.desktop.rating.skill import after_game, even_rivals, first_skill, level_of
from turncoat.games import GAMES

RATED_GAMES = 10


def placed(game, level, run, budget):
    """The level that its rating stands for in the end, and the highest that it has met."""
    rng, skill, highest = Random(f"{game}/{level}/{run}"), first_skill(game), 0
    count = GAMES[game].player_counts[-1] - 1
    for _ in range(RATED_GAMES):
        levels, characters = even_rivals(game, skill, count), rng.sample(list(CHARACTERS), count)
        names = [f"level{level}", *map("level{}/{}".format, levels, characters)]
        contest = Contest(game, tuple(Entrant(name, budget) for name in names), rng.getrandbits(32))
        scores = play(contest, 0).scores
        places = [1 + sum(other > score for other in scores) for score in scores]
        skill, highest = after_game(game, skill, levels, places), max(highest, *levels)
    return level_of(game, skill), highest


def within(errors):
    near = sum(abs(error) <= 1 for error in errors)
    rounded = sum(abs(error) < 1.5 for error in errors)
    return f"{near} of {len(errors)} within 100 points, {rounded} if rounded to a level"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--levels", nargs="+", type=int, default=range(1, 11))
    parser.add_argument("--runs", type=int, default=10, help="for each level")
    parser.add_argument("--seconds", type=float, default=DEFAULT_BUDGET.seconds)
    options = parser.parse_args()
    budget = Budget(options.seconds, clock="cpu")
    for game in options.games:
        everything = []
        for level in options.levels:
            began = time.process_time()
            runs = [placed(game, level, run, budget) for run in range(options.runs)]
            errors = [found - level for found, _ in runs]
            everything += errors
            print(
                f"{game} level {level}: {within(errors)}; mean error {100 * mean(errors):+.0f}; "
                f"rivals up to level {max(highest for _, highest in runs)}; "
                f"{time.process_time() - began:.0f} s",
                flush=True,
            )
        print(f"{game}: {within(everything)}", flush=True)


if __name__ == "__main__":
    main()
