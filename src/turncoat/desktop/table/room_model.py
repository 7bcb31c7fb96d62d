"""The buttons and chat commands that run a live table: sit, start, kick, reset and so on."""

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QTimer, Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.levels import numbered
from turncoat.client.chat_commands import read_line
from turncoat.client.client import Item
from turncoat.client.errors import problem_of
from turncoat.client.group_fallback import with_group_fallback
from turncoat.desktop.home.setup_model import read_components
from turncoat.desktop.language import tr, word
from turncoat.desktop.model import Model
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.session.connection import Connection
from turncoat.desktop.session.embedded_server import EmbeddedServer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.session.naming import ask_name
from turncoat.desktop.session.removal import UNDO_SECONDS
from turncoat.desktop.settings import Settings
from turncoat.desktop.shell import Shell
from turncoat.desktop.table.absence_model import absence_help
from turncoat.desktop.table.confirmations import confirmed
from turncoat.desktop.table.group_data import describe_group
from turncoat.desktop.table.room_data import RoomData, describe_room
from turncoat.games import GAMES
from turncoat.problems import Problem, Reason
from turncoat.protocol import requests
from turncoat.protocol.constants import Feature
from turncoat.protocol.parts import AbsentRule
from turncoat.protocol.reasons import Notice, Refusal, StorageFault
from turncoat.protocol.reports import Happened, Joined, Refused, Said
from turncoat.protocol.text import clean_name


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
        self._last: RoomData | None = None
        self._just_removed: str | None = None
        self._undo_timer = QTimer(self, singleShot=True, interval=1000 * UNDO_SECONDS)
        self._undo_timer.timeout.connect(self._forget_removal)
        live.updated.connect(self._on_update)
        connection.received.connect(self._show_refusal)
        settings.changed.connect(self._send_pace)

    def describe(self) -> RoomData | None:
        if self._live.table and (client := self._connection.client):
            offered, here = Feature.GROUP in client.greeting.features, self._connection.people
            group = describe_group(self._live.table, here, self._just_removed, offered=offered)
            in_lobby = bool(self._connection.where.address and not client.greeting.table)
            self._last = describe_room(self._live, here, group, in_lobby=in_lobby)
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
        if isinstance(item, Joined) and self._was_reset(item) and item.room.solo:
            self._connection.send(requests.Start())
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

    @Slot(bool)
    def setReady(self, ready: bool) -> None:
        self._submit(requests.Ready(ready))

    @Slot()
    def beginNow(self) -> None:
        self._submit(requests.Begin())

    @Slot(str, int, str, bool)
    def arrange(self, game: str, players: int, url: str, keep: bool) -> None:
        """The components come from the file at `url`, or are the table's, or the standard ones."""
        try:
            standard = None if keep else msgspec.to_builtins(GAMES[game].standard)
            components = read_components(game, url) if url else standard
        except Problem as problem:
            self._shell.toasted.emit(word(problem))
        else:
            self._submit(requests.Arrange(game, players, components))

    @Slot()
    def rename(self) -> None:
        async def ask() -> None:
            if name := await ask_name(self._shell, self._settings.name, tr("Change the name")):
                self._submit(requests.Rename(name))

        self._shell.spawn(ask())

    @Slot(str)
    def transfer(self, person: str) -> None:
        self._submit(requests.Transfer(person))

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
    def reinstate(self, person: str) -> None:
        self._submit(requests.Reinstate(person))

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

    async def _ask_and_send(self, wanted: requests.Request) -> None:
        if not (room := self._last):
            return
        request = await confirmed(self._shell, wanted, room, self._fair_play)
        if not (request and (client := self._connection.client)):
            return
        try:
            if isinstance(request, requests.Sit) and room.stage == "finished" and _may_join(room):
                request = requests.Ready()
            request = with_group_fallback(request, client.greeting)
            if isinstance(request, requests.Rename):
                if room.seated and room.stage == "playing":  # Before the name is stored.
                    raise Problem(Refusal.ONLY_BETWEEN_GAMES)
                client.set_name(clean_name(request.name))
                self._settings.update(name=client.name)
        except Problem as problem:
            self._shell.toasted.emit(word(problem))
            return
        if isinstance(request, requests.Kick):
            self._just_removed = request.person
            self._undo_timer.start()
        self._connection.send(request)

    def _forget_removal(self) -> None:
        self._just_removed = None
        self.refresh()


def _may_join(room: RoomData) -> bool:
    return room.group.offered and room.group.watching


def _stalls(item: Item) -> bool:
    if isinstance(item, Said):
        return item.line.code == Notice.GAME_STALLED.code
    return isinstance(item, Refused) and isinstance(problem_of(item).reason, StorageFault)


def _help() -> str:
    return tr(
        "/join [seat]: take a seat\n"
        "/leave: give it up\n"
        "/start [alone]: begin, with or without bots\n"
        "/again: be ready for another game\n"
        "/name NAME: change your name\n"
        "For the table's owner:\n"
        "/again now: start without waiting\n"
        "/game traitor|court [players]\n"
        "/bot [seat] [level1 … level10] [character]\n"
        "/bot remove [seat]\n"
        "/kick NAME, /admit NAME, /owner NAME\n"
        "/allow NAME, /deny NAME: answer a request for a seat\n"
        "/pause, /resume, /reset"
    )
