"""One app to a data folder. A second launch hands its link or file to the first, and ends.

Windows and Wayland let a window come to the front only for the program that the user has just
started, so the second launch hands over that right too.
"""

import hashlib
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QThread
from PySide6.QtNetwork import QLocalServer, QLocalSocket

MAX_TARGET_BYTES = 8192
_PATIENCE_MS = 5000
_RETRY_MS = 100
_TOKEN = "XDG_ACTIVATION_TOKEN"
"""Wayland's launchers set it, and Qt uses it up when a window next asks to be activated."""
_ANY_PROCESS = -1


class SingleInstance:
    def __init__(self, home: Path) -> None:
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
        self._name = "turncoat-" + hashlib.sha256(bytes(home.resolve())).hexdigest()[:16]
        self._lock = QLockFile(str(home / "app.lock"))
        self._lock.setStaleLockTime(0)  # Stale is a lock whose process is gone, however old it is.
        self._server = QLocalServer()

    def claim(self, target: str) -> bool:
        """True if this launch is to run. Otherwise the running app has been given `target`."""
        for _ in range(_PATIENCE_MS // _RETRY_MS):
            locked = self._lock.tryLock(0)
            if not locked and self._hand_over(target):
                return False
            # In a folder that cannot be written, there is nothing for two apps to spoil.
            if locked or self._lock.error() != QLockFile.LockError.LockFailedError:
                self._listen()
                return True
            QThread.msleep(_RETRY_MS)
        return True

    def serve(self, asked: Callable[[str], None]) -> None:
        """Pass on what later launches bring, also those that have come since `claim`."""

        def accept() -> None:
            while self._server.hasPendingConnections():
                _receive(self._server.nextPendingConnection(), asked)

        self._server.newConnection.connect(accept)
        accept()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, target: str) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_RETRY_MS):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        message = f"{target}\0{os.environ.get(_TOKEN, '')}"
        socket.write(message.encode(errors="surrogateescape"))
        socket.waitForBytesWritten(_PATIENCE_MS)
        socket.disconnectFromServer()
        return True

    def _listen(self) -> None:
        QLocalServer.removeServer(self._name)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.listen(self._name)


def _receive(socket: QLocalSocket, asked: Callable[[str], None]) -> None:
    def read() -> None:
        target, ended, token = bytes(socket.peek(MAX_TARGET_BYTES).data()).partition(b"\0")
        if ended:
            socket.close()
            socket.deleteLater()
            if token := token.partition(b"\0")[0]:
                os.environ[_TOKEN] = token.decode(errors="replace")
            asked(target.decode(errors="surrogateescape"))

    socket.setReadBufferSize(MAX_TARGET_BYTES)
    socket.readyRead.connect(read)
    read()
