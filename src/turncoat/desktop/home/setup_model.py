"""The form for a new table: the games, seats, levels and components that can be chosen."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec
from PySide6.QtCore import QUrl, Slot
from PySide6.QtQml import QJSEngine, QJSValue

from turncoat.bots.characters import CHARACTERS
from turncoat.bots.levels import LADDER
from turncoat.desktop.language import language, tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.files import read_bounded, write_whole
from turncoat.games import GAMES
from turncoat.games.components import MAX_COMPONENTS_BYTES
from turncoat.presentation.about import ABOUT
from turncoat.problems import Problem
from turncoat.protocol.parts import AbsentRule, Options
from turncoat.protocol.requests import Create


@dataclass(frozen=True)
class TableForm:
    """The form for a new table. Its maker takes the first seat."""

    game: str
    rivals: tuple[str | None, ...]
    """For each other seat a bot's level, or `None` to leave it open."""
    title: str = ""
    password: str = ""
    components: str = ""
    """The URL of a components file."""
    hints: bool = False
    turn_seconds: int = 0
    """0 for no turn timer."""
    characters: tuple[str, ...] = ()
    """For each rival, if none of the seats stays open. A person's is ignored."""
    absent: AbsentRule = "ask"
    slow: bool = False

    @classmethod
    def shared(
        cls,
        game: str,
        seats: int,
        title: str,
        password: str,
        components: str,
        hints: bool,
        turn_seconds: int,
        absent: AbsentRule = "ask",
        slow: bool = False,
    ) -> Self:
        """With all the other seats open."""
        rivals = (None,) * (seats - 1)
        return cls(game, rivals, title, password, components, hints, turn_seconds, (), absent, slow)

    def request(self, settings: Settings, *, solo: bool) -> Create:
        return Create(
            game=self.game,
            title=self.title.strip() or default_title(settings),
            seats=(None, *self.rivals),
            components=read_components(self.game, self.components) if self.components else None,
            password=self.password or None,
            options=Options(
                self.hints or solo,
                self.turn_seconds or None,
                settings.now.pace,
                self.absent,
                self.slow,
            ),
            solo=solo,
            characters=(None, *self.characters) if self.characters else (),
        )


class GameInfo(Data, frozen=True):
    """A game on the home screen."""

    game: str
    title: str
    short_title: str
    blurb: str
    counts: list[int]
    rivals: tuple[str, ...]
    """The levels that were picked last time, if any."""
    met: bool
    learnt: bool
    """Whether its lesson has been played to its end."""


class SetupData(Data, frozen=True):
    games: list[GameInfo]
    levels: tuple[str, ...]
    title: str


class ComponentsCheck(Data, frozen=True):
    name: str
    fault: str


class SetupModel(Model):
    def __init__(
        self, engine: QJSEngine, shell: Shell, settings: Settings, progress: LearningProgress
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._progress = shell, settings, progress
        progress.changed.connect(self.refresh)
        settings.changed.connect(self.refresh)

    def describe(self) -> SetupData:
        return SetupData(
            games=[self._offer(game) for game in ABOUT],
            levels=LADDER,
            title=default_title(self._settings),
        )

    def _offer(self, game: str) -> GameInfo:
        about, counts = ABOUT[game](language()), GAMES[game].player_counts
        rivals = self._settings.now.bots.get(game, ())
        if len(rivals) + 1 not in counts or set(rivals) - set(LADDER):
            rivals = ()
        met, learnt = game in self._settings.now.met, game in self._progress.now.lessons
        return GameInfo(
            game, about.title, about.short_title, about.blurb, list(counts), rivals, met, learnt
        )

    @Slot(result="QStringList")
    def shuffledCharacters(self) -> list[str]:
        return shuffled_characters()

    @Slot(str, str, result=QJSValue)
    def checkComponents(self, game: str, url: str) -> QJSValue:
        """The file's name, and what is wrong with it, if anything."""
        try:
            read_components(game, url)
        except Problem as problem:
            return self.to_js(ComponentsCheck("", word(problem)))
        return self.to_js(ComponentsCheck(path_of(url).name, ""))

    @Slot(str, str)
    def saveStandard(self, game: str, url: str) -> None:
        """Write a copy of the standard components, to be edited."""
        try:
            write_whole(path_of(url), GAMES[game].standard_file)
            self._shell.toasted.emit(tr("Saved as {file}.", file=path_of(url)))
        except Problem as problem:
            self._shell.toasted.emit(word(problem))


def shuffled_characters() -> list[str]:
    return random.sample(list(CHARACTERS), len(CHARACTERS))


def default_title(settings: Settings) -> str:
    return tr("{name}’s table", name=settings.name)


def path_of(url: str) -> Path:
    return Path(QUrl(url).toLocalFile())


def read_components(game: str, url: str) -> Any:
    path = path_of(url)
    data = read_bounded(path, MAX_COMPONENTS_BYTES)
    return msgspec.to_builtins(GAMES[game].read_components(data, path.name))
