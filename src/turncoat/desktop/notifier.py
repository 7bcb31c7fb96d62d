"""Shows the system's own notifications. Their library is loaded when the first one is due."""

import asyncio
import logging
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from turncoat.assets import asset
from turncoat.folders import home

if TYPE_CHECKING:
    from desktop_notifier import DesktopNotifier

logger = logging.getLogger(__name__)


class Notifier:
    def __init__(self) -> None:
        self._notifier: DesktopNotifier | None = None

    async def show(self, title: str, text: str, on_click: Callable[[], object]) -> None:
        """Linux desktops read markup in `text`, so people's own words belong in the `title`."""
        loop = asyncio.get_running_loop()
        library = await asyncio.to_thread(import_module, "desktop_notifier")
        try:
            if not self._notifier:
                self._notifier = library.DesktopNotifier("Turncoat", library.Icon(path=_icon()))
            # Windows reports a click on a thread of its own.
            await self._notifier.send(
                title, text, on_clicked=lambda: loop.call_soon_threadsafe(on_click)
            )
        except OSError as error:
            logger.warning("The system takes no notifications: %s", error)


def _icon() -> Path:
    """Windows takes no SVG, and reads the file for as long as it lists the notification."""
    file = asset("resources", "art", "icon.svg")
    if sys.platform == "win32":
        reader = QImageReader(str(file))
        reader.setScaledSize(QSize(256, 256))
        file = home().resolve() / "icon.png"
        reader.read().save(str(file))
    return file
