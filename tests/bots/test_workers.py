import asyncio
import operator
import os
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from tests.server.harness import eventually
from turncoat.bots.workers import WorkerFailed, Workers


@pytest.fixture
def workers():
    pool = Workers(1)
    yield pool
    pool.close()


def has_ended(pid, seconds=20) -> bool:
    deadline = time.monotonic() + seconds
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.01)
    except psutil.NoSuchProcess:
        pass
    return True


async def test_a_worker_starts_late_and_serves_job_after_job(workers):
    before = set(psutil.Process().children())
    assert Workers(4).count == 4
    assert set(psutil.Process().children()) <= before
    pid = await workers.run(os.getpid, timeout=30)
    with pytest.raises(ZeroDivisionError):
        await workers.run(operator.truediv, 1, 0, timeout=30)
    assert await workers.run(os.getpid, timeout=30) == pid != os.getpid()
    if sys.platform != "win32":
        assert psutil.Process(pid).nice() == min(19, psutil.Process().nice() + 10)


async def test_a_warm_worker_has_the_bots_and_not_qt(workers):
    workers.warm()
    loaded = await workers.run(eval, "list(__import__('sys').modules)", timeout=30)
    assert "turncoat.bots.catalog" in loaded
    assert "PySide6" not in loaded


async def test_a_job_waits_for_the_worker_that_is_warming_up():
    with closing(Workers(2)) as workers:
        workers.warm()
        assert await workers.run(
            eval, "'turncoat.bots.catalog' in __import__('sys').modules", timeout=30
        )


@pytest.mark.parametrize(
    ("job", "seconds", "code"),
    [((os._exit, 3), 30, "worker-died"), ((time.sleep, 999), 0.1, "worker-hung")],
)
async def test_a_worker_that_fails_is_replaced(workers, job, seconds, code):
    pid = await workers.run(os.getpid, timeout=30)
    with pytest.raises(WorkerFailed) as failure:
        await workers.run(*job, timeout=seconds)
    assert failure.value.code == code
    assert has_ended(pid)
    assert await workers.run(abs, -2, timeout=30) == 2


SEARCH = """
from turncoat.bots.base import Budget
spent = Budget(seconds=999).start()
started.touch()
while spent(0) < 1:
    pass
"""


async def test_cancelling_a_search_frees_the_worker_and_keeps_its_process(workers, tmp_path):
    pid = await workers.run(os.getpid, timeout=30)
    for number in range(3):
        started = tmp_path / str(number)
        job = asyncio.create_task(workers.run(exec, SEARCH, {"started": started}, timeout=999))
        await eventually(started.exists)
        job.cancel()
        assert await workers.run(os.getpid, timeout=30) == pid


async def test_close_ends_a_busy_worker(workers, tmp_path):
    pid, started = await workers.run(os.getpid, timeout=30), tmp_path / "started"
    job = asyncio.create_task(workers.run(exec, SEARCH, {"started": started}, timeout=999))
    await eventually(started.exists)
    workers.close()
    with pytest.raises(WorkerFailed):
        await job
    assert has_ended(pid)


PARENT = """
import asyncio, os
from turncoat.bots.workers import Workers
async def main():
    workers = Workers(1)
    print(await workers.run(os.getpid, timeout=60), flush=True)
    await workers.run(exec, "print('busy', flush=True)\\nwhile True: pass", timeout=60)
asyncio.run(main())
"""


def test_a_busy_worker_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert parent.stdout.readline().strip() == b"busy"
        parent.kill()
        assert has_ended(pid)
