"""A pool of processes in which bots think, so that an event loop never waits for them.

`ProcessPoolExecutor` cannot cancel one job, and is of no more use once one process has died. Here
each job has a thread that starts, watches and, if need be, kills the process that runs it.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from turncoat.bots.interrupt import interruptible
from turncoat.problems import Problem, Reason

T = TypeVar("T")

_START_SECONDS = 60.0
_WATCH_SECONDS = 0.02
"""How often each side looks whether a job has been cancelled."""
_CANCEL = b""


class WorkerFault(Reason):
    WORKER_DIED = "The process in which bots think has ended unexpectedly."
    WORKER_HUNG = "The process in which bots think has not answered in time."


class WorkerFailed(Problem):
    """A job's process died or hung. The next job gets a new one."""


class Workers:
    """Runs up to `count` jobs at once. Processes start when they are first needed."""

    def __init__(self, count: int | None = None) -> None:
        # One more than the cores, so that a short job need not wait behind long ones.
        self.count = count or min(os.cpu_count() or 1, 4) + 1
        self._threads = ThreadPoolExecutor(self.count, thread_name_prefix="worker")
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()
        self._warming: list[Future[Any]] = []
        self._closed = False

    async def run(self, function: Callable[..., T], *args: Any, timeout: float) -> T:  # noqa: ASYNC109
        """Return or raise what `function(*args)` does in a worker, or raise `WorkerFailed`.

        `timeout` counts from when a worker takes the job. Cancelling ends a search's budget,
        which frees that worker and keeps its process.
        """
        abandoned = threading.Event()
        job = self._threads.submit(self._work_once_warm, (function, args), timeout, abandoned)
        try:
            result: T = await asyncio.wrap_future(job)
        finally:
            abandoned.set()
        return result

    def warm(self) -> None:
        """Start a worker and load the bots in the background, ahead of the first job."""
        if not (self._all or self._warming or self._closed):
            job = (_load_bots, ()), _START_SECONDS, threading.Event()
            self._warming = [self._threads.submit(self._work, *job)]

    def close(self) -> None:
        """End every worker at once."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            idle, self._idle = self._idle, []
            for worker in self._all:
                worker.process.kill()
        for worker in idle:
            self._discard(worker)

    def _work_once_warm(self, call: object, timeout: float, abandoned: threading.Event) -> Any:
        """A second process would be ready no sooner than the one that is starting."""
        wait(self._warming)
        return self._work(call, timeout, abandoned)

    def _work(self, call: object, timeout: float, abandoned: threading.Event) -> Any:
        job = pickle.dumps(call)
        worker = self._take()
        try:
            answer = worker.ask(job, timeout, abandoned)
        except WorkerFailed:
            self._discard(worker)
            raise
        with self._lock:
            self._idle.append(worker)
        succeeded, value = pickle.loads(answer)
        if not succeeded:
            raise value
        return value

    def _take(self) -> "_Worker":
        with self._lock:
            worker = self._idle.pop() if self._idle else None
        if worker and worker.process.is_alive():
            return worker
        if worker:
            self._discard(worker)
            return self._take()
        worker = _Worker()
        with self._lock:
            self._all.add(worker)
            if self._closed:
                worker.process.kill()
        return worker

    def _discard(self, worker: "_Worker") -> None:
        with self._lock:
            self._all.discard(worker)
        worker.process.kill()
        worker.process.join()
        worker.pipe.close()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        with suppress(OSError):  # From here, so that its start does not slow this process either.
            _lower_priority(self.process)
        self._ready = False

    def ask(self, job: bytes, timeout: float, abandoned: threading.Event) -> bytes:
        try:
            if not self._ready:
                self._receive(_START_SECONDS, None)
                self._ready = True
            self.pipe.send_bytes(job)
            return self._receive(timeout, abandoned)
        except (EOFError, OSError):
            raise WorkerFailed(WorkerFault.WORKER_DIED) from None

    def _receive(self, timeout: float, abandoned: threading.Event | None) -> bytes:
        deadline = time.monotonic() + timeout
        while not self.pipe.poll(_WATCH_SECONDS):
            if time.monotonic() > deadline:
                raise WorkerFailed(WorkerFault.WORKER_HUNG)
            if abandoned and abandoned.is_set():
                abandoned = None
                self.pipe.send_bytes(_CANCEL)
        return self.pipe.recv_bytes()


def _serve(pipe: Any) -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send_bytes(b"")
        while True:
            if (job := pipe.recv_bytes()) != _CANCEL:
                with interruptible(_cancellation(pipe)):
                    pipe.send_bytes(_answer(job))


def _cancellation(pipe: Any) -> Callable[[], bool]:
    """While a job runs, nothing but `_CANCEL` can come. Looking for it takes a system call."""
    looked, found = time.monotonic(), False

    def check() -> bool:
        nonlocal looked, found
        if not found and time.monotonic() > looked + _WATCH_SECONDS:
            looked, found = time.monotonic(), pipe.poll()
        return found

    return check


def _answer(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((True, function(*args)))
    except MemoryError:
        os._exit(1)
    except Exception as error:
        import traceback

        error.add_note("In the worker:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((False, error))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _lower_priority(process: BaseProcess) -> None:
    if sys.platform == "win32":
        import ctypes

        handle, below_normal = ctypes.c_void_p(process.sentinel), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(handle, below_normal)
    elif process.pid:
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + 10)


def _load_bots() -> None:
    import_module("turncoat.bots.catalog")
