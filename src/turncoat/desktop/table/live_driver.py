"""Feeds the table screen from the live table, and sends the people's steps to the server."""

from collections.abc import Callable, Mapping, Sequence

import msgspec

from turncoat.client.client import Dropped, Item, Restored
from turncoat.client.errors import LinkFault
from turncoat.client.table import Table
from turncoat.desktop.language import language, tr, word
from turncoat.desktop.session.companions import Companions, LocalPlayer
from turncoat.desktop.session.live_table import LiveTable
from turncoat.desktop.settings import Settings
from turncoat.desktop.table.curtain import Curtain
from turncoat.desktop.table.table_model import Snapshot, TableModel
from turncoat.games.base import Board, Decision, Event
from turncoat.presentation.game_log import Talk
from turncoat.presentation.playback import Playback
from turncoat.presentation.presenter import Frame, Prompt
from turncoat.presentation.table_text import seat_character, seat_note
from turncoat.presentation.talk import TalkHistory
from turncoat.problems import Problem
from turncoat.protocol.reasons import Farewell
from turncoat.protocol.reports import Changed, Happened, Joined, Refused, Said, Waiting
from turncoat.protocol.requests import Confirm, Move, Request
from turncoat.protocol.text import plain_line


class LiveDriver:
    """Lasts from the live table's `opened` to its `closed`.

    The events are played once, as the app's own person is told them, and the curtain turns each
    moment into what may be shown.
    """

    def __init__(
        self,
        live: LiveTable,
        table_model: TableModel,
        settings: Settings,
        companions: Companions,
        curtain: Curtain,
        guide: Callable[[Snapshot], Snapshot],
    ) -> None:
        """`guide` may change what is shown, as a lesson does."""
        assert live.table
        self._live, self._table = live, live.table
        self._table_model, self._guide = table_model, guide
        self._companions, self._curtain = companions, curtain
        self._playback = Playback(self._table.view, self._draw, lambda: settings.now.animation)
        self._talk = TalkHistory(solo=self._table.room.solo)
        self._unplayed: list[tuple[Event, Board]] = []
        self._answered: dict[int, str] = {}
        """By seat, the last decision to which an answer was sent."""
        table_model.attach(self)
        live.updated.connect(self._on_update)
        live.closed.connect(self._close)
        companions.updated.connect(self._on_companion_update)
        curtain.moved.connect(self._on_curtain_moved)

    def _on_update(self, item: Item, moments: list[tuple[Event, Board]]) -> None:
        match item:
            case Joined():
                self._restart()
            case Happened() | Waiting():
                self._unplayed += moments
                self._play()
            case Said(line=line):
                kept = self._talk.add(line, len(self._playback.view.events))
                self.redraw()
                if kept and (line.name is not None or not self._companions.offline):
                    self._table_model.announce(self._worded_talk()[-1][1])
            case Refused(request="move" | "confirm"):
                self._answered = {}
                self.redraw()
            case Dropped() | Restored() | Changed():
                self._curtain.follow()
                self.redraw()

    def _on_companion_update(self, seat: int, item: Item) -> None:
        if isinstance(item, Joined | Refused):
            self._answered.pop(seat, None)
        if not isinstance(item, Said | Changed):
            self._play(rejoined=seat if isinstance(item, Joined) else None)

    def _on_curtain_moved(self) -> None:
        self.redraw()
        if self._unplayed:
            self._play()

    def _play(self, rejoined: int | None = None) -> None:
        """Events wait until whoever has lifted the curtain has been told them too."""
        if self._curtain.follow(rejoined):
            self.redraw()
        lifted = self._curtain.lifted
        viewer = None if lifted is None else self._companions.players()[lifted]
        if not viewer or len(viewer.table.view.events) >= len(self._table.view.events):
            moments, self._unplayed = self._unplayed, []
            self._playback.push(moments, holding=self._table.turn.confirming)

    def _close(self) -> None:
        self._live.updated.disconnect(self._on_update)
        self._live.closed.disconnect(self._close)
        self._companions.updated.disconnect(self._on_companion_update)
        self._curtain.moved.disconnect(self._on_curtain_moved)
        self._playback.stop()
        self._table_model.detach(self)

    def _restart(self) -> None:
        self._answered, self._unplayed = {}, []
        self._curtain.follow(rejoined=self._curtain.lifted)
        self._playback.restart(self._table.view, holding=self._table.turn.confirming)
        self._talk.restart(self._table.talk, len(self._playback.view.events))
        self.redraw()

    # Input from the table screen

    def take(self, step: Decision) -> None:
        self._answer([step.seat], lambda decision: Move(decision, msgspec.to_builtins(step)))

    def confirm(self) -> None:
        """For everyone at this computer, since all of them have seen the result."""
        self._answer(list(self._companions.players()), Confirm)

    def _answer(self, seats: Sequence[int], request: Callable[[str], Request]) -> None:
        players, sent = self._companions.players(), False
        for seat in players.keys() & seats:
            decision = players[seat].table.turn.decision
            if decision and decision != self._answered.get(seat):
                self._answered[seat], sent = decision, True
                players[seat].send(request(decision))
        if sent:
            if not self._playback.caught_up:
                self._playback.skip()
            self._playback.stop()  # So that the answer shows without delay.
            self._draw((), just_sent=True)

    def skip(self) -> None:
        self._playback.skip()

    def redraw(self) -> None:
        self._draw(())

    def _draw(self, events: Sequence[Event], *, just_sent: bool = False) -> None:
        if self._table_model.driver is not self:
            return
        room, turn, curtain = self._table.room, self._table.turn, self._curtain
        players = self._companions.players()
        waiting = self._waiting(players)
        asked = {s: players[s] for s in waiting if s in players and self._is_due(players[s].table)}
        if curtain.secrets == "shared":
            asked = {}
        view = curtain.view(self._playback.view, {} if turn.confirming else asked)
        viewer = players.get(view.seat) if isinstance(view.seat, int) else None
        frame = Frame(
            view=view,
            names=tuple(plain_line(seat.name) or tr("Open seat") for seat in room.seats),
            waiting=waiting,
            confirming=turn.confirming and bool(waiting),
            holding=turn.confirming or not self._playback.caught_up,
            tr=language(),
        )
        snapshot = Snapshot(
            frame=frame,
            notes=self._notes(players),
            characters=tuple(map(seat_character, room.seats)),
            talk=self._worded_talk(),
            predecessors=room.predecessors,
            playing=not self._playback.caught_up,
            prompt=self._prompt(),
            settled=not turn.confirming and not self._unplayed,
            just_sent=just_sent,
            local_seats=tuple(asked),
            decision=viewer.table.turn.decision if viewer else None,
            secrets=curtain.secrets,
        )
        shown = view.events[-len(events) :] if events else ()
        self._table_model.show(self._guide(snapshot), shown)
        curtain.refresh()

    def _worded_talk(self) -> Talk:
        """Where all sit at one computer, their comings and goings are no news."""
        talk = self._talk.worded(language())
        if not self._companions.offline:
            return talk
        return tuple((after, line) for after, line in talk if line.kind != "notice")

    def _waiting(self, players: Mapping[int, LocalPlayer]) -> tuple[int, ...]:
        """Whom the table waits for, once all before that has been shown."""
        stopped = self._table.room.paused or self._live.outage
        if stopped or self._unplayed or not self._playback.caught_up:
            return ()
        decisions = {seat: player.table.turn.decision for seat, player in players.items()}
        done = {seat for seat, sent in self._answered.items() if decisions.get(seat) == sent}
        return tuple(seat for seat in self._table.turn.waiting if seat not in done)

    def _is_due(self, table: Table) -> bool:
        """Whether someone's decision is the one on screen. Their reports come on their own link."""
        level = len(table.view.events) == len(self._table.view.events)
        same_turn = table.turn.confirming == self._table.turn.confirming
        return bool(table.turn.decision) and level and same_turn

    def _notes(self, players: Mapping[int, LocalPlayer]) -> tuple[str, ...]:
        shared = self._curtain.secrets != "own" or len(players) > 1
        here = tr("Plays here") if shared else tr("You")
        seats = enumerate(self._table.room.seats)
        return tuple(
            seat_note(language(), seat, here if at in players else "") for at, seat in seats
        )

    def _prompt(self) -> Prompt | None:
        room = self._table.room
        if self._live.outage:
            silent = self._live.outage.reason is LinkFault.LINK_SILENT
            headline = tr("The connection is lost.") if silent else word(self._live.outage)
            return Prompt(headline, _outage_advice(self._live.outage, self._table))
        if room.stage == "waiting" and room.solo:
            return Prompt(tr("The game begins."))
        if room.stage == "waiting":
            if self._table.view.seat is None and all(seat.person for seat in room.seats):
                return Prompt(tr("Every seat is taken."), tr("You can stay and watch."))
            if self._table.view.seat is None:
                return Prompt(tr("Click Join to take a seat."), tr("Or stay and watch."))
            if room.options.slow:
                return Prompt(
                    tr("Click Start when everyone has a seat."),
                    tr("You can leave meanwhile: in a slow game, seats are kept."),
                )
            some_open = any(not (seat.person or seat.bot) for seat in room.seats)
            detail = tr("Bots will fill the open seats.") if some_open else ""
            return Prompt(tr("Click Start when everyone is here."), detail)
        if room.paused:
            advice = tr("The table's owner can let it go on, under “Table…”.")
            return Prompt(tr("The game is paused."), advice)
        if room.cut_off and not any(
            p.table.turn.decision for p in self._companions.players().values()
        ):
            return Prompt(
                tr("The table waits for your guests."), tr("Check this computer's network.")
            )
        unattended = all(person.seat is None for person in room.people)
        if room.stage == "playing" and unattended and not room.options.slow:
            return Prompt(tr("The table waits for a player to come back."))
        return None


def _outage_advice(outage: Problem, table: Table) -> str:
    if table.room.stage != "playing" and outage.reason is Farewell.HOST_CLOSED:
        return tr("Go back to find another game.")
    if outage.reason is Farewell.HOST_CLOSED:
        return tr("It goes on here as soon as the host continues it.")
    if table.view.seat is None:
        return tr("Trying to reconnect.")
    return tr("Trying to reconnect. Your seat is kept.")
