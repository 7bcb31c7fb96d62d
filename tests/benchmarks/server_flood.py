"""Honest tables beside a flood of each request in turn, in its costliest legal forms. Linux only.

The floods whose names begin with `phone-` come in through the gateway for browsers.

The server has its default limits, one core and 300 MB of address space. The flood comes from a
process that shares the other core with the honest clients and yields to them. All is on loopback.
"""

import argparse
import asyncio
import os
import resource
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections import defaultdict
from itertools import count

import psutil

from tests.benchmarks.phone_flooder import PHONE_KINDS
from tests.benchmarks.server_crowd import RNG, Table
from tests.benchmarks.server_flooder import FORMS, KINDS
from tests.benchmarks.server_load import GAME_STEPS, Crowd, lift_file_limit
from tests.server.process import serving

MEMORY_BYTES = 300_000_000
P99_MS, WORST_MS = 100, 500


def summary(delays) -> tuple[float, float, float]:
    ordered = sorted(delays)
    return ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100], ordered[-1]


def line(name, delays, more="") -> str:
    figures = "median {:5.1f} ms  p99 {:5.1f} ms  worst {:5.1f} ms".format(*summary(delays))
    return f"{name:18}{len(delays):6} steps  {figures}  {more}"


async def flood(port, kind, form, number, options) -> str:
    arguments = port, kind, form, number, options.seconds, options.connections, options.addresses
    module = "phone_flooder" if kind in PHONE_KINDS else "server_flooder"
    command = sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)
    flooder = await asyncio.create_subprocess_exec(*command, stdout=PIPE)
    try:
        async with asyncio.timeout(options.seconds + 60):
            report, _ = await flooder.communicate()
    finally:
        if flooder.returncode is None:
            flooder.kill()
    assert flooder.returncode == 0
    return report.decode().strip()


async def measure(server, options) -> bool:
    async def play(table):
        """A step that is late delays the next, so its wait counts for that one too."""
        for due in count(time.perf_counter() + RNG.random()):
            late = max(0.0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            began_in = phase
            took = await table.step()
            delays[began_in].append((late + took) * 1000)
            if phase is None:
                return

    crowd, sources = Crowd(server, server.port, 0), (f"127.1.0.{n}" for n in range(1, 255))
    await crowd.grow(options.tables, lambda faults: Table(faults, next(sources)), GAME_STEPS)
    delays, phase = defaultdict(list), "no flood"
    players = [asyncio.create_task(play(table)) for table in crowd.tables]
    await asyncio.sleep(3)
    print(line(phase, delays[phase]), flush=True)
    floods = [(kind, form) for kind in options.only for form in options.forms]
    for number, (kind, form) in enumerate(floods):
        phase, began, cpu = f"{kind}, {form}", time.perf_counter(), crowd.cpu_seconds()
        report = await flood(server.port, kind, form, number, options)
        busy = (crowd.cpu_seconds() - cpu) / (time.perf_counter() - began)
        print(line(phase, delays[phase], f"CPU {busy:4.0%}  {report}"), flush=True)
    phase = None
    async with asyncio.timeout(30):
        await asyncio.gather(*players)
    assert not crowd.faults, crowd.faults[:3]
    flooded = [delay for name, each in delays.items() if name != "no flood" for delay in each]
    workers = len(psutil.Process(server.pid).children())
    print(
        line("all floods", flooded, f"{crowd.peak_megabytes():.0f} MB, {workers} child processes")
    )
    crowd.close()
    _, p99, worst = summary(flooded)
    return p99 <= P99_MS and worst < WORST_MS


async def run(options, core) -> bool:
    def confine():
        os.sched_setaffinity(0, {core})
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))

    with tempfile.TemporaryDirectory() as data:
        async with serving(data, "--phones", 0, preexec_fn=confine) as server:
            return await measure(server, options)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    kinds = [*KINDS, *PHONE_KINDS]
    add("--only", nargs="+", choices=kinds, default=kinds, metavar="REQUEST")
    add("--forms", nargs="+", choices=FORMS, default=FORMS)
    add("--seconds", type=float, default=2, help="for each request and form")
    add("--tables", type=int, choices=range(1, 255), default=100, metavar="N", help="honest ones")
    add("--connections", type=int, choices=range(4, 51), default=50, metavar="N")
    add("--addresses", type=int, default=50, help="from which the flood comes")
    options = parser.parse_args()
    lift_file_limit()
    servers, clients, *_ = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {clients})
    return int(not asyncio.run(run(options, servers)))


if __name__ == "__main__":
    sys.exit(main())
