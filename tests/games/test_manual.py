"""The manual's examples are true."""

import re
from pathlib import Path

from turncoat.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_record_replays_as_shown(tmp_path, capsys):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (DOCS / "records.md").read_text("utf-8"), re.S))
    (tmp_path / "game.json").write_text(blocks["json"])
    assert main(["replay", str(tmp_path / "game.json")]) == 0
    assert capsys.readouterr().out.splitlines() == blocks["console"].splitlines()[1:]
