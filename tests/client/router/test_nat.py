"""Debian's miniupnpd and real NAT, all in network namespaces with no way out of this machine.

host ── router ── other router ── guest
"""

import json
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.namespaces import Namespace, lan

pytestmark = pytest.mark.timeout(90)

PUBLIC, OTHER_PUBLIC = "11.0.0.1", "11.0.0.2"  # miniupnpd declines the ranges for examples.
LEASE_SECONDS = 4
FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname "eth0" accept; ct state established accept; jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd; oifname "wan" masquerade
    }
}
"""
SEARCH_COUNTER = """
table ip searches {
    chain output { type filter hook output priority 0; oifname "eth0" udp dport 1900 counter; }
}
"""


def run(where, *arguments, **options):
    command = where.command(*arguments)
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def world():
    if missing := [tool for tool in ("miniupnpd", "nft") if not shutil.which(tool)]:
        pytest.skip(f"Real NAT needs these tools: {', '.join(missing)}.")
    with lan(2) as (router, host), ExitStack() as stack:
        other, guest = Namespace(stack, within=router), Namespace(stack, within=router)
        router.ip(
            f"link add wan type veth peer name wan netns {other.pid}",
            *(f"address add {PUBLIC}/24 dev wan", "link set wan up"),
        )
        other.ip(
            f"link add eth0 type veth peer name eth0 netns {guest.pid}",
            *(f"address add {OTHER_PUBLIC}/24 dev wan", "link set wan up"),
            *("address add 192.168.1.1/24 dev eth0", "link set eth0 up"),
        )
        guest.ip("address add 192.168.1.2/24 dev eth0", "link set eth0 up")
        guest.ip("route add default via 192.168.1.1")
        host.ip(f"route add default via {router.address}")
        for each in router, other:
            try:
                run(each, "nft", "-f", "-", input=FIREWALL)
                run(each, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
            except subprocess.CalledProcessError as error:
                pytest.skip(f"This kernel cannot do NAT: {error.stderr}")
        yield SimpleNamespace(router=router, host=host, guest=guest)


def start_miniupnpd(router, folder, rule="allow"):
    settings = folder / "miniupnpd.conf"
    lines = ["ext_ifname=wan", "listening_ip=eth0", "http_port=5000", "secure_mode=yes"]
    lines += ["ipv6_disable=yes", "uuid=00000000-0000-4000-8000-000000000001"]
    settings.write_text("\n".join([*lines, f"{rule} 0-65535 0.0.0.0/0 0-65535\n"]), "ascii")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    daemon = router.start("miniupnpd", "-d", "-f", settings, "-P", folder / "pid", **quiet)
    until(lambda: ":1900" in run(router, "ss", "-lun"))
    return daemon


def start(computer, *arguments, env=None):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return computer.start(
        sys.executable, "-m", "tests.client.router.nat_process", *arguments, env=env, **pipes
    )


def order(host, what):
    print(what, file=host.stdin, flush=True)


def seen(process):
    return json.loads(process.stdout.readline())


def sees(process, state):
    while (last := seen(process))["state"] != state:
        pass
    return last


def forwards(router):
    return "dnat" in run(router, "nft", "list", "ruleset")


def until(condition):
    while not condition():
        time.sleep(0.1)


def test_a_guest_behind_another_router(world, tmp_path):
    start_miniupnpd(world.router, tmp_path)
    host = start(world.host, "host", tmp_path, LEASE_SECONDS)
    assert not forwards(world.router)
    order(host, "open")
    link = seen(host)["link"]
    assert link.startswith(f"turncoat://{PUBLIC}:1625/")
    guest = start(world.guest, "guest", link)
    stranger = start(world.guest, "guest", link.partition("?")[0])
    assert seen(guest)["state"] == "Joined"
    assert seen(stranger)["state"] == "link-needed"

    for _ in range(2 * LEASE_SECONDS + 2):  # Renewals, until the first lease has run out.
        assert seen(host)["link"] == link
    assert forwards(world.router)

    order(host, "close")
    sees(host, "closed")
    assert not forwards(world.router)
    sees(guest, "Dropped")
    order(host, "open")
    assert sees(host, "open")["link"] == link
    sees(guest, "Joined")

    host.kill()
    assert forwards(world.router)
    until(lambda: not forwards(world.router))


def test_a_router_that_is_silent_refuses_or_has_no_public_address(world, tmp_path):
    host = start(world.host, "host", tmp_path, LEASE_SECONDS)
    order(host, "open")
    assert seen(host)["state"] == "router-silent"
    start_miniupnpd(world.router, tmp_path, "deny")
    order(host, "open")
    assert seen(host)["state"] == "router-refuses"
    world.router.ip("address flush dev wan", "address add 100.64.0.7/24 dev wan")
    order(host, "open")
    assert seen(host)["state"] in ("router-not-public", "router-offline")  # By miniupnpd's version.


def test_the_search_stays_on_the_chosen_interface(world, tmp_path):
    start_miniupnpd(world.router, tmp_path)
    run(world.host, "nft", "-f", "-", input=SEARCH_COUNTER)
    for interface, state in ("127.0.0.1", "router-silent"), (world.host.address, "open"):
        assert "packets 0 " in run(world.host, "nft", "list", "ruleset")
        host = start(world.host, "host", tmp_path, 60, env={"TURNCOAT_INTERFACE": interface})
        order(host, "open")
        assert seen(host)["state"] == state
        host.kill()
        host.wait()
    assert "packets 0 " not in run(world.host, "nft", "list", "ruleset")
