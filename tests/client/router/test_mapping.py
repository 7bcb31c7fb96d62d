import pytest
from aiohttp import web

from tests.client.router.mock_router import PUBLIC, device_description, mock_router
from turncoat.client.address import Address
from turncoat.client.errors import DiscoveryFault
from turncoat.client.router import upnp
from turncoat.client.router.errors import RouterFault as Fault
from turncoat.client.router.mapping import PortMapping, remove_leftover
from turncoat.problems import Problem

HERE = "127.0.0.1"
NEIGHBOUR = {"NewInternalClient": "127.0.0.9", "NewInternalPort": "1625"}
ENTITY = '<!DOCTYPE root [<!ENTITY a "b">]><root>&a;</root>'


@pytest.fixture
async def router(monkeypatch):
    monkeypatch.setattr(upnp, "SEARCH_SECONDS", 0.6)
    async with mock_router(monkeypatch) as router:
        yield router


@pytest.fixture
def mapping():
    return PortMapping(HERE, 1625)


async def failure(mapping):
    with pytest.raises(Problem) as caught:
        await mapping.request()
    return caught.value


async def test_a_port_is_leased_renewed_and_given_back(router, mapping):
    assert await mapping.request() == Address(PUBLIC, 1625)
    asked = router.ports[1625]
    assert (asked["NewInternalClient"], asked["NewInternalPort"]) == (HERE, "1625")
    assert (asked["NewRemoteHost"], asked["NewLeaseDuration"]) == ("", "600")
    router.public = "11.0.0.7"
    assert await mapping.request() == Address("11.0.0.7", 1625)
    assert router.additions == 2
    await mapping.remove()
    assert (router.ports, mapping.lease) == ({}, None)


async def test_a_neighbours_port_is_left_alone(router, mapping):
    router.ports[1625] = NEIGHBOUR
    router.refusal = lambda asked: int(asked["NewExternalPort"]) in router.ports and 718
    address = await mapping.request()
    assert set(router.ports) == {1625, address.port} != {1625}
    assert await mapping.request() == address  # This router takes a renewal for a conflict too.
    router.ports[address.port] = NEIGHBOUR
    await mapping.remove()
    assert list(router.ports.values()) == [NEIGHBOUR, NEIGHBOUR]


async def test_the_port_of_earlier_links_is_asked_for_first(router):
    assert (await PortMapping(HERE, 1625, 30000).request()).port == 30000
    router.refusal = lambda asked: asked["NewExternalPort"] != asked["NewInternalPort"] and 724
    assert (await PortMapping(HERE, 1625, 30001).request()).port == 1625


async def test_a_permanent_lease_is_given_back_by_a_later_run(router, mapping):
    router.refusal = lambda asked: asked["NewLeaseDuration"] != "0" and 725
    await mapping.request()
    assert mapping.lease.permanent
    assert list(router.ports) == [1625]
    router.search_answer = b""
    assert not await remove_leftover(HERE, mapping.lease)
    router.search_answer = None
    assert await remove_leftover(HERE, mapping.lease)
    assert router.ports == {}


async def test_a_refusal_is_quoted(router, mapping):
    router.refusal = lambda asked: 606
    problem = await failure(mapping)
    assert (problem.reason, problem.facts) == (Fault.ROUTER_REFUSES, {"detail": "606 No"})
    assert mapping.lease is None


@pytest.mark.parametrize(
    ("public", "reason"),
    [
        ("192.168.0.7", Fault.ROUTER_NOT_PUBLIC),
        ("100.64.3.9", Fault.ROUTER_NOT_PUBLIC),
        ("192.0.0.2", Fault.ROUTER_NOT_PUBLIC),
        ("127.0.0.1", Fault.ROUTER_NOT_PUBLIC),
        ("0.0.0.0", Fault.ROUTER_OFFLINE),
        ("", Fault.ROUTER_OFFLINE),
        ("localhost", Fault.ROUTER_UNINTELLIGIBLE),
    ],
)
async def test_no_port_is_asked_for_without_a_public_address(router, mapping, public, reason):
    router.public = public
    assert (await failure(mapping)).reason is reason
    assert router.ports == {}


@pytest.mark.parametrize(
    "answer",
    [
        b"",
        b"\xff\x00 nonsense",
        b"HTTP/1.1 200 OK\r\n\r\n",
        b"HTTP/1.1 200 OK\r\n\xff\xfe\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nLOCATION: http://[\r\n\r\n",
        b"HTTP/1.1 200 OK\r\nLOCATION: ELSEWHERE/device\r\n\r\n",
    ],
)
async def test_a_search_without_a_usable_answer(router, mapping, answer, caplog):
    elsewhere = router.url.replace(HERE, "localhost")
    router.search_answer = answer.replace(b"ELSEWHERE", elsewhere.encode())
    assert (await failure(mapping)).reason is Fault.ROUTER_SILENT
    assert (router.searches, router.fetched) == (3, [])
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


@pytest.mark.parametrize(
    ("path", "response", "reason"),
    [
        ("/device", {"body": b"\xff\x00<"}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/device", {"text": ENTITY}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/device", {"text": device_description() + " " * 300_000}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/device", {"status": 302, "headers": {"Location": "/to"}}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/service", {"text": "<html/>"}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/control", {"text": "<html>Log in</html>"}, Fault.ROUTER_UNINTELLIGIBLE),
        ("/control", {"status": 403}, Fault.ROUTER_REFUSES),
    ],
)
async def test_nonsense(router, mapping, path, response, reason):
    router.pages[path] = lambda: web.Response(**response)
    assert (await failure(mapping)).reason is reason
    assert "/to" not in router.fetched


async def test_a_router_that_falls_silent(router, mapping, monkeypatch):
    await mapping.request()
    monkeypatch.setattr(upnp, "ANSWER_SECONDS", 0.2)
    router.pages["/control"] = lambda: None
    assert (await failure(mapping)).reason is Fault.ROUTER_SILENT
    await mapping.remove()
    assert mapping.lease.outer == 1625


async def test_nothing_is_asked_from_another_interface(router):
    problem = await failure(PortMapping("127.0.0.2", 1625))
    assert (problem.reason, router.searches) == (DiscoveryFault.INTERFACE_MISSING, 0)
