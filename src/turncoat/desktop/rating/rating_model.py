"""For each game the rating, its history and the record by level, for the home and games screens."""

from PySide6.QtQml import QJSEngine

from turncoat.desktop.language import language, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.rating.results import Results, highest_beaten
from turncoat.desktop.rating.results_file import GameResult
from turncoat.desktop.rating.skill import TOP_LEVEL
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.shell import Shell
from turncoat.presentation.about import ABOUT

CHARTED_GAMES = 100


class LevelRecord(Data, frozen=True):
    level: int
    won: int
    played: int
    text: str


class GameRating(Data, frozen=True):
    game: str
    title: str
    history: list[int]
    """The rating before the oldest charted game and after each. Empty before the first."""
    beaten: int
    """The highest level that has been beaten, or 0."""
    next_level: str
    running: bool
    """Whether a rated game waits to be continued."""
    levels: list[LevelRecord]


class RatingData(Data, frozen=True):
    games: list[GameRating]


class RatingModel(Model):
    def __init__(
        self, engine: QJSEngine, shell: Shell, game_list: GameList, results: Results
    ) -> None:
        super().__init__(engine)
        self._shell, self._results = shell, results
        for signal in results.changed, game_list.changed, shell.changed:
            signal.connect(self._refresh_if_seen)

    def _refresh_if_seen(self) -> None:
        if self._shell.screen != "table":
            self.refresh()

    def describe(self) -> RatingData:
        return RatingData([self._describe(game) for game in ABOUT])

    def _describe(self, game: str) -> GameRating:
        results = self._results.of_game(game)
        changes = list(self._results.rating_changes(game).values())[-CHARTED_GAMES:]
        beaten = highest_beaten(results)
        return GameRating(
            game=game,
            title=ABOUT[game](language()).short_title,
            history=[changes[0][0], *(after for _, after in changes)] if changes else [],
            beaten=beaten,
            next_level=tr("Next to beat: level {level}", level=beaten + 1)
            if beaten < TOP_LEVEL
            else tr("You have beaten the top level"),
            running=self._results.running_rated_game(game) is not None,
            levels=[_record(level, results) for level in range(1, TOP_LEVEL + 1)],
        )


def _record(level: int, results: list[GameResult]) -> LevelRecord:
    wins = [result.won for result in results if result.level == level]
    won, played = sum(wins), len(wins)
    text = tr("Level {level}: {won} of {played} won", level=level, won=won, played=played)
    return LevelRecord(level, won, played, text)
