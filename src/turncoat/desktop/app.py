"""Makes the models beyond the home screen's, and starts and closes the whole app."""

import asyncio
from pathlib import Path

from PySide6.QtCore import Qt, QUrl

from turncoat.client.address import SCHEME
from turncoat.desktop.home.friends_model import FriendsModel
from turncoat.desktop.home.lobby_model import LobbyModel
from turncoat.desktop.home.turn_alerts import TurnAlerts
from turncoat.desktop.home_models import HomeModels
from turncoat.desktop.input_filter import InputFilter
from turncoat.desktop.language import tr
from turncoat.desktop.model import Model
from turncoat.desktop.navigation.navigator import Navigator
from turncoat.desktop.rating.outcome_model import OutcomeModel
from turncoat.desktop.saves.status_poll import StatusPoll
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.sounds import Sounds
from turncoat.desktop.study.hint import Hint
from turncoat.desktop.study.lesson import Lesson
from turncoat.desktop.study.puzzle_list import PuzzleList
from turncoat.desktop.study.puzzle_table import PuzzleTable
from turncoat.desktop.study.replay import Replay
from turncoat.desktop.study.review import Review
from turncoat.desktop.study.rule_tips import RuleTips
from turncoat.desktop.table.absence_model import AbsenceModel
from turncoat.desktop.table.characters_model import CharactersModel
from turncoat.desktop.table.curtain import Curtain
from turncoat.desktop.table.hot_seat_model import HotSeatModel
from turncoat.desktop.table.invite_model import InviteModel
from turncoat.desktop.table.live_driver import LiveDriver
from turncoat.desktop.table.log import Chat, Log
from turncoat.desktop.table.phones_model import PhonesModel
from turncoat.desktop.table.room_model import RoomModel
from turncoat.desktop.table.shared_screen_model import SharedScreenModel
from turncoat.desktop.table.table_model import TableModel
from turncoat.presentation.presenter import Sound


