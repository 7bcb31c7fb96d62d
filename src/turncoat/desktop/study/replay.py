"""Feeds the table screen from a record: step, scrub, change seats, and play on from anywhere."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.characters import character_named
from turncoat.bots.levels import is_level
from turncoat.client.chat_commands import DEFAULT_LEVEL
from turncoat.desktop.home.games_model import GamesModel
from turncoat.desktop.home.setup_model import default_title
from turncoat.desktop.language import language, tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.navigation.navigator import Navigator
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.study.table_news import TableBehind, TableNews
from turncoat.desktop.study.timeline import Timeline
from turncoat.desktop.table.table_model import Snapshot, TableModel
from turncoat.files import read_bounded
from turncoat.games import ALL, Decision, Event, Record, Viewer, read_record
from turncoat.games.records import MAX_RECORD_BYTES
from turncoat.presentation.common_text import bot_name
from turncoat.presentation.playback import Playback
from turncoat.presentation.presenter import Frame, Prompt
from turncoat.problems import Problem
from turncoat.protocol.constants import MAX_NAME
from turncoat.protocol.parts import Options
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.requests import Create
from turncoat.protocol.text import plain_line


@dataclass(frozen=True)
class Annotation:
    """What is said of a position, and the step to mark there."""

    prompt: Callable[[], Prompt]
    """Called for each drawing, since the language may change."""
    step: Decision


class ReplayData(Data, frozen=True):
    active: bool = False
    position: int = 0
    last: int = 0
    viewer: int = -1
    """A seat, or -1 for all cards open."""
    seat: int = 0
    names: tuple[str, ...] = ()
    fork_reason: str = ""
    """Why the game cannot go on from here, if that is so."""
    fork_text: str = ""
    table: TableBehind | None = None
    """Of the shared table that the viewer is still at, if any."""


class Replay(Model):
    opened = Signal()
    """Another record is on the table, or none."""
    moved = Signal()
    """Someone has asked for another position or another seat's view."""

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        table_model: TableModel,
        live: LiveTable,
        game_list: GameList,
        games: GamesModel,
        navigator: Navigator,
        fair_play: FairPlay,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._table_model = shell, settings, table_model
        self._game_list, self._games, self._navigator = game_list, games, navigator
        self._live, self._fair_play = live, fair_play
        self._key: str | None = None
        """Of the game in the list that is being replayed, if it is one."""
        self.timeline: Timeline | None = None
        self._playback: Playback | None = None
        self.position = 0
        self.seat = 0
        """Whose game it is: the seat last looked from."""
        self.own_seat: int | None = None
        """Where this person sat, if the game is one of theirs."""
        self._viewer: Viewer = 0
        self._peeked = False
        """Whether any other cards than the first seat's have been looked at."""
        self.names: tuple[str, ...] = ()
        self._annotations: dict[int, Annotation] = {}
        self._table_news: TableNews | None = None
        navigator.tableCleared.connect(self.close)

    def describe(self) -> ReplayData:
        if not self.timeline:
            return ReplayData()
        last = len(self.timeline.positions) - 1
        over = self.timeline.view(self.position, None).board.finished
        return ReplayData(
            active=True,
            position=self.position,
            last=last,
            viewer=-1 if self._viewer == ALL else self.seat,
            seat=self.seat,
            names=self.names,
            fork_reason=word(Problem(Refusal.RECORD_FINISHED)) if over else "",
            fork_text=tr("Play on as {name}, against bots.", name=self.names[self.seat]),
            table=self._table_news.describe() if self._table_news else None,
        )

    # Opening

    @Slot(str)
    def openGame(self, key: str) -> None:
        entry = self._game_list.entries[key]
        self._open(lambda: self._games.record(entry), entry.seat, key)

    @Slot(int)
    def openLatest(self, seat: int) -> None:
        """The game that has just ended at the table."""

        async def latest() -> Record:
            if not self._live.record:
                raise Problem(Refusal.NOT_FINISHED)
            return self._live.record

        self._open(latest, seat if seat >= 0 else None)

    def open_file(self, path: Path) -> None:
        async def read() -> Record:
            return read_record(read_bounded(path, MAX_RECORD_BYTES))

        self._open(read, None)

    def _open(
        self, source: Callable[[], Awaitable[Record]], seat: int | None, key: str | None = None
    ) -> None:
        """A record that is refused leaves the present table as it is. A shared one is not left."""

        async def load() -> None:
            timeline = Timeline(await source())
            if not self._live.table or self._live.table.room.solo:
                self._navigator.visit(lambda: self._begin(timeline, seat, key))
                return
            if not self._table_news:
                self._table_news = TableNews(
                    self._shell, self._live, self.refresh, self.backToTable
                )
            await self._begin(timeline, seat, key)

        self._shell.spawn(load())

    async def _begin(self, timeline: Timeline, seat: int | None, key: str | None) -> None:
        players = timeline.record.players
        people = (index for index, player in enumerate(players) if not player.bot)
        self.timeline, self._peeked, self._key = timeline, False, key
        self.own_seat = seat
        self._viewer = self.seat = next(people, 0) if seat is None else seat
        self.names = tuple(
            plain_line(player.name)[:MAX_NAME] or tr("Seat {number}", number=number)
            for number, player in enumerate(players, 1)
        )
        self._annotations = {}
        self._table_model.attach(self)
        self.goTo(len(timeline.positions) - 1)
        self.opened.emit()
        self._shell.go("table")

    @Slot()
    def backToTable(self) -> None:
        if self._table_news:
            self.close()
            self._table_model.redraw()

    def close(self) -> None:
        if self._table_news:
            self._table_news.close()
            self._table_news = None
        if self._playback:
            self._playback.stop()
        if self.timeline:
            self.timeline = self._playback = None
            self._table_model.detach(self)
            self.refresh()
            self.opened.emit()

    def annotate(self, annotations: dict[int, Annotation]) -> None:
        """By position. They replace any earlier ones."""
        self._annotations = annotations
        self.redraw()

    # Moving about

    @Slot(int)
    def goTo(self, position: int) -> None:
        self.jump(position)
        self.moved.emit()

    def jump(self, position: int) -> None:
        if not self.timeline:
            return
        if self._playback:
            self._playback.stop()
        self.position = max(0, min(position, len(self.timeline.positions) - 1))
        view = replace(self.timeline.view(self.position, self._viewer), legal=())
        self._playback = Playback(view, self._draw, lambda: self._settings.now.animation)
        self.redraw()
        self.refresh()

    @Slot()
    def forward(self) -> None:
        """One position on, with its animations. It stops at a result, as the table did."""
        timeline, playback = self.timeline, self._playback
        if not (timeline and playback):
            return
        self.moved.emit()
        if not playback.caught_up:
            playback.skip()
        elif playback.held:
            playback.push((), holding=False)
        elif self.position + 1 < len(timeline.positions):
            self.position += 1
            playback.stop()
            playback.push(timeline.moments_to(self.position, self._viewer), holding=True)
            self.refresh()

    @Slot(int)
    def lookAs(self, seat: int) -> None:
        key = None if seat == self.seat else self._key
        self._fair_play.before_look(key, lambda: self._look_as(seat))

    def _look_as(self, seat: int) -> None:
        self._peeked |= seat != self.seat
        self._viewer = ALL if seat < 0 else seat
        self.seat = self.seat if seat < 0 else seat
        self.goTo(self.position)

    @Slot()
    def playFromHere(self) -> None:
        self._play_on(None)

    def _play_on(self, step: Decision | None) -> None:
        """A copy of a running game would show what comes in the original."""
        self._fair_play.before_look(self._key, lambda: self._start_copy(step))

    def _start_copy(self, step: Decision | None) -> None:
        if not self.timeline:
            return
        record, seat = self.timeline.cut(self.position), self.seat
        # Whoever could have seen what came next, or the others' cards, has had help.
        helped = self.position < len(self.timeline.positions) - 1 or self._peeked
        helped |= self._key is not None and not self.timeline.finished
        create = Create(
            game=record.game,
            title=default_title(self._settings),
            seats=tuple(
                None if index == seat else player.bot if is_level(player.bot) else DEFAULT_LEVEL
                for index, player in enumerate(record.players)
            ),
            options=Options(hints=True, pace=self._settings.now.pace),
            solo=True,
            record=msgspec.to_builtins(replace(record, assisted=record.assisted or helped)),
        )

        async def start() -> None:
            await self._navigator.own.start_solo(create, seat)
            if step:
                self._table_model.take_step(step)

        async def leave_and_start() -> None:
            text = tr("Playing on from here is a game of its own, against bots.")
            if await self._shell.confirm(tr("Leave the table?"), text, tr("Leave the table")):
                self._navigator.switch_to(start)

        if self._table_news:
            self._shell.spawn(leave_and_start())
        else:
            self._navigator.switch_to(start)

    # Input from the table screen

    def take(self, step: Decision) -> None:
        """Steps are offered only where there is an annotation."""
        self._play_on(step)

    def confirm(self) -> None:
        self.forward()

    def skip(self) -> None:
        if self._playback:
            self._playback.skip()

    def redraw(self) -> None:
        self._draw()

    def _draw(self, events: Sequence[Event] = ()) -> None:
        if not (self.timeline and self._playback):
            return
        view, playback = self._playback.view, self._playback
        resting = playback.caught_up and not playback.held
        annotation = self._annotations.get(self.position) if resting else None
        if annotation and annotation.step.seat == self._viewer:
            view = self.timeline.view(self.position, self._viewer)
        else:
            annotation = None
        snapshot = Snapshot(
            frame=Frame(
                view,
                self.names,
                view.board.movers if resting else (),
                holding=not resting,
                tr=language(),
            ),
            notes=tuple(
                bot_name(language(), p.bot) if p.bot else "" for p in self.timeline.record.players
            ),
            characters=tuple(
                p.bot and character_named(p.name) for p in self.timeline.record.players
            ),
            playing=not playback.caught_up,
            prompt=annotation.prompt() if annotation else None,
            live=False,
            marked=annotation.step if annotation else None,
        )
        self._table_model.show(snapshot, events)
