"""Builds this system's packages into dist/. Run it with Python 3.11 to 3.13.

It installs the app and the tools into an environment of their own, under build/, so that the
bundle holds the pinned dependencies and nothing else that happens to be installed.
"""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    environment = ROOT / "build" / "environment"
    venv.create(environment, clear=True, with_pip=True, symlinks=os.name != "nt")
    python = environment / ("Scripts" if os.name == "nt" else "bin") / "python"
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pins = ["-c", ROOT / "requirements.lock", "-r", PACKAGING / "requirements.txt"]
    try:
        subprocess.run([*install, "--no-compile", *pins, ROOT], check=True)
        subprocess.run([python, "-m", "builder"], cwd=PACKAGING, check=True)
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)


if __name__ == "__main__":
    main()
