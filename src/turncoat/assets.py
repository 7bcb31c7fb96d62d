"""Finds the folders that ship beside the code."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def asset(folder: Literal["ui", "resources"], *parts: str) -> Path:
    """A path in `ui/` or `resources/`: inside the package if installed, else in the checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parents[1]
    return root.joinpath(folder, *parts)
