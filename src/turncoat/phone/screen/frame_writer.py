"""Turns each `Display` into a frame that holds only what the page does not have yet."""

from collections.abc import Sequence

import msgspec

from turncoat.phone.screen.sections import Display
from turncoat.presentation.presenter import Sentence


class FrameWriter:
    """One for each socket."""

    def __init__(self) -> None:
        self._sent: dict[str, object] = {}
        self._log: Sequence[Sentence] | None = None

    def write(self, display: Display) -> bytes:
        fields = msgspec.structs.asdict(display)
        log = fields.pop("log")
        frame = {
            name: value
            for name, value in fields.items()
            if name not in self._sent or self._sent[name] != value
        }
        if log != self._log:
            pairs = enumerate(zip(self._log or (), log, strict=False))
            shorter = min(len(self._log or ()), len(log))
            kept = next((at for at, (old, new) in pairs if old != new), shorter)
            frame |= {"logFrom": kept, "log": log[kept:]}
        self._sent, self._log = fields, log
        return msgspec.json.encode(frame) if frame else b""
