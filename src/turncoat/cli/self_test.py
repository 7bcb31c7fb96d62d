"""`turncoat self-test`: runs the real app on a temporary folder and on loopback."""

import argparse
import os
import tempfile
from pathlib import Path

from turncoat.cli import COMMANDS
from turncoat.cli.display import lacks_display, require_qt


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="turncoat self-test",
        description=COMMANDS["self-test"],
        epilog="It leaves your games and settings alone, and uses no network but loopback.",
    )
    parser.add_argument(
        "--offscreen", action="store_true", help="show no window (always so without a display)"
    )
    if parser.parse_args(arguments).offscreen or lacks_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    require_qt()

    with tempfile.TemporaryDirectory(prefix="turncoat-", ignore_cleanup_errors=True) as folder:
        os.environ["TURNCOAT_HOME"] = folder
        os.environ["TURNCOAT_INTERFACE"] = "127.0.0.1"
        os.environ["QML_DISK_CACHE_PATH"] = str(Path(folder, "qmlcache"))
        # Qt would keep what it writes there mapped, and Windows cannot delete a mapped file.
        os.environ["QML_DISK_CACHE"] = "aot,qmlc-read"
        from turncoat.desktop.selftest.runner import run

        return 0 if run(Path(folder)) else 1
