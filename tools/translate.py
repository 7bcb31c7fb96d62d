"""Brings the translations up to date with the source, and compiles them.

    python tools/translate.py [LANGUAGE]

With a language's code, such as `fr`, it also starts that translation. lupdate reads the QML
itself. Python's sentences are handed to it in a generated script, because it knows neither the
app's `tr` nor the lists of reasons. QML reads the compiled `.qm` file, and Python the `.json` file.
"""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

import turncoat
from turncoat.assets import asset

CONTEXT = "Turncoat"
"""Of Python's sentences. Those of QML have their file's name."""
FOLDER = asset("resources", "translations")
SOURCE = Path(turncoat.__file__).parent
TERMINAL_ONLY = (SOURCE / "cli", SOURCE / "bots" / "arena.py")


def nodes() -> Iterator[ast.AST]:
    """All of the Python whose words can reach the window."""
    for path in sorted(SOURCE.rglob("*.py")):
        if not any(map(path.is_relative_to, TERMINAL_ONLY)):
            yield from ast.walk(ast.parse(path.read_bytes()))


def sentences() -> Iterator[str]:
    """Every literal given to `tr` or `translatable`, and every member of a list of reasons."""
    for node in nodes():
        match node:
            case ast.Call(
                func=ast.Name(id="tr" | "translatable") | ast.Attribute(attr="tr"),
                args=[ast.Constant(value=str(text))],
            ):
                yield text
            case ast.ClassDef(bases=[ast.Name(id="Reason")], body=body):
                members = (line for line in body if isinstance(line, ast.Assign))
                yield from (ast.literal_eval(member.value) for member in members)


def run(tool: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).with_name(tool)
    subprocess.run([program, *map(str, arguments)], check=True)


def python_translations(catalog: Path) -> dict[str, str]:
    """The finished translations of Python's sentences, by their English."""
    messages = ElementTree.parse(catalog).iterfind(f"context[name='{CONTEXT}']/message")
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        for message in messages
        if message.find("translation[@type]") is None
    }


def update(catalog: Path) -> None:
    """Give a `.ts` file the source's sentences, and compile the two files beside it."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "sentences.js")
        calls = (f'qsTranslate("{CONTEXT}", {json.dumps(text)});' for text in sentences())
        script.write_text("\n".join(calls))
        options = ["-locations", "none", "-no-obsolete", "-target-language", catalog.stem]
        run("lupdate", script, *sorted(asset("ui").rglob("*.qml")), *options, "-ts", catalog)
    run("lrelease", "-nounfinished", catalog, "-qm", catalog.with_suffix(".qm"))
    compiled = json.dumps(python_translations(catalog), ensure_ascii=False, indent=0)
    catalog.with_suffix(".json").write_text(compiled + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"{code}.ts" for code in sys.argv[1:])}):
        update(file)
