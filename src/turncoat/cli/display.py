"""Says plainly what Qt lacks. Left to itself, it aborts with a page about plug-ins."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from turncoat.problems import Problem, Reason

DEBIAN_PACKAGES = (
    "libegl1 libgl1 libxkbcommon0 libdbus-1-3 libfontconfig1 libglib2.0-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)


class DisplayFault(Reason):
    QT_MISSING = "The app needs the package PySide6-Essentials, which is not installed."
    LIBRARY_MISSING = (
        "Turncoat needs the system library {library}, which is missing. "
        "On Debian or Ubuntu, run: sudo apt install {packages}"
    )
    NO_DISPLAY = "There is no display to show a window on. “turncoat serve” needs none."


def require_qt() -> None:
    """Raise a `Problem` unless a window can be opened."""
    spec = find_spec("PySide6")
    if not (spec and spec.origin):
        raise Problem(DisplayFault.QT_MISSING)
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise Problem(DisplayFault.NO_DISPLAY)
    needed = ["lib/libQt6Gui.so.6"]
    if platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY")):
        needed.append("plugins/platforms/libqxcb.so")
    for name in needed:
        try:
            ctypes.CDLL(str(Path(spec.origin).parent / "Qt" / name))
        except OSError as error:
            library = re.split(r":\s", str(error))[0]
            raise Problem(
                DisplayFault.LIBRARY_MISSING, library=library, packages=DEBIAN_PACKAGES
            ) from None
