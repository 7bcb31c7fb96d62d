import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.games.samples import RECORDS
from turncoat.client.address import Address
from turncoat.client.saved_games import Entry, SavedGames, ServerLocation
from turncoat.games import Player, read_record

FORMAT_1 = (Path(__file__).parent / "formats" / "entry-1.json").read_text("utf-8")
FILE = "0520f0a0f71e61b36257.json"
ENTRY = Entry(
    where=ServerLocation("s1", Address("study", 4000)),
    table="t1",
    match="m1",
    title="Zoë’s table",
    game="court",
    solo=False,
    players=(Player("Zoë"), Player("Fox", "easy")),
    seat=0,
    round=2,
    rounds=6,
    scores=(7, 9),
    winners=(),
    finished=False,
    assisted=False,
    attended=True,
    updated=1798200000.5,
)
RECORD = read_record((RECORDS / "examples" / "traitor-3-tie.json").read_bytes())
SCORES = (23, 28, 47)


def changed(**fields):
    return json.dumps(json.loads(FORMAT_1) | fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_entry_of_format_1(tmp_path, encoding):
    (tmp_path / FILE).write_text(FORMAT_1, encoding, newline="\r\n")
    assert SavedGames(tmp_path).load() == ([ENTRY], [])


@pytest.mark.parametrize(
    "text",
    [
        "",
        FORMAT_1[:100],
        "[" * 10_000,
        changed(seat=2),
        changed(scores=[1]),
        changed(game="chess"),
        changed(title="\ud800"),
        changed(title="x" * 20_000),
        changed(where={"server": ""}, match="../settings"),
    ],
    ids=range(9),
)
def test_a_damaged_entry_is_set_aside_and_hides_no_other(tmp_path, text):
    saved, other = SavedGames(tmp_path), replace(ENTRY, match="m2")
    saved.save(other)
    (tmp_path / FILE).write_text(text, "utf-8")
    entries, (problem,) = saved.load()
    assert (entries, problem.code) == ([other], "entry-set-aside")
    assert (tmp_path / f"{FILE}.damaged-1").read_text("utf-8") == text
    assert saved.load() == ([other], [])


def test_a_newer_entry_is_left_alone(tmp_path):
    (tmp_path / FILE).write_text('{"format": 2}')
    entries, (problem,) = SavedGames(tmp_path).load()
    assert (entries, problem.code) == ([], "entry-newer")
    assert (tmp_path / FILE).read_text("utf-8") == '{"format": 2}'


def test_a_servers_ids_cannot_name_a_file(tmp_path):
    hostile = replace(ENTRY, where=ServerLocation("", Address("study", 1)), match="../outside")
    SavedGames(tmp_path / "games").save(hostile)
    assert [path.name for path in tmp_path.iterdir()] == ["games"]
    assert SavedGames(tmp_path / "games").load() == ([hostile], [])


def test_a_record_brings_back_its_entry_and_both_are_deleted(tmp_path):
    saved = SavedGames(tmp_path)
    saved.save(ENTRY, RECORD)
    (tmp_path / FILE).unlink()
    (entry,), problems = saved.load()
    assert (entry.key, entry.scores, entry.finished, problems) == (ENTRY.key, SCORES, True, [])
    assert saved.load() == ([entry], [])
    assert saved.record(entry) == RECORD
    saved.delete(entry)
    assert not list(tmp_path.iterdir())
