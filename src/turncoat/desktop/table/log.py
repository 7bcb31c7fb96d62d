"""The log: the game's events in plain sentences, with the table talk between them."""

from collections.abc import Sequence
from heapq import merge
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)

from turncoat.desktop.presenter import AnyFrame, AnyPresenter, Sentence

_ROLES = dict(enumerate(Sentence.__struct_fields__, Qt.ItemDataRole.UserRole))
_ROOT = QModelIndex()

Talk = Sequence[tuple[int, Sentence]]
"""Lines of talk in order, each with the number of events that came before it."""


def compose(presenter: AnyPresenter, frame: AnyFrame, talk: Talk) -> list[Sentence]:
    told = (
        (count, sentence)
        for count, event in enumerate(frame.view.events, 1)
        if (sentence := presenter.sentence(frame, event))
    )
    return [sentence for _, sentence in merge(told, talk, key=lambda line: line[0])]


class Log(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Sentence] = []

    def show(self, lines: list[Sentence]) -> None:
        """Change only the rows that differ, so that a reader who has scrolled stays in place."""
        pairs = enumerate(zip(self.lines, lines, strict=False))
        same = next((row for row, (old, new) in pairs if old != new), None)
        same = min(len(self.lines), len(lines)) if same is None else same
        if same < len(self.lines):
            self.beginRemoveRows(_ROOT, same, len(self.lines) - 1)
            del self.lines[same:]
            self.endRemoveRows()
        if same < len(lines):
            self.beginInsertRows(_ROOT, same, len(lines) - 1)
            self.lines = lines
            self.endInsertRows()

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return len(self.lines)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in _ROLES.items()}

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return getattr(self.lines[index.row()], _ROLES[role]) if role in _ROLES else None
