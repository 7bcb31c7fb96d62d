"""The characters: who sits at the table, and what they say when something public happens."""

from PySide6.QtCore import Signal
from PySide6.QtQml import QJSEngine

from turncoat.bots.base import AnyView
from turncoat.bots.characters import CHARACTERS
from turncoat.desktop.language import language
from turncoat.desktop.model import Data, Model
from turncoat.desktop.settings import Settings
from turncoat.desktop.table.table_model import TableModel
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.characters import Reactions, character_text, habit_text


class CharacterInfo(Data, frozen=True):
    id: str
    name: str
    about: str


class CharactersData(Data, frozen=True):
    everyone: dict[str, list[CharacterInfo]]
    """By game."""
    seats: list[CharacterInfo | None]
    winning_lines: list[str]
    """By seat, what its character says on the final screen, if anything."""


class CharactersModel(Model):
    reacted = Signal(int, str)
    """A seat, and its character's line."""

    def __init__(self, engine: QJSEngine, settings: Settings, table_model: TableModel) -> None:
        super().__init__(engine)
        self._settings, self._table_model = settings, table_model
        self._view: AnyView | None = None
        self._reactions = Reactions()
        table_model.changed.connect(self._on_table_changed)
        settings.changed.connect(self.refresh)

    def describe(self) -> CharactersData:
        tr, snapshot = language(), self._table_model.snapshot
        everyone = {
            game: [
                CharacterInfo(key, name, habit_text(tr, PRESENTERS[game], key))
                for key, name in CHARACTERS.values()
            ]
            for game in PRESENTERS
        }
        known = {it.id: it for it in everyone[snapshot.frame.view.game]} if snapshot else {}
        seats = [known.get(key or "") for key in snapshot.characters] if snapshot else []
        winners = snapshot.frame.view.board.winners if snapshot and self._reacting else ()
        lines = [
            character_text(tr, info.id).winning if info and winners == (seat,) else ""
            for seat, info in enumerate(seats)
        ]
        return CharactersData(everyone, seats, lines)

    @property
    def _reacting(self) -> bool:
        snapshot = self._table_model.snapshot
        at_real_table = bool(snapshot and snapshot.live and not snapshot.guided)
        return at_real_table and self._settings.now.reactions

    def _on_table_changed(self) -> None:
        self.refresh()
        if not (snapshot := self._table_model.snapshot):
            return
        before, view = self._view, snapshot.frame.view
        self._view = view
        if not before or not _goes_on(before, view):
            self._reactions = Reactions()
        elif self._reacting and before.events and len(view.events) > len(before.events):
            cues = PRESENTERS[view.game].cues(before, view)
            if line := self._reactions.line(
                language(), cues, snapshot.characters, view.board.round
            ):
                self.reacted.emit(*line)


def _goes_on(before: AnyView, view: AnyView) -> bool:
    """Whether it is the same game, at the same point or later, from whichever seat."""
    pairs = zip(before.events, view.events, strict=False)
    same = all(old is new or old.seen_by(None) == new.seen_by(None) for old, new in pairs)
    return same and len(view.events) >= len(before.events)
