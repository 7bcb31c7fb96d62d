"""One phone's screen, from the question for a name until it leaves the table."""

from collections.abc import Callable

from msgspec.structs import replace

from turncoat.client.chat_commands import read_line
from turncoat.client.client import Item, Restored
from turncoat.client.errors import problem_of
from turncoat.phone.screen import actions
from turncoat.phone.screen.frame_writer import FrameWriter
from turncoat.phone.screen.sections import Alert, Display, Door, Me
from turncoat.phone.screen.table_screen import TableScreen
from turncoat.phone.screen.words import page_words
from turncoat.presentation.i18n import Language
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.reports import Joined, Left, Refused
from turncoat.protocol.requests import Request


class Screen:
    """It outlives the phone's sockets.

    `join` is called with the guest's name, `send` with each request for its client, and `changed`
    whenever `frame` may have something new. `animation` multiplies the time that events take.
    """

    def __init__(
        self,
        tr: Language,
        person: str,
        *,
        send: Callable[[Request], None],
        join: Callable[[str], None],
        changed: Callable[[], None],
        animation: Callable[[], float] = lambda: 1.0,
    ) -> None:
        self._tr, self._send, self._join = tr, send, join
        self._person, self._changed, self._animation = person, changed, animation
        self._blank = Display(language=tr.code, words=page_words(tr))
        self._writer = FrameWriter()
        self._door = Door(asks_name=True)
        self._at_table: TableScreen | None = None
        self._name = self._said = ""
        self._sit_on_entering = False
        self._alert: Alert | None = None

    def attach(self) -> None:
        """A new socket has come, whose page may know nothing."""
        self._writer, self._alert = FrameWriter(), None

    def frame(self) -> bytes:
        """As JSON, all that has changed since the last one. It is empty if nothing has."""
        if not self._at_table:
            return self._writer.write(replace(self._blank, door=self._door))
        me = Me(self._name, self._at_table.table.view.seat is not None)
        display = self._at_table.fill(replace(self._blank, me=me, alert=self._alert))
        return self._writer.write(display)

    def close(self) -> None:
        if self._at_table:
            self._at_table.close()
            self._at_table = None

    def apply(self, item: Item) -> None:
        """Take in whatever the phone's client yields."""
        if self._at_table:
            self._at_table.apply(item)
        elif isinstance(item, Joined):
            self._at_table = TableScreen(
                self._tr, self._person, item, self._send, self._changed, self._animation
            )
        match item:
            case Joined():
                self._on_entering(item)
            case Restored() if self._at_table and self._at_table.table.room.stage == "waiting":
                self._sit_on_entering = self._at_table.table.view.seat is not None
            case Left():
                self.close()
                self._door = Door(asks_name=False, text=self._tr.problem(problem_of(item)))
            case Refused():
                self._on_refusal(item)
        if self._at_table and isinstance(seat := self._at_table.table.view.seat, int):
            self._name = self._at_table.table.room.seats[seat].name
        self._changed()

    def _on_entering(self, joined: Joined) -> None:
        assert self._at_table
        room, seated = joined.room, self._at_table.table.view.seat is not None
        free = not all(seat.person for seat in room.seats)
        if self._sit_on_entering and free and not seated:
            self._send(requests.Ready() if room.stage == "finished" else requests.Sit())
        self._sit_on_entering = False

    def _on_refusal(self, refused: Refused) -> None:
        text = self._tr.problem(problem_of(refused))
        if not self._at_table:
            self._door = Door(asks_name=True, text=text)
        elif refused.code != Refusal.STALE_DECISION.code:
            self._warn(text, self._said if refused.request == "say" else "")

    def _warn(self, text: str, unsent: str = "") -> None:
        self._alert = Alert(self._alert.number + 1 if self._alert else 1, text, unsent)

    def act(self, data: bytes) -> None:
        """Take in a message of the page. Raises `msgspec.DecodeError` if it is malformed."""
        action = actions.read_action(data)
        if not isinstance(action, actions.JoinAction):
            if self._at_table:
                self._act_at_table(self._at_table, action)
        elif not self._at_table and self._door.asks_name:
            self._name, self._sit_on_entering = action.name, action.sit
            self._door = Door(asks_name=False, text=self._tr("Connecting…"))
            self._join(action.name)
        self._changed()

    def _act_at_table(self, at_table: TableScreen, action: actions.AnyAction) -> None:
        match action:
            case actions.TapAction() | actions.OptionAction() | actions.TakeAction():
                at_table.act(action)
            case actions.PressAction(button=button):
                if request := at_table.buttons().requests.get(button):
                    self._send(request)
            case actions.DismissAction():
                at_table.missed = ()
            case actions.RenameAction(name=name):
                self._name = name
                self._send(requests.Rename(name))
            case actions.SayAction(text=text):
                self._say(at_table, text)

    def _say(self, at_table: TableScreen, line: str) -> None:
        """Chat, or a command as on the desktop."""
        self._said = line
        try:
            request = read_line(line, at_table.table.room)
        except Problem as problem:
            self._warn(self._tr.problem(problem), line)
            return
        if request:
            self._send(request)
        else:
            owners = "/bot, /kick, /admit, /pause, /resume, /reset"
            self._warn(self._tr("For the table’s owner: {commands}", commands=owners))
