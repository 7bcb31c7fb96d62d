"""The app's speed, beside an empty Qt Quick Controls window in the same run.

    xvfb-run -s "-noreset -screen 0 1600x1000x24" python -m tests.benchmarks.app [--command PROGRAM]

Both use the same renderer: the software one, unless QT_QUICK_BACKEND names another. The start is
read from Qt's own log of frames, so it can be taken of a packaged app too.
The rest is measured inside a process that plays against `level10` bots, by mouse, at normal speed.
"""

import argparse
import asyncio
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

EMPTY = """
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
app = QGuiApplication([])
engine = QQmlApplicationEngine()
engine.loadData(b'''import QtQuick.Controls
ApplicationWindow { width: 1440; height: 900; visible: true }''')
app.exec()
"""
FRAME_LOG = {
    "QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true;turncoat.start=true",
    "QT_FORCE_STDERR_LOGGING": "1",
}
QUIET_SECONDS = 1.0
"""The screen has stopped changing when there has been no frame for this long."""


async def start(command, home, ready="frame rendered"):
    """The seconds from starting a command to its first frame, its last, and the last `ready`."""
    environment = os.environ | FRAME_LOG | {"TURNCOAT_HOME": home}
    began, frames, patience = time.perf_counter(), [], 30.0
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, stderr=subprocess.PIPE
    )
    try:
        with suppress(TimeoutError):
            while line := (await asyncio.wait_for(process.stderr.readline(), patience)).lower():
                if b"frame rendered" in line:
                    frames.append(time.perf_counter() - began)
                if ready.encode() in line:
                    patience, was_ready = QUIET_SECONDS, time.perf_counter() - began
        if patience != QUIET_SECONDS:
            raise RuntimeError(f"{command} never logged “{ready}”")
        return frames[0], frames[-1], was_ready
    finally:
        process.terminate()
        await process.communicate()


async def starts(app, count):
    empty = [sys.executable, "-c", EMPTY]
    with tempfile.TemporaryDirectory() as home:
        runs = [
            (*await start(empty, home), *await start(app, home, "window answers"))
            for _ in range(count + 1)
        ]
    # The first run fills Qt's cache of compiled QML, as the first start after installing does.
    print(f"very first start: {runs[0][-2] * 1000:.0f} ms")
    _, bare, _, first, finished, answers = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"empty window: {bare * 1000:.0f} ms")
    print(f"first frame: {first * 1000:.0f} ms, {first / bare:.2f}×")
    print(f"finished home screen: {finished * 1000:.0f} ms, {finished / bare:.2f}×")
    print(f"clicks are answered from: {answers * 1000:.0f} ms, {answers / bare:.2f}×")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--command", help="the app to start, if not the one in this checkout")
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--games", nargs="*", default=["traitor", "court"])
    options = parser.parse_args()
    os.environ.setdefault("TURNCOAT_INTERFACE", "127.0.0.1")
    os.environ.setdefault("QT_QUICK_BACKEND", "software")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    app = shlex.split(options.command) if options.command else [sys.executable, "-m", "turncoat"]

    if options.starts:
        asyncio.run(starts(app, options.starts))

    for game in options.games:
        table = [sys.executable, "-m", "tests.benchmarks.app_table", game]
        seen = json.loads(subprocess.run(table, stdout=subprocess.PIPE, check=True).stdout)
        memory, clicks = seen["memory"], sorted(seen["clicks"])
        print(
            f"{game}:\n"
            f"  all processes, as proportional set size: at most {memory / 2**20:.0f} MiB\n"
            f"  click to frame: median {statistics.median(clicks) * 1000:.0f} ms, "
            f"95% {clicks[len(clicks) * 95 // 100] * 1000:.0f} ms, "
            f"99% {clicks[len(clicks) * 99 // 100] * 1000:.0f} ms, "
            f"worst {clicks[-1] * 1000:.0f} ms of {len(clicks)}, "
            f"{seen['unanswered']} of them with no frame in a second\n"
            f"  longest stall while bots think: {seen['stall'] * 1000:.0f} ms\n"
            f"  CPU while waiting, workers included: {seen['idle']:.2%}"
        )


if __name__ == "__main__":
    main()
