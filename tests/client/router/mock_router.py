"""A UPnP router on loopback that forwards nothing, and misbehaves as a test tells it to."""

import asyncio
import re
from contextlib import asynccontextmanager

from aiohttp import web

from turncoat.client.router import upnp

PUBLIC = "11.22.33.44"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
KEY = ["RemoteHost", "ExternalPort", "Protocol"]
ENTRY = ["InternalPort", "InternalClient", "Enabled", "PortMappingDescription", "LeaseDuration"]
ACTIONS = {
    "GetExternalIPAddress": ([], ["ExternalIPAddress"]),
    "AddPortMapping": (KEY + ENTRY, []),
    "GetSpecificPortMappingEntry": (KEY, ENTRY),
    "DeletePortMapping": (KEY, []),
}
TYPES = {"ExternalPort": "ui2", "InternalPort": "ui2", "Enabled": "boolean", "LeaseDuration": "ui4"}


def element(tag, /, *parts, **children):
    inner = "".join([*map(str, parts), *(element(name, text) for name, text in children.items())])
    return f"<{tag}>{inner}</{tag.split()[0]}>"


def service_description():
    def arguments(names, direction):
        return "".join(
            element("argument", name=f"New{name}", direction=direction, relatedStateVariable=name)
            for name in names
        )

    actions = (
        element("action", name=name, argumentList=arguments(given, "in") + arguments(got, "out"))
        for name, (given, got) in ACTIONS.items()
    )
    variables = (
        element('stateVariable sendEvents="no"', name=name, dataType=TYPES.get(name, "string"))
        for name in [*KEY, *ENTRY, "ExternalIPAddress"]
    )
    return element(
        'scpd xmlns="urn:schemas-upnp-org:service-1-0"',
        actionList="".join(actions),
        serviceStateTable="".join(variables),
    )


def device_description():
    service = element(
        "service",
        serviceType=SERVICE,
        serviceId="urn:upnp-org:serviceId:WANIPConn1",
        SCPDURL="/service",
        controlURL="/control",
        eventSubURL="/events",
    )
    device = element("device", UDN="uuid:mock", serviceList=service)
    return element('root xmlns="urn:schemas-upnp-org:device-1-0"', device)


def soap(body, status=200):
    envelope = 's:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"'
    return web.Response(text=element(envelope, element("s:Body", body)), status=status)


def fault(number):
    error = element(
        'UPnPError xmlns="urn:schemas-upnp-org:control-1-0"',
        errorCode=number,
        errorDescription="No",
    )
    return soap(element("s:Fault", detail=error), 500)


class MockRouter(asyncio.DatagramProtocol):
    def __init__(self):
        self.public = PUBLIC
        self.ports = {}
        """By outer port, the arguments with which it was asked for."""
        self.refusal = lambda asked: None
        """The error code for an `AddPortMapping`, if any."""
        self.pages = {}
        """By path, a function that gives another response."""
        self.search_answer = None
        self.searches = self.additions = 0
        self.fetched = []

    def connection_made(self, transport):
        self._transport = transport

    def datagram_received(self, data, sender):
        self.searches += 1
        usual = f"HTTP/1.1 200 OK\r\nLOCATION: {self.url}/device\r\n\r\n".encode()
        if answer := usual if self.search_answer is None else self.search_answer:
            self._transport.sendto(answer, sender)

    async def handle(self, request):
        self.fetched.append(request.path)
        if page := self.pages.get(request.path):
            return page() or await asyncio.Event().wait()
        if request.path != "/control":
            device = request.path == "/device"
            return web.Response(text=device_description() if device else service_description())
        action = request.headers["SOAPAction"].strip('"').partition("#")[2]
        asked = dict(re.findall(r"<(New\w+)>([^<]*)<", await request.text()))
        answer = self._act(action, asked)
        if isinstance(answer, int):
            return fault(answer)
        return soap(element(f'u:{action}Response xmlns:u="{SERVICE}"', **answer))

    def _act(self, action, asked):
        if action == "GetExternalIPAddress":
            return {"NewExternalIPAddress": self.public}
        port = int(asked["NewExternalPort"])
        if action == "AddPortMapping":
            if number := self.refusal(asked):
                return number
            self.ports[port] = asked
            self.additions += 1
            return {}
        if port not in self.ports:
            return 714
        return self.ports.pop(port) and {} if action == "DeletePortMapping" else self.ports[port]


@asynccontextmanager
async def mock_router(monkeypatch):
    """The search goes to this router's own port alone, so that tests can run side by side."""
    router = MockRouter()
    runner = web.ServerRunner(web.Server(router.handle, handler_cancellation=True))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    router.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: router, local_addr=("127.0.0.1", 0)
    )
    monkeypatch.setattr(upnp, "SEARCH_TARGET", transport.get_extra_info("sockname"))
    try:
        yield router
    finally:
        transport.close()
        await runner.cleanup()
