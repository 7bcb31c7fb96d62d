"""Gathers the licences of all that is in the bundle. A part without one fails the build."""

import json
import platform
import re
import shutil
import ssl
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distribution, distributions, packages_distributions
from pathlib import Path

from builder.product import NAME, PACKAGING, ROOT, VERSION, fill, output
from builder.prune import Entry, from_system

FOLDER = "licences"
TEXTS = PACKAGING / "licences"

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)[^/]*(?<!\.py)$")
_QT = {"pyside6_essentials", "shiboken6"}
_GNU = [TEXTS / "LGPL-3.0.txt", TEXTS / "GPL-3.0.txt"]


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    files: list[Path]


def collect(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Write the licences of these entries into a folder, and list its files for the bundle."""
    entries = [entry for entry in entries if entry[1] and entry[2] != "SYMLINK"]
    sources = {Path(source).resolve() for _, source, _ in entries}
    # A module that is bundled as a compiled file can be traced by its name alone.
    owners, tops = (
        packages_distributions(),
        {re.split(r"[./\\]", place)[0] for place, *_ in entries},
    )
    named = {name for top in tops for name in owners.get(top, ())}
    bundled = [d for d in distributions() if d.name in named or sources & set(_files(d))]
    bundled.append(distribution("pyinstaller"))  # Its bootloader is the program itself.
    parts = {part.name: part for part in [*map(part_of, bundled), *_python(), *_system(entries)]}

    rows = []
    for name, part in sorted(parts.items(), key=lambda item: item[0].lower()):
        if not part.files:
            raise SystemExit(f"{name} is in the bundle, but no text of its licence was found.")
        (folder / name).mkdir(parents=True)
        for file in part.files:
            shutil.copyfile(file, folder / name / file.name)
        rows.append(f"{name:<27} {part.version:<19} {part.licence}")
    inner = sorted({row for each in bundled for row in _compiled_in(each)})
    notice = fill(
        TEXTS / "README.txt",
        product=f"{NAME} {VERSION}",
        parts="\n".join(rows),
        inner="\n".join(inner),
        qt=parts["pyside6_essentials"].version,
    )
    (folder / "README.txt").write_text(notice, "utf-8")
    files = (file for file in folder.rglob("*") if file.is_file())
    return [(str(FOLDER / file.relative_to(folder)), str(file), "DATA") for file in files]


def part_of(package: Distribution) -> Part:
    about, name = package.metadata, package.name.lower().replace("-", "_")
    named = [about.get("License-Expression"), about.get("License"), "see its text"]
    licence = next(text for text in named if text and len(text) < 50)
    if name in _QT:  # These wheels name their licences, but hold no text of them.
        return Part(name, package.version, "LGPL-3.0-only", _GNU)
    files = [file for file in _files(package) if _LICENCE_FILE.match(file.name)]
    return Part(name, package.version, licence, files)


def _files(package: Distribution) -> list[Path]:
    root = Path(str(package.locate_file(""))).resolve()
    return [root / file for file in package.files or ()]


def _compiled_in(package: Distribution) -> Iterator[str]:
    """The libraries inside cryptography's compiled module, from its bills of materials."""
    if package.name == "cryptography":
        for file in _files(package):
            if file.parent.name == "sboms":
                for part in json.loads(file.read_bytes())["components"]:
                    terms = [entry.get("expression", "") for entry in part.get("licenses", [])]
                    licence = " ".join(terms).strip() or "Apache-2.0"
                    yield f"{part['name']:<31} {part['version']:<15} {licence}"


def _python() -> Iterator[Part]:
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    files = [file for place in places if (file := place / "LICENSE.txt").exists()]
    yield Part("Python", platform.python_version(), "PSF-2.0", files[:1])
    yield Part("turncoat", VERSION, "MIT", [ROOT / "LICENSE"])
    if sys.platform == "linux":
        # Qt brings an ICU without its licence, so that is taken from the system's ICU.
        texts = sorted(Path("/usr/share/doc").glob("libicu[0-9]*/copyright"))
        yield Part("ICU", "as built for Qt", "Unicode", texts[-1:])
    else:
        apache = [file for file in _files(distribution("cryptography")) if "APACHE" in file.name]
        yield Part("OpenSSL", ssl.OPENSSL_VERSION.split()[1], "Apache-2.0", apache)


def _system(entries: list[Entry]) -> Iterator[Part]:
    for place, source, _ in entries:
        if from_system(place, source):
            pattern = f"*/{sysconfig.get_config_var('MULTIARCH')}/{place}"
            package = output("dpkg-query", "--search", pattern).partition(": ")[0]
            version = output("dpkg-query", "--show", "--showformat=${Version}", package)
            name = package.partition(":")[0]
            text = Path("/usr/share/doc", name, "copyright")
            yield Part(name, version, "see its text (portable archive only)", [text])
