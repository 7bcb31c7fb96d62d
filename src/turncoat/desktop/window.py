"""The QML engine and its window, with the models that QML may import."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import shiboken6
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtQml import (
    QQmlApplicationEngine,
    QQmlEngine,
    qmlRegisterModule,
    qmlRegisterSingletonType,
)
from PySide6.QtQuick import QQuickWindow

from turncoat import __version__
from turncoat.assets import asset
from turncoat.desktop.geometry import place_window, remember_size

MODULE = "Turncoat.Models"

FONTS = {
    "font_source_sans_pro": ["SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf"],
    "font_source_serif_pro": ["SourceSerifPro-Semibold.ttf"],
}

GRAPHICS_DEVICES = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"]

_registered: set[type[QObject]] = set()


def application() -> QGuiApplication:
    if isinstance(existing := QGuiApplication.instance(), QGuiApplication):
        return existing
    QGuiApplication.setApplicationName("Turncoat")
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName("turncoat")
    if sys.platform == "linux" and not any(map(os.path.exists, GRAPHICS_DEVICES)):
        # OpenGL would be emulated, and draw the whole window for each frame: several times slower
        # than Qt's own renderer, which draws only what has changed, and with twice the memory.
        os.environ.setdefault("QT_QUICK_BACKEND", "software")
    # Offscreen on Windows, Qt warns unless it has a folder for fonts. The app loads its own.
    os.environ.setdefault("QT_QPA_FONTDIR", str(asset("resources")))
    kind: type[QGuiApplication] = QGuiApplication
    if sys.platform == "darwin":
        from turncoat.desktop.macos import MacApplication

        kind = MacApplication
    made = kind(sys.argv[:1])
    made.setQuitOnLastWindowClosed(False)  # The loop must outlast the window, for the clean-up.
    made.setWindowIcon(QIcon(str(asset("resources", "art", "icon.svg"))))
    return made


class Engine(QQmlApplicationEngine):
    """Opens the window at once. `offer` each model before the QML that reads it is shown."""

    def __init__(self, geometry_file: Path | None = None, *, preload: bool = False) -> None:
        super().__init__()
        self._geometry_file = geometry_file
        # So that QML can be compiled before its models exist.
        qmlRegisterModule(MODULE, 1, 0)  # type: ignore[arg-type]
        fonts = [file.as_uri() for file in font_files()]
        covers = asset("resources", "art").glob("*/cover.svg") if preload else ()
        self.setInitialProperties({"fonts": fonts, "games": [file.parent.name for file in covers]})
        self.addImportPath(str(asset("ui")))
        self.load(asset("ui", "Main.qml"))
        if not self.rootObjects():
            raise RuntimeError("The window could not be loaded. Qt has printed why.")
        self.window = cast(QQuickWindow, self.rootObjects()[0])
        show = place_window(self.window, geometry_file)
        if preload:  # Called from Python, it would hold the GIL while it waits for the display.
            timer = QTimer(self, singleShot=True)
            timer.timeout.connect(show)
            timer.start()
        else:
            show()

    def offer(self, model: QObject) -> None:
        """Make a model a singleton of this engine, under its class's name."""
        kind = type(model)
        model.setParent(self)
        self.setObjectOwnership(model, QQmlEngine.ObjectOwnership.CppOwnership)
        if kind not in _registered:
            _registered.add(kind)
            qmlRegisterSingletonType(  # type: ignore[call-overload]
                kind, MODULE, 1, 0, kind.__name__, lambda engine: engine.findChild(kind)
            )

    def fill_window(self) -> None:
        self.window.setProperty("ready", True)
        if not self.window.property("filled"):
            raise RuntimeError("The window's content could not be loaded. Qt has printed why.")

    def close_window(self) -> None:
        """The window goes before the models, or its bindings would read them as they vanish."""
        if self._geometry_file:
            remember_size(self.window, self._geometry_file)
        shiboken6.delete(self.window)


def font_files() -> list[Path]:
    """Found without importing their packages, which would list every file in them."""
    return [
        Path(spec.origin).parent / "files" / file
        for package, files in FONTS.items()
        if (spec := find_spec(package)) and spec.origin
        for file in files
    ]
