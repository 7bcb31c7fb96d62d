"""The portable archive and the .deb, both from the same frozen folder."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import subprocess
import time
from email.utils import formatdate
from pathlib import Path
from xml.sax.saxutils import escape

from builder import icons, licences, product
from builder.product import COMMAND, PACKAGING, ROOT, VERSION, fill, output, run
from builder.prune import CARRIED
from turncoat.cli import COMMANDS

TOOLS = ["dpkg-deb", "dpkg-shlibdeps", "objdump", "patchelf", "strip", "tar", "xz"]
FILES = PACKAGING / "linux"
ICON_SIZES = 16, 24, 32, 48, 64, 128, 256, 512
GLIBC = os.environ.get("TURNCOAT_GLIBC") or "2.36"
"""The oldest glibc on which the packages must run."""


def package(frozen: Path, work: Path, dist: Path) -> list[Path]:
    os.umask(0o022)
    bundle = frozen / COMMAND
    _tidy(bundle)
    check_glibc([bundle / COMMAND, *_libraries(bundle)], GLIBC)
    return [_archive(bundle, work, dist), _deb(bundle, work, dist)]


def check_glibc(binaries: list[Path], oldest: str) -> None:
    """What was compiled or taken from a newer system would not load on an older one."""

    def numbers(version: str) -> list[int]:
        return [int(part) for part in version.split(".")]

    needs = []
    for file in binaries:
        versions = re.findall(r"\bGLIBC_(\d[\d.]*)", output("objdump", "--private-headers", file))
        if versions and numbers(newest := max(versions, key=numbers)) > numbers(oldest):
            needs.append(f"{file.name} needs {newest}")
    if needs:
        raise SystemExit(
            f"The packages must run on glibc {oldest}, but {', '.join(needs)}. "
            "Build on an older system, or set TURNCOAT_GLIBC."
        )


def _tidy(bundle: Path) -> None:
    """Qt comes stripped, and is left exactly as its makers built it."""
    for file in _plain_files(bundle):
        file.chmod(0o755 if file == bundle / COMMAND else 0o644)
    for file in _libraries(bundle):
        if not {"PySide6", "shiboken6"} & set(file.relative_to(bundle).parts):
            run("strip", "--strip-unneeded", "--remove-section=.comment", file)
            # A Python may look for libraries where it was built, which anyone might own elsewhere.
            if output("patchelf", "--print-rpath", file).startswith("/"):
                run("patchelf", "--remove-rpath", file)


def _archive(bundle: Path, work: Path, dist: Path) -> Path:
    name = f"{COMMAND}-{VERSION}-linux-{platform.machine()}"
    shutil.copytree(bundle, work / name, symlinks=True)
    (work / name / licences.FOLDER).symlink_to(f"_internal/{licences.FOLDER}")
    shutil.copyfile(icons.SOURCE, work / name / f"{COMMAND}.svg")
    archive = dist / f"{name}.tar.xz"
    options = ["--owner=0", "--group=0", "--sort=name", "--use-compress-program=xz -T0"]
    run("tar", *options, "-cf", archive, "-C", work, name)
    return archive


def _deb(bundle: Path, work: Path, dist: Path) -> Path:
    root = work / "debian" / COMMAND
    private = root / "usr" / "lib" / COMMAND
    shutil.copytree(bundle, private, symlinks=True)
    for file in (private / "_internal").iterdir():
        if CARRIED.match(file.name):
            file.unlink()
    for place, content in desktop_files().items():
        _write(root / "usr" / "share" / place, content)
    _link(root / "usr" / "bin" / COMMAND, private / COMMAND)
    _link(root / "usr/share/doc" / COMMAND / "licences", private / "_internal" / licences.FOLDER)

    files = sorted(_plain_files(root))
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    _write(root / "DEBIAN" / "md5sums", "".join(sums).encode())
    architecture = output("dpkg", "--print-architecture").strip()
    control = fill(
        FILES / "control",
        version=VERSION,
        architecture=architecture,
        maintainer=product.MAINTAINER,
        size=sum(-(-file.stat().st_size // 1024) for file in files),
        depends=_depends(private, work),
    )
    homepage = f"Homepage: {product.HOMEPAGE}\n" if product.HOMEPAGE else ""
    _write(root / "DEBIAN" / "control", (control + homepage).encode())
    deb = dist / f"{COMMAND}_{VERSION}_{architecture}.deb"
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def desktop_files() -> dict[str, bytes]:
    """What goes under /usr/share, by its place there."""
    now = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    homepage = f'<url type="homepage">{escape(product.HOMEPAGE)}</url>' if product.HOMEPAGE else ""
    facts = {
        "identifier": product.IDENTIFIER,
        "version": VERSION,
        "authors": product.AUTHORS,
        "maintainer": product.MAINTAINER,
        "homepage": homepage,
        "scheme": product.LINK_SCHEME,
        "suffix": product.RECORD_SUFFIX,
        "record_type": product.RECORD_TYPE,
        "day": time.strftime("%Y-%m-%d", time.gmtime(now)),
        "moment": formatdate(now).replace("-0000", "+0000"),
        "commands": "\n".join(f".TP\n.B {name}\n{what}" for name, what in COMMANDS.items()),
        "licence": (ROOT / "LICENSE").read_text("utf-8").strip(),
    }

    def text(name: str) -> bytes:
        return fill(FILES / name, **facts).encode()

    return {
        f"applications/{COMMAND}.desktop": text("turncoat.desktop"),
        f"metainfo/{product.IDENTIFIER}.metainfo.xml": text("metainfo.xml"),
        f"mime/packages/{COMMAND}.xml": text("mime.xml"),
        f"man/man6/{COMMAND}.6.gz": gzip.compress(text("turncoat.6"), mtime=0),
        f"doc/{COMMAND}/copyright": text("copyright"),
        f"doc/{COMMAND}/changelog.gz": gzip.compress(text("changelog"), mtime=0),
        f"lintian/overrides/{COMMAND}": text("lintian-overrides"),
        f"icons/hicolor/scalable/apps/{COMMAND}.svg": icons.SOURCE.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{COMMAND}.png": icons.png(n) for n in ICON_SIZES},
    }


def _depends(private: Path, work: Path) -> str:
    """The packages of the system libraries that the bundle links."""
    _write(work / "debian" / "control", f"Source: {COMMAND}\n".encode())
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{private / '_internal'}"]
    binaries = [private / COMMAND, *_libraries(private)]
    found = subprocess.run([*command, *binaries], cwd=work, capture_output=True, text=True)
    if found.returncode:
        raise SystemExit(found.stderr)
    return found.stdout.strip().removeprefix("shlibs:Depends=")


def _plain_files(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*") if file.is_file() and not file.is_symlink()]


def _libraries(folder: Path) -> list[Path]:
    return [file for file in _plain_files(folder) if ".so" in file.suffixes]


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _link(link: Path, target: Path) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(os.path.relpath(target, link.parent))
