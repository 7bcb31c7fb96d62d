"""Leaves out of the bundle what the app never loads."""

import posixpath
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    *("tkinter", "unittest", "pydoc", "pdb", "doctest", "xmlrpc", "curses", "readline"),
    *("setuptools", "pkg_resources", "distutils", "cffi", "pycparser", "numpy"),
    *("pygments", "markdown_it"),  # Only for rich's source code and Markdown.
]

QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(decoration-client/|shell-integration/libxdg|graphics-integration-client/libqt-)"
    r"|xcbglintegrations/"
)

QML_MODULES = {
    *("QtCore", "QtQml", "QtQml.Models", "QtQml.WorkerScript"),
    *("QtQuick", "QtQuick.Layouts", "QtQuick.Shapes", "QtQuick.Templates", "QtQuick.Window"),
    # The file dialog for desktops without one, in the style that Qt chooses on Linux.
    *("QtQuick.Dialogs", "QtQuick.Dialogs.quickimpl", "Qt.labs.folderlistmodel"),
    *("QtQuick.Controls", "QtQuick.Controls.impl"),
    *("QtQuick.Controls.Basic", "QtQuick.Controls.Basic.impl"),
    *("QtQuick.Controls.Fusion", "QtQuick.Controls.Fusion.impl"),
}

CARRIED = re.compile(
    r"lib(ssl|crypto|sqlite3|ffi|bz2|lzma|uuid|expat|mpdec"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so"
)
"""Linux system libraries that the portable archive brings along, as a system may lack them.

The rest must match the desktop's drivers and settings. The .deb depends on all of them instead.
"""

_PART_OF_WINDOWS = re.compile(r"(icu\w*|ucrtbase|api-ms-win-[\w-]+)\.dll", re.IGNORECASE)
"""Windows 10 has these. Another ICU, found on the builder's PATH, would keep Qt from loading."""

_QT_FILE = re.compile(r"PySide6/(?:Qt/)?(plugins|qml|translations)/(.+)")
_QT_LIBRARY = re.compile(r"libQt6\w+\.so\.6|Qt6\w+\.dll|Qt[A-Z]\w+|opengl32sw\.dll")


def imports_of(binary: str) -> set[str]:
    from PyInstaller.depend.bindepend import get_imports

    return {PurePath(name).name for name, _ in get_imports(binary)}


def skip_unlisted_qml() -> None:
    """PyInstaller would read the plug-in and every file of each QML module, only for `needed` to
    drop most of them. It has no option for this."""
    from PyInstaller.utils.hooks.qt import pyside6_library_info as qt

    read, root = qt._process_qml_plugin, Path(qt.location["QmlImportsPath"]).resolve()

    def read_if_listed(qmldir: Path) -> tuple[list[Path], list[Path]]:
        module = ".".join(qmldir.parent.relative_to(root).parts)
        return read(qmldir) if module in QML_MODULES else ([], [])

    qt._process_qml_plugin = read_if_listed


def needed(
    entries: Iterable[Entry],
    languages: list[str],
    imports: Callable[[str], set[str]] = imports_of,
) -> list[Entry]:
    """The listed plug-ins and QML modules, and the libraries that those and the app link."""
    entries = [(place.replace("\\", "/"), source, kind) for place, source, kind in entries]
    modules = {place.removesuffix("/qmldir") for place, *_ in entries if place.endswith("/qmldir")}
    entries = [entry for entry in entries if _is_used(entry[0], modules, languages)]

    binaries = {place: source for place, source, kind in entries if kind in ("BINARY", "EXTENSION")}
    spare = {place for place in binaries if _is_spare(place, binaries[place])}
    unread = list(binaries.keys() - spare)
    while unread:
        linked = imports(binaries[unread.pop()])
        found = {place for place in spare if posixpath.basename(place) in linked}
        spare -= found
        unread += found
    spare |= {place for place in binaries if _is_left_to_system(place, binaries[place])}

    frameworks = tuple(place.split("Versions/")[0] for place in spare if ".framework/" in place)
    dropped = {*spare, *(place for place, *_ in entries if place.startswith(frameworks))}
    return [
        (str(PurePath(place)), source, kind)
        for place, source, kind in entries
        if place not in dropped and not (kind == "SYMLINK" and _target(place, source) in dropped)
    ]


def _is_used(place: str, modules: set[str], languages: list[str]) -> bool:
    if not (match := _QT_FILE.fullmatch(place)):
        return True
    folder, rest = match.groups()
    if folder == "plugins":
        return bool(QT_PLUGINS.match(rest))
    if folder == "translations":
        return any(rest in (f"qtbase_{code}.qm", f"qtdeclarative_{code}.qm") for code in languages)
    module = max((m for m in modules if place.startswith(f"{m}/")), key=len, default="")
    for_tools = rest.endswith(".qmltypes") or "/designer/" in rest
    return module.partition("/qml/")[2].replace("/", ".") in QML_MODULES and not for_tools


def _is_spare(place: str, source: str) -> bool:
    """Whether it stays only if something links it."""
    return bool(_QT_LIBRARY.fullmatch(posixpath.basename(place))) or from_system(place, source)


def _is_left_to_system(place: str, source: str) -> bool:
    if _PART_OF_WINDOWS.fullmatch(place):
        return True
    return from_system(place, source) and not CARRIED.match(place)


def from_system(place: str, source: str) -> bool:
    """Whether it is one of the Linux distribution's libraries, other than Python."""
    is_library = re.match(r"lib(?!python)[^/]+$", place) is not None
    in_system = Path(source).parts[1:2] in [("lib",), ("lib64",)] or source.startswith("/usr/lib")
    return sys.platform == "linux" and is_library and in_system


def _target(place: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(place), link))
