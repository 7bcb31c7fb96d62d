"""Runs a table's timed work: a bot's pause and its step, and the turn timers."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from turncoat.bots.levels import skill
from turncoat.games import Decision
from turncoat.problems import Fact
from turncoat.protocol.reasons import Notice
from turncoat.server.bot_runner import HURRIED_SECONDS, BotRunner, Bots
from turncoat.server.log import log_event, logger
from turncoat.server.table import slow
from turncoat.server.table.bot_pause import pause_and_budget
from turncoat.server.table.status import SUBSTITUTE_LEVEL, TableStatus

RETRY_SECONDS = 2.0
"""How soon a table tries again to store a change that nobody can be refused."""


class TableActions(Protocol):
    """The methods of `ServerTable` that the scheduler calls."""

    def advance(self, step: Decision, *, by_proxy: bool) -> None: ...
    def confirm(self, seat: int) -> None: ...
    def notify(self, reason: Notice, **facts: Fact) -> None: ...
    async def attempt_in_turn(self, action: Callable[[], None]) -> bool: ...
    def fail(self, error: BaseException) -> None: ...


@dataclass(frozen=True, slots=True)
class _Job:
    """A decision, with all that says when it is made for the seat. A change starts that afresh."""

    seat: int
    decision: str
    level: str | None = None
    character: str | None = None
    pace: float | None = None
    timer: int | None = None


class Scheduler:
    def __init__(
        self, table: TableStatus, actions: TableActions, runner: BotRunner, bots: Bots | None
    ) -> None:
        self.deadlines: dict[int, float] = {}
        """When each seat's turn timer ends, by the table's clock."""
        self._table = table
        self._actions = actions
        self._runner = runner
        self._bots = bots
        self._tasks: dict[_Job, asyncio.Task[None]] = {}

    def update(self) -> None:
        """Start and stop tasks, so that there is one for each decision that time can settle."""
        table = self._table
        jobs = [job for seat in table.waiting() if (job := self._job(seat))] if table.live else []
        for job in self._tasks.keys() - jobs:
            self._tasks.pop(job).cancel()
            self.deadlines.pop(job.seat, None)
        for job in jobs:
            if job not in self._tasks:
                self._tasks[job] = self._start(job)

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def _job(self, seat: int) -> _Job | None:
        table, options = self._table, self._table.state.options
        if level := table.bot_at(seat):
            return _Job(
                seat, table.decision(seat), level, table.character_at(seat), pace=options.pace
            )
        if table.slow and table.confirming:
            return _Job(seat, table.decision(seat), timer=slow.CONFIRM_SECONDS)
        if options.turn_seconds and not table.state.solo:
            return _Job(seat, table.decision(seat), timer=options.turn_seconds)
        return None

    def _start(self, job: _Job) -> asyncio.Task[None]:
        if job.timer:
            table = self._table
            seconds = slow.seconds_left(table).get(job.seat, table.showing + job.timer)
            self.deadlines[job.seat] = table.clock.now() + seconds
        task = asyncio.create_task(self._time_out(job) if job.timer else self._move(job))
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._actions.fail(error)

    async def _move(self, job: _Job) -> None:
        table, clock, level = self._table, self._table.clock, job.level or SUBSTITUTE_LEVEL
        timed = skill(table.state.game, level).timed
        pause, seconds = pause_and_budget(table.showing, job.pace or 0.0, timed=timed)
        due = clock.now() + pause
        step = await self._decide(job.seat, level, seconds, job.character)
        await clock.sleep_until(due)
        await self._until_stored(lambda: self._actions.advance(step, by_proxy=True))

    async def _time_out(self, job: _Job) -> None:
        table, actions = self._table, self._actions
        await table.clock.sleep_until(self.deadlines[job.seat])
        if table.confirming:
            await self._until_stored(lambda: actions.confirm(job.seat))
            return
        step = await self._decide(job.seat, SUBSTITUTE_LEVEL, HURRIED_SECONDS)
        # The same words with a pick and without, so that they tell nothing.
        actions.notify(Notice.TURN_TIMED_OUT, name=table.state.chairs[job.seat].name)
        await self._until_stored(lambda: actions.advance(step, by_proxy=True))

    async def _decide(
        self, seat: int, level: str, seconds: float, character: str | None = None
    ) -> Decision:
        """The bot's step or, so that the game goes on when the bot fails, any legal one."""
        table = self._table
        runner, undone = table.runner, table.state.undone
        view = runner.match.view(seat)
        picks = table.state.picks.get(table.questions().get(seat, ""), ())
        view = replace(view, legal=tuple(map(runner.match.game.step_from, picks)) or view.legal)
        if len(picks) == 1:
            return view.legal[0]
        try:
            if undone and (plain := undone.get(runner.knowledge(seat))):
                step = runner.match.game.step_from(plain)
            elif self._bots:
                step = await self._bots(view, level)
            else:
                step = await self._runner.decide(view, level, seconds, character)
        except Exception:
            logger.exception("table %s: a bot has failed", table.id)
            return secrets.choice(view.legal)
        if step not in view.legal:
            log_event(f"table {table.id}: a bot's step was illegal", logging.ERROR)
            return secrets.choice(view.legal)
        return step

    async def _until_stored(self, action: Callable[[], None]) -> None:
        clock = self._table.clock
        while not await self._actions.attempt_in_turn(action):
            await clock.sleep_until(clock.now() + RETRY_SECONDS)
