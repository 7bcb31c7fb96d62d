"""Finds an Internet Gateway Device, and calls its actions. Every failure is a `Problem`."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import ExitStack, aclosing, contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface
from typing import Any
from urllib.parse import urlsplit

import aiohttp
from async_upnp_client.client import UpnpRequester, UpnpService
from async_upnp_client.client_factory import UpnpFactory
from async_upnp_client.const import HttpRequest, HttpResponse
from async_upnp_client.exceptions import UpnpActionError, UpnpResponseError
from async_upnp_client.search import SsdpSearchListener
from async_upnp_client.utils import CaseInsensitiveDict

from turncoat.client.discovery.interfaces import check_permission, own_interfaces
from turncoat.client.errors import DiscoveryFault
from turncoat.client.router.errors import RouterFault
from turncoat.problems import Problem, printable

SEARCH_TARGET = ("239.255.255.250", 1900)
SEARCH_SECONDS = 3.0
ANSWER_SECONDS = 5.0
MAX_ANSWER_BYTES = 256 * 1024
DESCRIPTION = "Turncoat"
"""What the router's own list of forwarded ports shows."""

_GATEWAY = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"  # Version 2 answers to it too.
_SEARCHES = 3
_MAX_DEVICES = 4


class UpnpCode(IntEnum):
    ACTION_FAILED = 501
    NO_SUCH_ENTRY = 714
    PORT_TAKEN = 718
    ONLY_PERMANENT_LEASES = 725


class RouterRefusal(Problem):
    """The router has understood, and answered with an error."""

    def __init__(self, number: int | None, text: str | None) -> None:
        detail = printable(f"{number or ''} {text or ''}".strip()[:60])
        super().__init__(RouterFault.ROUTER_REFUSES, detail=detail)
        self.number = number


@dataclass(frozen=True)
class InternetGateway:
    """One of a router's connections to the internet. `own` is this computer's address behind it."""

    own: str
    service: UpnpService

    @property
    def id(self) -> str:
        return self.service.device.udn

    async def public_address(self) -> str:
        try:
            answer = await self._call("GetExternalIPAddress")
        except RouterRefusal as refusal:
            if refusal.number != UpnpCode.ACTION_FAILED:
                raise
            answer = {}
        with _as_problems():
            address = IPv4Address((answer.get("NewExternalIPAddress") or "0.0.0.0").strip())
        if address.is_unspecified:
            raise Problem(RouterFault.ROUTER_OFFLINE)
        if not address.is_global or address.is_multicast:
            raise Problem(RouterFault.ROUTER_NOT_PUBLIC, address=str(address))
        return str(address)

    async def forward(self, outer: int, inner: int, seconds: int) -> None:
        """For 0 `seconds`, until it is removed."""
        await self._call(
            "AddPortMapping",
            **_entry(outer),
            NewInternalPort=inner,
            NewInternalClient=self.own,
            NewEnabled=True,
            NewPortMappingDescription=DESCRIPTION,
            NewLeaseDuration=seconds,
        )

    async def remove(self, outer: int, host: str, inner: int) -> bool:
        """Stop forwarding a port, unless it leads elsewhere. Tells whether it did lead there."""
        try:
            found = await self._call("GetSpecificPortMappingEntry", **_entry(outer))
        except RouterRefusal as refusal:
            if refusal.number != UpnpCode.NO_SUCH_ENTRY:
                raise
            return False
        ours = (found.get("NewInternalClient"), found.get("NewInternalPort")) == (host, inner)
        if ours:
            await self._call("DeletePortMapping", **_entry(outer))
        return ours

    async def _call(self, action: str, **arguments: object) -> Mapping[str, Any]:
        with _as_problems():
            return await self.service.async_call_action(action, **arguments)


def _entry(outer: int) -> dict[str, object]:
    return {"NewRemoteHost": "", "NewExternalPort": outer, "NewProtocol": "TCP"}


