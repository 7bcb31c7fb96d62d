"""`turncoat replay`: checks a game record and prints where it stands."""

import argparse
from typing import Any

from turncoat.cli import COMMANDS, batch
from turncoat.games import Record, replay
from turncoat.problems import printable


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="turncoat replay", description=COMMANDS["replay"])
    parser.add_argument("file", metavar="FILE", help=batch.FILE_HELP)
    parser.add_argument("--json", action="store_true", help="print JSON (always so for -)")
    viewer = parser.add_mutually_exclusive_group()
    viewer.add_argument("--seat", type=int, metavar="N", help="as this seat sees it, from 0")
    viewer.add_argument("--spectator", action="store_true", help="as a spectator sees it")
    options = parser.parse_args(arguments)
    return batch.run(
        options.file,
        lambda record, _: _standing(record, options.seat, options.spectator),
        None if options.json else _summary,
    )


def _standing(record: Record, seat: int | None, spectator: bool) -> dict[str, Any]:
    match = replay(record)
    state = match.state
    standing = {"finished": state.finished, "scores": state.scores, "winners": state.winners()}
    if seat is None and not spectator:
        return standing | {"legal": [step for s in state.movers() for step in state.legal(s)]}
    view = match.view(None if spectator else batch.seat_in(record, seat))
    return standing | {"legal": view.legal, "view": view}


def _summary(record: Record, standing: dict[str, Any]) -> str:
    status = "finished" if standing["finished"] else "not finished"
    lines = [f"Game: {record.game}. Steps: {len(record.steps)}, all legal. It is {status}."]
    movers = {step.seat for step in standing["legal"]}
    for seat, player in enumerate(record.players):
        mark = " (wins)" if seat in standing["winners"] else " (to move)" if seat in movers else ""
        lines.append(
            f"  Seat {seat}: {standing['scores'][seat]:3} VP  {printable(player.name)}{mark}"
        )
    return "\n".join(lines)
