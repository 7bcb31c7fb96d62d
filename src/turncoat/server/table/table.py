"""A table in memory, and every way to change it. Each change is stored before it is sent."""

import asyncio
import logging
import weakref
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from turncoat.games import Decision, Player, Record, game_named, record_of
from turncoat.games.match import GameMoment
from turncoat.games.timing import seconds_to_show
from turncoat.problems import Fact, Problem
from turncoat.protocol.constants import TALK_LINES
from turncoat.protocol.parts import Claim, Line
from turncoat.protocol.reasons import Departure, Notice, StorageFault
from turncoat.server.auth import new_id
from turncoat.server.bot_runner import BotRunner, Bots
from turncoat.server.clock import Clock, Timer
from turncoat.server.limits import Limits
from turncoat.server.log import log_event, logger
from turncoat.server.storage.store import Store
from turncoat.server.storage.table_state import Chair, TableState
from turncoat.server.table import absence, slow
from turncoat.server.table.broadcast import Broadcaster
from turncoat.server.table.match_runner import Chance, MatchRunner, Plan
from turncoat.server.table.names import with_predecessors
from turncoat.server.table.peer import Peer
from turncoat.server.table.presence import Occupant, Presence
from turncoat.server.table.scheduler import RETRY_SECONDS, Scheduler
from turncoat.server.table.score import with_result
from turncoat.server.table.status import TableStatus


@dataclass(frozen=True)
class Script:
    """Where a table's chance and its bots' steps come from, if not from the server."""

    chance: Chance | None = None
    bots: Bots | None = None


@dataclass(frozen=True, kw_only=True)
class Services:
    """What all of a server's tables are given."""

    limits: Limits
    clock: Clock
    bot_runner: BotRunner
    is_host: Callable[[str], bool]
    """Whether the server runs in this person's app."""
    on_change: Callable[["ServerTable"], None]
    on_close: Callable[["ServerTable"], None]