class App:
    """Made before the event loop runs. In it: `start`, wait for `ended`, then `close`."""

    def __init__(self, home: HomeModels) -> None:
        self.ended = asyncio.Event()
        self._home, self._sounds = home, Sounds()
        self._quitting = False

        self.engine = engine = home.engine
        self.window = engine.window
        self.shell = shell = home.shell
        self.settings = settings = home.settings
        self.live = live = home.live
        self.connection = connection = home.connection
        self.embedded = embedded = home.embedded
        self.keyring = keyring = home.keyring
        self.game_list = game_list = home.game_list
        self.results = results = home.results
        self.fair_play = fair_play = home.fair_play
        self.server_sync = server_sync = home.server_sync
        self.games = games = home.games
        self.nearby = nearby = home.nearby
        self.progress = progress = home.progress
        self.rating = home.rating

        self.companions = companions = Companions(shell, settings, connection, live, embedded)
        self.curtain = Curtain(engine, live, companions)
        self.log = Log()
        self.table_model = table_model = TableModel(engine, shell, self.log)
        self.room = room = RoomModel(engine, shell, settings, live, connection, embedded, fair_play)
        self.navigator = navigator = Navigator(
            engine,
            shell,
            settings,
            connection,
            embedded,
            keyring,
            live,
            game_list,
            server_sync,
            nearby,
            results,
            companions,
        )
        self.replay = Replay(
            engine, shell, settings, table_model, live, game_list, games, navigator, fair_play
        )
        self.puzzle_list = puzzles = PuzzleList(engine, shell, progress, home.folder / "puzzles")
        self.puzzle = PuzzleTable(
            engine, shell, settings, table_model, navigator, puzzles, progress, embedded.workers
        )
        self.puzzle.opened.connect(room.forget)
        self.review = Review(engine, shell, self.replay, puzzles, embedded.workers)
        self.lesson = lesson = Lesson(
            engine,
            shell,
            settings,
            embedded,
            live,
            table_model,
            game_list,
            navigator,
            progress,
        )
        self.hint = Hint(engine, shell, table_model, live, embedded.workers, fair_play, lesson)
        self.rule_tips = RuleTips(engine, shell, table_model, live, lesson, progress)
        self.outcome = OutcomeModel(engine, live, game_list, results)
        self.characters = CharactersModel(engine, settings, table_model)
        self.status_poll = StatusPoll(
            shell, game_list, live, keyring, lambda server: nearby.discovery.locate(server)
        )
        self.turn_alerts = TurnAlerts(shell, game_list, self.window, self._open_game)
        self.phones = PhonesModel(engine, shell, settings, live, connection, embedded)
        self.invite = InviteModel(engine, shell, live, connection, embedded, keyring)
        self.models: list[Model] = [
            self.invite,
            *(table_model, room, navigator, self.replay),
            *(self.review, self.hint, lesson, self.rule_tips, puzzles, self.puzzle),
            *(self.outcome, self.characters),
            self.curtain,
            self.phones,
            SharedScreenModel(engine, shell, live, companions, self.curtain, table_model),
            HotSeatModel(engine, shell, settings, live, companions, embedded, navigator),
            LobbyModel(engine, connection, game_list),
            AbsenceModel(engine, shell, live, connection, companions, table_model),
            FriendsModel(engine, shell, game_list),
        ]
        for model in (*self.models, self.log, Chat(self.log)):
            engine.offer(model)
        InputFilter(self.window, home.input_guard)

        self._refresh_all()
        home.languageChanged.connect(self._refresh_all)
        live.opened.connect(self._show_live_table)
        table_model.sounded.connect(self._sound)
        shell.openRequested.connect(self.open)
        shell.quitRequested.connect(lambda: shell.spawn(self._quit()))

    async def start(self, target: str = "") -> None:
        """What can wait until the window is up. `target` is a link or a file to open."""
        for problem in self.keyring.warnings:
            self.shell.warn(problem)
        self.shell.show_warnings()
        self.shell.spawn(self.invite.internet.remove_leftover())
        await self.rule_tips.rebuild(self.game_list)
        if not self.connection.client:
            await self.server_sync.sync()
        if target:
            self.open(target)
        else:
            self.navigator.return_to_table()
        await self.nearby.set_browsing(True)
        self.shell.spawn(self.status_poll.run())

    def bring_to_front(self, target: str) -> None:
        """For a second launch."""
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()
        self.open(target)

    def open(self, target: str) -> None:
        """Follow a `turncoat://` link, or open a record by its path or URL."""
        if target.lower().startswith(f"{SCHEME}:"):
            if fault := self.navigator.joinAddress(target):
                self.shell.spawn(self.shell.inform(tr("That did not work"), fault))
        elif target:
            self.replay.open_file(Path(QUrl(target).toLocalFile() or target))

    def _open_game(self, key: str) -> None:
        """For a click on a notification. It takes nobody away from a table that is open."""
        self.bring_to_front("")
        if key in self.game_list.entries and self.shell.screen != "table":
            self.navigator.resume(key)

    async def _quit(self) -> None:
        if self._quitting:
            return
        self._quitting = True
        if await self.navigator.may_leave():
            self.ended.set()
        self._quitting = False

    async def close(self) -> None:
        self.window.hide()
        if self.embedded.hosting or (self.live.table and self.live.table.room.stage == "finished"):
            self.game_list.mark_left()
        self.live.close()
        self.replay.close()
        self.puzzle.close()
        await self.companions.close()
        await self.shell.close()
        await self.phones.hosting.serve(None)
        await self.embedded.stop_hosting()
        await asyncio.gather(self.connection.close(), self.nearby.set_browsing(False))
        await self.embedded.close()
        self.game_list.close()
        self._sounds.close()
        self._home.translator.close()
        self.engine.close_window()

    def _show_live_table(self) -> None:
        LiveDriver(
            self.live,
            self.table_model,
            self.settings,
            self.companions,
            self.curtain,
            self.lesson.guide,
        )

    def _refresh_all(self) -> None:
        self.table_model.redraw()
        for model in self.models:
            model.refresh()

    def _sound(self, name: Sound) -> None:
        if self.settings.now.sound:
            self._sounds.play(name)
