"""Each game's puzzles, those from the player's own games too, and which are solved."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.desktop.language import language
from turncoat.desktop.model import Data, Model
from turncoat.desktop.saves.progress import LearningProgress
from turncoat.desktop.shell import Shell
from turncoat.desktop.study.own_puzzles import load_puzzles, save_puzzle
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.puzzles import GRADES, Puzzle, grade_name, shipped_puzzles


class PuzzleTile(Data, frozen=True):
    id: str
    number: int
    solved: bool


class PuzzleGroup(Data, frozen=True):
    title: str
    tiles: list[PuzzleTile]


class PuzzleListData(Data, frozen=True):
    title: str = ""
    groups: tuple[PuzzleGroup, ...] = ()
    solved: int = 0
    count: int = 0
    next: str = ""
    """The id of the first that is not solved."""


class PuzzleList(Model):
    """It shows one game's at a time, and reads nothing until it is asked for them."""

    def __init__(
        self, engine: QJSEngine, shell: Shell, progress: LearningProgress, folder: Path
    ) -> None:
        super().__init__(engine)
        self._shell, self._progress, self._folder = shell, progress, folder
        self._game = ""
        self.puzzles: list[Puzzle] = []
        progress.changed.connect(self.refresh)

    def describe(self) -> PuzzleListData:
        if not self._game:
            return PuzzleListData()
        solved, following = self._progress.now.puzzles, self.next_unsolved(None)
        groups = (
            PuzzleGroup(
                grade_name(language(), grade),
                [
                    PuzzleTile(puzzle.id, number, puzzle.id in solved)
                    for number, puzzle in enumerate(self.puzzles, 1)
                    if puzzle.grade == grade
                ],
            )
            for grade in GRADES
        )
        return PuzzleListData(
            title=PRESENTERS[self._game].about(language()).short_title,
            groups=tuple(groups),
            solved=sum(puzzle.id in solved for puzzle in self.puzzles),
            count=len(self.puzzles),
            next=following.id if following else "",
        )

    @Slot(str)
    def load(self, game: str) -> None:
        if game != self._game:
            self._game, self.puzzles = game, shipped_puzzles(game)
        self.refresh()
        self._shell.spawn(self._load_own(game))

    async def _load_own(self, game: str) -> None:
        own, problems = await asyncio.to_thread(load_puzzles, self._folder, game)
        for problem in problems:
            self._shell.warn(problem)
        if game == self._game:
            self.puzzles = [*shipped_puzzles(game), *own]
            self.refresh()

    async def keep(self, puzzles: Iterable[Puzzle]) -> None:
        for puzzle in puzzles:
            await asyncio.to_thread(save_puzzle, self._folder, puzzle)

    def next_unsolved(self, after: Puzzle | None) -> Puzzle | None:
        """Going round to the first again, but never that same one."""
        at = self.puzzles.index(after) if after in self.puzzles else -1
        others = self.puzzles[at + 1 :] + self.puzzles[: max(0, at)]
        return next((it for it in others if it.id not in self._progress.now.puzzles), None)
