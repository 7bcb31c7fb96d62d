"""Where Turncoat keeps what it stores."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder for games, settings and logs. `TURNCOAT_HOME` moves it. It may not exist yet."""
    if chosen := os.environ.get("TURNCOAT_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("Turncoat", appauthor=False)
