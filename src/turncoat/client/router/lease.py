"""What a router has granted. It is stored, and reading it must not load the UPnP library."""

from msgspec import Struct


class Lease(Struct, frozen=True):
    """The router with this id forwards its port `outer` to `host`, at the port `inner`."""

    router: str
    outer: int
    host: str
    inner: int
    permanent: bool
    """Whether the router grants no lease that runs out."""
