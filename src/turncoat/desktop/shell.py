"""The current screen, the dialogs and toasts over it, and the background tasks."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QJSEngine

from turncoat.desktop.language import language, tr, word
from turncoat.desktop.model import Data, Model
from turncoat.presentation.bidi import without_isolates
from turncoat.problems import Problem

Screen = Literal["home", "games", "lobby", "table", "shared"]


class Question(Data, frozen=True):
    """A dialog. The last button is the default, and Escape gives no answer."""

    title: str
    text: str
    buttons: tuple[str, ...]
    cancel: bool = True
    password: bool = False
    """Whether it has a field for a password."""
    name: str | None = None
    """If it has a field for a name: what that holds at first."""
    risky: bool = False
    """Whether Cancel, and not the last button, has the focus."""


class DialogAnswer(Data, frozen=True):
    button: int
    text: str


class ShellData(Data, frozen=True):
    screen: Screen
    question: Question | None
    busy: str
    busy_detail: str


class Shell(Model):
    toasted = Signal(str)
    """A short message, such as why a request was refused."""
    copied = Signal()
    announced = Signal(str)
    """A sentence for screen readers."""
    attentionRequested = Signal()
    """The window should ask for attention, unless it is in front."""
    openRequested = Signal(str)
    """From QML: a file or a link was chosen, or dropped on the window."""
    quitRequested = Signal()
    """From QML: the person wants to close the window."""

    def __init__(self, engine: QJSEngine) -> None:
        super().__init__(engine)
        self.screen: Screen = "home"
        self._questions: list[tuple[Question, asyncio.Future[DialogAnswer | None]]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._navigation: asyncio.Task[None] | None = None
        self._busy = ("", "")
        self._warned: set[str] = set()
        self._warnings: list[Problem] = []
        self._warning = False

    def describe(self) -> ShellData:
        question = self._questions[0][0] if self._questions else None
        return ShellData(self.screen, question, *self._busy)

    def go(self, screen: Screen) -> None:
        self.screen = screen
        self.refresh()

    @Slot()
    def showHome(self) -> None:
        self.go("home")

    @Slot()
    def showGames(self) -> None:
        self.go("games")

    # Questions

    async def ask(self, question: Question) -> DialogAnswer | None:
        """Show a dialog, after any that is open, and wait for its answer."""
        entry = (question, asyncio.get_running_loop().create_future())
        self._questions.append(entry)
        self.refresh()
        try:
            answer: DialogAnswer | None = await entry[1]
        finally:
            self._questions.remove(entry)
            self.refresh()
        return answer

    async def confirm(self, title: str, text: str, action: str) -> bool:
        return await self.ask(Question(title, text, (action,), risky=True)) is not None

    async def inform(self, title: str, text: str) -> None:
        await self.ask(Question(title, text, (tr("OK"),), cancel=False))

    def warn(self, problem: Problem) -> None:
        """Report a lasting problem, such as a full disk, but only once."""
        if str(problem) not in self._warned:
            self._warned.add(str(problem))
            self._warnings.append(problem)
            if self._warning:
                self.show_warnings()

    def show_warnings(self) -> None:
        """Those of the start wait for this, as a dialog needs the event loop."""
        self._warning = True
        while self._warnings:
            self.spawn(self.inform(tr("Please note"), word(self._warnings.pop(0))))

    @Slot(int, str)
    def answer(self, button: int, text: str) -> None:
        """Answer the open question. A button below 0 is Cancel."""
        if self._questions and not (future := self._questions[0][1]).done():
            future.set_result(DialogAnswer(button, text) if button >= 0 else None)

    @Slot(result=float)
    def now(self) -> float:
        """Milliseconds on the clock of all deadlines, which setting the date does not move."""
        return 1000 * time.monotonic()

    @Slot(int, result=str)
    def duration(self, seconds: int) -> str:
        return language().duration(seconds)

    @Slot(str)
    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(without_isolates(text))
        self.copied.emit()

    @Slot(QObject, str, result=QObject)
    def findItem(self, parent: QObject, name: str) -> QObject | None:
        """The newest of that `objectName`. QML has no way of its own into Qt's file dialog."""
        return next(reversed(list(parent.findChildren(QObject, name))), None)

    # Background tasks

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work beside the window. A `Problem` is shown, and any other error is a crash."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Problem):
            self.spawn(self.inform(tr("That did not work"), word(error)))
        elif error:
            raise error

    def navigate(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work that leads to another screen. It cancels any earlier such work."""
        self.cancelNavigation()
        self._navigation = self.spawn(work)
        self._navigation.add_done_callback(self._end_navigation)

    def _end_navigation(self, task: asyncio.Task[None]) -> None:
        if task is self._navigation:
            self.set_busy("")

    def superseded(self) -> bool:
        """Whether the navigation that calls this was cancelled by another, or by the app's end."""
        return asyncio.current_task() is not self._navigation

    def set_busy(self, text: str, detail: str = "") -> None:
        """Say what the navigation is waiting for."""
        self._busy = text, detail
        self.refresh()

    @Slot()
    def cancelNavigation(self) -> None:
        if self._navigation:
            self._navigation.cancel()
        self.set_busy("")

    async def close(self) -> None:
        self._navigation = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
