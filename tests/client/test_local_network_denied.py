"""macOS answers with EHOSTUNREACH until an app is allowed onto the local network."""

import errno
import socket

import pytest

from tests.server.harness import eventually
from turncoat.client.address import Address
from turncoat.client.discovery import Discovery, interfaces, mdns
from turncoat.client.errors import DiscoveryFault, LinkFault
from turncoat.client.net import connect
from turncoat.client.router.upnp import find_gateway
from turncoat.problems import Problem


def unreachable(*_):
    raise OSError(errno.EHOSTUNREACH, "No route to host")


@pytest.mark.parametrize(
    ("macos", "host", "reason"),
    [
        (True, "192.168.1.20", LinkFault.LOCAL_HOST_DENIED),
        (True, "11.0.0.1", LinkFault.NO_ANSWER),
        (False, "192.168.1.20", LinkFault.NO_ANSWER),
    ],
)
async def test_connecting(monkeypatch, macos, host, reason):
    monkeypatch.setattr(connect, "ON_MACOS", macos)
    monkeypatch.setattr(connect, "_connect", unreachable)  # So no socket is opened.
    with pytest.raises(Problem) as caught:
        await connect.connect_first([Address(host)])
    assert caught.value.reason is reason


async def test_searching_says_where_to_allow_it_and_goes_on_once_it_is(monkeypatch):
    monkeypatch.setattr(interfaces, "ON_MACOS", True)
    monkeypatch.setattr(mdns, "CHECK_SECONDS", 0.05)
    discovery = Discovery("127.0.0.1", lambda: None)
    with monkeypatch.context() as denied:
        denied.setattr(socket.socket, "sendto", unreachable)
        await discovery.start()
        with pytest.raises(Problem) as caught:
            await find_gateway("127.0.0.1")
        assert (
            discovery.trouble.reason is caught.value.reason is DiscoveryFault.LOCAL_NETWORK_DENIED
        )
    await eventually(lambda: discovery.trouble is None)
    await discovery.stop()
