"""Stores a client's tokens, and each server's certificate fingerprint and addresses."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from turncoat.client.address import Address, Invitation
from turncoat.client.errors import KeyringFault
from turncoat.files import read_versioned, write_whole
from turncoat.problems import Problem

FORMAT = 1
MAX_SERVERS = 1000
MAX_KEYRING_BYTES = 8 * 1024 * 1024
_RECENT = 8
_ADDRESSES = 4
_INVITATIONS = 8


@dataclass(frozen=True)
class KnownServer:
    id: str
    name: str
    address: Address


class Keys(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that is remembered of one server."""

    name: str = ""
    fingerprint: str | None = None
    pinned_at: str | None = None
    """The host at which the certificate was first used. Only there may an authority renew it."""
    addresses: tuple[Address, ...] = ()
    """Where it has answered over TLS, the latest first."""
    token: str | None = None
    """Shown only to the holder of the certificate."""
    local_token: str | None = None
    """For loopback without TLS. It is kept apart because no certificate guards it."""
    invitations: tuple[Invitation, ...] = ()
    """The links by which its tables were entered, the latest first."""


class _KeyringFile(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]
    servers: dict[str, Keys]
    """The latest comes last."""


class Keyring:
    """Kept in the file at `path`, or in memory alone for `None`.

    It never raises. Trouble with the file is added to `warnings`, and memory serves instead.
    """

    def __init__(self, path: Path | None) -> None:
        self.warnings: list[Problem] = []
        self._path = path
        self._servers: dict[str, Keys] = {}
        self._unsaved: dict[str, Keys] = {}
        self._lock = threading.Lock()
        self._load()

    def recent(self) -> list[KnownServer]:
        """The servers that were last joined over the network, the latest first."""
        found: dict[Address, KnownServer] = {}
        for server, keys in reversed(self._servers.items()):
            for address in keys.addresses[:1]:
                found.setdefault(address, KnownServer(server, keys.name, address))
        return list(found.values())[:_RECENT]

    def trust(self, server_id: str, fingerprint: str) -> None:
        """Accept this certificate for this server from now on, in place of any other."""
        with self._changing():
            keys = self.keys(server_id)
            self._put(server_id, replace(keys, fingerprint=fingerprint, pinned_at=None))

    def keys(self, server_id: str) -> Keys:
        return self._servers.get(server_id, Keys())

    def invitation(self, server_id: str, table: str | None) -> Invitation | None:
        return next(
            (each for each in self.keys(server_id).invitations if each.table == table), None
        )

    def keep_invitation(self, server_id: str, invitation: Invitation) -> None:
        with self._changing():
            keys = self.keys(server_id)
            others = (each for each in keys.invitations if each.table != invitation.table)
            self._put(server_id, replace(keys, invitations=(invitation, *others)[:_INVITATIONS]))

    def expects_another(self, server_id: str, address: Address) -> bool:
        """Whether this address is known, but not as this server's."""
        place = Address(address.host, address.port)
        keys = self.keys(server_id)
        just_trusted = keys.fingerprint is not None and keys.pinned_at is None
        if just_trusted or place in keys.addresses:
            return False
        return any(place in other.addresses for other in self._servers.values())

    def remember(
        self, server_id: str, name: str, address: Address, fingerprint: str | None, token: str
    ) -> None:
        """Note a server's welcome. There is no fingerprint on a connection without TLS."""
        with self._changing():
            keys = self.keys(server_id)
            if fingerprint is None:
                keys = replace(keys, local_token=token)
            else:
                place = Address(address.host, address.port)
                earlier = (other for other in keys.addresses if other != place)
                keys = replace(
                    keys,
                    name=name,
                    fingerprint=fingerprint,
                    pinned_at=keys.pinned_at or address.host,
                    addresses=(place, *earlier)[:_ADDRESSES],
                    token=token,
                )
            self._put(server_id, keys)

    def _put(self, server_id: str, keys: Keys) -> None:
        if next(reversed(self._servers.items()), None) != (server_id, keys):
            self._unsaved = _merged(self._unsaved, {server_id: keys})
            self._servers = _merged(self._servers, self._unsaved)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Reads the file anew first, since another program may share it."""
        with self._lock:
            may_write = self._load()
            yield
            if self._path and may_write and self._unsaved:
                data = msgspec.json.encode(_KeyringFile(FORMAT, self._servers))
                try:
                    write_whole(self._path, msgspec.json.format(data))
                    self._unsaved = {}
                except Problem as problem:
                    self._warn(problem)

    def _load(self) -> bool:
        """Take in the file, and tell whether it may be written over."""
        if self._path is None or not os.path.lexists(self._path):
            return True
        newer, damaged = KeyringFault.KEYRING_NEWER, KeyringFault.KEYRING_SET_ASIDE
        try:
            stored = read_versioned(
                self._path, _KeyringFile, FORMAT, MAX_KEYRING_BYTES, newer, damaged
            )
        except Problem as problem:
            self._warn(problem)
            return problem.reason is damaged
        self._servers = _merged(self._servers, stored.servers, self._unsaved)
        return True

    def _warn(self, problem: Problem) -> None:
        if str(problem) not in map(str, self.warnings):
            self.warnings.append(problem)


def _merged(*layers: dict[str, Keys]) -> dict[str, Keys]:
    """A new dict, so that readers on another thread never see one change. Later entries win."""
    servers: dict[str, Keys] = {}
    for layer in layers:
        for server, keys in layer.items():
            servers.pop(server, None)
            servers[server] = keys
    for local in True, False:  # Counted apart, so that no stranger can push out one's own games.
        kind = [server for server, keys in servers.items() if bool(keys.local_token) is local]
        for server in kind[:-MAX_SERVERS]:
            del servers[server]
    return servers
