"""The installer for Windows, made with NSIS."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from builder import icons, product
from builder.product import COMMAND, NAME, PACKAGING, ROOT, VERSION, run

TOOLS = ["makensis"]
CONSOLE = f"{COMMAND}-console"
"""The program for the commands, until it is renamed."""


def package(frozen: Path, work: Path, dist: Path) -> list[Path]:
    bundle = frozen / COMMAND
    # Windows tries .com before .exe, so in a console `turncoat` is this one and not the window.
    (bundle / f"{CONSOLE}.exe").rename(bundle / f"{COMMAND}.com")
    installer = dist / f"{NAME}-{VERSION}-windows-x64-setup.exe"
    values = {
        # NSIS for Windows makes only 32-bit installers, and tools/wine.py runs only 64-bit ones.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "VERSION": VERSION,
        "FILE_VERSION": ".".join(map(str, _numbers())),
        "AUTHORS": product.AUTHORS,
        "COPYRIGHT": product.COPYRIGHT,
        "SCHEME": product.LINK_SCHEME,
        "SUFFIX": product.RECORD_SUFFIX,
        "BUNDLE": bundle,
        "ICON": icons.ico(work),
        "LICENSE": ROOT / "LICENSE",
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return [installer]


def remember_architectures() -> None:
    """PyInstaller would parse a library again for each file that links it."""
    from PyInstaller.utils.win32 import winutils

    winutils.get_pe_file_machine_type = cache(winutils.get_pe_file_machine_type)


def version_resource() -> Any:
    """What Explorer and the firewall's prompt show of a program."""
    from PyInstaller.utils.win32 import versioninfo as v

    strings = {
        "CompanyName": product.AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": product.COPYRIGHT,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english, utf16 = 0x0409, 0x04B0
    table = v.StringTable(
        f"{english:04X}{utf16:04X}", [v.StringStruct(*s) for s in strings.items()]
    )
    return v.VSVersionInfo(
        ffi=v.FixedFileInfo(filevers=_numbers(), prodvers=_numbers()),
        kids=[
            v.StringFileInfo([table]),
            v.VarFileInfo([v.VarStruct("Translation", [english, utf16])]),
        ],
    )


def _numbers() -> tuple[int, ...]:
    return (*map(int, VERSION.split(".")), 0)
