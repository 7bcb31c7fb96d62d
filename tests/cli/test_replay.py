import io
import json
import subprocess
import sys
from random import Random

import msgspec
import pytest

from tests.games.samples import EXAMPLES, RECORDS
from tests.games.twins import twins_of
from turncoat.cli import batch, main
from turncoat.games import GAMES
from turncoat.games.records import MAX_RECORD_BYTES

TRAITOR = json.loads((RECORDS / "examples" / "traitor-3-tie.json").read_bytes())
COURT = json.loads((RECORDS / "examples" / "court-3-split-award.json").read_bytes())
COMMAND = [sys.executable, "-m", "turncoat", "replay"]


def line(plain, steps=None, **changes):
    return json.dumps(plain | {"steps": plain["steps"][:steps]} | changes).encode()


@pytest.fixture
def on_file(tmp_path, capsys):
    def run(data, *flags):
        (tmp_path / "game.json").write_bytes(data)
        status = main(["replay", str(tmp_path / "game.json"), *flags])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def on_input(monkeypatch, capsys):
    def run(data, *flags, command=lambda flags: main(["replay", "-", "--json", *flags])):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert command(flags) == 0
        return [json.loads(answer) for answer in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_finished_game(path, on_file):
    expect = json.loads(path.read_bytes())["expect"]
    status, out, err = on_file(path.read_bytes(), "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "finished": True,
        "scores": expect["scores"],
        "winners": expect["winners"],
        "legal": [],
    }


@pytest.mark.parametrize("plain", [TRAITOR, COURT], ids=["traitor", "court"])
def test_legal_steps_are_spelled_as_in_a_record(plain, on_input):
    counts = plain["expect"]["legal_counts"][:60]
    answers = on_input(b"\n".join(line(plain, steps) for steps in range(len(counts))))
    assert [len(answer["legal"]) for answer in answers] == counts
    assert not any(answer["finished"] or answer["winners"] for answer in answers)
    for answer, step in zip(answers, plain["steps"], strict=False):
        if answer["legal"] and "cards" not in step:
            assert step in answer["legal"]


def test_a_viewer_gets_a_view_and_only_own_steps(on_input):
    selecting = line(COURT, 3)
    (everyone,) = on_input(selecting)
    (seat,) = on_input(selecting, "--seat", "0")
    (spectator,) = on_input(selecting, "--spectator")
    assert {step["seat"] for step in everyone["legal"]} == {0, 1, 2}
    assert seat["legal"] == [step for step in everyone["legal"] if step["seat"] == 0]
    assert spectator["legal"] == []
    assert "view" not in everyone
    assert (seat["view"]["seat"], spectator["view"]["seat"]) == (0, None)


@pytest.mark.parametrize("plain", [TRAITOR, COURT], ids=["traitor", "court"])
def test_a_view_keeps_the_secrets_of_others(plain, on_input):
    pairs = twins_of(GAMES[plain["game"]], 3, Random(1))
    pair = next(p for p in pairs if p.first[p.index].type in ("draw", "select"))
    both = [line(plain | {"steps": msgspec.to_builtins(s)}) for s in (pair.first, pair.second)]
    for viewer in (0, 1, 2, None):
        flag = "--spectator" if viewer is None else f"--seat={viewer}"
        one, other = on_input(b"\n".join(both), flag)
        assert (one == other) is (viewer in pair.outsiders)


def test_the_summary_shows_names_as_text(on_file):
    players = [{"name": "Zoë"}, {"name": "\x1b[2J\n"}, {"name": "South"}]
    assert on_file(line(TRAITOR, players=players))[1].splitlines() == [
        "Game: traitor. Steps: 126, all legal. It is finished.",
        "  Seat 0:  23 VP  Zoë",
        "  Seat 1:  28 VP  \\x1b[2J\\n",
        "  Seat 2:  47 VP  South (wins)",
    ]


@pytest.mark.parametrize(
    ("data", "flags", "cause"),
    [
        ((RECORDS / "illegal" / "traitor-third-office.json").read_bytes(), [], "Step 103 "),
        (line(TRAITOR)[:-9], [], "cut off"),
        (line(TRAITOR, game="a\nb"), [], "no game called"),
        (b" " * (2 * MAX_RECORD_BYTES), [], "at most"),
        (line(TRAITOR), ["--seat", "3"], "no seat 3"),
        (line(TRAITOR), ["--seat", "-1"], "no seat -1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gives_one_sentence(on_file, data, flags, cause):
    status, out, err = on_file(data, "--json", *flags)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.json")]) == 1
    assert "gone.json: there is no such file." in capsys.readouterr().err


def test_every_line_gets_one_answer(on_input):
    good = line(TRAITOR)
    full = good.ljust(MAX_RECORD_BYTES)
    lines = [b"\xef\xbb\xbf" + good, b"", b"\xff", full, full + b" ", full * 3, good[:50], good]
    for end in (b"\n", b"\r\n"):
        refused = ["error" in answer for answer in on_input(end.join(lines))]
        assert refused == [False, True, True, False, True, True, True, False]


def test_the_keys_of_a_line_reach_the_command(on_input):
    def echo_seat(_):
        return batch.run("-", lambda record, keys: batch.seat_in(record, keys["seat"]))

    seats = [2, 3, True, "0", None, "\ud800"]
    first, *rest = on_input(b"\n".join(line(TRAITOR, seat=s) for s in seats), command=echo_seat)
    assert first == 2
    assert ["no seat" in answer["error"] for answer in rest] == [True] * 5


def test_a_line_is_answered_before_the_next_comes_and_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "-", "--json"], **pipes) as process:
        process.stdin.write(line(COURT) + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["finished"]
        process.stdout.close()
        process.stdin.write(b"\n")
        process.stdin.close()
        assert process.stderr.read() == b""


AS_ON_WINDOWS = """
import errno, sys
from turncoat.cli import main

def write(text):
    raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout.write = write
sys.exit(main(["replay", "-"]))
"""


def test_a_pipe_that_is_closed_on_windows_ends_quietly():
    command = [sys.executable, "-c", AS_ON_WINDOWS]
    done = subprocess.run(command, input=line(COURT), capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_it_needs_neither_qt_nor_a_unicode_console(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (tmp_path / "game.json").write_bytes(line(TRAITOR, players=[{"name": "北"}] * 3))
    done = subprocess.run([*COMMAND, tmp_path / "game.json"], capture_output=True, check=True)
    assert b"\\u5317 (wins)" in done.stdout
    assert b"turncoat.games" in done.stderr
    assert b"PySide6" not in done.stderr
