"""What a server puts in the links to its tables: each table's secret, and its own addresses."""

import hmac
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from turncoat.protocol.constants import SECRET_LENGTH
from turncoat.protocol.reports import Shared


@dataclass
class Links:
    """A secret follows from the table's id and one stored key, so every table has one."""

    key: Callable[[], str] = field(repr=False)
    addresses: Callable[[], Sequence[str]] = tuple
    """Each as `host:port`, best first. Without any, a client names the one that it came by."""

    def secret(self, table: str) -> str:
        return hmac.new(self.key().encode(), table.encode(), "sha256").hexdigest()[:SECRET_LENGTH]

    def share(self, table: str) -> Shared:
        return Shared(table, self.secret(table), tuple(self.addresses()))
