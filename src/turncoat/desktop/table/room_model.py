"""The buttons and chat commands that run a live table: sit, start, kick, reset and so on."""

from msgspec.structs import replace
from PySide6.QtCore import Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.levels import numbered
from turncoat.client.address import Address
from turncoat.client.chat_commands import read_line
from turncoat.client.client import Item
from turncoat.client.errors import problem_of
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Model
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Question, Shell
from turncoat.desktop.table.absence_model import absence_help
from turncoat.desktop.table.room_data import Invitation, RoomData, describe_room
from turncoat.problems import Problem, Reason
from turncoat.protocol import requests
from turncoat.protocol.parts import AbsentRule
from turncoat.protocol.reasons import Notice, Refusal, StorageFault
from turncoat.protocol.reports import Happened, Joined, Refused, Said


class RoomFault(Reason):
    OWN_GAME_STALLED = (
        "The game waits, because nothing can be saved in {folder}. "
        "If that disk is full, make some room and play on."
    )


class RoomModel(Model):
    """`data` stays as it was when the table is left, so that a screen can fade without it."""

    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        settings: Settings,
        live: LiveTable,
        connection: Connection,
        embedded: EmbeddedServer,
        fair_play: FairPlay,
    ) -> None:
        super().__init__(engine)
        self._shell, self._settings, self._live = shell, settings, live
        self._connection, self._embedded, self._fair_play = connection, embedded, fair_play
        self._invitation: Invitation | None = None
        self._last: RoomData | None = None
        live.updated.connect(self._on_update)
        connection.received.connect(self._show_refusal)
        embedded.hostingStarted.connect(self.findAddresses)
        settings.changed.connect(self._send_pace)

    def describe(self) -> RoomData | None:
        if self._live.table and (client := self._connection.client):
            self._last = describe_room(self._live, client.person, self._invitation)
        return self._last

    def forget(self) -> None:
        """For a table screen without a room, which must not show the last room's controls."""
        self._last = None
        self.refresh()

    def _show_refusal(self, item: Item) -> None:
        if isinstance(item, Refused) and item.code != Refusal.STALE_DECISION.code:
            self._shell.toasted.emit(word(problem_of(item)))
        if _stalls(item) and not self._connection.where.address:
            self._shell.warn(Problem(RoomFault.OWN_GAME_STALLED, folder=str(self._embedded.folder)))

    def _on_update(self, item: Item) -> None:
        if isinstance(item, Joined):
            if self._was_reset(item) and item.room.solo:
                self._connection.send(requests.Start())
            self.findAddresses()
        else:
            self.refresh()
        if isinstance(item, Joined | Happened):
            self._send_pace()

    def _was_reset(self, joined: Joined) -> bool:
        before, room = self._last, joined.room
        begun = before is not None and before.table == room.table and before.stage != "waiting"
        return begun and room.stage == "waiting"

    def _send_pace(self) -> None:
        """The bots at a table follow its owner's setting."""
        if self._live.table and self._last and self._last.owner:
            options, pace = (
                self._live.table.room.options,
                self._fair_play.pace(self._settings.now.pace),
            )
            if options.pace != pace:
                self._connection.send(requests.Configure(replace(options, pace=pace)))

    @Slot()
    def findAddresses(self) -> None:
        """Look again at what a friend would need, since networks come and go."""
        if not self._live.table:
            return
        embedded, address = self._embedded, self._connection.where.address
        client, self._invitation = self._connection.client, None
        if embedded.hosting:
            self._invitation = Invitation(embedded.addresses(), embedded.trouble, lobby=False)
        elif address and client:
            link = Address(address.host, address.port, self._live.table.room.table)
            self._invitation = Invitation([link], None, lobby=not client.greeting.table)
        self.refresh()

    # The buttons

    @Slot()
    def sit(self) -> None:
        self._submit(requests.Sit())

    @Slot(int)
    def sitAt(self, seat: int) -> None:
        self._submit(requests.Sit(seat))

    @Slot()
    def stand(self) -> None:
        self._submit(requests.Stand())

    @Slot()
    def start(self) -> None:
        self._submit(requests.Start())

    @Slot()
    def playAgain(self) -> None:
        self._submit(requests.Again())

    @Slot()
    def undo(self) -> None:
        self._submit(requests.Undo())

    @Slot()
    def reset(self) -> None:
        self._submit(requests.Reset())

    @Slot(int, str)
    def setBot(self, seat: int, level: str) -> None:
        self._submit(requests.Bot(seat, level))

    @Slot(int)
    def removeBot(self, seat: int) -> None:
        self._submit(requests.Bot(seat, None))

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        self._submit(requests.Pause(paused))

    @Slot(str)
    def kick(self, person: str) -> None:
        self._submit(requests.Kick(person))

    @Slot(str)
    def admit(self, person: str) -> None:
        self._submit(requests.Admit(person))

    @Slot(str, bool)
    def answerClaim(self, person: str, granted: bool) -> None:
        self._submit(requests.Answer(person, granted))

    @Slot()
    def deleteTable(self) -> None:
        if self._live.table:
            self._submit(requests.Delete(self._live.table.room.table))

    @Slot(bool, int, str, bool)
    def configure(
        self,
        hints: bool,
        turn_seconds: int,
        absent: AbsentRule | None = None,
        slow: bool | None = None,
    ) -> None:
        """A `turn_seconds` of 0 switches the timer off."""
        if self._live.table:
            options = self._live.table.room.options
            changed = replace(options, hints=hints, turn_seconds=turn_seconds or None)
            self._submit(requests.Configure(replace(changed, absent=absent, slow=slow)))

    @Slot(str, result=bool)
    def say(self, line: str) -> bool:
        """Chat, or a command. False if it was refused here, so that it stays in the field."""
        if not self._live.table or not line.strip():
            return True
        try:
            request = read_line(line, self._live.table.room)
        except Problem as problem:
            self._shell.toasted.emit(word(problem))
            return False
        if request:
            self._submit(request)
        else:
            self._live.add_local_line(f"{_help()}\n{absence_help()}")
        return True

    def _submit(self, request: requests.Request) -> None:
        def send() -> None:
            self._shell.spawn(self._ask_and_send(request))

        if isinstance(request, requests.Undo):
            self._fair_play.before_undo(send)
        elif isinstance(request, requests.Bot) and self._changes_level(request):
            self._fair_play.before_level_change(send)
        else:
            send()

    def _changes_level(self, request: requests.Bot) -> bool:
        seats = self._last.seats if self._last else []
        return (
            request.seat < len(seats) and numbered(request.level or "") != seats[request.seat].bot
        )

    async def _ask_and_send(self, request: requests.Request | None) -> None:
        room = self._last
        match request:
            case requests.Reset() if room and not room.reasons.reset:
                text = tr("The game on the table ends for everyone. People keep their seats.")
                if room.solo:
                    text = tr("This game ends, and a new one begins.")
                text = f"{text} {self._fair_play.forfeit_warning()}".strip()
                if not await self._shell.confirm(tr("Reset the table?"), text, tr("Reset")):
                    return
            case requests.Stand() if room and room.stage == "playing" and not room.reasons.stand:
                text = tr("A bot plays on in your place, and you watch.")
                if not await self._shell.confirm(tr("Give up your seat?"), text, tr("Leave")):
                    return
            case requests.Delete():
                text = tr("The table and the game on it will be gone for everyone.")
                if not await self._shell.confirm(tr("Delete the table?"), text, tr("Delete")):
                    return
            case requests.Start(fill=True) if room and room.enough_people:
                request = await self._ask_how_to_start()
        if request:
            self._connection.send(request)

    async def _ask_how_to_start(self) -> requests.Start | None:
        answer = await self._shell.ask(
            Question(
                tr("Start the game"),
                tr("Enough people are seated to play without bots."),
                (tr("Without bots"), tr("Fill the seats with bots")),
            )
        )
        return requests.Start(fill=answer.button == 1) if answer else None


def _stalls(item: Item) -> bool:
    if isinstance(item, Said):
        return item.line.code == Notice.GAME_STALLED.code
    return isinstance(item, Refused) and isinstance(problem_of(item).reason, StorageFault)


def _help() -> str:
    return tr(
        "/join [seat]: take a seat\n"
        "/leave: give it up\n"
        "/start [alone]: begin, with or without bots\n"
        "/again: play again\n"
        "For the table's owner:\n"
        "/bot [seat] [level1 … level10] [character]\n"
        "/bot remove [seat]\n"
        "/kick NAME, /admit NAME\n"
        "/allow NAME, /deny NAME: answer a request for a seat\n"
        "/pause, /resume, /reset"
    )
