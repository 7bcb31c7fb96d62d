"""Adds the tiny game just as docs/architecture.md says under “Adding a game”, for these tests."""

import shutil
from pathlib import Path

import pytest

from tests.games.tiny.ai import TINY_AI
from tests.games.tiny.presenter import TINY_PRESENTER
from tests.games.tiny.rules import TINY
from turncoat import assets
from turncoat.bots.catalog import GAME_AI
from turncoat.games import GAMES
from turncoat.presentation.about import ABOUT, About
from turncoat.presentation.catalog import PRESENTERS


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """Copies of `ui/` and `resources/`, with the tiny game's files added."""
    root = tmp_path_factory.mktemp("shipped")
    for folder in "ui", "resources":
        shutil.copytree(assets.asset(folder), root / folder)
    return shutil.copytree(Path(__file__).parent / "shipped", root, dirs_exist_ok=True)


@pytest.fixture(autouse=True)
def _registered(monkeypatch, shipped):
    monkeypatch.setattr(assets, "_PACKAGE", shipped)
    monkeypatch.setitem(GAMES, "tiny", TINY)
    monkeypatch.setitem(GAME_AI, "tiny", TINY_AI)
    monkeypatch.setitem(ABOUT, "tiny", lambda tr: About("The tiny game", "Tiny", "Bid in secret."))
    monkeypatch.setitem(PRESENTERS, "tiny", TINY_PRESENTER)
