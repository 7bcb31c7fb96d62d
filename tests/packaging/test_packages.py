"""What can be checked of the packages without a build. `installed.py` checks the built ones."""

import ast
import pkgutil
import plistlib
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution, requires
from pathlib import Path

import pytest
from builder import icons, licences, linux, macos, windows
from packaging.requirements import Requirement
from PySide6.QtCore import QLibraryInfo
from PySide6.QtGui import QImageReader

from tests.namespaces import ROOT
from turncoat.cli.display import DEBIAN_PACKAGES


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed.")


@pytest.mark.parametrize(("make", "largest"), [(icons.ico, 256), (icons.icns, 1024)])
def test_qt_reads_the_icons_back(tmp_path, make, largest):
    reader, images = QImageReader(str(make(tmp_path))), []
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        images.append(reader.read())
    assert len(images) == 6
    assert max(image.width() for image in images) == largest
    assert all(i.pixelColor(i.width() // 2, i.height() // 2).alpha() == 255 for i in images)


def test_macos_is_asked_for_the_local_network_and_for_links():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    assert info["NSBonjourServices"] == ["_turncoat._tcp"]
    assert info["NSLocalNetworkUsageDescription"]
    assert info["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["turncoat"]


def test_the_menu_entry_is_valid_and_takes_links_and_records(tmp_path):
    entry = linux.desktop_files()["applications/turncoat.desktop"]
    assert b"MimeType=application/x-turncoat-record;x-scheme-handler/turncoat;" in entry
    (tmp_path / "turncoat.desktop").write_bytes(entry)
    command = [tool("desktop-file-validate"), tmp_path / "turncoat.desktop"]
    assert subprocess.check_output(command) == b""


def test_what_the_spec_imports_of_the_project_exists():
    spec = ast.parse((ROOT / "packaging" / "turncoat.spec").read_text("utf-8"))
    imports = [node for node in spec.body if isinstance(node, ast.ImportFrom)]
    names = [f"{node.module}.{alias.name}" for node in imports for alias in node.names]
    own = [name for name in names if name.startswith(("turncoat", "builder"))]
    assert own
    assert all(map(pkgutil.resolve_name, own))


def test_the_windows_installer_compiles(tmp_path):
    tool("makensis")
    (tmp_path / "turncoat" / "_internal").mkdir(parents=True)
    for name in "Turncoat.exe", "turncoat-console.exe", "_internal/base_library.zip":
        (tmp_path / "turncoat" / name).write_text(name)
    (installer,) = windows.package(tmp_path, tmp_path, tmp_path)
    assert installer.read_bytes().startswith(b"MZ")


def test_the_installer_has_a_folder_of_its_own_and_admits_any_address_and_port():
    script = (ROOT / "packaging/windows/installer.nsi").read_text("utf-8").replace("\\\n", "")
    folder = re.search(r'^InstallDir "\$\{(\w+)\}"$', script, re.MULTILINE)[1]
    assert f'!define {folder} "$PROGRAMFILES64\\Turncoat"' in script
    (rule,) = re.findall(r"add rule (.*)'", script)
    assert set(re.findall(r"(\w+)=", rule)) == {"name", "dir", "action", "program", "profile"}
    assert "profile=any" in rule


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has glibc.")
def test_a_library_that_needs_a_newer_glibc_fails_the_build():
    tool("objdump")
    library = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath), "libQt6Core.so.6")
    linux.check_glibc([library], linux.GLIBC)
    with pytest.raises(SystemExit, match=r"glibc 2\.9, but libQt6Core\.so\.6 needs 2\.3\d"):
        linux.check_glibc([library], "2.9")


@pytest.mark.parametrize("name", [Requirement(line).name for line in requires("turncoat")])
def test_each_dependency_has_a_licence_to_bundle(name):
    files = licences.part_of(distribution(name)).files
    assert files
    assert all(file.stat().st_size for file in files)


@pytest.mark.parametrize("file", ["docs/install.md", ".github/workflows/packages.yml"])
def test_qts_system_libraries_are_listed_alike(file):
    assert DEBIAN_PACKAGES in " ".join((ROOT / file).read_text("utf-8").replace("\\", "").split())


MAC_APP = """
import sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from turncoat.desktop.app import App
from turncoat.desktop.startup.launch import run
from turncoat.desktop.macos import MacApplication

def opened(app, target):
    print(target)
    if target.startswith("turncoat:"):
        qt.sendEvent(qt, QFileOpenEvent("/games/a b.turncoat"))
        app.ended.set()

App.open, qt = opened, MacApplication([])
qt.sendEvent(qt, QFileOpenEvent(QUrl("turncoat://127.0.0.1:9/table")))
sys.exit(run(""))
"""


def test_what_macos_hands_over_is_opened_both_at_the_start_and_later():
    said = subprocess.check_output([sys.executable, "-c", MAC_APP], text=True, timeout=120)
    assert said.splitlines() == ["turncoat://127.0.0.1:9/table", "/games/a b.turncoat"]


def test_a_mac_app_does_not_nap():
    script = "import appnope, turncoat.desktop.macos as m; appnope.nope = lambda: print('awake'); "
    said = subprocess.check_output([sys.executable, "-c", script + "m.MacApplication([])"])
    assert said.split() == [b"awake"]
