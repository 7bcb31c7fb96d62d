"""Marks the step that the strongest bot would take, and says why."""

import asyncio

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.assessment import Assessment
from turncoat.bots.base import DEFAULT_BUDGET, AnyView
from turncoat.bots.workers import Workers
from turncoat.desktop.language import tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Shell
from turncoat.desktop.study import worker_jobs
from turncoat.desktop.study.lesson import Lesson
from turncoat.desktop.table.table_model import TableModel
from turncoat.presentation import hint_text
from turncoat.presentation.common_text import sentences

SHOWN = 3


class Candidate(Data, frozen=True):
    text: str
    figure: str
    marked: bool


class HintData(Data, frozen=True):
    reason: str
    """Why no hint can be had now, if that is so."""
    open: bool = False
    heading: str = ""
    """What the candidates' figures are. Empty while the search runs."""
    candidates: tuple[Candidate, ...] = ()
    why: hint_text.Explanation = hint_text.Explanation("", [], "")
    remark: str = ""


class Hint(Model):
    seconds = DEFAULT_BUDGET.seconds

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        table_model: TableModel,
        live: LiveTable,
        workers: Workers,
        fair_play: FairPlay,
        lesson: Lesson,
    ) -> None:
        super().__init__(engine)
        self._shell, self._table_model, self._live, self._workers = (
            shell,
            table_model,
            live,
            workers,
        )
        self._fair_play, self._lesson = fair_play, lesson
        self._decision: str | None = None
        """What the hint is for. It outlasts the steps of rivals who decide at the same time."""
        self._search: asyncio.Task[None] | None = None
        self.assessment: Assessment | None = None
        self._marked = 0
        table_model.changed.connect(self._update)
        live.updated.connect(self._update)
        live.closed.connect(self._update)

    def describe(self) -> HintData:
        if not (self.assessment and self._table_model.snapshot):
            return HintData(self._reason(), open=self._decision is not None)
        frame, found = self._table_model.snapshot.frame, self.assessment
        decided = found.decided
        candidates = tuple(
            Candidate(
                text=hint_text.step_name(frame, step),
                figure=hint_text.figure(frame.tr, outcome, decided=decided),
                marked=index == self._marked,
            )
            for index, (step, outcome) in enumerate(list(found.outcomes.items())[:SHOWN])
        )
        if comparison := found.against_next_best():
            why, remark = (
                hint_text.explain(frame, comparison),
                hint_text.remark(frame.tr, comparison),
            )
        else:
            why = hint_text.explain_only_step(frame, found.step)
            remark = tr("You have no other choice.") if len(frame.view.legal) == 1 else ""
        heading = hint_text.figure_heading(frame, decided=decided)
        return HintData("", True, heading, candidates, why, remark)

    def _reason(self) -> str:
        asked = self._table_model.snapshot and self._table_model.snapshot.frame.view.legal
        return self._why_not_allowed() or (
            "" if asked else tr("You have nothing to decide just now.")
        )

    def _why_not_allowed(self) -> str:
        table, snapshot = self._live.table, self._table_model.snapshot
        if table and snapshot and snapshot.secrets == "hidden" and table.room.options.hints:
            return tr("A hint needs your cards on the screen.")
        if not (table and snapshot) or (snapshot.frame.seat is None and snapshot.secrets == "own"):
            return tr("Hints are for those who have a seat.")
        if snapshot.guided:
            return tr("The lesson shows you what to do.")
        if self._lesson.script:
            return tr("You play the lesson’s last round unaided.")
        if not (table.room.solo or table.room.options.hints):
            return tr("This table does not allow hints.")
        return ""

    @Slot()
    def ask(self) -> None:
        if not self._reason() and not self._decision:
            self._fair_play.before_hint(self._begin)

    def _begin(self) -> None:
        table, snapshot = self._live.table, self._table_model.snapshot
        if table and snapshot and not self._reason() and not self._decision:
            self._decision = snapshot.decision
            self._search = self._shell.spawn(self._search_advice(snapshot.frame.view))
            self.refresh()

    async def _search_advice(self, view: AnyView) -> None:
        try:
            self.assessment = await worker_jobs.assess(self._workers, view, self.seconds)
        except Exception:
            self.drop()
            raise
        self.mark(0)
        hint = self.describe()
        self._shell.announced.emit(sentences(hint.candidates[0].text, hint.why.text))

    @Slot(int)
    def mark(self, index: int) -> None:
        """Point at one of the candidates on the table."""
        if self.assessment:
            self._marked = index
            self._table_model.mark(list(self.assessment.outcomes)[index])
        self.refresh()

    @Slot()
    def drop(self) -> None:
        if self._search:
            self._search.cancel()
        shown = self.assessment is not None
        self._decision = self._search = self.assessment = None
        if shown:
            self._table_model.mark(None)
        self.refresh()

    def _update(self) -> None:
        """The legal steps are withheld while news of a rival plays, and the hint stays."""
        table, snapshot = self._live.table, self._table_model.snapshot
        same = table and snapshot and snapshot.decision == self._decision
        if (
            same
            and snapshot
            and not self._why_not_allowed()
            and (snapshot.frame.view.legal or snapshot.playing)
        ):
            self.mark(self._marked)
        else:
            self.drop()
