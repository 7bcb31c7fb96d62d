"""Errors that nobody expected go to a file, and the person is told where that is."""

import asyncio
import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

from turncoat.desktop.language import tr
from turncoat.desktop.shell import Shell

MAX_LOG_BYTES = 1024 * 1024

_log = logging.getLogger("turncoat")


class _Teller(logging.Handler):
    """Shows one dialog at a time, since a fault may repeat with every frame."""

    def __init__(self, shell: Shell, file: Path) -> None:
        super().__init__(logging.ERROR)
        self._shell, self._file = shell, file
        self._loop = asyncio.get_running_loop()
        self._telling: asyncio.Task[None] | None = None

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        summary = f"{type(error).__name__}: {error}" if error else record.getMessage()
        self._loop.call_soon_threadsafe(self._tell, summary[:300])

    def _tell(self, summary: str) -> None:
        if self._telling and not self._telling.done():
            return
        where = tr("The details are in {file}.", file=self._file)
        text = "\n\n".join([tr("Turncoat has met an error. Your games are safe."), summary, where])
        self._telling = self._shell.spawn(self._shell.tell(tr("Something went wrong"), text))


@contextmanager
def reporting(shell: Shell, file: Path) -> Iterator[None]:
    """asyncio and the embedded server log their errors. The hooks make slots and threads do so."""
    writer = RotatingFileHandler(file, "a", MAX_LOG_BYTES, 1, encoding="utf-8", delay=True)
    writer.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    writer.setLevel(logging.WARNING)
    handlers = [writer, _Teller(shell, file)]
    hooks = sys.excepthook, threading.excepthook
    sys.excepthook = lambda _, error, __: _log.error("Unexpected error", exc_info=error)
    threading.excepthook = lambda args: _log.error("Unexpected error", exc_info=args.exc_value)
    for handler in handlers:
        logging.root.addHandler(handler)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = hooks
        for handler in handlers:
            logging.root.removeHandler(handler)
            handler.close()
