"""What `build.py` runs, inside the environment that it has made."""

import hashlib
import shutil
import sys

from builder import linux, macos, windows
from builder.product import PACKAGING, ROOT, run

system = {"linux": linux, "win32": windows, "darwin": macos}[sys.platform]
if missing := [tool for tool in system.TOOLS if not shutil.which(tool)]:
    sys.exit(f"The build needs these programs on the PATH: {', '.join(missing)}.")

work, dist = ROOT / "build" / "work", ROOT / "dist"
shutil.rmtree(work, ignore_errors=True)
dist.mkdir(exist_ok=True)
places = ["--distpath", work / "frozen", "--workpath", work / "analysis"]
run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, PACKAGING / "turncoat.spec")

for package in system.package(work / "frozen", work, dist):
    digest = hashlib.sha256(package.read_bytes()).hexdigest()
    print(f"{package.relative_to(ROOT)}  {package.stat().st_size / 1e6:.1f} MB  sha256 {digest}")
