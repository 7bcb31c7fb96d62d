"""The gesture that is under way, so that a `Clickable` can refuse one that began too early."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QJSEngine

from turncoat.desktop.model import Data, Model


class Gesture(Data, frozen=True):
    """The latest press of a key, or run of quick clicks or taps on one spot."""

    number: int
    touch: bool


class InputGuard(Model):
    """`InputFilter` tells it of the input."""

    pointerPressed = Signal()

    def __init__(self, engine: QJSEngine) -> None:
        super().__init__(engine)
        self._gesture = Gesture(0, touch=False)
        self._active = False
        self._held = False
        """Whether the gesture is a finger that has rested too long to click."""

    def describe(self) -> Gesture:
        return self._gesture

    @Slot(int, result=bool)
    def allows(self, changed_during: int) -> bool:
        """Whether a control may act that last changed during, or after, that gesture."""
        return not self._active or (self._gesture.number > changed_during and not self._held)

    def begin(self, *, new: bool, touch: bool) -> None:
        self._active, self._held = True, False
        self._gesture = Gesture(self._gesture.number + new, touch)
        self.refresh()

    def release(self, *, held: bool) -> None:
        self._held = held

    def end(self) -> None:
        self._active = False
