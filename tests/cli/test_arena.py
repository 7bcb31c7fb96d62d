import json
import re
import sys
from pathlib import Path

import pytest

from turncoat.cli import main
from turncoat.games import GAMES

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"
FAULTY = """
import os
from turncoat.bots.base import Bot

class Cheat(Bot):
    def choose(self, view, budget, rng):
        return "win"

class Clumsy(Bot):
    def choose(self, view, budget, rng):
        return 1 / 0

class Gone(Bot):
    def choose(self, view, budget, rng):
        os._exit(3)

class Stranger:
    pass
"""


@pytest.fixture
def arena(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    (tmp_path / "faulty.py").write_text(FAULTY)
    return lambda line: (main(["arena", *line.split()]), *capsys.readouterr())


def test_json_has_each_bots_share_and_interval(arena):
    status, out, _ = arena("traitor hard normal easy --games 3 --simulations 1 --seed 4 --json")
    report = json.loads(out)
    assert (status, report["game"], report["games"], report["seed"]) == (0, "traitor", 3, 4)
    assert [bot["name"] for bot in report["bots"]] == ["hard", "normal", "easy"]
    assert sum(bot["share"] for bot in report["bots"]) == pytest.approx(1)
    assert all(bot["interval"][0] <= bot["share"] <= bot["interval"][1] for bot in report["bots"])


def test_the_bot_in_the_manual_plays_from_the_current_folder(arena, tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "mybot.py").write_text(example)
    status, out, _ = arena("traitor mybot:Greedy easy easy easy --games 4")
    assert status == 0
    assert re.search(r"mybot:Greedy +[\d.]+% +[\d.]+% to +[\d.]+%", out)


def test_edited_components_are_played_by(arena, tmp_path):
    edited = GAMES["court"].standard_file.replace(b"rounds = 6", b"rounds = 1")
    (tmp_path / "short.toml").write_bytes(edited)
    report = json.loads(arena("court normal easy --games 2 --components short.toml --json")[1])
    assert 0 < sum(bot["vp"] for bot in report["bots"]) <= 3 + 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("traitor easy easy", "for 3 to 4 players, not 2"),
        ("court easy tough", "There is no bot “tough”"),
        ("court easy nowhere:Bot", "No module named 'nowhere'"),
        ("court easy faulty:Missing", "has no attribute 'Missing'"),
        ("court easy faulty:Stranger", "is not a subclass"),
        ("court easy faulty:Cheat", "answered 'win'"),
        ("court easy faulty:Clumsy", "ZeroDivisionError"),
        ("court easy easy --components none.toml", "none.toml: there is no such file"),
        ("court easy easy --components faulty.py", "faulty.py: this is not valid TOML"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(arena, line, cause):
    status, out, error = arena(line)
    assert (status, out) == (1, "")
    assert cause in error


def test_a_bot_that_kills_its_process_does_not_hang_the_arena(arena, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    status, _, error = arena("court easy faulty:Gone --games 4")
    assert (status, error) == (1, "A process that was playing a game ended without a result.\n")


@pytest.mark.parametrize("flag", ["--games=0", "--games=many", "--seconds=0", "--simulations=-1"])
def test_bad_numbers_are_refused(arena, capsys, flag):
    with pytest.raises(SystemExit, match="2"):
        arena(f"court easy easy {flag}")
    assert flag.partition("=")[0] in capsys.readouterr().err
