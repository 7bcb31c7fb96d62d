import io
import json
import subprocess
import sys

import pytest

from tests.games.samples import RECORDS
from turncoat.bots.base import LEVELS
from turncoat.cli import main
from turncoat.games import GAMES, read_record, replay

TRAITOR = json.loads((RECORDS / "examples" / "traitor-3-tie.json").read_bytes())
COURT = json.loads((RECORDS / "examples" / "court-3-split-award.json").read_bytes())
QUICK = ["--simulations", "10", "--seed", "1"]


def until(record, kind, **keys):
    """The record up to its first step of that kind, and the seat that takes it."""
    index = [step["type"] for step in record["steps"]].index(kind)
    cut = record | {"steps": record["steps"][:index]} | keys
    return json.dumps(cut).encode(), record["steps"][index]["seat"]


@pytest.fixture
def hint(tmp_path, capsys):
    def run(data, *flags):
        (tmp_path / "game.json").write_bytes(data)
        return main(["hint", str(tmp_path / "game.json"), *map(str, flags)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("record", "kind"), [(TRAITOR, "play"), (COURT, "select")])
def test_it_prints_a_legal_step_and_the_same_for_the_same_seed(hint, record, kind, level):
    data, seat = until(record, kind)
    status, out, _ = answer = hint(data, "--json", "--seat", seat, "--level", level, *QUICK)
    step = GAMES[record["game"]].step_from(json.loads(out))
    assert status == 0
    assert step in replay(read_record(data)).view(seat).legal
    assert hint(data, "--json", "--seat", seat, "--level", level, *QUICK) == answer


def test_without_json_it_uses_words(hint):
    data, seat = until(TRAITOR, "choose")
    assert hint(data, "--seat", seat, *QUICK)[1].startswith(f"Seat {seat}: choose, role: ")


def test_a_seat_that_cannot_move_is_told_why(hint):
    data, seat = until(TRAITOR, "choose")
    assert hint(data, "--seat", (seat + 1) % 3) == (1, "", "This seat has nothing to decide now.\n")
    assert "There is no seat 3" in hint(data, "--seat", 3)[2]
    assert hint(json.dumps(TRAITOR).encode(), "--seat", 0) == (1, "", "The game is over.\n")


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "61", "soon"])
def test_a_bad_time_is_refused(hint, capsys, seconds):
    with pytest.raises(SystemExit, match="2"):
        hint(b"{}", "--seat", 0, f"--seconds={seconds}")
    assert "--seconds" in capsys.readouterr().err


def test_each_line_may_name_its_own_seat(monkeypatch, capsys):
    lines = [
        until(COURT, "select", seat=2)[0],
        until(COURT, "select")[0],
        until(COURT, "select", seat="2")[0],
        b"{",
    ]

    def answers(*flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        assert main(["hint", "-", "--json", *QUICK, *flags]) == 0
        return [json.loads(line).get("seat") for line in capsys.readouterr().out.splitlines()]

    assert answers("--seat", "1") == [2, 1, None, None]
    assert answers() == [2, None, None, None]


def test_it_runs_without_qt():
    data, seat = until(TRAITOR, "choose")
    command = [sys.executable, "-X", "importtime", "-m", "turncoat", "hint", "-", f"--seat={seat}"]
    done = subprocess.run([*command, *QUICK], input=data, capture_output=True, check=True)
    assert json.loads(done.stdout)["type"] == "choose"
    assert b"PySide6" not in done.stderr
