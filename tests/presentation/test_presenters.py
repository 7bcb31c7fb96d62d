"""Written once for any game: a presenter can show every moment of it, to every viewer."""

import re
from random import Random

import msgspec
import pytest

from tests.games.samples import TABLES, random_components
from turncoat.assets import asset
from turncoat.games import ALL, GAMES, Match, View
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.i18n import ENGLISH
from turncoat.presentation.presenter import Frame
from turncoat.presentation.sketch import Picked


def assert_one_full_stop(*shown):
    text = msgspec.json.encode(shown).decode()
    assert not any(doubled in text for doubled in ("..", "!.", "?.")), text


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_moment_of_a_game_with_edited_components(name, players):
    rng, presenter = Random(players), PRESENTERS[name]
    components = random_components(GAMES[name], rng)
    match, names = Match(GAMES[name], players, components), ("A", "B Jr.", "C", "D.")[:players]
    told, art = dict.fromkeys((0, None, ALL), ()), set()

    while not match.state.finished:
        if match.awaits_chance:
            step = match.state.roll(rng)
        else:
            mover = rng.choice(match.state.movers())
            frame = Frame(match.view(mover), names, match.state.movers())
            step = rng.choice(frame.view.legal)
            assert presenter.prompt(frame).headline
            assert presenter.prompt(Frame(match.view(None), names, (mover,))).headline
            assert presenter.describe(frame, step)
            assert_one_full_stop(presenter.prompt(frame), presenter.preview(frame, step))
        for moment in match.take(step):
            for viewer in told:
                event, board = moment.told(viewer)
                told[viewer] += (event,)
                frame = Frame(View(name, viewer, components, board, told[viewer], ()), names)
                assert_one_full_stop(presenter.scene(frame), presenter.log(frame, [event]))
                drawn = msgspec.json.encode(presenter.sketcher.sketch(frame, Picked())).decode()
                art.update(re.findall(r'"(?:art|icon)":"(.*?)"', drawn))
                assert presenter.phases(frame).current < len(presenter.phases(frame).names)

    assert [name for name in art if not asset("resources", "art", f"{name}.svg").exists()] == []
    tally = presenter.tally(Frame(match.view(None), names))
    assert [len(cells) for cells in tally.cells] == [len(tally.headings)] * players
    assert all(section.text for section in presenter.rules(ENGLISH, components))
