import re
import sys
from pathlib import PurePath

import pytest
from builder import prune

from turncoat.assets import asset


def kept(links, data=(), symlinks=None, system=()):
    """`links` gives each binary's place in the bundle, and the names that it links."""
    sources = {place: f"/{'usr/lib' if place in system else 'site'}/{place}" for place in links}
    entries = [(place, source, "BINARY") for place, source in sources.items()]
    entries += [(place, f"/site/{place}", "DATA") for place in data]
    entries += [(place, target, "SYMLINK") for place, target in (symlinks or {}).items()]
    imports = {sources[place]: set(names) for place, names in links.items()}
    needed = prune.needed(entries, ["en", "de"], imports.__getitem__)
    return {PurePath(place).as_posix() for place, *_ in needed}


def test_every_qml_module_that_the_app_imports_is_kept():
    texts = "".join(file.read_text("utf-8") for file in asset("ui").rglob("*.qml"))
    imported = set(re.findall(r"^import (Qt[\w.]*)", texts, re.MULTILINE))
    assert "QtQuick" in imported
    assert imported <= prune.QML_MODULES


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has system libraries to leave.")
def test_linux_keeps_what_is_linked_and_leaves_the_desktops_libraries_to_it():
    qt, system = "PySide6/Qt", ["libGL.so.1", "libxcb-cursor.so.0", "libgtk-3.so.0", "libffi.so.8"]
    assert kept(
        {
            f"{qt}/plugins/platforms/libqxcb.so": ["libQt6XcbQpa.so.6"],
            f"{qt}/lib/libQt6XcbQpa.so.6": ["libGL.so.1", "libxcb-cursor.so.0"],
            f"{qt}/plugins/platformthemes/libqgtk3.so": ["libgtk-3.so.0", "libffi.so.8"],
            f"{qt}/lib/libQt6Pdf.so.6": [],
            "libpython3.11.so.1.0": [],
        }
        | dict.fromkeys(system, ()),
        symlinks={name: f"{qt}/lib/{name}" for name in ("libQt6Pdf.so.6", "libQt6XcbQpa.so.6")},
        system=[*system, "libpython3.11.so.1.0"],
    ) == {
        f"{qt}/plugins/platforms/libqxcb.so",
        f"{qt}/lib/libQt6XcbQpa.so.6",
        "libQt6XcbQpa.so.6",
        "libxcb-cursor.so.0",
        "libpython3.11.so.1.0",
    }


def test_windows_keeps_the_listed_modules_and_the_apps_languages():
    controls = "PySide6\\qml\\QtQuick\\Controls"
    assert kept(
        {
            f"{controls}\\Basic\\basic.dll": ["Qt6QuickControls2Basic.dll"],
            f"{controls}\\Material\\material.dll": ["Qt6QuickControls2Material.dll"],
            "PySide6\\Qt6QuickControls2Basic.dll": [],
            "PySide6\\Qt6QuickControls2Material.dll": [],
            "icuuc.dll": [],
            "ucrtbase.dll": [],
        },
        data=[
            *(f"{controls}\\{name}qmldir" for name in ("", "Basic\\", "Material\\")),
            *(f"PySide6\\translations\\qtdeclarative_{code}.qm" for code in ("de", "fr")),
        ],
    ) == {
        "PySide6/qml/QtQuick/Controls/qmldir",
        "PySide6/qml/QtQuick/Controls/Basic/qmldir",
        "PySide6/qml/QtQuick/Controls/Basic/basic.dll",
        "PySide6/Qt6QuickControls2Basic.dll",
        "PySide6/translations/qtdeclarative_de.qm",
    }


def test_macos_loses_an_unused_framework_as_a_whole():
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        binary, info = f"{folder}/Versions/A/{name}", f"{folder}/Versions/A/Resources/Info.plist"
        return binary, info, {name: binary, f"{folder}/Versions/Current": "A"}

    (gui, gui_info, gui_links), (pdf, pdf_info, pdf_links) = map(framework, ["QtGui", "QtPdf"])
    cocoa = "PySide6/Qt/plugins/platforms/libqcocoa.dylib"
    left = kept({cocoa: ["QtGui"], gui: [], pdf: []}, [gui_info, pdf_info], gui_links | pdf_links)
    assert left == {cocoa, gui, gui_info, *gui_links}
