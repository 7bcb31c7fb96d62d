"""Tells someone in a replay what goes on at the table at which they still are."""

from collections.abc import Callable

from turncoat.client.client import Item
from turncoat.desktop.language import tr
from turncoat.desktop.model import Data
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Question, Shell
from turncoat.desktop.table.group_data import readiness_text
from turncoat.protocol.reports import Said
from turncoat.protocol.text import plain_line


class TableBehind(Data, frozen=True):
    text: str
    urgent: bool
    """Whether a game is on in which the viewer has a seat."""


class TableNews:
    """Lasts from when a replay is opened at a live table until `close`."""

    def __init__(
        self,
        shell: Shell,
        live: LiveTable,
        changed: Callable[[], None],
        go_back: Callable[[], None],
    ) -> None:
        assert live.table
        self._shell, self._live, self._table = shell, live, live.table
        self._changed, self._go_back = changed, go_back
        self._started = self._running_match
        live.updated.connect(self._on_update)

    def close(self) -> None:
        self._live.updated.disconnect(self._on_update)

    def describe(self) -> TableBehind:
        table = self._table
        if table.room.stage == "waiting":
            return TableBehind(tr("The next game is being set up."), urgent=False)
        if table.room.stage == "finished":
            return TableBehind(readiness_text(table), urgent=False)
        text = tr("The table waits for you.") if table.turn.decision else tr("A game is on.")
        return TableBehind(text, urgent=table.view.seat is not None)

    @property
    def _running_match(self) -> str | None:
        room = self._table.room
        return room.match if room.stage == "playing" else None

    def _on_update(self, item: Item) -> None:
        if isinstance(item, Said) and (speaker := item.line.name):
            said = tr("{name}: {text}", name=plain_line(speaker), text=plain_line(item.line.text))
            self._shell.toasted.emit(said)
        if self._running_match not in (None, self._started):
            self._started = self._running_match
            self._shell.attentionRequested.emit()
            self._shell.spawn(self._offer_to_go_back())
        self._changed()

    async def _offer_to_go_back(self) -> None:
        seated = self._table.view.seat is not None
        text = tr("You have your seat in it.") if seated else tr("You can watch it.")
        buttons = tr("Stay in the replay"), tr("Back to the table")
        question = Question(tr("The next game has begun"), text, buttons, cancel=False)
        if (answer := await self._shell.ask(question)) and answer.button == 1:
            self._go_back()
