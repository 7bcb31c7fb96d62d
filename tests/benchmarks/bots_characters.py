"""Each character against three plain bots of its level: how often it follows its habit, and its
share of the wins, of which 25% is even.

The habit is counted at the decisions where the character likes some steps more than others, as
the mean liking of the step taken: 0% for the least liked, and 100% for the most. The plain bots
at the same table are the yardstick.
"""

import argparse
from statistics import fmean

from turncoat.bots.arena import Contest, Entrant, interval, run
from turncoat.bots.base import Budget
from turncoat.bots.catalog import GAME_AI
from turncoat.bots.characters import CHARACTERS
from turncoat.bots.levels import NAMES
from turncoat.games import GAMES, Decision

SEED = 9
TIMED = Budget(0.1, clock="cpu")


def likings(game, character, steps):
    """The seat and the liking, from 0 to 1, of each step at which the habit had a choice."""
    state, habit = GAMES[game].new_state(4), GAME_AI[game].habits[character]
    for step in steps:
        if isinstance(step, Decision) and (taken := habit(state, step)) is not None:
            offered = {habit(state, it) for it in state.legal(step.seat)} - {None}
            if len(offered) > 1:
                yield step.seat, (taken - min(offered)) / (max(offered) - min(offered))
        state.apply(step)


def measure(game, level, character, games, workers):
    entrants = (Entrant(f"{level}/{character}", TIMED), *[Entrant(level, TIMED)] * 3)
    wins, own, plain = 0.0, [], []
    for result in run(Contest(game, entrants, SEED, keeps_steps=True), range(games), workers):
        wins += result.shares[0]
        for seat, liking in likings(game, character, result.steps):
            (own if seat == result.number % 4 else plain).append(liking)
    low, high = interval(wins, games)
    return (
        f"{game} {level} {character:6}  habit {fmean(own):.0%} against {fmean(plain):.0%}"
        f"  wins {wins / games:.1%} ({low:.0%} to {high:.0%}) of {games} games"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", nargs="*", default=CHARACTERS)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--level", choices=NAMES, default="level4")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, help="default: all cores")
    options = parser.parse_args()
    for game in [options.game] if options.game else GAMES:
        for character in options.characters:
            print(
                measure(game, options.level, character, options.games, options.workers), flush=True
            )


if __name__ == "__main__":
    main()
