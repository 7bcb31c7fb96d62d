"""The shared screen: the live table as a spectator sees it, for a whole room to look at."""

from PySide6.QtCore import QTimer, Slot
from PySide6.QtQml import QJSEngine

from turncoat.desktop.language import listed, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Question, Shell
from turncoat.desktop.table.curtain import Curtain
from turncoat.desktop.table.table_model import TableModel
from turncoat.protocol.requests import Stand

RESULT_MS = 6000
"""After this long a result is confirmed for those who have a seat at this computer."""


class SharedScreenData(Data, frozen=True):
    call: str
    """Asks those to the keyboard who have a seat at this computer, when it is their turn."""


class SharedScreenModel(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        live: LiveTable,
        companions: Companions,
        curtain: Curtain,
        table_model: TableModel,
    ) -> None:
        super().__init__(engine)
        self._shell, self._live, self._companions = shell, live, companions
        self._curtain, self._table_model = curtain, table_model
        self._result = QTimer(self, singleShot=True, interval=RESULT_MS)
        self._result.timeout.connect(table_model.confirm)
        shell.changed.connect(self._follow_screen)
        table_model.changed.connect(self._follow_table)

    def describe(self) -> SharedScreenData:
        snapshot, seats = self._table_model.snapshot, self._awaited()
        if not (snapshot and seats) or snapshot.frame.confirming:
            return SharedScreenData("")
        names = listed(snapshot.frame.names[seat] for seat in seats)
        return SharedScreenData(tr("{names}: press Escape to play here.", names=names))

    @Slot()
    def open(self) -> None:
        self._shell.spawn(self._open())

    @Slot()
    def close(self) -> None:
        self._shell.go("table")

    async def _open(self) -> None:
        table = self._live.table
        if table and table.room.stage == "waiting" and self._companions.players():
            text = tr(
                "This window becomes the board for the whole room, and shows nobody’s hand. "
                "To play on your phone, free your seat and then scan the code."
            )
            buttons = (tr("Keep my seat here"), tr("Free my seat"))
            if not (answer := await self._shell.ask(Question(tr("Shared screen"), text, buttons))):
                return
            if answer.button == 1 and table.room.stage == "waiting":
                for player in self._companions.players().values():
                    player.send(Stand())
        if table and table is self._live.table:
            self._shell.go("shared")

    def _follow_screen(self) -> None:
        self._curtain.show_only_public(only=self._shell.screen == "shared")
        self._follow_table()

    def _follow_table(self) -> None:
        snapshot = self._table_model.snapshot
        if not (snapshot and snapshot.frame.confirming and self._awaited()):
            self._result.stop()
        elif not self._result.isActive():
            self._result.start()
        self.refresh()

    def _awaited(self) -> list[int]:
        snapshot = self._table_model.snapshot
        if not snapshot or snapshot.secrets != "shared":
            return []
        return [seat for seat in snapshot.frame.waiting if seat in self._companions.players()]
