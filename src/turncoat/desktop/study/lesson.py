"""A guided game on the real table: a page and a step at a time, and then one round unaided."""

from dataclasses import replace
from functools import partial

from msgspec import structs
from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.base import AnyView
from turncoat.bots.levels import LADDER
from turncoat.desktop.home.setup_model import TableForm
from turncoat.desktop.language import language, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.navigation.navigator import Navigator
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.study import worker_jobs
from turncoat.desktop.table.table_model import Snapshot, TableModel
from turncoat.games import Decision
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.common_text import sentences
from turncoat.presentation.lesson_script import LEARNER, LessonScript
from turncoat.presentation.presenter import Prompt
from turncoat.protocol.parts import Options
from turncoat.protocol.requests import Create, Enter

RIVAL_LEVEL = LADDER[0]


class LessonData(Data, frozen=True):
    active: bool = False
    title: str = ""
    text: str = ""
    page: int = 0
    pages: int = 1
    reading: bool = False
    """Whether the table waits for “Go on”."""
    parting: str = ""


class Lesson(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        embedded: EmbeddedServer,
        live: LiveTable,
        table_model: TableModel,
        game_list: GameList,
        navigator: Navigator,
        progress: LearningProgress,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings = shell, settings
        self._embedded, self._live, self._table_model = embedded, live, table_model
        self._game_list, self._navigator, self._progress = game_list, navigator, progress
        self.script: LessonScript | None = None
        self._unread: dict[str, int] = {}
        """By match, the first page that has not been dismissed with “Go on”."""
        self._now = LessonData()
        navigator.tableCleared.connect(self._end)

    def describe(self) -> LessonData:
        return self._now

    @Slot(str)
    def begin(self, game: str) -> None:
        self._settings.update(met=tuple({*self._settings.now.met, game}))
        self._navigator.switch_to(lambda: self._open(LessonScript(PRESENTERS[game])))

    async def _open(self, script: LessonScript) -> None:
        self.script = script
        create = Create(
            game=script.game.name,
            title=tr("Lesson"),
            seats=(None, *[RIVAL_LEVEL] * (script.players - 1)),
            components=script.components,
            options=Options(pace=self._settings.now.pace),
            solo=True,
        )
        server = await self._embedded.server()
        table = server.open_table(
            create, chance=script.chance, bots=partial(self._rival_step, script), stored=False
        )
        self._game_list.exclude(table)
        await self._navigator.own.start_solo(Enter(table), LEARNER)

    async def _rival_step(self, script: LessonScript, view: AnyView, level: str) -> Decision:
        return script.task(view) or await worker_jobs.choose(self._embedded.workers, view, level)

    def _end(self) -> None:
        self.script, self._now = None, LessonData()
        self.refresh()

    @Slot()
    def goOn(self) -> None:
        if self._now.reading and self._live.table:
            self._unread[self._live.table.room.match] = self._now.page + 1
            self._table_model.redraw()

    @Slot()
    def playForReal(self) -> None:
        if self.script:
            game = self.script.game
            setup = TableForm(game.name, (RIVAL_LEVEL,) * (game.player_counts[-1] - 1))
            create = setup.request(self._settings, solo=True)
            self._navigator.switch_to(lambda: self._navigator.own.start_solo(create, LEARNER))

    def guide(self, snapshot: Snapshot) -> Snapshot:
        """The live table as the lesson shows it, or unchanged outside a lesson."""
        if not (self.script and self._live.table):
            return snapshot
        unread = self._unread.get(self._live.table.room.match, 0)
        frame, pages = snapshot.frame, self.script.pages(language(), snapshot.frame.names)
        here = self.script.pages_at(len(frame.view.events), settled=snapshot.settled)
        number = min(max(unread, here[0]), here[-1])
        page, reading = pages[number], number < here[-1]
        if number != self._now.page or not self._now.active:
            self._shell.announced.emit(sentences(page.title, page.text))
        parting = self.script.parting(language())
        self._now = LessonData(True, page.title, page.text, number, len(pages), reading, parting)
        if frame.view.board.finished:
            self._progress.add("lessons", frame.view.game)
        self.refresh()
        if len(frame.view.events) >= self.script.free_from and not reading:
            return snapshot

        step, prompt = None if reading else self.script.task(frame.view), snapshot.prompt
        if reading:
            prompt = prompt or Prompt(tr("Read the lesson at the right, then click Go on."))
        elif step:
            prompt = Prompt(page.task, page.how)
        if frame.view.legal and not step:  # There is more to read, or a rival comes first.
            frame = replace(frame, waiting=tuple(s for s in frame.waiting if s != LEARNER))
        view = structs.replace(frame.view, legal=(step,) if step else ())
        frame = replace(frame, view=view)
        return replace(snapshot, frame=frame, prompt=prompt, marked=step, guided=True)
