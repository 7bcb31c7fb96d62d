"""Decides whose secrets the table screen may show, when several people look at it."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine

from turncoat.bots.base import AnyView
from turncoat.desktop.model import Data, Model
from turncoat.desktop.session.companions import Companions, LocalPlayer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.table.table_model import Secrets
from turncoat.games.base import Event
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.presenter import Frame
from turncoat.protocol.parts import Turn
from turncoat.protocol.text import plain_line


class CurtainPerson(Data, frozen=True):
    seat: int
    name: str


class CurtainData(Data, frozen=True):
    active: bool = False
    """Whether a game is running with several people at this computer."""
    people: tuple[CurtainPerson, ...] = ()
    next: CurtainPerson | None = None
    """For whom the curtain is down."""
    to_move: bool = False
    """Whether the game waits for that person, who otherwise only wants a look."""
    lifted: CurtainPerson | None = None
    """Whose secrets are on screen."""


@dataclass
class _Lift:
    seat: int
    round: int
    decision: str | None
    """`None` for a look out of turn."""
    due: frozenset[tuple[int, bool]]
    """Whom at this computer the table waited for at the time, and whether to confirm."""


class Curtain(Model):
    """`follow` and `view` are the live driver's to call. A person alone has no curtain."""

    moved = Signal()
    """The table is to be drawn again."""

    def __init__(self, engine: QJSEngine, live: LiveTable, companions: Companions) -> None:
        super().__init__(engine)
        self._live, self._companions = live, companions
        self._shared_match: str | None = None
        """It stays shared if all but one leave, since they may still be looking on."""
        self._lift: _Lift | None = None
        self._wanted: int | None = None
        self._next: int | None = None
        self._asked: tuple[int, ...] = ()
        self._public = _PublicEvents()
        self._only_public = False
        live.closed.connect(self._forget)

    @property
    def active(self) -> bool:
        table = self._live.table
        if not table or table.room.stage == "waiting":
            return False
        return table.room.match == self._shared_match or bool(self._companions.seats)

    @property
    def lifted(self) -> int | None:
        """The seat whose secrets are on screen."""
        return self._lift.seat if self._lift else None

    @property
    def secrets(self) -> Secrets:
        if self._only_public:
            return "shared"
        return "lifted" if self._lift else "hidden" if self.active else "own"

    def describe(self) -> CurtainData:
        table = self._live.table
        if not (table and self.active) or table.view.board.finished:
            return CurtainData()
        people: dict[int | None, CurtainPerson] = {
            seat: CurtainPerson(seat, plain_line(table.room.seats[seat].name))
            for seat in sorted(self._companions.players())
        }
        return CurtainData(
            active=True,
            people=tuple(people.values()),
            next=people.get(self._next),
            to_move=self._next in self._asked,
            lifted=people.get(self.lifted),
        )

    # Input

    @Slot(int)
    def request(self, seat: int) -> None:
        """Lower the curtain for someone who wants to see their cards. Below 0, for nobody."""
        self._lift, self._wanted = None, seat if seat >= 0 else None
        self.moved.emit()

    @Slot()
    def lift(self) -> None:
        players = self._companions.players()
        if self._next is None or not (player := players.get(self._next)):
            return
        turn, board = player.table.turn, player.table.view.board
        decision = None if turn.confirming else turn.decision
        self._lift = _Lift(self._next, board.round, decision, _due(players, turn))
        self._wanted = None
        self.moved.emit()

    def show_only_public(self, *, only: bool) -> None:
        """For the shared screen, on which nobody takes a step."""
        if only != self._only_public:
            self._only_public = only
            self.request(-1)

    # For the driver

    def follow(self, rejoined: int | None = None) -> bool:
        """After any report: hide the secrets once their owner is done. True if that is now."""
        if self._lift and (self._lift.seat == rejoined or not self._stays_up(self._lift)):
            self._lift = None
            return True
        return False

    def view(self, shown: AnyView, asked: Mapping[int, LocalPlayer]) -> AnyView:
        """What may be drawn of the moment that the app's own person sees as `shown`.

        The table waits for a step of those who are `asked`, and the view has the steps of one.
        """
        if self.active and self._live.table:
            self._shared_match = self._live.table.room.match
        if self.secrets != "own":
            self._asked, self._next = tuple(asked), None
            view = self._private_view(shown) or self._public_view(shown, asked)
        else:
            view, self._wanted = shown, None
        player = asked.get(view.seat) if isinstance(view.seat, int) else None
        return replace(view, legal=player.table.view.legal if player else ())

    def _private_view(self, shown: AnyView) -> AnyView | None:
        player = self._companions.players().get(self._lift.seat) if self._lift else None
        if not player:
            return None
        own, count = player.table.view, len(shown.events)
        if own.seat == shown.seat:
            return shown
        return replace(own, events=own.events[:count], board=player.boards.get(count, own.board))

    def _public_view(self, shown: AnyView, asked: Mapping[int, LocalPlayer]) -> AnyView:
        events = self._public.of(shown.events)
        view = replace(shown, seat=None, board=shown.board.public(), events=events)
        if self._wanted in self._companions.players():
            self._next = self._wanted
        elif asked and _needs_secrets(view, min(asked)):
            self._next = min(asked)
        elif asked:
            return replace(view, seat=min(asked))
        return view

    def _stays_up(self, lift: _Lift) -> bool:
        players = self._companions.players()
        if self._live.outage or not (player := players.get(lift.seat)):
            return False
        turn, view = player.table.turn, player.table.view
        if lift.decision and turn.decision == lift.decision:
            return True
        if turn.decision and not turn.confirming:
            lift.decision = turn.decision
            return view.board.round == lift.round and _needs_secrets(view, lift.seat)
        others_due = not _due(players, turn) <= lift.due
        return not (lift.decision or others_due or view.board.finished)

    def _forget(self) -> None:
        self._lift = self._wanted = self._next = None
        self.refresh()


class _PublicEvents:
    """Blanks each event once, so that the screen can tell the new ones by their identity."""

    def __init__(self) -> None:
        self._told: tuple[Event, ...] = ()
        self._public: tuple[Event, ...] = ()

    def of(self, told: tuple[Event, ...]) -> tuple[Event, ...]:
        known = len(self._told)
        if not (0 < known <= len(told) and told[known - 1] is self._told[-1]):
            known = 0
        self._told = told
        self._public = (*self._public[:known], *(event.seen_by(None) for event in told[known:]))
        return self._public


def _due(players: Mapping[int, LocalPlayer], turn: Turn) -> frozenset[tuple[int, bool]]:
    return frozenset((seat, turn.confirming) for seat in turn.waiting if seat in players)


def _needs_secrets(view: AnyView, seat: int) -> bool:
    """It goes by the public board alone, so that the curtain itself gives nothing away."""
    public = replace(view, seat=seat, board=view.board.public(), events=(), legal=())
    return PRESENTERS[view.game].needs_secrets(Frame(public, names=()))
