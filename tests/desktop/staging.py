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
    create = Create(
        game=record.game,
        title=example,
        seats=tuple(None if seat == step.seat else level for seat in range(len(record.players))),
        options=Options(pace=user.app.settings.now.pace),
        solo=True,
        record=msgspec.to_builtins(replace(record, steps=record.steps[: len(match.steps)])),
    )
    await user.app.launcher.start_solo(create, step.seat)
    await user.turn()
    return step
