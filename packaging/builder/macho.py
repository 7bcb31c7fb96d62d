"""Checks that each Mach-O file of the bundle can load on the oldest macOS that it is meant for.

    python -m builder.macho FOLDER

prints the system's symbols that only the files which name a newer macOS import. dyld loads such a
file all the same, and fails only on a missing symbol, so the newest of those sets the minimum.
"""

import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.SymbolTable import SymbolTable
from macholib.util import is_platform_file

from builder.product import OLDEST_MACOS

EXAMINED_PYSIDE = "6.12.1"
"""Its own files name macOS 26, but import nothing that is newer than `OLDEST_MACOS`."""

_LIBRARY_COMMANDS = (mach_o.LC_LOAD_DYLIB, mach_o.LC_LOAD_WEAK_DYLIB, mach_o.LC_REEXPORT_DYLIB)


def dotted(version: tuple[int, int]) -> str:
    return "{}.{}".format(*version)


def check(folder: Path) -> None:
    examined = metadata.version("PySide6-Essentials") == EXAMINED_PYSIDE
    too_new = [
        f"{path.relative_to(folder)} names macOS {dotted(version)}"
        for path, binary in _binaries(folder)
        if (version := _named_version(binary)) > OLDEST_MACOS
        and not (examined and _is_pyside(path))
    ]
    if too_new:
        advice = f"The bundle is for macOS {dotted(OLDEST_MACOS)}. See packaging/builder/macho.py."
        raise SystemExit("\n".join([*too_new, advice]))


def _is_pyside(path: Path) -> bool:
    """Qt's own frameworks and plugins lie in the same folder, and are not excused."""
    return ".abi3." in path.name and path.parent.name in ("PySide6", "shiboken6")


def _binaries(folder: Path) -> Iterator[tuple[Path, MachO]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and is_platform_file(str(path)):
            yield path, MachO(str(path), allow_unknown_load_commands=True)


def _named_version(binary: MachO) -> tuple[int, int]:
    """The highest among its architectures."""
    fields = {mach_o.LC_BUILD_VERSION: "minos", mach_o.LC_VERSION_MIN_MACOSX: "version"}
    versions = (
        int(getattr(command, fields[kind.cmd]))
        for header in binary.headers
        for kind, command, _ in header.commands
        if kind.cmd in fields
    )
    packed = max(versions, default=0)
    return packed >> 16, packed >> 8 & 0xFF


def _system_symbols(binary: MachO) -> Iterator[str]:
    for header in binary.headers:
        libraries = [name for kind, _, name in header.commands if kind.cmd in _LIBRARY_COMMANDS]
        for entry, symbol in SymbolTable(binary, header).undefsyms:
            number = entry.n_desc >> 8 & 0xFF
            if 0 < number <= len(libraries) and libraries[number - 1].startswith(b"/"):
                yield symbol.decode()


if __name__ == "__main__":
    older, newer = set(), set()
    for _, found in _binaries(Path(sys.argv[1])):
        (newer if _named_version(found) > OLDEST_MACOS else older).update(_system_symbols(found))
    print(*sorted(newer - older), sep="\n")
