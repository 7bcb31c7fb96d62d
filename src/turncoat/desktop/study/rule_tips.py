"""Explains a rule that the lesson left out, once, when it first arises in a real game."""

import asyncio

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.desktop.model import Data, Model
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Shell
from turncoat.desktop.study.lesson import Lesson
from turncoat.desktop.table.table_model import TableModel
from turncoat.games import Record, replay
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.common_text import sentences
from turncoat.presentation.presenter import Frame, RuleTip
from turncoat.problems import Problem

ROUNDS_SHOWN = 2
"""A tip that nobody dismisses goes once the round's number has risen by this much."""


class TipData(Data, frozen=True):
    title: str
    text: str


class RuleTips(Model):
    """One at a time. Those that arise meanwhile wait, even if their occasion passes."""

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        table_model: TableModel,
        live: LiveTable,
        lesson: Lesson,
        progress: LearningProgress,
    ) -> None:
        super().__init__(engine)
        self._shell, self._table_model, self._lesson = shell, table_model, lesson
        self._progress = progress
        self._queue: dict[str, RuleTip] = {}
        self._lifted = False
        self._game = ""
        self._round = self._shown_in_round = 0
        table_model.changed.connect(self._collect)
        live.closed.connect(self._clear)

    def describe(self) -> TipData | None:
        return next((TipData(tip.title, tip.text) for tip in self._queue.values()), None)

    @Slot()
    def dismiss(self) -> None:
        self._queue = dict(list(self._queue.items())[1:])
        self._show()

    async def rebuild(self, game_list: GameList) -> None:
        """After damage to the progress: a rule that arose in a finished game has been explained."""
        if not self._progress.damaged:
            return
        for entry in list(game_list.entries.values()):
            if entry.finished and entry.seat is not None and entry.game in PRESENTERS:
                try:
                    record = await game_list.record(entry)
                    keys = await asyncio.to_thread(_tips_of, record, entry.seat)
                    self._progress.add("tips", *keys)
                except Problem as problem:
                    self._shell.warn(problem)

    def _collect(self) -> None:
        snapshot = self._table_model.snapshot
        was_lifted, self._lifted = self._lifted, bool(snapshot and snapshot.secrets == "lifted")
        if was_lifted and not self._lifted:
            self._clear()  # A tip may have arisen from someone's cards.
        same_game = snapshot and snapshot.live and snapshot.frame.view.game == self._game
        if self._queue and not same_game:
            self._clear()
        if not snapshot or not snapshot.live or snapshot.frame.seat is None or self._lesson.script:
            return
        game, self._round = snapshot.frame.view.game, snapshot.frame.view.board.round
        self._game = game
        if self._queue and self._round >= self._shown_in_round + ROUNDS_SHOWN:
            del self._queue[next(iter(self._queue))]
        for tip in PRESENTERS[game].tips(snapshot.frame):
            if (key := _key(game, tip)) in self._queue or key not in self._progress.now.tips:
                self._queue[key] = tip
        self._show()

    def _show(self) -> None:
        key = next(iter(self._queue), None)
        if key and key not in self._progress.now.tips:
            self._progress.add("tips", key)
            self._shown_in_round = self._round
            self._shell.announced.emit(sentences(self._queue[key].title, self._queue[key].text))
        self.refresh()

    def _clear(self) -> None:
        self._queue = {}
        self.refresh()


def _key(game: str, tip: RuleTip) -> str:
    return f"{game}/{tip.id}"


def _tips_of(record: Record, seat: int) -> list[str]:
    frame = Frame(replay(record).view(seat), tuple(player.name for player in record.players))
    return [_key(record.game, tip) for tip in PRESENTERS[record.game].tips(frame)]
