"""Feeds the table screen from a puzzle, and judges the step that is taken."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.assessment import Comparison
from turncoat.bots.base import DEFAULT_BUDGET, AnyView
from turncoat.bots.characters import character_named
from turncoat.bots.workers import Workers
from turncoat.desktop.language import language, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.navigation.navigator import Navigator
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.study import worker_jobs
from turncoat.desktop.study.analysis import is_clear
from turncoat.desktop.study.puzzle_list import PuzzleList
from turncoat.desktop.table.table_model import Snapshot, TableModel
from turncoat.games import Decision, Event, replay
from turncoat.presentation import hint_text
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.common_text import sentences
from turncoat.presentation.playback import Playback
from turncoat.presentation.presenter import AnyFrame, Frame, Prompt
from turncoat.presentation.puzzles import Puzzle, grade_name
from turncoat.protocol.constants import MAX_NAME
from turncoat.protocol.text import plain_line

Stage = Literal["asking", "checking", "wrong", "shown", "solved"]
"""`shown` is for a solution that was asked for."""


class PuzzleData(Data, frozen=True):
    title: str
    grade: str
    status: str
    own: bool
    wrong: bool
    solved: bool
    verdict: hint_text.Verdict | None
    """Once it is solved, or the solution is shown."""
    has_next: bool


@dataclass
class PuzzleAttempt:
    puzzle: Puzzle
    number: int
    comparison: Comparison
    view: AnyView
    playback: Playback
    stage: Stage = "asking"
    answer: Decision | None = None
    taken: bool = False
    """Whether the table has gone on from the puzzle's position."""


