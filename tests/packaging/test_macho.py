import struct

import pytest
from builder import macho, macos
from packaging.requirements import Requirement

from tests.namespaces import ROOT

ARM64, BUNDLE, BUILD_VERSION = 0x0100000C, 8, 0x32


def library(folder, name, major, minor):
    """A Mach-O file with nothing but the macOS that it names."""
    command = struct.pack("<6I", BUILD_VERSION, 24, 1, major << 16 | minor << 8, 26 << 16, 0)
    header = struct.pack("<8I", 0xFEEDFACF, ARM64, 0, BUNDLE, 1, len(command), 0, 0)
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(header + command)


def test_a_file_for_a_newer_macos_fails_the_build(tmp_path):
    library(tmp_path, "PySide6/Qt/lib/QtCore", 15, 4)
    (tmp_path / "notes.txt").write_bytes(b"no program")
    macho.check(tmp_path)
    assert macos.INFO["LSMinimumSystemVersion"] == "15.4"
    library(tmp_path, "PySide6/libqcocoa.dylib", 15, 5)
    with pytest.raises(SystemExit, match=r"libqcocoa.dylib names macOS 15\.5"):
        macho.check(tmp_path)


def test_only_the_examined_pyside_may_name_a_newer_macos(tmp_path, monkeypatch):
    library(tmp_path, "PySide6/QtCore.abi3.so", 26, 0)
    macho.check(tmp_path)
    monkeypatch.setattr(macho, "EXAMINED_PYSIDE", "6.11.0")
    with pytest.raises(SystemExit, match=r"names macOS 26\.0"):
        macho.check(tmp_path)


@pytest.mark.parametrize(("machine", "has_no_newer_wheel"), [("x86_64", True), ("arm64", False)])
def test_an_intel_mac_gets_the_last_cryptography_with_a_wheel(machine, has_no_newer_wheel):
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("cryptography==")]
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    (pin,) = (pin for pin in pins if not pin.marker or pin.marker.evaluate(mac))
    assert pin.specifier.contains("48.0.1") is has_no_newer_wheel
