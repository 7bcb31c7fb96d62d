"""How long a person waits in each round, at the default speeds, against three bots.

    QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.round_wait GAME LEVEL

It plays one whole game in the real app, taking a random step the moment that one is asked for,
and never skips an animation. So all of a round's time is waiting.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tests.desktop.user import launched
from turncoat.desktop.startup.event_loop import application, run_in_qt
from turncoat.protocol.requests import Create


async def measure(game, level, home):
    rng, began = random.Random(1), {}
    async with launched(home, animation=1, pace=1) as user:
        model = user.app.table_model
        model.changed.connect(
            lambda: began.setdefault(user.frame.view.board.round, time.perf_counter())
        )
        create = Create(game=game, title=game, seats=(None, level, level, level), solo=True)
        await user.app.navigator.own.start_solo(create, 0)
        while not (table := await user.turn(120)).ending:
            if table.choices:
                model.take(rng.randrange(len(table.choices)))
            else:
                model.confirm()
        moments = [at for number, at in began.items() if number] + [time.perf_counter()]
    return [end - start for start, end in pairwise(moments)]


if __name__ == "__main__":
    os.environ.setdefault("TURNCOAT_INTERFACE", "127.0.0.1")
    application()
    with tempfile.TemporaryDirectory() as folder:
        waits = run_in_qt(measure(*sys.argv[1:3], Path(folder)))
    print(*sys.argv[1:3], "rounds:", *(f"{wait:.1f}" for wait in waits))
    print(f"mean {statistics.mean(waits):.1f} s, longest {max(waits):.1f} s")
