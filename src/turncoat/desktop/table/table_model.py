"""What the table screen draws, whether the game is live or replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine, QJSValue

from turncoat.desktop.language import language, listed, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.shell import Shell
from turncoat.desktop.table.log import Log, line_text
from turncoat.games.base import Board, Decision, Event
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.common_text import round_text
from turncoat.presentation.game_log import Talk
from turncoat.presentation.presenter import (
    AnyFrame,
    AnyPresenter,
    Phases,
    Prompt,
    Section,
    Sentence,
)
from turncoat.presentation.table_text import Ending, ending, latest_text
from turncoat.protocol.parts import Predecessor

ANSWER_WAIT_MS = 40
"""A near server answers a step sooner than this, and the table is then drawn once, not twice."""

Secrets = Literal["own", "hidden", "lifted", "shared"]
"""Whose are on screen: the only person's, nobody's behind the curtain, those of whoever has lifted
it, or nobody's on the shared screen."""


class Driver(Protocol):
    """The live table or a replay: it supplies the snapshots, and handles the input."""

    def take(self, step: Decision) -> None: ...
    def confirm(self) -> None: ...
    def skip(self) -> None: ...
    def redraw(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A frame, and what its driver adds to it."""

    frame: AnyFrame
    notes: tuple[str, ...]
    """For each seat, a word on who sits there."""
    characters: tuple[str | None, ...] = ()
    """For each seat, the id of the character that plays it."""
    talk: Talk = ()
    predecessors: tuple[Predecessor, ...] = ()
    playing: bool = False
    """Whether more events are about to follow."""
    prompt: Prompt | None = None
    """Replaces the game's own."""
    live: bool = True
    """A replay calls nobody to the table, and has no final screen."""
    settled: bool = True
    """False until the last result has been confirmed."""
    marked: Decision | None = None
    """A step to point at."""
    just_sent: bool = False
    """Whether the viewer's step has this moment gone to the server."""
    guided: bool = False
    """Whether a lesson has narrowed the legal steps."""
    local_seats: tuple[int, ...] = ()
    """Of the people at this computer for whom the table waits, whoever the viewer is."""
    decision: str | None = None
    """The id of the live decision that is the viewer's to take."""
    secrets: Secrets = "own"


class SeatData(Data, frozen=True):
    name: str
    note: str
    score: int
    moving: bool
    own: bool


class LegalStep(Data, frozen=True):
    """A legal step. QML enables what it finds here, and passes `index` to `take`."""

    index: int
    step: Decision
    text: str
    preview: Data | None


class TableData(Data, frozen=True):
    game: str
    title: str
    round: str
    last_round: bool
    """Whether the game ends with this round at the latest."""
    phases: Phases
    seat: int
    """-1 for a viewer without one."""
    seats: list[SeatData]
    scene: Data | None
    choices: list[LegalStep]
    marked: LegalStep | None
    """The step that a hint or a lesson points at."""
    prompt: Prompt
    guided: bool
    playing: bool
    must_confirm: bool
    ending: Ending | None


class Rules(Data, frozen=True):
    title: str
    sections: list[Section]


class TableModel(Model):
    happened = Signal(QJSValue)
    """An event has just been shown, for the animations that bindings cannot give."""
    lastRoundBegan = Signal()
    sounded = Signal(str)

    def __init__(self, engine: QJSEngine, shell: Shell, log: Log) -> None:
        super().__init__(engine)
        self._shell, self._log = shell, log
        self._drivers: list[Driver] = []
        self.snapshot: Snapshot | None = None
        self._marked: Decision | None = None
        self._untold = 0
        """How many of the latest events a screen reader has yet to be told."""

    def attach(self, driver: Driver) -> None:
        """From now on, what is done on the table goes to this driver, until it is detached."""
        self._drivers = [*(other for other in self._drivers if other is not driver), driver]

    def detach(self, driver: Driver) -> None:
        self._drivers = [other for other in self._drivers if other is not driver]
        self._untold = 0

    @property
    def driver(self) -> Driver | None:
        """The one attached last. A replay can lie on top of the live table."""
        return self._drivers[-1] if self._drivers else None

    def redraw(self) -> None:
        if self.driver:
            self.driver.redraw()

    def show(self, snapshot: Snapshot, events: Sequence[Event] = ()) -> None:
        """`events` have just been reached, and are to be animated together."""
        before, self.snapshot = self.snapshot, snapshot
        frame = snapshot.frame
        if not before or before.frame.view != frame.view:
            self._marked = None
        presenter = PRESENTERS[frame.view.game]
        self._log.show(presenter, frame, snapshot.talk, snapshot.predecessors)
        if snapshot.just_sent:
            self.refresh_within(ANSWER_WAIT_MS)
        else:
            self.refresh()
        for event in events:
            self.happened.emit(self.to_js(event))
        fresh = events if events and not snapshot.live else _new_events(before, snapshot)
        self._announce(presenter, snapshot, fresh)
        if fresh and before and _is_last_round(frame) and not _is_last_round(before.frame):
            self._shell.announced.emit(tr("The last round"))
            self.lastRoundBegan.emit()
        undone = before and len(frame.view.events) < len(before.frame.view.events)
        if _awaits_viewer(snapshot) and (undone or not (before and _awaits_viewer(before))):
            self._shell.announced.emit(_prompt(presenter, snapshot).headline)
            self._shell.attentionRequested.emit()
            goes_on = fresh and getattr(fresh[0], "seat", None) == frame.seat
            if not frame.confirming and not goes_on and (frame.view.legal or snapshot.local_seats):
                self.sounded.emit("turn")
        elif before and before.secrets != snapshot.secrets == "lifted":
            self._shell.announced.emit(_prompt(presenter, snapshot).headline)

    def mark(self, step: Decision | None) -> None:
        self._marked = step
        self.refresh()

    def announce(self, sentence: Sentence) -> None:
        self._shell.announced.emit(line_text(sentence))

    def _announce(
        self, presenter: AnyPresenter, snapshot: Snapshot, fresh: Sequence[Event]
    ) -> None:
        """Events are told together, once played or skipped. Only the last sound plays."""
        self._untold += len(fresh)
        if self._untold and not (snapshot.live and snapshot.playing):
            events = snapshot.frame.view.events[-self._untold :] if snapshot.live else fresh
            self._untold = 0
            for _, sentence in presenter.log(snapshot.frame, events):
                self.announce(sentence)
        if sound := next(filter(None, map(presenter.sound, reversed(fresh))), None):
            self.sounded.emit(sound)

    def describe(self) -> TableData | None:
        if not self.snapshot:
            return None
        snapshot, frame = self.snapshot, self.snapshot.frame
        presenter, board = PRESENTERS[frame.view.game], frame.view.board
        choices = [
            LegalStep(index, step, presenter.describe(frame, step), presenter.preview(frame, step))
            for index, step in enumerate(frame.view.legal)
        ]
        over = snapshot.live and board.finished and snapshot.settled and not snapshot.playing
        return TableData(
            game=frame.view.game,
            title=presenter.about(language()).short_title,
            round=round_text(language(), board.round, board.rounds) if frame.view.events else "",
            last_round=_is_last_round(frame),
            phases=presenter.phases(frame),
            seat=-1 if frame.seat is None else frame.seat,
            seats=[
                SeatData(name, note, score, seat in frame.waiting, seat == frame.seat)
                for seat, (name, note, score) in enumerate(
                    zip(frame.names, snapshot.notes, board.scores, strict=True)
                )
            ],
            scene=presenter.scene(frame) if frame.view.events else None,
            choices=choices,
            marked=next((c for c in choices if c.step == (self._marked or snapshot.marked)), None),
            prompt=_prompt(presenter, snapshot),
            guided=snapshot.guided,
            playing=snapshot.playing,
            must_confirm=frame.confirming and _is_asked(snapshot),
            ending=ending(presenter, frame) if over else None,
        )

    @Slot(int)
    def take(self, index: int) -> None:
        legal = self.snapshot.frame.view.legal if self.snapshot else ()
        if index < len(legal):
            self.take_step(legal[index])

    def take_step(self, step: Decision) -> None:
        if self.driver:
            self.driver.take(step)

    @Slot()
    def confirm(self) -> None:
        if self.driver:
            self.driver.confirm()

    @Slot()
    def skip(self) -> None:
        if self.driver:
            self.driver.skip()

    @Slot(str, bool, result=QJSValue)
    def rules(self, game: str, at_table: bool) -> QJSValue:
        """The rules reference: with this table's numbers, or with the standard ones."""
        presenter = PRESENTERS[game]
        components: Any = presenter.game.standard
        if at_table and self.snapshot:
            components = self.snapshot.frame.view.components
        title = presenter.about(language()).title
        return self.to_js(Rules(title, presenter.rules(language(), components)))


def _new_events(before: Snapshot | None, snapshot: Snapshot) -> Sequence[Event]:
    """The events that a live game has added since it was last shown. A rejoining adds none."""
    old, new = before.frame.view.events if before else (), snapshot.frame.view.events
    goes_on = snapshot.live and 0 < len(old) < len(new) and old[-1] is new[len(old) - 1]
    return new[len(old) :] if goes_on else ()


def _is_last_round(frame: AnyFrame) -> bool:
    board: Board = frame.view.board
    return board.round == board.rounds and not board.finished


def _is_asked(snapshot: Snapshot) -> bool:
    frame = snapshot.frame
    return any(seat in frame.waiting for seat in (frame.seat, *snapshot.local_seats))


def _awaits_viewer(snapshot: Snapshot) -> bool:
    return snapshot.live and _is_asked(snapshot)


def _prompt(presenter: AnyPresenter, snapshot: Snapshot) -> Prompt:
    frame = snapshot.frame
    if snapshot.prompt:
        return snapshot.prompt
    if frame.waiting and not frame.confirming:
        prompt = presenter.prompt(frame)
        if snapshot.secrets == "own" or frame.seat is None or not frame.view.legal:
            return prompt
        return Prompt(f"{frame.names[frame.seat]} · {prompt.headline}", prompt.detail)
    latest = latest_text(presenter, frame, results_only=frame.confirming)
    if not frame.confirming:
        skippable = snapshot.playing and snapshot.secrets != "shared"
        return Prompt(latest, tr("Click the table to skip ahead.") if skippable else "")
    if _awaits_viewer(snapshot):
        return Prompt(tr("Click the result in the middle to go on."), latest)
    names = listed(frame.names[seat] for seat in frame.waiting)
    return Prompt(tr("Waiting for {names} to confirm the result.", names=names), latest)
