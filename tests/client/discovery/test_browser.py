"""Real zeroconf on loopback. test_lan.py has what needs two computers."""

import asyncio
import secrets
import socket
from itertools import pairwise

import pytest
from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from tests.client.fake_server import listing, until
from turncoat.client.discovery import announce, mdns
from turncoat.client.discovery import browser as module
from turncoat.client.discovery.announce import Announcer
from turncoat.client.discovery.browser import Discovery, Found
from turncoat.client.errors import DiscoveryFault
from turncoat.client.net import connect
from turncoat.client.validation import MAX_LISTINGS
from turncoat.protocol.reports import Greeting, Lobby

HERE = "127.0.0.1"


@pytest.fixture(autouse=True)
def service_type(monkeypatch):
    """One of its own for each test, so that none sees or disturbs other programs on loopback."""
    name = f"_t{secrets.token_hex(6)}._tcp.local."
    monkeypatch.setattr(announce, "SERVICE_TYPE", name)
    monkeypatch.setattr(module, "SERVICE_TYPE", name)
    return name


@pytest.fixture
async def discovery(cleanup):
    """Its `shown` is the list as of its last call of `changed`."""
    discovery = Discovery(HERE, lambda: setattr(discovery, "shown", discovery.found))
    discovery.shown = []
    await discovery.start()
    cleanup.push_async_callback(discovery.stop)
    return discovery


@pytest.fixture
async def announced(cleanup):
    announcers = []

    async def start(fake, name="Study"):
        announcers.append(announcer := Announcer(HERE))
        await announcer.start("s1", name, fake.address.port)
        assert announcer.trouble is None
        return announcer

    yield start
    await asyncio.gather(*(announcer.stop() for announcer in announcers))


@pytest.fixture
async def forge(service_type):
    """Sends one announcement, or with a `ttl` of 0 a goodbye."""
    async with AsyncZeroconf([HERE]) as wrapper:
        await wrapper.zeroconf.async_wait_for_start()

        def send(instance, port, host=HERE, ttl=None):
            info = ServiceInfo(
                service_type,
                f"{instance}.{service_type}",
                port=port,
                properties={"name": b"\xff\nx"},
                server=f"{instance}-{service_type[2:14]}.local.",
                parsed_addresses=[host],
            )
            wrapper.zeroconf.async_send(wrapper.zeroconf.generate_service_broadcast(info, ttl))

        yield send


async def test_a_game_appears_changes_and_goes(discovery, announced, fake):
    await announced(fake)
    await until(lambda: discovery.shown)
    assert discovery.shown == [Found("s1", "Study", (fake.address,), False, ())]
    assert (discovery.locate("s1"), discovery.locate("s2")) == ([fake.address], [])
    fake.say(Lobby((listing(taken=2),)))
    await until(lambda: discovery.shown[0].tables == (listing(taken=2),))
    fake.close()
    await until(lambda: not discovery.shown)
    assert discovery.trouble is None


async def test_awkward_and_equal_names(discovery, announced, fake_servers):
    names = [
        "Dr. Who's v1.2.",
        "星期五的牌局" * 12,
        "🦅" * 80,
        "لعبة",
        "<h1>x</h1>",
        "Twin",
        "Twin",
    ]
    for number, name in enumerate(names):
        fake = await fake_servers(f"s{number}", name)
        fake.lobby = Lobby((listing(name),))
        await announced(fake, name)
    await until(lambda: len(discovery.shown) == len(names))
    shown = sorted(discovery.shown, key=lambda found: found.server)
    assert [(found.name, found.tables[0].title) for found in shown] == [(n, n) for n in names]


async def test_a_silent_host_goes_and_comes_back(quick_silence, discovery, announced, fake):
    await announced(fake)
    await until(lambda: discovery.shown)
    pong, fake.pong = fake.pong, b""
    await until(lambda: not discovery.shown)
    fake.pong = pong
    await until(lambda: discovery.shown)


async def test_stopping_hangs_up_and_starting_again_works(discovery, announced, fake):
    await announced(fake)
    await until(lambda: discovery.found)
    await discovery.stop()
    assert discovery.found == []
    await until(lambda: not fake.writers)
    await discovery.start()
    await until(lambda: discovery.found)


async def test_a_refusal_as_late_as_on_windows_is_not_blamed_on_a_firewall(
    monkeypatch, discovery, forge
):
    tries = []

    async def refuse(*_):
        tries.append(discovery.trouble)
        await asyncio.sleep(2.1)
        raise ConnectionRefusedError

    monkeypatch.setattr(connect, "_connect", refuse)
    forge("closed", 1626)
    await until(lambda: len(tries) == 2)
    assert tries == [None, None]


async def test_the_last_of_many_starts_and_stops_counts():
    announcer, before = Announcer(HERE), asyncio.all_tasks()
    await announcer.start("s1", "Study", 1626)
    again = [announcer.start("s1", "Study", 1626) for _ in range(2)]
    await asyncio.gather(announcer.stop(), *again, announcer.stop())
    await until(lambda: asyncio.all_tasks() == before)


async def test_an_impostor_stands_apart_from_the_real_host(discovery, forge, fake, fake_servers):
    impostor = await fake_servers(name="Study!")
    forge("impostor", impostor.address.port)
    forge("real", fake.address.port)
    forge("real-again", fake.address.port)
    await until(lambda: len(fake.heard) == 2 and len(discovery.shown) == 2)
    assert [found.addresses for found in discovery.shown] == [
        (fake.address,),
        (impostor.address,),
    ]


