"""One phone at a table: the moment that it shows, and the step that it is picking."""

import asyncio
import math
from collections import Counter
from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from turncoat.client.client import Dropped, Item, Restored
from turncoat.client.table import Table
from turncoat.phone.screen import room_groups
from turncoat.phone.screen.actions import DismissAction, OptionAction, TakeAction, TapAction
from turncoat.phone.screen.picker import StepPicker
from turncoat.phone.screen.room_buttons import RoomButtons
from turncoat.phone.screen.sections import Button, Call, Display, Dock, Header, Query
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.common_text import round_text
from turncoat.presentation.game_log import GameLog
from turncoat.presentation.i18n import Language
from turncoat.presentation.playback import Playback
from turncoat.presentation.presenter import AnyFrame, Frame
from turncoat.presentation.sketch import SeatSketch, Sketch
from turncoat.presentation.table_text import ending, latest_text, missed_lines
from turncoat.presentation.talk import TalkHistory
from turncoat.problems import Problem
from turncoat.protocol.parts import Score
from turncoat.protocol.reports import Happened, Joined, Refused, Said, Waiting
from turncoat.protocol.requests import Confirm, Move, Pick, Request
from turncoat.protocol.text import plain_line


class TableScreen:
    """Events are played back as on the desktop, whether or not the phone is awake."""

    def __init__(
        self,
        tr: Language,
        person: str,
        joined: Joined,
        send: Callable[[Request], None],
        changed: Callable[[], None],
        animation: Callable[[], float],
    ) -> None:
        self._tr, self._person, self._send = tr, person, send
        self.table = Table(joined)
        self._playback = Playback(self.table.view, lambda events: changed(), animation)
        self._talk, self._log = TalkHistory(), GameLog()
        self._outage: Problem | None = None
        self._answered: str | None = None
        self._deadline: float | None = None
        self._score = Score()
        self.missed: Sequence[int] = ()
        """The places among the events of the steps that were taken for this seat."""
        self._picking: str | None = None
        self._picker = StepPicker((), lambda step: ())
        self._restart()
        self._on_turn()

    def apply(self, item: Item) -> None:
        moments = self.table.apply(item)
        match item:
            case Joined():
                self._restart()
                self._on_turn()
                self._tell_pick()
            case Happened() | Waiting():
                untimed = self._deadline is None
                self._on_turn()
                if untimed and self._picker.intended:
                    self._tell_pick()
                self._playback.push(moments, holding=self.table.turn.confirming)
            case Said(line=line):
                self._talk.add(line, len(self._playback.view.events))
            case Refused(request="move" | "confirm"):
                self._answered = None
            case Dropped(problem=problem):
                self._outage = problem
            case Restored():
                self._outage = None

    def close(self) -> None:
        self._playback.stop()

    def _restart(self) -> None:
        table = self.table
        self._answered, self.missed = None, table.missed
        self._presenter = PRESENTERS[table.room.game]
        self._rules = self._presenter.rules(self._tr, table.view.components)
        self._playback.restart(table.view, holding=table.turn.confirming)
        self._talk.restart(table.talk, len(self._playback.view.events))

    def _on_turn(self) -> None:
        turn, legal = self.table.turn, self.table.view.legal
        self._deadline = None if turn.seconds is None else _now() + turn.seconds
        if (turn.decision, legal) != (self._picking, self._picker.legal):
            self._picking = turn.decision
            self._picker = StepPicker(legal, self._presenter.sketcher.taps)

    # Input

    def act(self, action: TapAction | OptionAction | TakeAction) -> None:
        """An action for a decision that is not on the screen does nothing."""
        frame = self._frame()
        if action.decision != self._picking or frame.seat not in frame.waiting:
            return
        legal = frame.view.legal
        match action:
            case TapAction(piece=piece):
                self._picker.tap(piece)
                self._tell_pick()
            case OptionAction(step=step):
                self._picker.choose(step)
                self._tell_pick()
            case TakeAction(step=None) if frame.confirming:
                self._answer(Confirm(action.decision))
            case TakeAction(step=int(step)) if step in range(len(legal)):
                self._answer(Move(action.decision, msgspec.to_builtins(legal[step])))

    def _answer(self, request: Move | Confirm) -> None:
        self._answered, self.missed = request.decision, ()
        self._playback.stop()  # So that the answer shows without delay.
        self._send(request)

    def _tell_pick(self) -> None:
        """So that it is played if the time runs out."""
        if self._picking and self._picker.legal and self._deadline is not None:
            self._send(Pick(self._picking, tuple(self._picker.intended)))

    # Output

    @property
    def _over(self) -> bool:
        """Whether the game's end has been shown, and not merely reached."""
        shown = self._playback.caught_up and not self.table.turn.confirming
        return shown and self._playback.view.board.finished

    def buttons(self) -> RoomButtons:
        return RoomButtons(self._tr, self.table, self._person, over=self._over)

    def _frame(self) -> AnyFrame:
        tr, room, turn, view = self._tr, self.table.room, self.table.turn, self._playback.view
        ready = self._playback.caught_up and not room.paused and not self._outage
        answered = turn.decision is not None and turn.decision == self._answered
        waiting = tuple(s for s in turn.waiting if ready and not (answered and s == view.seat))
        return Frame(
            view=replace(view, legal=self.table.view.legal if view.seat in waiting else ()),
            names=tuple(plain_line(seat.name) or tr("Open seat") for seat in room.seats),
            waiting=waiting,
            confirming=turn.confirming and bool(waiting),
            holding=turn.confirming or not self._playback.caught_up,
            tr=tr,
        )

    def fill(self, display: Display) -> Display:
        tr, room, presenter = self._tr, self.table.room, self._presenter
        frame, buttons = self._frame(), self.buttons()
        if room.stage != "finished" or self._over:
            self._score = room.score
        score = room_groups.table_score(tr, replace(room, score=self._score))
        display = replace(
            display,
            header=self._header(frame),
            scores=score,
            rules=self._rules,
            dock=Dock(f"{room.match} {room.stage} {frame.seat}", buttons=buttons.dock),
            query=buttons.query or self._missed_query(frame),
            menu=buttons.menu,
            log=self._log.lines(presenter, frame, self._talk.worded(tr), room.predecessors),
        )
        if not frame.view.events and room.stage == "waiting":
            main = room_groups.waiting_room(presenter, frame, room)
            return replace(display, call=self._call(frame, Sketch()), main=main + score)
        return self._with_game(display, frame)

    def _with_game(self, display: Display, frame: AnyFrame) -> Display:
        room, presenter = self.table.room, self._presenter
        picker = self._picker if frame.view.legal else StepPicker((), presenter.sketcher.taps)
        sketch = presenter.sketcher.sketch(frame, picker.picked) if frame.view.events else Sketch()
        seats = sketch.seats or [SeatSketch()] * len(frame.names)
        score, players = display.scores, room_groups.players(frame, room, seats)
        call = self._call(frame, sketch)
        display = replace(
            display,
            seats=room_groups.seat_tabs(frame, room, seats),
            call=replace(call, detail="") if frame.view.legal else call,
            scores=[players, *score],
        )
        if self._over:
            final = room_groups.final_scores(self._tr, room, ending(presenter, frame))
            return replace(
                display, seats=(), main=[final, *score], board=sketch.board or sketch.main
            )
        pieces = [piece for group in (*sketch.main, *sketch.board) for piece in group.pieces]
        seconds = None
        if self._deadline is not None and frame.waiting:
            seconds = max(0, math.ceil(self._deadline - _now()))
        return replace(
            display,
            seconds=seconds,
            long_time=self._tr.duration(seconds) if seconds and seconds > 3600 else "",
            main=sketch.main or [players],
            board=sketch.board,
            taps=picker.states(piece.tap for piece in (*sketch.hand, *pieces)),
            dock=self._dock(frame, picker, sketch, call.detail),
        )

    def _missed_query(self, frame: AnyFrame) -> Query | None:
        lines = missed_lines(self._presenter, frame, self.missed)
        dismiss = Button(self._tr("OK"), DismissAction())
        return Query(self._tr("Played for you"), [dismiss], lines) if lines else None

    def _step_texts(self, frame: AnyFrame, steps: Sequence[int]) -> dict[int, str]:
        """Those that read alike also say where they are."""
        legal, presenter = frame.view.legal, self._presenter
        texts = {at: presenter.describe(frame, legal[at]) for at in steps}
        counts = Counter(texts.values())
        return {
            at: f"{text} ({presenter.locate(frame, legal[at])})" if counts[text] > 1 else text
            for at, text in texts.items()
        }

    def _header(self, frame: AnyFrame) -> Header:
        board, title = frame.view.board, self._presenter.about(self._tr).short_title
        if not frame.view.events:
            return Header(title, "", "")
        phases = self._presenter.phases(frame)
        phase = phases.names[phases.current] if phases.current >= 0 and not self._over else ""
        return Header(title, round_text(self._tr, board.round, board.rounds), phase)

    def _dock(self, frame: AnyFrame, picker: StepPicker, sketch: Sketch, advice: str) -> Dock:
        tr, decision = self._tr, self._picking
        if not decision or frame.seat not in frame.waiting:
            return Dock(hand=sketch.hand)
        if frame.confirming:
            go_on = Button(tr("Go on"), TakeAction(decision, None), primary=True)
            return Dock(decision, decision, buttons=[go_on])
        step, options = picker.step, picker.options
        texts = self._step_texts(frame, options)
        choices = [
            Button(text, OptionAction(decision, at), selected=at == step)
            for at, text in texts.items()
        ]
        take = Button(tr("Confirm"), None)
        if step is not None:
            text = tr("Confirm") if len(options) > 1 else texts[step]
            take = Button(text, TakeAction(decision, step), primary=picker.is_deliberate)
        choices = choices if len(choices) > 1 else []
        text = (picker.is_deliberate and sketch.preview) or advice
        return Dock(decision, decision, sketch.hand, text, choices, [take])

    def _call(self, frame: AnyFrame, sketch: Sketch) -> Call:
        tr, presenter = self._tr, self._presenter
        if call := self._room_call(frame):
            return call
        urgent = frame.seat in frame.waiting
        if frame.waiting and not frame.confirming:
            prompt = presenter.prompt(frame)
            return Call(sketch.headline or prompt.headline, sketch.detail or prompt.detail, urgent)
        latest = sketch.headline or latest_text(presenter, frame, results_only=frame.confirming)
        if not frame.confirming:
            return Call(latest)
        if urgent:
            return Call(latest, tr("The table waits for you to go on."), urgent=True)
        names = tr.listed(frame.names[seat] for seat in frame.waiting)
        return Call(tr("Waiting for {names} to confirm the result.", names=names), latest)

    def _room_call(self, frame: AnyFrame) -> Call | None:
        """What there is to say in place of the game's own prompt."""
        tr, room = self._tr, self.table.room
        if self._outage:
            return Call(tr.problem(self._outage), tr("Trying to reconnect."))
        if room.stage == "waiting" and frame.seat is not None:
            return Call(tr("You have a seat."), tr("Any player can start when everyone is here."))
        if room.stage == "waiting" and all(seat.person for seat in room.seats):
            return Call(tr("Every seat is taken."), tr("You can stay and watch."))
        if room.stage == "waiting":
            return Call(tr("There is a seat for you."), tr("Or stay and watch."))
        if room.paused:
            return Call(tr("The game is paused."))
        if self._over:
            names = tr.listed(frame.names[seat] for seat in self.table.not_ready)
            asked = names and (room.ready or room.newcomers)
            waits = tr("The next game waits for {names}.", names=names) if asked else ""
            end = ending(self._presenter, frame)
            return Call(end.headline, f"{end.early_end} {waits}".strip(), final=True)
        return None


def _now() -> float:
    return asyncio.get_running_loop().time()