class ServerTable(TableStatus):
    def __init__(self, state: TableState, store: Store, services: Services, script: Script) -> None:
        game = game_named(state.game)
        steps = map(game.step_from, store.steps(state.id))
        weak = weakref.proxy(self)  # With no cycle, a table is freed as soon as it closes.
        super().__init__(
            state,
            MatchRunner(game, len(state.chairs), game.components_from(state.components), steps),
            Presence(services.clock, services.limits.grace_seconds, lambda: weak.catch_up()),
            deque(store.talk(state.id), maxlen=TALK_LINES),
            services.clock,
        )
        self.limits = services.limits
        self.is_host = services.is_host
        self.visited = False
        self.closed = False
        self.kicked: weakref.WeakValueDictionary[str, Peer] = weakref.WeakValueDictionary()
        """The connections of removed people, for as long as they last."""
        self._store = store
        self._services = services
        self._chance = script.chance
        self._scheduler = Scheduler(weak, weak, services.bot_runner, script.bots)
        self._broadcaster = Broadcaster(weak, self._scheduler.deadlines, lambda: weak.record())
        self._unsent: list[GameMoment[Any, Any]] = []
        self._stalled = False
        self._retry: Timer | None = None

    def record(self) -> Record:
        """The whole game so far, secrets included."""
        with suppress(Problem):  # The steps make up for a damaged record.
            if self.stage == "finished" and (
                stored := self._store.record(self.id, self.state.match)
            ):
                return stored[1]
        return _record(self.state, self.runner)

    # Stored changes. Each raises a `Problem` and changes nothing if it cannot be stored.

    def commit(self, state: TableState) -> None:
        state = with_predecessors(state, self.state, self.runner.match.event_count)
        self._store.save(state, state.listing(self.runner.state))
        self.state = state

    def advance(self, step: Decision | None, *, by_proxy: bool = False) -> None:
        """Take a decision, or with `None` go on from a result, and then the chance that is due.

        A step `by_proxy` is a bot's or the turn timer's.
        """
        plan = self.runner.plan(step, self.state.seed, self._chance)
        state = absence.after_step(self, step.seat, by_proxy=by_proxy) if step else self.state
        self._save(state, self.runner, plan)
        self._take(plan)

    def confirm(self, seat: int) -> None:
        self.commit(self.state.but(confirmed=(*(self.state.confirmed or ()), seat)))

    def switch(self, state: TableState, runner: MatchRunner, reason: Notice, name: str) -> None:
        """Go over to another match: a new game, none, or an earlier point of this one."""
        plan = Plan([], runner.state, needs_confirming=False)
        if state.started:
            plan = runner.plan(None, state.seed, self._chance)
        same_match = state.match == self.state.match
        state = state.but(picks={}, due={}, played_for={})
        self._save(state, runner, plan)
        self.runner = runner
        if not same_match:
            self.claims = ()
        if moved := self._limit_talk(runner.match.event_count if same_match else 0):
            with suppress(Problem):
                self._store.add_talk(self.id, moved, replacing=len(moved))
        self._broadcaster.forget(*self.presence.occupants)
        self.notify(reason, name=name)
        if plan.steps:
            self._broadcaster.send_changes()  # The table before the deal, so that it can be shown.
        self._take(plan)

    def _save(self, state: TableState, runner: MatchRunner, plan: Plan) -> None:
        confirmed = () if plan.needs_confirming else None
        if confirmed != state.confirmed:
            state = state.but(confirmed=confirmed)
        record = None
        if plan.state.finished and not runner.state.finished:
            record = _record(state, runner)
            record.steps.extend(msgspec.to_builtins(plan.steps))
            score = with_result(state.score, state.game, state.chairs, plan.state.board(None))
            state = state.but(games=state.games + 1, score=score, undone={})
        changed = state is not self.state or plan.state.round != self.runner.state.round
        kept = len(runner.match.steps) if runner is self.runner else 0
        self._store.save(
            state,
            state.listing(plan.state) if changed else None,
            first=kept,
            steps=runner.match.steps[kept:] + plan.steps,
            record=record,
        )
        self.state = state
        self._stalled = False
        if record:
            log_event(f"table {self.id}: the game is over")

    def _take(self, plan: Plan) -> None:
        moments = [moment for step in plan.steps for moment in self.runner.take(step)]
        self.showing = seconds_to_show(moment.event for moment in moments)
        self._unsent += moments

    # The room

    def add(self, peer: Peer, name: str) -> None:
        """Let someone in or, if they are here, send them the whole table again."""
        self.presence.add(Occupant(peer, name))
        self._broadcaster.forget(peer.person)
        self.visited = True

    def remove(self, person: str, *, grace: bool = True, resigns: bool = False) -> Peer:
        """Without `grace` the table stops waiting for them. One who `resigns` is owner no more."""
        self._broadcaster.forget(person)
        self.set_claims(claim for claim in self.claims if claim.person != person)
        if resigns and not self.slow:
            self.presence.resigned = person
        return self.presence.remove(person, grace=grace).peer

    def shut_out(self, people: Iterable[str]) -> None:
        """The host is about to close the listener through which these guests have come."""
        guests = {person for person, each in self.presence.occupants.items() if each.peer.guest}
        self.presence.shut_out |= (leaving := guests.intersection(people))
        if leaving and leaving == guests:
            self.notify(Notice.HOSTING_ENDED)

    def set_claims(self, claims: Iterable[Claim]) -> None:
        self.claims = tuple(claims)

    def chat(self, person: str, text: str, line_id: str | None = None) -> None:
        after = self.runner.match.event_count
        line = Line(after, text, self.name_of(person), id=line_id or new_id())
        self._store.add_talk(self.id, [line])
        self._add_line(line)

    def notify(self, reason: Notice, **facts: Fact) -> None:
        text = reason.value.format(**facts)
        log_event(f"table {self.id}: {text}")
        line = Line(self.runner.match.event_count, text, None, reason.code, facts, new_id())
        with suppress(Problem):  # A full disk must not keep people from coming and going.
            self._store.add_talk(self.id, [line])
        self._add_line(line)

    def _limit_talk(self, events: int) -> list[Line]:
        """Place no line after an event that does not exist. Returns the lines that were moved."""
        moved = []
        while self.talk and self.talk[-1].after > events:
            moved.append(msgspec.structs.replace(self.talk.pop(), after=events))
        self.talk.extend(reversed(moved))
        return moved[::-1]

    def _add_line(self, line: Line) -> None:
        self.talk.append(line)
        self._broadcaster.add_line(line)

    # Running changes

    def run(self, action: Callable[[], None], sender: str | None = None) -> None:
        """Make a change, do what follows from it, and send it. A `Problem` is the caller's.

        With a `sender`, whose burst of requests may go on, the others are told only at `flush`.
        """
        if self.closed:
            return
        try:
            action()
            self._follow_up(sender)
        except Problem:
            raise
        except Exception as error:
            self.fail(error)

    def flush(self, only: str | None = None) -> None:
        try:
            self._broadcaster.flush(only)
        except Exception as error:
            self.fail(error)

    async def attempt_in_turn(self, action: Callable[[], None]) -> bool:
        """`attempt` it at the cost of a player who is here: bots move only because of them."""
        if not self.attended:  # A slow game.
            return self.attempt(action)
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def job() -> None:
            stored = not done.cancelled() and self.attempt(action)
            if not done.cancelled():
                done.set_result(stored)

        occupants = self.presence.occupants
        next(occupants[each] for each in self.state.seated if each in occupants).peer.schedule(job)
        return await done

    def attempt(self, action: Callable[[], None]) -> bool:
        """Run a change that nobody asked for. False if it could not be stored."""
        try:
            self.run(action)
        except Problem as problem:
            self._stall(problem)
            self.flush()
            return self.closed
        return True

    def catch_up(self) -> None:
        """Do what has become due."""
        self.attempt(lambda: None)

    def _follow_up(self, sender: str | None) -> None:
        self._count_grace()
        try:
            self._replace_the_absent()
            self._pass_ownership()
            if self.confirming and self.goes_on and not self.waiting():
                self.advance(None)
            if (dated := slow.with_dates(self)) is not self.state:
                self.commit(dated)
        except Problem as problem:
            self._stall(problem)
            if self._retry is None and self.presence.occupants:
                self._retry = self.clock.call_later(RETRY_SECONDS, self._try_again)
        if not self.closed:
            self._scheduler.update()
            moments, self._unsent = self._unsent, []
            self._broadcaster.send_changes(moments, sender)
            self._services.on_change(self)

    def _count_grace(self) -> None:
        if not absence.awaited(self):
            self.presence.cut_off = False
        paused_by = (self.state.owner or "") if self.state.paused else None
        counting = absence.grace_runs(self)
        self.presence.expect(absence.expected(self), counting=counting, paused_by=paused_by)

    def _replace_the_absent(self) -> None:
        before, self.presence.substituted = self.presence.substituted, absence.substituted(self)
        for chair in self.state.chairs:
            if chair.person in self.presence.substituted - before:
                self.notify(Notice.SEAT_MINDED, name=chair.name)
        for seat in absence.abandoned_seats(self):
            self.commit(self.state.with_chair(seat, Chair()))

    def _pass_ownership(self) -> None:
        if successor := absence.next_owner(self):
            self.commit(self.state.but(owner=successor).admitting(successor))
            self.presence.resigned = None
            self.notify(Notice.OWNER_CHANGED, name=self.name_of(successor))

    def _try_again(self) -> None:
        self._retry = None
        self.catch_up()

    def _stall(self, problem: Problem) -> None:
        if not isinstance(problem.reason, StorageFault):
            self.fail(problem)
        elif not self._stalled:
            self._stalled = True
            log_event(f"table {self.id}: {problem}", logging.ERROR)
            self.notify(Notice.GAME_STALLED)

    def fail(self, error: BaseException) -> None:
        """What is in memory can no longer be trusted. The next to enter loads what is stored."""
        logger.error("table %s: unexpected error", self.id, exc_info=error)
        self.close(Departure.TABLE_FAULT)

    def close(self, reason: Departure | None = None) -> None:
        """Leave memory, and send away whoever is here."""
        if self.closed:
            return
        self.closed = True
        self._scheduler.stop()
        self.presence.expect((), counting=False)
        if self._retry:
            self._retry.cancel()
        for person in list(self.presence.occupants):
            self.remove(person).dismiss(reason)
        self._services.on_close(self)


def _record(state: TableState, runner: MatchRunner) -> Record:
    players = [Player(chair.name, chair.bot) for chair in state.chairs]
    return record_of(runner.match, players, assisted=state.assisted)
