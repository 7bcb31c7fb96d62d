"""The PyInstaller spec for Linux, Windows and macOS. `build.py` runs it."""

import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
from builder import icons, licences, macos, product, prune, windows

from turncoat.desktop.window import FONTS, font_files
from turncoat.presentation.i18n import languages

LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))
scratch = Path(workpath)

prune.skip_unlisted_qml()
if WINDOWS:
    windows.remember_architectures()
analysis = Analysis(
    [str(product.PACKAGING / "entry.py")],
    # Commands and bots are imported by name, and compiled modules hide their imports.
    hiddenimports=[
        *collect_submodules("turncoat"),
        *collect_submodules("zeroconf"),
        *collect_submodules("openskill"),
        *("desktop_notifier", "desktop_notifier.resources"),
        *([] if WINDOWS else collect_submodules("dbus_fast" if LINUX else "rubicon.objc")),
        *(file.name.split(".")[0] for file in metadata.files("openskill") if "__mypyc" in file.name),
        *FONTS,
        "_cffi_backend",
    ],
    datas=[
        *collect_data_files("turncoat"),
        *collect_data_files("desktop_notifier"),
        *((str(file), f"{file.parents[1].name}/files") for file in font_files()),
    ],
    excludes=prune.UNUSED_MODULES,
    # Plain files load faster than from an archive, where no scanner checks each that is opened.
    noarchive=LINUX,
    # As plain files, the parts under the LGPL can be replaced.
    module_collection_mode=dict.fromkeys(["zeroconf", "PySide6", "shiboken6"], "pyc"),
)
files = prune.needed([*analysis.binaries, *analysis.datas], languages())
# Each hook runs at every start. The app reads no source code and lists no modules, and Qt's hook
# loads Qt, so that a Linux server would need Qt's system libraries.
unwanted = ["pyi_rth_inspect", "pyi_rth_pkgutil", *(["pyi_rth_pyside6"] if LINUX else [])]
scripts = [script for script in analysis.scripts if script[0] not in unwanted]
files += licences.collect([*analysis.pure, *scripts, *files], scratch / "licences")

modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


if WINDOWS:
    marks = {"icon": str(icons.ico(scratch)), "version": windows.version_resource()}
    programs = [program(product.NAME, console=False, **marks), program(windows.CONSOLE, **marks)]
else:
    programs = [program(product.COMMAND, console=LINUX)]

folder = COLLECT(*programs, files, name=product.COMMAND, upx=False)

if MACOS:
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=str(icons.icns(scratch)),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.INFO,
    )
