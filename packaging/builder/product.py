"""What every package says of the product."""

import os
import subprocess
from pathlib import Path
from string import Template

from turncoat import __version__
from turncoat.client.address import SCHEME

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent

NAME = "Turncoat"
COMMAND = "turncoat"
VERSION = __version__
AUTHORS = "The Turncoat authors"
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)
# The project owns no domain, and `.invalid` can never be anyone's.
IDENTIFIER = "invalid.turncoat.Turncoat"
MAINTAINER = os.environ.get("TURNCOAT_MAINTAINER") or f"{AUTHORS} <nobody@turncoat.invalid>"
HOMEPAGE = os.environ.get("TURNCOAT_HOMEPAGE", "")

OLDEST_MACOS = (15, 4)
"""PySide's QtCore takes `std::bad_function_call` from libc++, which promises it from here on."""
MOST_DOWNLOAD, MOST_INSTALLED = 60e6, 200e6

LINK_SCHEME = SCHEME
RECORD_SUFFIX = "turncoat"
RECORD_TYPE = "application/x-turncoat-record"


def run(*command: object, cwd: Path | None = None) -> None:
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def output(*command: object, cwd: Path | None = None) -> str:
    return subprocess.check_output([str(part) for part in command], cwd=cwd, text=True)


def fill(template: Path, **values: object) -> str:
    """A file with its `$names` filled in."""
    return Template(template.read_text("utf-8")).substitute(values)
