"""Sends the list of tables, and its changes, to those who browse."""

import asyncio
from collections.abc import Callable
from functools import partial

from turncoat.protocol import reports
from turncoat.protocol.framing import encode
from turncoat.protocol.parts import Listing
from turncoat.server.table.peer import Peer

MAX_LISTED = 200
_GATHER_SECONDS = 0.25
"""Changes within this time go out as one message."""
_BYTES_PER_SECOND = 2_000_000
"""A long list with many readers goes out less often, so that browsing cannot slow the games."""


class LobbyFeed:
    def __init__(self, listings: Callable[[str | None], list[Listing]]) -> None:
        self._listings = listings
        self._readers: dict[Peer, tuple[str | None, bytes]] = {}
        """For each the one table that they may see, if any, and what they were last sent."""
        self._due: dict[Peer, bytes] = {}
        self._encoded: dict[str | None, bytes] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._delay = _GATHER_SECONDS

    def add(self, peer: Peer, only: str | None, yours: tuple[str, ...] = ()) -> None:
        """Only the first list names the reader's own tables, so that all share the later ones."""
        self._due.pop(peer, None)
        self._readers[peer] = only, (shared := self._list(only))
        peer.write(encode(reports.Lobby(tuple(self._listings(only)), yours)) if yours else shared)

    def remove(self, peer: Peer) -> None:
        self._readers.pop(peer, None)
        self._due.pop(peer, None)

    def changed(self) -> None:
        self._encoded.clear()
        if self._readers and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._delay, self._send_all)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _send_all(self) -> None:
        """Each reader gets the list in their own turn, and pays for it."""
        self._timer, total = None, 0
        for peer, (only, sent) in self._readers.items():
            if (data := self._list(only)) != self._due.get(peer, sent):
                total += len(data)
                if peer not in self._due:
                    peer.schedule(partial(self._send_due, peer))
                self._due[peer] = data
        self._delay = max(_GATHER_SECONDS, total / _BYTES_PER_SECOND)

    def _send_due(self, peer: Peer) -> None:
        if peer in self._due:
            self._send(peer, self._due[peer])

    def _send(self, peer: Peer, data: bytes) -> None:
        self._due.pop(peer, None)
        self._readers[peer] = self._readers[peer][0], data
        peer.write(data)

    def _list(self, only: str | None) -> bytes:
        if only not in self._encoded:
            self._encoded[only] = encode(reports.Lobby(tuple(self._listings(only))))
        return self._encoded[only]
