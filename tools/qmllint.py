"""Runs qmllint on ui/, and fails on any warning.

qmllint cannot see types that Python registers, so they are first described to it, from the same
meta-objects that QML uses at run time. Extra arguments name the files to check.
"""

import json
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QMetaMethod, QObject

import turncoat.desktop.app  # noqa: F401 (defines every model)
from turncoat.assets import asset
from turncoat.desktop.model import Model
from turncoat.desktop.table.log import Chat, Log
from turncoat.desktop.window import MODULE


def fields(**values: object) -> str:
    return "; ".join(f"{name}: {json.dumps(value)}" for name, value in values.items())


def members(kind: type[QObject]) -> Iterator[str]:
    meta, base = kind.staticMetaObject, QObject.staticMetaObject
    for prop in map(meta.property, range(base.propertyCount(), meta.propertyCount())):
        notify = prop.notifySignal().name().toStdString()
        yield f"Property {{ {fields(name=prop.name(), type=prop.typeName(), notify=notify)} }}"
    for method in map(meta.method, range(base.methodCount(), meta.methodCount())):
        tag = "Signal" if method.methodType() == QMetaMethod.MethodType.Signal else "Method"
        head = fields(name=method.name().toStdString(), type=method.typeName())
        types = (name.toStdString() for name in method.parameterTypes())
        yield f"{tag} {{ {head}; {' '.join(f'Parameter {{ {fields(type=t)} }}' for t in types)} }}"


def component(kind: type[QObject]) -> str:
    head = fields(
        name=kind.__name__,
        prototype="QObject",
        accessSemantics="reference",
        exports=[f"{MODULE}/{kind.__name__} 1.0"],
        exportMetaObjectRevisions=[256],
        isSingleton=True,
        isCreatable=False,
    )
    return "\n".join(
        ["Component {", head, *(members(kind) if issubclass(kind, Model) else ()), "}"]
    )


def main(files: list[str]) -> int:
    with tempfile.TemporaryDirectory() as imports:
        module = Path(imports, *MODULE.split("."))
        module.mkdir(parents=True)
        (module / "qmldir").write_text(
            f"module {MODULE}\ntypeinfo models.qmltypes\ndepends QtQml\n"
        )
        components = "\n".join(map(component, [*Model.__subclasses__(), Log, Chat]))
        (module / "models.qmltypes").write_text(
            f"import QtQuick.tooling 1.2\nModule {{\n{components}\n}}\n"
        )
        files = files or sorted(map(str, asset("ui").rglob("*.qml")))
        linter = Path(sysconfig.get_path("scripts"), "pyside6-qmllint")
        return subprocess.run([linter, "-W", "0", "-I", imports, *files], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
