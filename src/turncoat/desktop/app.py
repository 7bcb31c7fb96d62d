"""The app, put together: every model is made here, and given what it needs."""

import asyncio
from pathlib import Path

from PySide6.QtCore import Qt, QUrl

from turncoat.client.address import SCHEME
from turncoat.client.keyring import Keyring
from turncoat.desktop.connection import Connection
from turncoat.desktop.embedded import Embedded
from turncoat.desktop.home.games import Games
from turncoat.desktop.home.launcher import Launcher
from turncoat.desktop.home.lobby import Lobby
from turncoat.desktop.home.nearby import Nearby
from turncoat.desktop.home.setups import Setups
from turncoat.desktop.home.shelf import Shelf
from turncoat.desktop.home.upkeep import Upkeep
from turncoat.desktop.language import Translator, tr
from turncoat.desktop.model import Model
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.sounds import Sound, Sounds
from turncoat.desktop.study.hint import Hint
from turncoat.desktop.study.lesson import Lesson
from turncoat.desktop.study.replay import Replay
from turncoat.desktop.study.review import Review
from turncoat.desktop.table.log import Chat, Log
from turncoat.desktop.table.room import Room
from turncoat.desktop.table.stage import Stage
from turncoat.desktop.window import Engine


class App:
    """Made inside the running event loop. `start`, wait for `ended`, then `close`."""

    def __init__(self, home: Path, engine: Engine | None = None) -> None:
        self.engine = engine = engine or Engine()
        self.window = engine.window
        self.ended = asyncio.Event()
        self._translator, self._sounds = Translator(), Sounds()
        self._language: str | None = ""
        self._quitting = False

        self.shell = shell = Shell(engine)
        self.settings = settings = Settings(engine, shell, home / "settings.json")
        self.connection = connection = Connection(shell)
        self.embedded = embedded = Embedded(shell, home / "server")
        self.keyring = keyring = Keyring(home / "servers.json")
        self.log = Log()
        self.stage = stage = Stage(engine, shell, self.log)
        self.room = room = Room(engine, shell, settings, stage, connection, embedded)
        self.shelf = shelf = Shelf(shell, home / "games", connection, room)
        self.upkeep = upkeep = Upkeep(shelf, embedded)
        self.games = games = Games(engine, shell, shelf, upkeep)
        self.nearby = nearby = Nearby(engine, keyring)
        self.launcher = launcher = Launcher(
            engine, shell, settings, connection, embedded, keyring, room, shelf, upkeep, nearby
        )
        self.replay = Replay(engine, shell, settings, stage, shelf, games, launcher)
        self.review = Review(engine, shell, self.replay, embedded.workers)
        self.hint = Hint(engine, shell, stage, room, embedded.workers)
        self.lesson = Lesson(engine, shell, settings, connection, embedded, room, shelf, launcher)
        self.models: list[Model] = [
            *(shell, settings, stage, room, games, nearby, launcher, self.replay),
            *(self.review, self.hint, self.lesson),
            Setups(engine, shell, settings),
            Lobby(engine, connection),
        ]
        for model in (*self.models, self.log, Chat(self.log)):
            engine.offer(model)

        self._follow_language()
        settings.changed.connect(self._follow_language)
        stage.sounded.connect(self._sound)
        shell.opening.connect(self.open)
        shell.quitting.connect(lambda: shell.spawn(self._quit()))
        engine.fill_window()

    async def start(self, target: str = "") -> None:
        """What can wait until the window is up. `target` is a link or a file to open."""
        for problem in self.keyring.warnings:
            self.shell.warn(problem)
        await self.shelf.load()
        if not self.connection.client:
            await self.upkeep.tidy()
        if target:
            self.open(target)
        else:
            self.launcher.return_to_table()
        await self.nearby.look(True)

    def come_forward(self, target: str) -> None:
        """For a second launch."""
        self.window.setWindowStates(self.window.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.requestActivate()
        self.open(target)

    def open(self, target: str) -> None:
        """Follow a `turncoat://` link, or open a record by its path or URL."""
        if target.lower().startswith(f"{SCHEME}:"):
            if fault := self.launcher.joinAddress(target):
                self.shell.spawn(self.shell.tell(tr("That did not work"), fault))
        elif target:
            self.replay.open_file(Path(QUrl(target).toLocalFile() or target))

    async def _quit(self) -> None:
        if self._quitting:
            return
        self._quitting = True
        if await self.launcher.may_leave():
            self.ended.set()
        self._quitting = False

    async def close(self) -> None:
        self.window.hide()
        if self.embedded.hosting:
            self.shelf.depart()
        self.room.close()
        self.replay.close()
        await self.shell.close()
        await self.embedded.stop_hosting()
        await asyncio.gather(self.connection.close(), self.nearby.look(False))
        await self.embedded.close()
        self.shelf.close()
        self._sounds.close()
        self.engine.close_window()

    def _follow_language(self) -> None:
        if self._language == self.settings.now.language:
            return
        self._language = self.settings.now.language
        self._translator.speak(self._language)
        self.engine.retranslate()
        if self.stage.driver:
            self.stage.driver.redraw()
        for model in self.models:
            model.refresh()

    def _sound(self, name: Sound) -> None:
        if self.settings.now.sound:
            self._sounds.play(name)
