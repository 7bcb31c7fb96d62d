"""A language is a value, and the presenters need nothing else."""

import ast
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.presentation.positions import frame_of, positions
from tools import translate
from turncoat.games import read_record, replay
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.i18n import ENGLISH, choose_language
from turncoat.problems import Problem

GERMAN = choose_language(["de"])


@pytest.mark.parametrize("game", PRESENTERS)
def test_one_table_is_worded_in_two_languages_at_once(game):
    presenter = PRESENTERS[game]

    def words(frame):
        lines = (presenter.sentence(frame, event) for event in frame.view.events[-3:])
        yield from (line.text for line in lines if line)
        yield presenter.prompt(frame).headline
        yield presenter.describe(frame, frame.view.legal[0])
        yield presenter.scene(frame)

    for match in positions(game, seed=0):
        if match.state.movers():
            frame = frame_of(match)
            alone = list(words(frame))
            pairs = list(zip(words(frame), words(replace(frame, tr=GERMAN)), strict=True))
            assert [english for english, _ in pairs] == alone
            assert all(english != german for english, german in pairs)


def test_the_presenters_load_neither_qt_nor_the_desktop():
    program = """
import pkgutil, sys, turncoat.presentation as package
for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
    __import__(module.name)
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "turncoat.presentation.court.scene" in loaded
    assert [name for name in loaded if name.startswith(("PySide6", "turncoat.desktop"))] == []


def test_lists_and_decimals_follow_the_language():
    assert (ENGLISH.listed("abc"), ENGLISH.decimal(2.46)) == ("a, b and c", "2.5")
    assert (GERMAN.listed("abc"), GERMAN.decimal(2.46)) == ("a, b und c", "2,5")


def test_every_sentence_is_given_the_facts_that_it_names():
    lacking = {}
    for node in translate.nodes():
        match node:
            case ast.Call(
                func=ast.Name(id="tr") | ast.Attribute(attr="tr"),
                args=[ast.Constant(value=text)],
                keywords=facts,
            ):
                if all(fact.arg for fact in facts):
                    lacking[text] = set(re.findall(r"{(.*?)}", text)) - {fact.arg for fact in facts}
    assert "Round {round}" in lacking
    assert {text: names for text, names in lacking.items() if names} == {}


def test_the_cause_of_a_problem_is_translated_too():
    record = b"""{"format": 1, "game": "court", "players": [{"name": "A"}, {"name": "B"}],
        "steps": [{"type": "done", "seat": 0}]}"""
    with pytest.raises(Problem) as refused:
        replay(read_record(record))
    assert "wird abgelehnt: Ein Schritt „done“ ist jetzt nicht möglich" in GERMAN.problem(
        refused.value
    )


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (179, "179 s"),
        (180, "3 min"),
        (3600, "1 h"),
        (86399, "23 h 59 min"),
        (86460, "1 day"),
        (3 * 86400 - 1, "2 days 23 h"),
    ],
)
def test_long_times_read_as_hours_and_days(seconds, text):
    assert ENGLISH.duration(seconds) == text
    notice = ENGLISH.notice("timer-set", {"name": "Ada", "seconds": seconds}, "")
    assert notice == f"Ada sets the turn timer to {text}."
