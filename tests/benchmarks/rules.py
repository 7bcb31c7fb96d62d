"""How many whole games of random play the rules alone get through in a second of CPU time."""

import argparse
import statistics
import sys
import time
from random import Random

from turncoat.games import GAMES

TARGETS = {"traitor": 1000, "court": 400}
RUNS = 5


def games_per_second(game, players: int, games: int, rng: Random) -> float:
    began = time.process_time()
    for _ in range(games):
        state = game.new_state(players)
        while not state.finished:
            movers = state.movers()
            state.apply(rng.choice(state.legal(movers[0])) if movers else state.roll(rng))
    return games / (time.process_time() - began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help=f"in each of {RUNS} runs")
    games = parser.parse_args().games
    missed = False
    for name, game in GAMES.items():
        for players in game.player_counts:
            rates = [games_per_second(game, players, games, Random(run)) for run in range(RUNS)]
            median = statistics.median(rates)
            missed |= median < TARGETS[name]
            print(
                f"{name}, {players} players: {median:.0f} games a second"
                f" ({min(rates):.0f} to {max(rates):.0f}; target {TARGETS[name]})"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