@contextmanager
def _as_problems() -> Iterator[None]:
    try:
        yield
    except UpnpActionError as error:
        raise RouterRefusal(error.error_code, error.error_desc) from error
    except (TimeoutError, aiohttp.ClientConnectionError) as error:
        raise Problem(RouterFault.ROUTER_SILENT) from error
    except Exception as error:  # The library lets its parsers' errors through, of many kinds.
        if isinstance(error, UpnpResponseError) and error.status in (401, 403):
            raise RouterRefusal(None, f"HTTP {error.status}") from error
        raise Problem(RouterFault.ROUTER_UNINTELLIGIBLE) from error


async def find_gateway(interface: str | None) -> InternetGateway:
    """The first that answers and has a public address."""
    networks = [own for own in own_interfaces(interface) if isinstance(own, IPv4Interface)]
    if not networks and interface:
        raise Problem(DiscoveryFault.INTERFACE_MISSING, interface=interface)
    check_permission(networks)
    problem = Problem(RouterFault.ROUTER_SILENT)
    async with aclosing(_search(networks)) as answers:
        async for own, location in answers:
            try:
                return await _connected(own, location)
            except Problem as failure:
                problem = failure
    raise problem


async def _connected(own: str, location: str) -> InternetGateway:
    """A router may list several connections, such as DSL and Ethernet, and use only one."""
    factory = UpnpFactory(_BoundRequester(own, urlsplit(location).hostname), non_strict=True)
    with _as_problems():
        async with asyncio.timeout(2 * ANSWER_SECONDS):
            device = await factory.async_create_device(location)
    problem = Problem(RouterFault.ROUTER_UNINTELLIGIBLE)
    for service in device.all_services:
        if service.has_action("AddPortMapping"):
            gateway = InternetGateway(own, service)
            try:
                await gateway.public_address()
                return gateway
            except Problem as failure:
                problem = failure
    raise problem


async def _search(networks: list[IPv4Interface]) -> AsyncGenerator[tuple[str, str], None]:
    """This computer's address and a description's URL, for each device that answers.

    Anyone on the network can answer, so a device is believed only about its own address.
    """
    answers: asyncio.Queue[tuple[str, str]] = asyncio.Queue()
    seen: set[str] = set()

    def listener_at(own: IPv4Interface) -> SsdpSearchListener:
        def answered(headers: CaseInsensitiveDict) -> None:
            location, sender = str(headers.get("location", "")), headers["_remote_addr"][0]
            with suppress(ValueError):
                local = IPv4Address(sender) in own.network and urlsplit(location).hostname == sender
                if local and location not in seen and len(seen) < _MAX_DEVICES:
                    seen.add(location)
                    answers.put_nowait((str(own.ip), location))

        return SsdpSearchListener(
            callback=answered,
            source=(str(own.ip), 0),
            target=SEARCH_TARGET,
            timeout=1,
            search_target=_GATEWAY,
        )

    with ExitStack() as stack:
        listeners = []
        for listener in map(listener_at, networks):
            stack.callback(listener.async_stop)
            with suppress(OSError):  # An adapter without multicast has no router to find.
                await listener.async_start()
                listeners.append(listener)
        for _ in range(_SEARCHES):  # Wi-Fi does not repeat a lost multicast.
            for listener in listeners:
                listener.async_search()
            with suppress(TimeoutError):
                while True:
                    async with asyncio.timeout(SEARCH_SECONDS / _SEARCHES):
                        answer = await answers.get()
                    yield answer


class _BoundRequester(UpnpRequester):
    """Speaks from one address to one host. The library's own follows redirects, without a limit."""

    def __init__(self, own: str, host: str | None) -> None:
        self._own, self._host = own, host

    async def async_http_request(self, http_request: HttpRequest) -> HttpResponse:
        if urlsplit(http_request.url).hostname != self._host:
            raise ValueError("The URL leads away from the router.")
        connector = aiohttp.TCPConnector(local_addr=(self._own, 0))
        async with (
            asyncio.timeout(ANSWER_SECONDS),
            aiohttp.ClientSession(connector=connector) as session,
            session.request(
                http_request.method,
                http_request.url,
                headers=http_request.headers,
                data=http_request.body,
                allow_redirects=False,
            ) as response,
        ):
            body = b""
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_ANSWER_BYTES:
                    raise ValueError("The answer is too long.")
        return HttpResponse(response.status, response.headers, body.decode(errors="replace"))
