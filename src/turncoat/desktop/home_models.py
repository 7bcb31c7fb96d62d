"""Makes the models that the home screen binds to, and shows it. `App` makes all the others.

The start waits for all that this module imports, so it has only what that screen displays.
"""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from turncoat.client.keyring import Keyring
from turncoat.desktop.home.games_model import GamesModel
from turncoat.desktop.home.nearby_model import NearbyModel
from turncoat.desktop.home.setup_model import SetupModel
from turncoat.desktop.input_guard import InputGuard
from turncoat.desktop.language import Translator
from turncoat.desktop.model import Model
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.rating.rating_model import RatingModel
from turncoat.desktop.rating.results import Results
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.saves.server_sync import ServerSync
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.window import Engine


class HomeModels(QObject):
    """`folder` has all that the app stores. No event loop runs yet, so nothing is spawned here."""

    languageChanged = Signal()

    def __init__(self, folder: Path, engine: Engine | None = None) -> None:
        super().__init__()
        self.folder = folder
        self.engine = engine = engine or Engine()
        self.translator = Translator()

        self.shell = shell = Shell(engine)
        self.settings = settings = Settings(engine, shell, folder / "settings.json")
        self.input_guard = InputGuard(engine)
        self.live = live = LiveTable()
        self.connection = connection = Connection(shell, live)
        self.embedded = embedded = EmbeddedServer(shell, folder / "server")
        self.keyring = keyring = Keyring(folder / "servers.json")
        self.game_list = game_list = GameList(shell, folder / "games", connection, live)
        self.results = results = Results(shell, folder / "ratings.json", game_list)
        self.fair_play = fair_play = FairPlay(shell, game_list)
        self.server_sync = server_sync = ServerSync(game_list, embedded)
        self.games = GamesModel(engine, shell, game_list, server_sync, results, fair_play)
        self.nearby = NearbyModel(engine, keyring)
        self.progress = progress = LearningProgress(shell, folder / "progress.json")
        self.rating = RatingModel(engine, shell, game_list, results)
        self.models: list[Model] = [
            *(shell, settings, self.input_guard, self.games, self.nearby, self.rating),
            SetupModel(engine, shell, settings, progress),
        ]

        game_list.load()
        self._language = settings.now.language
        self.translator.speak(self._language)
        settings.changed.connect(self._follow_language)
        for model in self.models:
            model.refresh()
            engine.offer(model)
        engine.fill_window()

    def _follow_language(self) -> None:
        if self._language == self.settings.now.language:
            return
        self._language = self.settings.now.language
        self.translator.speak(self._language)
        self.engine.retranslate()
        for model in self.models:
            model.refresh()
        self.languageChanged.emit()
