import subprocess
import sys


def test_the_server_loads_neither_qt_nor_the_bots_nor_cryptography():
    code = "import sys, turncoat.cli.serve; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "turncoat.server.server" in loaded
    assert not loaded & {"PySide6", "cryptography", "turncoat.bots.catalog", "zeroconf"}
