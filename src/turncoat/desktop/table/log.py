"""The log and the chat as list models."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QPersistentModelIndex,
    QSortFilterProxyModel,
    Qt,
    Slot,
)

from turncoat.presentation.game_log import GameLog, Talk
from turncoat.presentation.presenter import AnyFrame, AnyPresenter, Sentence
from turncoat.protocol.parts import Predecessor

_ROLES = dict(enumerate(Sentence.__struct_fields__, Qt.ItemDataRole.UserRole))
_ROOT = QModelIndex()


class Log(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Sentence] = []
        self._game_log = GameLog()

    def show(
        self,
        presenter: AnyPresenter,
        frame: AnyFrame,
        talk: Talk,
        predecessors: Sequence[Predecessor] = (),
    ) -> None:
        self._set_lines(self._game_log.lines(presenter, frame, talk, predecessors))

    def _set_lines(self, lines: list[Sentence]) -> None:
        """Change only the rows that differ, so that a reader who has scrolled stays in place."""
        shared = min(len(self.lines), len(lines))
        if self.lines[:shared] == lines[:shared]:
            self._splice(shared, len(self.lines), lines[shared:])
            return
        changes = SequenceMatcher(None, self.lines, lines).get_opcodes()
        for kind, start, end, new_start, new_end in reversed(changes):
            if kind != "equal":
                self._splice(start, end, lines[new_start:new_end])

    def _splice(self, start: int, end: int, lines: list[Sentence]) -> None:
        if reworded := min(end - start, len(lines)):
            self.lines[start : start + reworded] = lines[:reworded]
            self.dataChanged.emit(self.index(start), self.index(start + reworded - 1))
            start, lines = start + reworded, lines[reworded:]
        if start < end:
            self.beginRemoveRows(_ROOT, start, end - 1)
            del self.lines[start:end]
            self.endRemoveRows()
        if lines:
            self.beginInsertRows(_ROOT, start, start + len(lines) - 1)
            self.lines[start:start] = lines
            self.endInsertRows()

    @Slot(result=str)
    def plainText(self) -> str:
        return _plain_text(self.lines)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return len(self.lines)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in _ROLES.items()}

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return getattr(self.lines[index.row()], _ROLES[role]) if role in _ROLES else None


class Chat(QSortFilterProxyModel):
    """What people have said, without the events that soon push it out of sight."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self.setSourceModel(log)
        self.setFilterRole(next(role for role, name in _ROLES.items() if name == "kind"))
        self.setFilterFixedString("chat")

    @Slot(result=str)
    def plainText(self) -> str:
        return _plain_text([line for line in self._log.lines if line.kind == "chat"])


def line_text(line: Sentence) -> str:
    return f"{line.speaker}: {line.text}" if line.speaker else line.text


def _plain_text(lines: Sequence[Sentence]) -> str:
    return "\n".join(map(line_text, lines))
