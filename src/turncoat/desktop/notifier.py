"""Shows the system's own notifications. Their library is loaded when the first one is due."""

import asyncio
import logging
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from turncoat.assets import asset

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
        icon = library.Icon(path=asset("resources", "art", "icon.svg"))
        try:
            self._notifier = self._notifier or library.DesktopNotifier("Turncoat", icon)
            # Windows reports a click on a thread of its own.
            await self._notifier.send(
                title, text, on_clicked=lambda: loop.call_soon_threadsafe(on_click)
            )
        except OSError as error:
            logger.warning("The system takes no notifications: %s", error)
