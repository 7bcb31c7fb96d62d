"""Tables of four TLS connections that take a step a second, beside a bare relay. Linux only.

The server and its workers get one core, and the clients another.
"""

import argparse
import asyncio
import gc
import os
import resource
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.benchmarks.server_crowd import RNG, BotTable, RelayTable, Table
from tests.server.process import serving

USUAL_TABLES, SMOOTH_MS, MOST_MB = 500, 50, 300
GAME_STEPS = 150
"""Each new table first plays up to so many steps, so that games are at every stage."""
LIFTED = ("connections", "connections-per-address", "tables", "tables-per-address")


@dataclass
class Figures:
    tables: int
    rate: float
    median: float
    p99: float
    worst: float
    cpu: float
    megabytes: float
    own_cpu: float

    @property
    def holds(self) -> bool:
        return self.p99 <= SMOOTH_MS and self.rate >= 0.98 * self.tables

    def __str__(self):
        return (
            f"{self.tables:5} tables {self.rate:6.0f} steps/s  median {self.median:6.1f} ms"
            f"  p99 {self.p99:6.1f} ms  worst {self.worst:6.1f} ms  CPU {self.cpu:4.0%}"
            f" ({self.cpu / self.rate * 1000:.2f} ms a step)  {self.megabytes:4.0f} MB"
            f"  clients' CPU {self.own_cpu:4.0%}"
        )


class Crowd:
    def __init__(self, process, port, seconds):
        self.process, self.port, self.seconds = psutil.Process(process.pid), port, seconds
        self.tables, self.faults, self.sizes = [], [], []

    async def grow(self, count, make, steps=0):
        async def add(number):
            async with few_at_once:
                self.tables.append(table := make(self.faults))
                await table.open(self.port, number)
                for _ in range(RNG.randint(0, steps)):
                    await table.step()

        few_at_once = asyncio.Semaphore(8)
        await asyncio.gather(*map(add, range(len(self.tables), count)))

    async def measure(self) -> Figures:
        async def play(table):
            due = began + RNG.random()
            while due < end and time.perf_counter() < end:
                await asyncio.sleep(due - time.perf_counter())
                delays.append(await table.step() * 1000)
                self.sizes.append(table.size)
                due += 1

        gc.collect()
        gc.freeze()
        await asyncio.sleep(1)
        delays, began = [], time.perf_counter()
        end, cpu, own = began + self.seconds, self.cpu_seconds(), time.process_time()
        async with asyncio.timeout(self.seconds + 60):
            await asyncio.gather(*map(play, self.tables))
        assert not self.faults, self.faults[:3]
        delays.sort()
        return Figures(
            tables=len(self.tables),
            rate=len(delays) / self.seconds,
            median=delays[len(delays) // 2],
            p99=delays[len(delays) * 99 // 100],
            worst=delays[-1],
            cpu=(self.cpu_seconds() - cpu) / self.seconds,
            megabytes=self.peak_megabytes(),
            own_cpu=(time.process_time() - own) / self.seconds,
        )

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text("utf-8")
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def close(self):
        for table in self.tables:
            table.close()


async def beside_hard_bots(crowd, count) -> Figures:
    bots = Crowd(crowd.process, crowd.port, crowd.seconds)
    await bots.grow(count, BotTable)
    await asyncio.sleep(5)
    before = sum(table.wires[0].steps for table in bots.tables)
    figures = await crowd.measure()
    steps = sum(table.wires[0].steps for table in bots.tables) - before
    workers = sum(child.memory_info().rss for child in crowd.process.children()) / 1e6
    print(f"+ bots {figures}")
    print(f"       {count} tables of hard bots: {steps} steps; workers {workers:.0f} MB")
    assert not bots.faults, bots.faults[:3]
    bots.close()
    return figures


async def run(options, pin) -> bool:
    flags = [part for name in (*LIFTED, "lookups-per-second") for part in (f"--{name}", 18_000)]
    met = True
    with tempfile.TemporaryDirectory() as data:
        async with serving(data, *flags, preexec_fn=pin) as server:
            crowd = Crowd(server, server.port, options.seconds)
            for count in options.tables:
                await crowd.grow(count, Table, GAME_STEPS)
                figures = await crowd.measure()
                print(f"server {figures}", flush=True)
                if count == USUAL_TABLES:
                    met = figures.holds and figures.megabytes < MOST_MB
                    met &= (await beside_hard_bots(crowd, options.hard)).holds
                if not figures.holds and count > USUAL_TABLES:
                    break
            crowd.close()
    sizes = crowd.sizes
    print(f"a step's message has {sum(sizes) / len(sizes):.0f} bytes on average")
    relay = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.benchmarks.server_relay", stdout=PIPE, preexec_fn=pin
    )
    try:
        port = int((await relay.stdout.readline()).rpartition(b":")[2])
        crowd = Crowd(relay, port, options.seconds)
        for count in (count for count in options.tables if count <= USUAL_TABLES):
            await crowd.grow(count, lambda faults: RelayTable(faults, sizes))
            print(f"relay  {await crowd.measure()}", flush=True)
        crowd.close()
    finally:
        relay.kill()
        await relay.wait()
    return met


def lift_file_limit():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    loads = [50, *range(500, 4001, 125)]
    parser.add_argument("--tables", type=int, nargs="+", default=loads, help="until one fails")
    parser.add_argument("--seconds", type=int, default=30, help="for each load")
    parser.add_argument("--hard", type=int, default=50, help="tables of hard bots beside the 500")
    options = parser.parse_args()
    lift_file_limit()
    servers, clients, *_ = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {clients})
    return int(not asyncio.run(run(options, lambda: os.sched_setaffinity(0, {servers}))))


if __name__ == "__main__":
    sys.exit(main())
