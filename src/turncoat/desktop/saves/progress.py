"""What the player has learnt and solved, and the file that keeps it."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from turncoat.desktop.shell import Shell
from turncoat.files import read_versioned, write_whole
from turncoat.problems import Problem, Reason

FORMAT = 1
MAX_BYTES = 1024 * 1024


class ProgressFault(Reason):
    PROGRESS_SET_ASIDE = (
        "Your progress in lessons and puzzles could not be read ({detail}), and starts afresh."
        " The file is kept as {file}."
    )
    PROGRESS_NEWER = "{file} is from a newer Turncoat, so progress lasts only until you quit."


class ProgressFile(msgspec.Struct, frozen=True):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)]
    lessons: tuple[str, ...] = ()
    """The games whose lesson was played to its end."""
    puzzles: tuple[str, ...] = ()
    """The ids of those that were solved."""
    tips: tuple[str, ...] = ()
    """Those that were shown, as `game/id`."""


class LearningProgress(QObject):
    changed = Signal()

    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__()
        self._shell, self._path = shell, path
        self.now = ProgressFile(FORMAT)
        self._writable, self.damaged = True, False
        newer, damaged = ProgressFault.PROGRESS_NEWER, ProgressFault.PROGRESS_SET_ASIDE
        try:
            if os.path.lexists(path):
                self.now = read_versioned(path, ProgressFile, FORMAT, MAX_BYTES, newer, damaged)
        except Problem as problem:
            self._writable = self.damaged = problem.reason is damaged
            shell.warn(problem)

    def add(self, kind: Literal["lessons", "puzzles", "tips"], *keys: str) -> None:
        old = getattr(self.now, kind)
        if set(keys) <= set(old):
            return
        self.now = replace(self.now, **{kind: tuple(dict.fromkeys((*old, *keys)))})
        self.changed.emit()
        try:
            if self._writable:
                write_whole(self._path, msgspec.json.format(msgspec.json.encode(self.now)) + b"\n")
        except Problem as problem:
            self._shell.warn(problem)
