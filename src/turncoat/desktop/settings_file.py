"""The settings file: its fields, and how it is read and written."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from turncoat.bots.levels import numbered
from turncoat.files import read_versioned, write_whole
from turncoat.problems import Problem, Reason
from turncoat.protocol.constants import MAX_NAME

FORMAT = 1
MAX_SETTINGS_BYTES = 64 * 1024
MAX_COMPANIONS = 64

Proportion = Annotated[float, Meta(ge=0, le=1)]


class SettingsFault(Reason):
    SETTINGS_SET_ASIDE = "The settings could not be read ({detail}). The file is kept as {file}."
    SETTINGS_RESET = "{file}: {keys}: this value cannot be used, so the default applies."
    SETTINGS_NEWER = "{file} is from a newer Turncoat, so settings last only until you quit."


class Preferences(Struct, frozen=True, rename="camel"):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    """Empty until one is typed, so that the default follows the language."""
    language: str | None = None
    animation: Annotated[float, Meta(ge=0, le=4)] = 1.0
    """Multiplies the length of animations. At 0 there are none."""
    pace: Annotated[float, Meta(ge=0, le=4)] = 1.0
    text_size: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    sound: bool = True
    reactions: bool = True
    """Whether the characters say their lines."""
    selection_place: dict[str, tuple[Proportion, Proportion]] = {}
    """By game, where the selection window was dragged to, as shares of the table's size."""
    bots: dict[str, tuple[str, ...]] = {}
    """By game, the levels of the bots that were last played against."""
    met: tuple[str, ...] = ()
    """The games whose lesson need not be offered any more."""
    companions: Annotated[tuple[str, ...], Meta(max_length=MAX_COMPANIONS)] = ()
    """The names of the further people who have played at this computer, by their numbers."""
    folder: str = ""
    """Where a file was last opened or saved."""


def load_preferences(path: Path) -> tuple[Preferences, Problem | None]:
    """The stored preferences, with defaults for what cannot be used, and the reason for that."""
    if not os.path.lexists(path):
        return Preferences(), None
    newer, damaged = SettingsFault.SETTINGS_NEWER, SettingsFault.SETTINGS_SET_ASIDE
    unusable: list[str] = []

    def repair(plain: object) -> object:
        if not isinstance(plain, dict):
            return plain
        known = [key for key in plain if key in Preferences.__struct_encode_fields__]
        unusable.extend(key for key in known if not _usable(key, plain[key]))
        return {key: plain[key] for key in known if key not in unusable}

    try:
        stored = read_versioned(
            path, Preferences, FORMAT, MAX_SETTINGS_BYTES, newer, damaged, repair=repair
        )
    except Problem as problem:
        return Preferences(), problem
    # Older files have `easy`, `normal` and `hard`.
    bots = {game: tuple(map(numbered, levels)) for game, levels in stored.bots.items()}
    reset = Problem(SettingsFault.SETTINGS_RESET, file=str(path), keys=", ".join(unusable))
    return replace(stored, bots=bots), reset if unusable else None


def _usable(key: str, value: object) -> bool:
    try:
        msgspec.json.encode(msgspec.convert({key: value}, Preferences))
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def save_preferences(path: Path, preferences: Preferences) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(preferences)) + b"\n")
