"""Under which names the gateway answers, and whose address a request has."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import hdrs, web
from yarl import URL

from turncoat.phone.reasons import PhoneFault
from turncoat.problems import Problem
from turncoat.server.limits import address_group


@dataclass(frozen=True)
class Site:
    url: URL | None = None
    """What browsers are given, if that is not simply one of this computer's addresses."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Those whose `X-Forwarded-For` is believed."""

    def is_proxy(self, host: str) -> bool:
        address = _address(host)
        return address is not None and any(address in network for network in self.proxies)

    def address_of(self, request: web.BaseRequest) -> str:
        """The last address that a trusted proxy vouches for. Earlier ones can be forged."""
        address = request.remote or "::"
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        while hops and self.is_proxy(address) and (hop := _address(hops.pop())):
            address = str(hop)
        return address_group(address)

    def origin_of(self, request: web.BaseRequest) -> URL:
        """The origin that the browser sees. Raises a `Problem` for a `Host` that is not ours.

        Another name could be a stranger's that resolves to this computer (DNS rebinding).
        """
        with suppress(ValueError):
            asked = URL.build(scheme=request.scheme, authority=request.headers.get(hdrs.HOST, ""))
            if self.url and asked.host == self.url.host:
                return self.url.origin()
            own = _address(request.get_extra_info("sockname", ("",))[0])
            named = own and own.is_loopback and asked.host == "localhost"
            if own and (named or _address(asked.host or "") == own):
                proxied = self.url and self.is_proxy(request.remote or "")
                return (self.url if self.url and proxied else asked).origin()
        raise Problem(PhoneFault.UNKNOWN_SITE)

    def check_origin(self, request: web.BaseRequest) -> None:
        """Any site's script may open a WebSocket to any other, and the cookie would go with it."""
        if request.headers.get(hdrs.ORIGIN) != str(self.origin_of(request)):
            raise Problem(PhoneFault.FOREIGN_PAGE)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
