"""Checks the QML against the Python that feeds it, and fails on any warning.

    python tools/qmllint.py [--ui FOLDER] [FILE ...]

At run time a model's data is plain JavaScript, which only a `var` can hold. So a `var` names its
struct in a comment, as in `property var /* Prompt */ prompt`, and qmllint is run on a copy in
which that is a real type. Where qmllint loses a type, as in an arrow function or a `const`,
`misspellings` still finds a name that nothing defines.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PySide6
from PySide6.QtCore import QLibraryInfo
from qmltypes import Types

from turncoat.assets import asset
from turncoat.desktop.window import MODULE
from turncoat.presentation.catalog import PRESENTERS

TYPED = re.compile(r"\bvar /\* (\S+) \*/")
UNTYPED = re.compile(r"\bproperty var (?!/\*)")
INDEX = re.compile(r"(?:(?<=[\w)\]])|(\?)\.)\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\](?=\??\.|\[)")
DECLARED = re.compile(r"(?:property \S+|function|signal|id:) (\w+)|(?<![.\w])(\w+):")
NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"|`[^`]*`|//.*| /\*.*?\*/')
FALSE_ALARM = re.compile(
    r'Member "at" not found on type "(QString|QVariant\w+)"'
    r"|Cannot assign \w+ of type (QVariant\w+|QObject) to (list of |turncoat\.)"
    r"|Type \w+ not declared as singleton"
)
"""A `var` takes any literal and any index, and the singletons' qmldir is in another folder."""


def code_of(text: str) -> str:
    """The text without its comments and strings, on the same lines."""

    def expressions(found: re.Match[str]) -> str:
        parts = re.findall(r"\$\{.*?\}|\n", found[0]) if found[0][0] == "`" else ()
        return " ".join(re.sub(r'"[^"]*"', "", part) for part in parts)

    return NOT_CODE.sub(expressions, text)


def known_names(ui: Path) -> set[str]:
    """Every name of a member that Qt, JavaScript or the QML itself defines."""
    qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.QmlImportsPath))
    described = "".join(file.read_text("utf-8") for file in qt.rglob("*.qmltypes"))
    scripts = [*ui.rglob("*.qml"), *ui.rglob("*.js")]
    own = "".join(code_of(file.read_text("utf-8")) for file in scripts)
    declared = {first or second for first, second in DECLARED.findall(own)}
    return declared | set(re.findall(r'name: "(\w+)"', described))


def misspellings(text: str, types: Types, known: set[str]) -> Iterator[tuple[int, str]]:
    """The faults that qmllint cannot see, each with its line."""
    lines = zip(text.splitlines(), code_of(text).splitlines(), strict=True)
    for number, (line, code) in enumerate(lines, 1):
        if UNTYPED.search(line):
            yield number, "Name the type, as in `var /* Prompt */`, or write `var /* any */`"
        for name in set(re.findall(r"(?<!\.)\.(?!on[A-Z])([a-z]\w*)", code)) - known:
            yield number, f'Nothing has a member "{name}"'
        for tag in set(re.findall(r'\btype(?::| [!=]==) "(\w+)"', line)) - types.tags:
            yield number, f'No step or event has the type "{tag}"'
        for call in re.findall(r"choiceFor\(((?:[^()]|\([^()]*\))*)\)", code):
            for name in set(re.findall(r"[{,] ?(\w+):", call)) - types.step_fields:
                yield number, f'No step has a field "{name}"'


def with_types(text: str, types: Types) -> str:
    """The QML for qmllint, which follows `list.at(i).name` but not `list[i].name`."""
    text = TYPED.sub(lambda found: "var" if found[1] == "any" else types.named(found[1]), text)
    return INDEX.sub(r"\1.at(\2)", text)


def faults(ui: Path, files: list[Path], game: str | None, known: set[str]) -> Iterator[str]:
    """Those in files of one game's folder, or in files of no game's."""
    types = Types(game)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "ui").resolve()
        shutil.copytree(ui, copy, ignore=lambda _, names: set(PRESENTERS) - {game})
        for file in copy.rglob("*.qml"):
            try:
                file.write_text(with_types(file.read_text("utf-8"), types), "utf-8")
            except LookupError as error:
                yield f"{file.relative_to(copy)}: {error}"
        described = types.qmltypes()
        module = Path(scratch, *MODULE.split("."))
        module.mkdir(parents=True)
        (module / "qmldir").write_text(f"module {MODULE}\ntypeinfo all.qmltypes\ndepends QtQml\n")
        (module / "all.qmltypes").write_text(described)
        linter = Path(PySide6.__file__).with_name("qmllint")
        report = Path(scratch, "report.json")
        command = [linter, "--json", report, "-I", copy, "-I", scratch, *files]
        subprocess.run(command, cwd=copy, check=False, capture_output=True)
        results = json.loads(report.read_bytes())["files"]
        warnings = {(copy / one["filename"]).resolve(): one["warnings"] for one in results}
    known = known | set(re.findall(r'name: "(\w+)"', described))
    for file in files:
        found = [
            (warning.get("line", 0), warning["message"])
            for warning in warnings[copy / file]
            if warning["type"] != "info" and not FALSE_ALARM.match(warning["message"])
        ]
        found += misspellings((ui / file).read_text("utf-8"), types, known)
        yield from (f"{file}:{line}: {message}" for line, message in sorted(set(found)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ui", type=Path, default=asset("ui"), metavar="FOLDER")
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    arguments = parser.parse_args()
    ui = arguments.ui.resolve()
    by_game: dict[str | None, list[Path]] = {}
    for path in arguments.files or sorted(ui.rglob("*.qml")):
        file = path.resolve().relative_to(ui)
        by_game.setdefault(file.parts[0] if file.parts[0] in PRESENTERS else None, []).append(file)
    known = known_names(ui)
    found = [fault for game, files in by_game.items() for fault in faults(ui, files, game, known)]
    for fault in found:
        print(f"{ui.name}/{fault}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
