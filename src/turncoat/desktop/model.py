"""The base of everything that QML binds to."""

import msgspec
from PySide6.QtCore import Property, QObject, QTimer, Signal
from PySide6.QtQml import QJSEngine, QJSValue

from turncoat.presentation.data import Data

__all__ = ["Data", "Model"]


class Model(QObject):
    """A singleton in QML, under its class's name, with one property: `data`.

    `data` is a plain JavaScript value, rebuilt as a whole by `describe`. So QML never sees half
    of a change, and reading a field does not cross into Python.
    """

    changed = Signal()

    def __init__(self, engine: QJSEngine) -> None:
        super().__init__()
        self._parse = engine.globalObject().property("JSON").property("parse")
        self._described: object = None
        self._outdated = False
        self._json = b""
        self._data = QJSValue()

    def describe(self) -> object:
        """What QML should see now. The QML is checked against the struct that this returns."""
        raise NotImplementedError

    @property
    def described(self) -> object:
        """What `data` was last built from, or is about to be."""
        if self._outdated:
            self._described, self._outdated = self.describe(), False
        return self._described

    def refresh(self) -> None:
        self._outdated = True
        self._publish()

    def refresh_within(self, milliseconds: int) -> None:
        """Python and QML are spared this change if another one follows within that time."""
        self._outdated = True
        QTimer.singleShot(milliseconds, self, self._publish)

    def _publish(self) -> None:
        json = msgspec.json.encode(self.described)
        if json != self._json:
            self._json, self._data = json, self._parse.call([QJSValue(json.decode())])
            self.changed.emit()

    def to_js(self, value: object) -> QJSValue:
        return self._parse.call([QJSValue(msgspec.json.encode(value).decode())])

    def _read(self) -> QJSValue:
        return self._data

    data = Property(QJSValue, _read, notify=changed)
