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
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libwayland-cursor0 "
    "libwayland-egl1 libgssapi-krb5-2"
)


class DisplayFault(Reason):
    QT_MISSING = "The app needs the package PySide6-Essentials, which is not installed."
    LIBRARY_MISSING = (
        "Turncoat needs the system library {library}, which is missing. "
        "On Debian or Ubuntu, run: sudo apt install {packages}"
    )
    QT_UNUSABLE = "Qt could not be loaded: {detail}"
    NO_DISPLAY = "There is no display to show a window on. “turncoat serve” needs none."


def lacks_display() -> bool:
    return sys.platform == "linux" and not _platforms()


def require_qt() -> None:
    """Raise a `Problem` unless a window can be opened."""
    spec = find_spec("PySide6")
    if not (spec and spec.origin):
        raise Problem(DisplayFault.QT_MISSING)
    if lacks_display():
        raise Problem(DisplayFault.NO_DISPLAY)
    if sys.platform == "linux":
        qt = Path(spec.origin).parent / "Qt"
        if problem := _load(qt / "lib" / "libQt6Quick.so.6") or _load_platform(qt):
            raise problem


def _platforms() -> list[str]:
    """The platform plug-ins that Qt may use on Linux. One that loads is enough."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [re.split("[:-]", name)[0] for name in chosen.split(";")]
    displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [name for name, variable in displays.items() if os.environ.get(variable)]


def _load_platform(qt: Path) -> Problem | None:
    problem = None
    for name in _platforms():
        plugin = qt / "plugins" / "platforms" / f"libq{name}.so"
        # Qt's own message about a name that it does not know lists those that it does.
        if not plugin.exists() or not (problem := _load(plugin)):
            return None
    return problem


def _load(library: Path) -> Problem | None:
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        detail = str(error.__cause__ or error)  # A frozen app wraps the loader's words in its own.
        if missing := re.match(r"(lib[^/\s]+): cannot open shared object", detail):
            fault = DisplayFault.LIBRARY_MISSING
            return Problem(fault, library=missing[1], packages=DEBIAN_PACKAGES)
        return Problem(DisplayFault.QT_UNUSABLE, detail=detail)
    return None
