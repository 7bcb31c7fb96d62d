"""Seats further people at this computer: for a new game against bots, or at a shared table."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.client.errors import problem_of
from turncoat.desktop.home.setup_model import TableForm
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.navigation.navigator import Navigator
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.joining import Declined
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.session.naming import ask_name
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.problems import Problem
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import Refused
from turncoat.protocol.requests import Stand
from turncoat.protocol.text import clean_name, likeness, plain_line


class HotSeatData(Data, frozen=True):
    seats: list[int]
    """Of the further people at this computer."""
    offline: bool
    """Whether they sit at a table that nobody else can reach."""


class HotSeatModel(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        live: LiveTable,
        companions: Companions,
        embedded: EmbeddedServer,
        navigator: Navigator,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._live = shell, settings, live
        self._companions, self._navigator = companions, navigator
        for signal in live.updated, live.closed, embedded.hostingStarted:
            signal.connect(self.refresh)
        companions.refused.connect(self._show_refusal)

    def describe(self) -> HotSeatData:
        return HotSeatData(list(self._companions.seats), self._companions.offline)

    @Slot(str, "QStringList", result=str)
    def checkName(self, name: str, others: Sequence[str]) -> str:
        """What is wrong with it, if anything."""
        try:
            name = clean_name(name)
        except Problem as problem:
            return word(problem)
        if likeness(name) in map(likeness, others):
            return tr("Someone else here is called {name}.", name=name)
        return ""

    @Slot("QStringList", result=str)
    def suggestName(self, taken: Sequence[str]) -> str:
        """Of someone who has played here before, if there is one."""
        names = map(plain_line, reversed(self._settings.now.companions))
        return next((name for name in names if not self.checkName(name, taken)), "")

    @Slot(str, "QStringList", "QStringList", "QStringList", str)
    def play(
        self,
        game: str,
        names: Sequence[str],
        levels: Sequence[str],
        characters: Sequence[str],
        components: str,
    ) -> None:
        """For each seat after the first: a person's name or, where that is empty, a bot."""
        people = {seat: name for seat, name in enumerate(names, 1) if name}
        rivals = tuple(None if name else level for name, level in zip(names, levels, strict=True))
        setup = TableForm(
            game, rivals, components=components, hints=True, characters=tuple(characters)
        )
        self._settings.update(met=tuple({*self._settings.now.met, game}))
        self._navigator.switch_to(lambda: self._navigator.own.start_together(setup, people))

    @Slot(str, int)
    def add(self, name: str, seat: int) -> None:
        async def add() -> None:
            with suppress(Declined):
                await self._companions.add(name, seat)

        self._shell.spawn(add())

    @Slot(int, str)
    def rename(self, seat: int, present: str) -> None:
        async def ask() -> None:
            if name := await ask_name(self._shell, present, tr("Change the name")):
                self._companions.rename(seat, name)

        self._shell.spawn(ask())

    @Slot(int)
    def remove(self, seat: int) -> None:
        async def ask() -> None:
            table = self._live.table
            if table and table.room.stage == "playing":
                name = plain_line(table.room.seats[seat].name)
                title = tr("Give up the seat of {name}?", name=name)
                if not await self._shell.confirm(title, tr("A bot plays on there."), tr("Leave")):
                    return
            self._companions.send(seat, Stand())

        self._shell.spawn(ask())

    def _show_refusal(self, refusal: Refused) -> None:
        if refusal.code != Refusal.STALE_DECISION.code:
            self._shell.toasted.emit(word(problem_of(refusal)))
