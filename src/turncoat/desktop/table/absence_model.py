"""Absence at the live table: the question about an absent player, what was played for those at
this computer, and the picked card that is played for them when time is up."""

from collections.abc import Sequence

from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.client.client import Item
from turncoat.client.errors import LinkFault, problem_of
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.session.companions import Companions
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.shell import Shell
from turncoat.desktop.table.table_model import TableModel
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.table_text import missed_lines
from turncoat.protocol.constants import Feature
from turncoat.protocol.parts import Room
from turncoat.protocol.reports import Changed, Joined, Lobby, Refused
from turncoat.protocol.requests import Pick, Substitute
from turncoat.protocol.text import plain_line

_LOST = (LinkFault.MOVE_LOST.code, LinkFault.CHAT_LOST.code)


class AbsentPlayer(Data, frozen=True):
    """Someone for whom the viewer could let a bot play."""

    seat: int
    name: str
    question: str
    """Empty unless the players are being asked."""


class AbsenceData(Data, frozen=True):
    has_rules: bool
    """Whether the server knows a rule for absent players."""
    has_slow_games: bool
    absent: AbsentPlayer | None
    cut_off: bool
    missed: list[str]


class AbsenceModel(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        live: LiveTable,
        connection: Connection,
        companions: Companions,
        table_model: TableModel,
    ) -> None:
        super().__init__(engine)
        self._shell, self._live, self._connection = shell, live, connection
        self._companions, self._table_model = companions, table_model
        self._missed: set[int] = set()
        self._seen: set[tuple[str, int]] = set()
        """By match, the steps of which the person has been told."""
        self._awaited: set[int] = set()
        self._question = ""
        self._picked: dict[int, Pick] = {}
        connection.received.connect(self._on_received)
        companions.updated.connect(lambda _, item: self._on_received(item))
        table_model.changed.connect(self._follow_table)
        live.closed.connect(self.refresh)

    def describe(self) -> AbsenceData:
        client, table = self._connection.client, self._live.table
        features = client.greeting.features if client else ()
        room = table.room if table and not self._live.outage else None
        return AbsenceData(
            has_rules=Feature.ABSENCE in features,
            has_slow_games=bool(
                client
                and Feature.SLOW_GAMES in features
                and self._connection.where.address
                and not client.greeting.table
            ),
            absent=self._absent(room) if room and Feature.ABSENCE in features else None,
            cut_off=bool(room and room.cut_off),
            missed=self._missed_lines() if table and self._missed else [],
        )

    def _absent(self, room: Room) -> AbsentPlayer | None:
        """The first who is asked about or, failing that, who is waited for."""
        options, here = room.options, self._companions.players()
        if room.stage != "playing" or options.slow or options.absent == "wait" or not here:
            return None
        away = [
            (not seat.asking, at)
            for at, seat in enumerate(room.seats)
            if not (seat.connected or seat.bot or at in self._companions.seats)
        ]
        if not away:
            return None
        at = min(away)[1]
        name = plain_line(room.seats[at].name)
        question = tr(
            "{name} is still away. Let a bot play for them until they are back?", name=name
        )
        if not self._connection.where.address and len(room.people) == len(here):
            question += " " + tr("The cause may also be this computer's network.")
        return AbsentPlayer(at, name, question if room.seats[at].asking else "")

    def _missed_lines(self) -> list[str]:
        """Worded from the frame on screen, and so with no secret that it does not show."""
        if not (snapshot := self._table_model.snapshot) or not snapshot.live:
            return []
        frame = snapshot.frame
        return missed_lines(PRESENTERS[frame.view.game], frame, self._missed)

    def _on_received(self, item: Item) -> None:
        if isinstance(item, Refused) and item.code in _LOST:
            self._live.add_local_line(word(problem_of(item)))
        if isinstance(item, Joined):
            players, match = self._companions.players().values(), item.room.match
            missed = {at for player in players for at in player.table.missed}
            self._missed = {at for at in missed if (match, at) not in self._seen}
            self._awaited = set()
        if isinstance(item, Joined | Changed | Lobby) or self._live.outage:
            self.refresh()
            self._call_for_answer()

    def _call_for_answer(self) -> None:
        assert isinstance(self.described, AbsenceData)
        before, absent = self._question, self.described.absent
        self._question = absent.question if absent else ""
        if self._question and self._question != before:
            self._shell.announced.emit(self._question)
            self._shell.attentionRequested.emit()

    def _follow_table(self) -> None:
        """Whoever takes a step of their own has caught up."""
        table, seats = self._live.table, self._companions.players()
        if not (table and self._missed):
            return
        if any(seat not in table.turn.waiting for seat in self._awaited):
            self.dismissMissed()
        else:
            self.refresh()
        self._awaited = set() if table.turn.confirming else set(table.turn.waiting) & set(seats)

    @Slot(int, bool)
    def answer(self, seat: int, granted: bool) -> None:
        self._connection.send(Substitute(seat, granted))

    @Slot()
    def dismissMissed(self) -> None:
        if table := self._live.table:
            self._seen.update((table.room.match, at) for at in self._missed)
        self._missed = set()
        self.refresh()

    @Slot("QVariantList")
    def pick(self, choices: Sequence[int]) -> None:
        """The places in the table's `choices` that fit what has been picked so far."""
        snapshot, table = self._table_model.snapshot, self._live.table
        if not (table and snapshot and snapshot.decision and snapshot.frame.view.legal):
            return
        seat = snapshot.frame.view.legal[0].seat
        pick, last = Pick(snapshot.decision, tuple(map(int, choices))), self._picked.get(seat)
        known = last if last and last.decision == pick.decision else Pick(pick.decision)
        player = self._companions.players().get(seat)
        if player and pick != known and not table.room.solo:
            self._picked[seat] = pick
            player.send(pick)


def absence_help() -> str:
    return tr(
        "/absent wait, ask or bot: the rule for absent players\n"
        "For any player, when someone is away:\n"
        "/replace [NAME]: let a bot play for them\n"
        "/wait [NAME]: wait for them"
    )
