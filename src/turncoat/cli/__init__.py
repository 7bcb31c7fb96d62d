"""The `turncoat` command. Each subcommand is a module with a `main(arguments)`.

A module is imported only when it is asked for, so the app does not pay for the server's imports
and the commands for scripts never load Qt.
"""

import sys
from collections.abc import Sequence
from importlib import import_module

from turncoat.problems import Problem, printable

COMMANDS = {
    "serve": "run a server without a display",
    "replay": "check a game record and print where it stands",
    "hint": "print the step that a bot would take in a record",
    "arena": "play bots against each other",
    "self-test": "check that this installation works",
}


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # In a bundle, a bot's worker starts as this program.
        import_module("multiprocessing").freeze_support()
    rest = list(sys.argv[1:] if arguments is None else arguments)
    command = rest.pop(0) if rest and rest[0] in COMMANDS else "app"
    module = import_module(f"turncoat.cli.{command.replace('-', '_')}")
    try:
        status: int = module.main(rest)
    except Problem as problem:
        print(printable(str(problem)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
