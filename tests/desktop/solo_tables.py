"""Puts the real table at a chosen position of an example game."""

import msgspec
from msgspec.structs import replace

from tests.games.samples import RECORDS
from turncoat.games import Match, read_record, replay
from turncoat.protocol.parts import Options
from turncoat.protocol.requests import Create


async def sit_before(user, example, wanted, level="easy"):
    """Sit down before the first step for which `wanted(step, state)` holds, and return that."""
    record = read_record((RECORDS / "examples" / f"{example}.json").read_bytes())
    whole = replay(record)
    match = Match(whole.game, len(record.players))
    for step in whole.steps:
        if wanted(step, match.state):
            break
        match.take(step)
    else:
        raise AssertionError(f"{example} has no such step")
    await sit(user, replace(record, steps=record.steps[: len(match.steps)]), step.seat, level)
    return step


async def sit(user, record, seat, level="easy"):
    """Play on from the end of a record in that seat, against bots."""
    create = Create(
        game=record.game,
        title=record.game,
        seats=tuple(None if other == seat else level for other in range(len(record.players))),
        options=Options(pace=user.app.settings.now.pace),
        solo=True,
        record=msgspec.to_builtins(record),
    )
    await user.app.navigator.own.start_solo(create, seat)
    await user.turn()
