"""Opens the window within one screen, at the size that it last had."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMargins, QPoint, QRect, QSettings, QSize
from PySide6.QtGui import QCursor, QGuiApplication, QWindow

DEFAULT_SIZE = QSize(1440, 900)
MINIMUM_SIZE = QSize(900, 480)
FRAME = QMargins(4, 36, 4, 4)
"""Room for the title bar and the borders, which cannot be measured before the window is shown."""


def place(wanted: QSize, available: QRect) -> QRect:
    """The middle of a screen's free area, as near to the wanted size as fits."""
    room = available.marginsRemoved(FRAME)
    size = wanted.expandedTo(MINIMUM_SIZE).boundedTo(room.size())
    spare = room.size() - size
    return QRect(room.topLeft() + QPoint(spare.width() // 2, spare.height() // 2), size)


def place_window(window: QWindow, file: Path | None) -> Callable[[], None]:
    """On the screen that has the pointer. Returns the slot that shows it."""
    stored = QSettings(str(file or ""), QSettings.Format.IniFormat)
    size = stored.value("size")
    screen = QGuiApplication.screenAt(QCursor.pos()) or QGuiApplication.primaryScreen()
    rectangle = place(size if isinstance(size, QSize) else DEFAULT_SIZE, screen.availableGeometry())
    window.setScreen(screen)
    window.setMinimumSize(MINIMUM_SIZE.boundedTo(rectangle.size()))
    window.setGeometry(rectangle)
    return window.showMaximized if stored.value("maximized", False, bool) else window.showNormal


def remember_size(window: QWindow, file: Path) -> None:
    from PySide6.QtCore import Qt  # Making its enums takes 50 ms, which the start is spared.

    stored, states = QSettings(str(file), QSettings.Format.IniFormat), window.windowStates()
    stored.setValue("maximized", Qt.WindowState.WindowMaximized in states)
    if not states & (Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen):
        stored.setValue("size", window.size())
