"""Freezes the app, and wraps it in a system's packages. `build.py` runs it in its environment."""

import argparse
import hashlib
import shutil
import sys

from builder import linux, macos, windows
from builder.product import MOST_DOWNLOAD, MOST_INSTALLED, PACKAGING, ROOT, run

SYSTEMS = {"linux": linux, "win32": windows, "darwin": macos}

parser = argparse.ArgumentParser(prog="builder", description=__doc__)
parser.add_argument("--only", choices=["freeze", "wrap"], help="do one of the two steps")
parser.add_argument("--system", choices=SYSTEMS, default=sys.platform, help="whose app to wrap")
options = parser.parse_args()
freeze, wrap = options.only != "wrap", options.only != "freeze"

system = SYSTEMS[options.system]
if wrap and (missing := [tool for tool in system.TOOLS if not shutil.which(tool)]):
    sys.exit(f"The build needs these programs on the PATH: {', '.join(missing)}.")
work, dist = ROOT / "build" / options.system, ROOT / "dist"

if freeze:
    shutil.rmtree(work, ignore_errors=True)
    places = ["--distpath", work / "frozen", "--workpath", work / "analysis"]
    spec = PACKAGING / "turncoat.spec"
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, spec)

if wrap:
    dist.mkdir(exist_ok=True)
    packages = system.package(work / "frozen", work, dist)
    for package in packages:
        digest = hashlib.sha256(package.read_bytes()).hexdigest()
        size = package.stat().st_size
        print(f"{package.relative_to(ROOT)}  {size / 1e6:.1f} MB  sha256 {digest}")
    files = (work / "frozen" / "turncoat").rglob("*")
    installed = sum(file.lstat().st_size for file in files if not file.is_dir())
    print(f"The program's files take {installed / 1e6:.0f} MB.")
    if installed > MOST_INSTALLED or any(p.stat().st_size > MOST_DOWNLOAD for p in packages):
        limits = f"{MOST_DOWNLOAD / 1e6:.0f} MB, and its files {MOST_INSTALLED / 1e6:.0f} MB"
        sys.exit(f"A package may take only {limits}.")
