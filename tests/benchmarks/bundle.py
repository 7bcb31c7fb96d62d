"""A packaged app's speed beside the source's, in alternating runs.

    xvfb-run -s "-screen 0 1600x1000x24" python -m tests.benchmarks.bundle PROGRAM

Run it with the Python that built the package. The bots play the same games on both sides, with a
fixed seed and number of simulations, and are compared by CPU time.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import tempfile

from tests.benchmarks.app import start
from turncoat.games import GAMES


def starts(commands, count):
    with tempfile.TemporaryDirectory() as home:
        for command in commands:
            one_start(command, home)  # Fills Qt's cache of compiled QML.
        runs = [[one_start(command, home) for command in commands] for _ in range(count)]
    for index, what in enumerate(["first frame", "home screen", "CPU for a start and an end"]):
        compare(what, [[side[index] for side in run] for run in runs])


def one_start(command, home):
    before = cpu_seconds()
    first, filled, _ = asyncio.run(start(command, home, "window answers"))
    return first, filled, cpu_seconds() - before


def arena(command, game):
    levels = ["hard"] * GAMES[game].player_counts[0]
    before = cpu_seconds()
    arguments = ["arena", game, *levels, "--games=1", "--simulations=400", "--json"]
    subprocess.run([*command, *arguments], check=True, capture_output=True)
    return cpu_seconds() - before


def cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def compare(what, pairs):
    source, package = (statistics.median(side) * 1000 for side in zip(*pairs, strict=True))
    print(f"{what}: source {source:.0f} ms, package {package:.0f} ms, {package / source:.2f}×")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", metavar="PROGRAM", help="the packaged turncoat")
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--games", type=int, default=3, help="of each kind, on each side")
    options = parser.parse_args()
    os.environ.setdefault("TURNCOAT_INTERFACE", "127.0.0.1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    commands = [sys.executable, "-m", "turncoat"], [options.program]
    if options.starts:
        starts(commands, options.starts)
    for game in GAMES if options.games else ():
        pairs = [[arena(command, game) for command in commands] for _ in range(options.games)]
        compare(f"CPU for a game of {game} between hard bots", pairs)


if __name__ == "__main__":
    main()
