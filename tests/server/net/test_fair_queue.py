"""The order in which work runs. Each job says what it has cost, so nothing is timed."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.server.harness import eventually
from turncoat.server import limits
from turncoat.server.limits import Limits
from turncoat.server.net import fair_queue
from turncoat.server.net.fair_queue import FairQueue, Usage


class Jobs:
    def __init__(self):
        self.now, self.cpu, self.order, self.usages = 0.0, 0.0, [], {}
        self.queue = FairQueue(Limits(), lambda: self.cpu)

    def submit(self, name, seconds=0.0, *, turns=1, sends=0, estimate=0.0):
        """The name is an address's letter and a connection's number."""
        left = iter([estimate] * (turns - 1))

        def job():
            self.order.append(name)
            self.cpu += seconds
            self.queue.count_bytes(sends)
            return next(left, None)

        self.queue.submit(name[0], self.usages.setdefault(name, Usage()), job, estimate)

    async def run(self):
        await asyncio.sleep(0)
        order, self.order = self.order, []
        return " ".join(order)


@pytest.fixture
def jobs(monkeypatch):
    jobs = Jobs()
    for module in fair_queue, limits:
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: jobs.now))
    return jobs


async def test_light_work_takes_turns_in_the_order_of_arrival(jobs):
    jobs.submit("a1", 0.001, turns=3)
    jobs.submit("b1", 0.001, turns=2)
    assert await jobs.run() == "a1 b1 a1 b1 a1"


async def test_an_address_gains_nothing_from_more_connections(jobs):
    for name in "a1", "a2", "a3":
        jobs.submit(name, 0.3)
    jobs.submit("b1", 0.11, turns=5)
    assert await jobs.run() == "a1 b1 b1 b1 a2 b1 b1 a3"


@pytest.mark.parametrize("cost", [{"seconds": 0.05}, {"sends": 5_000_000}])
@pytest.mark.parametrize("other", ["b1", "a2"])
async def test_time_and_bytes_are_charged_until_they_fade(jobs, cost, other):
    jobs.submit("a1", **cost)
    await jobs.run()
    for jobs.now, order in (1, f"{other} a1"), (60, f"a1 {other}"):
        jobs.submit("a1")
        jobs.submit(other)
        assert await jobs.run() == order


async def test_costly_work_of_newcomers_waits_behind_a_player(jobs):
    jobs.submit("a1", 0.05)
    await jobs.run()
    jobs.submit("b1", estimate=0.1)
    jobs.submit("a1")
    assert await jobs.run() == "a1 b1"


async def test_past_its_addresss_bytes_a_connection_is_held_and_its_neighbour_is_not(jobs):
    jobs.submit("a1", sends=64 * 4 * 64 * 1024)
    await jobs.run()
    jobs.submit("a1", sends=1000, turns=2)
    jobs.submit("a2", turns=2)
    assert await jobs.run() == "a2 a2 a1"
    jobs.now = 1
    await eventually(lambda: jobs.order == ["a1"])
