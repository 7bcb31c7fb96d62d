"""The CPU time in which the stage takes in a moment of the Court at a table of nine members.

That is the presenter, the log and QML's bindings. Painting is part of `tests.benchmarks.app`.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.desktop.court.positions import frame_of, show, sit, turns
from tests.desktop.user import launched
from turncoat.desktop.main import application, run_in_qt

TARGET_MS = 15
GAMES = 10


async def measure(home):
    times = []
    async with launched(home) as user:
        match, step = next(turns(0))
        await sit(user, match, step.seat)
        for seed in range(GAMES):
            for match, _ in turns(seed):
                frame = frame_of(match, 0)
                began = time.thread_time()
                show(user, frame)
                if match.state.round == 6 and len(match.state.movers()) < 4:
                    times.append(1000 * (time.thread_time() - began))
                await asyncio.sleep(0.005)
    return times


def main() -> int:
    application()
    with tempfile.TemporaryDirectory() as folder:
        times = run_in_qt(measure(Path(folder)))
    high = statistics.quantiles(times, n=20)[-1]
    print(
        f"{len(times)} refreshes: median {statistics.median(times):.1f} ms,"
        f" 95% under {high:.1f} ms, longest {max(times):.1f} ms (target {TARGET_MS} ms)"
    )
    return int(high > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
