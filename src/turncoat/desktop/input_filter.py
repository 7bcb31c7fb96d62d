"""Sees the window's input before any control does, so that no step is taken by accident.

It groups presses into gestures for the `InputGuard`. It drops the repeats of a held key and typing
that has lost its field, and gives shortcuts their Latin letters.
"""

import time
from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QInputDevice, QKeyEvent, QPointerEvent
from PySide6.QtQuick import QQuickWindow

from turncoat.desktop.input_guard import InputGuard
from turncoat.desktop.keys import as_latin

HOLD_MS = 500
"""A finger that rests this long is looking, as a mouse does by hovering, and clicks nothing."""
TYPING_PAUSE_SECONDS = 1.5

Key, Type, Modifier = Qt.Key, QEvent.Type, Qt.KeyboardModifier
_ENTER = {Key.Key_Return, Key.Key_Enter}
_MODIFIER_KEYS = {Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta}
_COMMAND = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
_REPEATING = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Comma, Key.Key_Period),
}
"""These only move the focus or a replay."""
_PRESSES = {Type.MouseButtonPress, Type.TouchBegin}
_RELEASES = {Type.MouseButtonRelease, Type.TouchEnd}
_KEYS = {Type.ShortcutOverride, Type.KeyPress, Type.KeyRelease}
_INTERRUPTIONS = {Type.TouchCancel, Type.FocusOut}
_WATCHED = _PRESSES | _RELEASES | _KEYS | _INTERRUPTIONS


class InputFilter(QObject):
    def __init__(self, window: QQuickWindow, guard: InputGuard) -> None:
        super().__init__(guard)
        self._window, self._guard = window, guard
        self._last_press: tuple[int, QPointF] | None = None
        self._key_target: QObject | None = None
        self._typing_until = 0.0
        self._last_release: tuple[int, int] | None = None
        self._resending = False
        # A control acts on the release, so a gesture lasts until that has been delivered.
        self._ending = QTimer(self, singleShot=True, interval=0)
        self._ending.timeout.connect(guard.end)
        # By default macOS lets Tab, and so the arrow keys, reach only text fields and lists.
        QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (kind := event.type()) not in _WATCHED:
            return False
        if kind in _KEYS:
            return self._filter_key(cast(QKeyEvent, event))
        if kind in _INTERRUPTIONS:
            self._guard.end()
        else:
            self._follow_pointer(cast(QPointerEvent, event))
        return False

    def _begin(self, *, new: bool, touch: bool) -> None:
        self._ending.stop()
        self._guard.begin(new=new, touch=touch)

    def _follow_pointer(self, event: QPointerEvent) -> None:
        touch = event.type() in (Type.TouchBegin, Type.TouchEnd)
        if not touch and event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            return  # Qt repeats a touch that nothing took as a mouse event.
        now, place = event.timestamp(), event.point(0).scenePosition()
        then, former = self._last_press or (now, None)
        if event.type() in _RELEASES:
            self._guard.release(held=touch and now - then >= HOLD_MS)
            self._ending.start()
            return
        hints = QGuiApplication.styleHints()
        reach = hints.touchDoubleTapDistance() if touch else 2 * hints.mouseDoubleClickDistance()
        near = former is not None and (place - former).manhattanLength() <= 2 * reach
        self._last_press, self._typing_until = (now, place), 0
        self._begin(new=not (near and now - then < hints.mouseDoubleClickInterval()), touch=touch)
        self._guard.pointerPressed.emit()

    def _filter_key(self, event: QKeyEvent) -> bool:
        """True if the key goes no further. Each press comes first as a `ShortcutOverride`."""
        if event.key() in _MODIFIER_KEYS or self._resending:
            return False
        focus, latin = self._window.activeFocusItem(), as_latin(event)
        field = focus if focus and focus.inherits("QQuickTextInput") else None
        if self._is_repeat(event):
            types = field and field is self._key_target
            unwanted = (latin or event).key() not in _REPEATING and (
                not types or event.key() in (*_ENTER, Key.Key_Escape)
            )
        elif event.type() == Type.KeyRelease:
            self._ending.start()
            return False
        else:
            self._key_target, self._last_press = field, None
            self._begin(new=True, touch=False)
            unwanted = self._is_stray_typing(event, field)
        if unwanted:
            event.accept()  # Or a shortcut would take it.
            return True
        if latin and event.type() == Type.KeyPress and (not field or event.modifiers() & _COMMAND):
            self._send_latin(latin)
            return True
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """On X11, Qt can fail to flag a repeat: a release and a press at the very same time."""
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == Type.KeyRelease:
            self._last_release = stroke if all(stroke) else None
            return event.isAutoRepeat()
        return event.isAutoRepeat() or stroke == self._last_release

    def _is_stray_typing(self, event: QKeyEvent, field: QObject | None) -> bool:
        """Someone who looks at their keys types on when a dialog has taken the focus."""
        now, text = time.monotonic(), event.text()
        character = bool(text) and text.isprintable() and not event.modifiers() & _COMMAND
        enter = event.key() in _ENTER and not event.modifiers() & _COMMAND
        if not (character or enter or event.key() == Key.Key_Backspace):
            self._typing_until = 0
            return False
        if field and enter and not field.property("text"):
            self._typing_until = 0
        stray = not field and now < self._typing_until
        if character and (field or (stray and text != " ")):
            self._typing_until = now + TYPING_PAUSE_SECONDS
        return stray

    def _send_latin(self, key: QKeyEvent) -> None:
        self._resending = True
        QCoreApplication.sendEvent(self._window, key)
        self._resending = False