class PuzzleTable(Model):
    seconds = DEFAULT_BUDGET.seconds
    opened = Signal()

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        table_model: TableModel,
        navigator: Navigator,
        puzzle_list: PuzzleList,
        progress: LearningProgress,
        workers: Workers,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._table_model = shell, settings, table_model
        self._navigator, self._list, self._progress = navigator, puzzle_list, progress
        self._workers = workers
        self.attempt: PuzzleAttempt | None = None
        self._check: asyncio.Task[None] | None = None
        navigator.tableCleared.connect(self.close)

    def describe(self) -> PuzzleData | None:
        if not (attempt := self.attempt):
            return None
        over = attempt.stage in ("shown", "solved")
        return PuzzleData(
            title=tr("Puzzle {number}", number=attempt.number),
            grade=grade_name(language(), attempt.puzzle.grade),
            status=self._status(attempt),
            own=attempt.puzzle.grade == "own",
            wrong=attempt.stage == "wrong",
            solved=attempt.stage == "solved",
            verdict=hint_text.verdict(self._frame(attempt), attempt.comparison) if over else None,
            has_next=self._list.next_unsolved(attempt.puzzle) is not None,
        )

    def _status(self, attempt: PuzzleAttempt) -> str:
        step = hint_text.step_name(self._frame(attempt), attempt.answer) if attempt.answer else ""
        match attempt.stage:
            case "checking":
                return tr("Checking “{step}”…", step=step)
            case "wrong":
                return tr("There is a better step than “{step}”. Try again.", step=step)
            case "shown":
                return tr("This is the best step.")
            case "solved" if attempt.answer != attempt.comparison.better:
                return tr("Solved! Your step is about as good as this one.")
            case "solved":
                return tr("Solved!")
        if attempt.puzzle.grade == "own":
            return tr("You went wrong here in a game of your own. Find a better step.")
        return tr("One step is clearly the best. Find it from what you know, and take it.")

    # Opening

    @Slot(str)
    def open(self, puzzle_id: str) -> None:
        for number, puzzle in enumerate(self._list.puzzles, 1):
            if puzzle.id == puzzle_id:
                self._navigator.switch_to(partial(self._begin, puzzle, number))

    @Slot()
    def next(self) -> None:
        if self.attempt and (puzzle := self._list.next_unsolved(self.attempt.puzzle)):
            self.open(puzzle.id)

    async def _begin(self, puzzle: Puzzle, number: int) -> None:
        comparison = puzzle.comparison()
        view = replay(puzzle.record).view(comparison.better.seat)
        playback = Playback(view, self._draw, lambda: self._settings.now.animation)
        self.attempt = PuzzleAttempt(puzzle, number, comparison, view, playback)
        self.opened.emit()
        self._table_model.attach(self)
        self._enter(self.attempt, "asking")
        self._shell.go("table")

    def close(self) -> None:
        self._stop_checking()
        if self.attempt:
            self.attempt.playback.stop()
            self.attempt = None
            self._table_model.detach(self)
            self.refresh()

    # Answering

    @Slot()
    def showSolution(self) -> None:
        if self.attempt and self.attempt.stage != "solved":
            self._stop_checking()
            self._enter(self.attempt, "shown")

    def take(self, step: Decision) -> None:
        if not (attempt := self.attempt):
            return
        attempt.answer = step
        if attempt.stage == "shown":
            self._play(attempt, step)
        elif step == attempt.comparison.better:
            self._solve(attempt, step)
        elif attempt.puzzle.grade == "own" and step != attempt.comparison.worse:
            self._enter(attempt, "checking")
            self._check = self._shell.spawn(self._judge(attempt, step))
        else:
            self._enter(attempt, "wrong")

    async def _judge(self, attempt: PuzzleAttempt, step: Decision) -> None:
        """A mistake of the player's own can have several cures, so a search weighs this one."""
        better = attempt.comparison.better
        view = replace(attempt.view, legal=(better, step))
        try:
            assessment = await worker_jobs.assess(self._workers, view, self.seconds, step)
        except Exception:
            self._enter(attempt, "asking")
            raise
        if better in assessment.outcomes and is_clear(assessment.against(step, better), errors=1):
            self._enter(attempt, "wrong")
        else:
            self._solve(attempt, step)

    def _stop_checking(self) -> None:
        if self._check:
            self._check.cancel()

    def _solve(self, attempt: PuzzleAttempt, step: Decision) -> None:
        self._progress.add("puzzles", attempt.puzzle.id)
        self._enter(attempt, "solved")
        self._play(attempt, step)

    def _play(self, attempt: PuzzleAttempt, step: Decision) -> None:
        attempt.taken = True
        moments = replay(attempt.puzzle.record).take(step)
        attempt.playback.push((moment.told(step.seat) for moment in moments), holding=True)

    def _enter(self, attempt: PuzzleAttempt, stage: Stage) -> None:
        attempt.stage = stage
        self.redraw()
        self.refresh()
        if data := self.describe():
            why = sentences(data.verdict.better.step, data.verdict.why.text) if data.verdict else ""
            self._shell.announced.emit(f"{data.status} {why}".strip())

    # The table screen

    def confirm(self) -> None:
        """A result stays on the table, since the puzzle ends there."""

    def skip(self) -> None:
        if self.attempt:
            self.attempt.playback.skip()

    def redraw(self) -> None:
        self._draw(())

    def _frame(self, attempt: PuzzleAttempt) -> AnyFrame:
        """At the puzzle's position."""
        seat, players = attempt.comparison.better.seat, attempt.puzzle.record.players
        names = [plain_line(player.name)[:MAX_NAME] for player in players]
        names[seat] = self._settings.name
        return Frame(attempt.view, tuple(names), (seat,), tr=language())

    def _draw(self, events: Sequence[Event]) -> None:
        if not (attempt := self.attempt):
            return
        frame, better = self._frame(attempt), attempt.comparison.better
        prompt, marked = PRESENTERS[frame.view.game].prompt(frame), None
        if attempt.taken or attempt.stage == "checking":
            view = replace(attempt.playback.view, legal=())
            frame = Frame(view, frame.names, holding=attempt.taken, tr=frame.tr)
            prompt = Prompt(self._status(attempt))
        elif attempt.stage == "shown":
            prompt, marked = (
                Prompt(self._status(attempt), hint_text.step_name(frame, better)),
                better,
            )
            view = replace(frame.view, legal=(better,))
            frame = Frame(view, frame.names, frame.waiting, tr=frame.tr)
        elif attempt.stage == "wrong":
            prompt = Prompt(tr("There is a better step. Try again."), prompt.headline)
        snapshot = Snapshot(
            frame=frame,
            notes=tuple(tr("You") if at == better.seat else "" for at in range(len(frame.names))),
            characters=tuple(
                None if at == better.seat else character_named(name)
                for at, name in enumerate(frame.names)
            ),
            playing=not attempt.playback.caught_up,
            prompt=prompt,
            live=False,
            marked=marked,
            guided=marked is not None,
        )
        self._table_model.show(snapshot, events)
