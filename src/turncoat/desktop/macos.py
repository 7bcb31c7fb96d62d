"""The application on macOS, which hands it links and files as events, and would let it nap."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent, QGuiApplication


class MacApplication(QGuiApplication):
    """Sees only the application's own events, where a filter would put Python before them all."""

    def __init__(self, arguments: list[str]) -> None:
        self._early: list[str] = []
        self._asked: Callable[[str], None] = self._early.append
        super().__init__(arguments)
        import appnope

        # App Nap holds back a hidden window's timers for longer than a link may be silent.
        # The computer can still go to sleep.
        appnope.nope()

    def serve(self, asked: Callable[[str], None]) -> None:
        """Pass on each link or file, beginning with those that the app was started for."""
        self._asked = asked
        while self._early:
            asked(self._early.pop(0))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        self._asked(event.file() or event.url().toString())
        return True
