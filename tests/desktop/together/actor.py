"""The `turncoat` command as a process of its own, in which a script of `parts` uses the window.

python -m tests.desktop.together.actor PART [ARGUMENT...]
"""

import os
import subprocess
import sys
import traceback
from contextlib import contextmanager

from turncoat.desktop.preferences import Preferences, save_preferences


def command(*part):
    return [sys.executable, "-m", __name__, *map(str, part)]


def prepare(home, name="Ada"):
    """The options of `Popen` for an app with this data folder."""
    quick = Preferences(name=name, animation=0, pace=0, sound=False, language="en")
    if not home.exists():
        save_preferences(home / "settings.json", quick)
    return {"stdout": subprocess.PIPE, "text": True, "env": {"TURNCOAT_HOME": str(home)}}


@contextmanager
def acting(home, *part, within=()):
    """On loopback. `within` is a command that runs the rest of its arguments."""
    options = prepare(home)
    options["env"] = os.environ | options["env"]
    with subprocess.Popen([*map(str, within), *command(*part)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def main():
    # Not at the top, or the bots' workers would import all of this too.
    from tests.desktop.together import parts
    from tests.desktop.user import User
    from turncoat import cli
    from turncoat.desktop.app import App

    part, *arguments = sys.argv[1:]
    start = App.start

    async def start_and_act(app, target):
        try:
            await start(app, target)
            await getattr(parts, part)(User(app), *arguments)
        except Exception:
            traceback.print_exc()
            os._exit(1)

    App.start = start_and_act
    return cli.main([])


if __name__ == "__main__":
    sys.exit(main())