async def test_a_forged_goodbye_or_move_does_not_unlist_a_host(
    discovery, forge, fake, fake_servers
):
    forge("real", fake.address.port)
    (real,) = await until(lambda: discovery.shown)
    impostor, marker = await fake_servers(), await fake_servers("s2", "Then")
    forge("real", impostor.address.port)
    forge("real", impostor.address.port, ttl=0)
    forge("marker", marker.address.port)
    await until(lambda: len(discovery.shown) == 2)
    assert (discovery.shown[0], impostor.heard) == (real, [])


async def test_a_flood_of_announcements_crowds_out_nobody(
    monkeypatch, discovery, forge, fake_servers
):
    monkeypatch.setattr(module, "MAX_ANNOUNCEMENTS", 40)
    monkeypatch.setattr(module, "TIMEOUT_SECONDS", 0.5)
    early, late = await fake_servers("early"), await fake_servers("late")
    forge("early", early.address.port)
    await until(lambda: discovery.shown)
    with socket.create_server((HERE, 0), backlog=200) as mute:
        for number in range(100):
            forge(f"ghost{number}", mute.getsockname()[1])
            await asyncio.sleep(0.001)
        forge("late", late.address.port)
        await until(lambda: len(discovery.shown) == 2)
    assert len(discovery._services) == 40
    assert len(early.heard) == 1


async def test_a_host_that_a_flood_pushed_out_is_recalled(
    monkeypatch, cleanup, forge, fake_servers
):
    monkeypatch.setattr(module, "MAX_ANNOUNCEMENTS", 8)
    monkeypatch.setattr(module, "MAX_TRIES_AT_ONCE", 0)
    real, gone = await fake_servers(), await fake_servers()
    gone.close()
    discovery = Discovery(HERE, lambda: None)
    cleanup.push_async_callback(discovery.stop)
    monkeypatch.setattr(module, "RESTORE_SECONDS", 0.3)
    await discovery.start()
    forge("real", real.address.port)
    (name,) = await until(lambda: list(discovery._services))
    for number in range(10):
        forge(f"ghost{number}", gone.address.port)
    await until(lambda: name not in discovery._services)
    monkeypatch.setattr(module, "MAX_TRIES_AT_ONCE", 16)
    await until(lambda: discovery.found)


async def test_the_query_backs_off_to_once_an_hour(monkeypatch, cleanup):
    loop, asked = asyncio.get_running_loop(), []
    now = began = round(loop.time())
    monkeypatch.setattr(module, "_query", lambda zeroconf: asked.append(now - began))
    discovery = Discovery(HERE, lambda: None)
    cleanup.push_async_callback(discovery.stop)
    with monkeypatch.context() as hurried:
        hurried.setattr(mdns, "CHECK_SECONDS", 10**6)
        hurried.setattr(loop, "time", lambda: now)
        await discovery.start()
        while len(asked) < 9:
            for _ in range(5):
                await asyncio.sleep(0)
            now += 16
    intervals = [later - earlier for earlier, later in pairwise(asked)]
    assert intervals == [64, 128, 256, 512, 1024, 2048, 3600, 3600]


async def test_one_computer_cannot_fill_the_list(monkeypatch, discovery, forge, fake_servers):
    monkeypatch.setattr(module, "MAX_SERVERS_AT_ONE_HOST", 2)
    for number in range(5):
        forge(f"s{number}", (await fake_servers(f"s{number}")).address.port)
    await until(lambda: sum(bool(service.due) for service in discovery._services.values()) == 3)
    await until(lambda: len(discovery.shown) == 2)


async def test_an_announcement_cannot_point_beyond_the_network(monkeypatch, discovery, forge):
    tried = []

    async def connect_first(addresses, **_):
        tried.append([address.host for address in addresses])

    monkeypatch.setattr(module, "connect_first", connect_first)
    for number, host in enumerate(["192.0.2.7", "10.0.0.7", "0.0.0.0", HERE]):
        forge(f"s{number}", 1626, host)
    await until(lambda: len(tried) >= 4)
    assert {host for hosts in tried for host in hosts} == {HERE}


async def test_only_sound_listings_are_shown(discovery, forge, fake_servers):
    fake = await fake_servers(name="A\nB\u202e")
    unsound = [listing(game="chess"), listing(seats=10**9), listing(taken=5), listing(round=-1)]
    fake.lobby = Lobby((*unsound, *[listing("x\n" * 500)] * (MAX_LISTINGS + 1)))
    forge("real", fake.address.port)
    (found,) = await until(lambda: discovery.shown)
    assert (found.name, found.tables) == ("A B", (listing(" ".join("x" * 40)),) * MAX_LISTINGS)


async def test_the_list_says_when_a_host_has_another_version(discovery, announced, fake):
    fake.greeting = Greeting(2, "s1", "Study")
    announcer = await announced(fake)
    trouble = await until(lambda: discovery.trouble)
    assert (trouble.reason, trouble.facts) == (
        DiscoveryFault.FOUND_OTHER_VERSION,
        {"name": "Study"},
    )
    await announcer.stop()
    await until(lambda: discovery.trouble is None)


@pytest.mark.parametrize("interface", ["192.0.2.7", "eth0"])
async def test_an_interface_that_this_computer_lacks(interface):
    discovery, announcer = Discovery(interface, lambda: None), Announcer(interface)
    await discovery.start()
    await announcer.start("s1", "Study", 1626)
    assert discovery.trouble.reason is announcer.trouble.reason is DiscoveryFault.INTERFACE_MISSING
    await discovery.stop()
    await announcer.stop()
