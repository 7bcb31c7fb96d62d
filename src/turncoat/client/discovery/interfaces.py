"""Lists this computer's own network addresses, best first."""

import errno
import os
import re
import socket
import sys
from collections.abc import Sequence
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network

import ifaddr

from turncoat.client.errors import DiscoveryFault
from turncoat.problems import Problem

Interface = IPv4Interface | IPv6Interface

MDNS_PORT = 5353
_MDNS_GROUP = "224.0.0.251"
_NO_QUESTIONS = bytes(12)
"""A DNS message to which nobody answers."""

ON_MACOS = sys.platform == "darwin"

# Adapters of containers, virtual machines and VPNs, which a friend in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tailscale|tap|tun|utun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|virtual|vpn|wireguard",
    re.IGNORECASE,
)


def chosen_interface() -> str | None:
    """The one address to which `TURNCOAT_INTERFACE` confines hosting and discovery, if it does."""
    return os.environ.get("TURNCOAT_INTERFACE", "").strip() or None


def own_addresses(interface: str | None) -> list[str]:
    """The addresses to give to a friend, best first. There are none without a network."""
    return [str(own.ip) for own in own_interfaces(interface)]


def own_interfaces(interface: str | None) -> list[Interface]:
    """The working addresses with their subnets, best first. Loopback counts only if chosen."""
    ranks: dict[Interface, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            text = entry.ip if isinstance(entry.ip, str) else entry.ip[0]
            own = ip_interface((text, entry.network_prefix))
            if _is_wanted(own, interface) and _is_up(own):
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranks[own] = (own.is_link_local, virtual, own.version == 6)
    return sorted(ranks, key=ranks.__getitem__)


def is_outside(address: str, interface: str | None) -> bool:
    """Whether an address or subnet is on the internet, and on none of this computer's networks."""
    try:
        first = ip_network(address).network_address
    except ValueError:
        return True
    # An IPv6 address that a router has leased comes without its subnet, which is always a /64.
    networks = (
        own.network if own.version == 4 else ip_network((own.ip, 64), strict=False)
        for own in own_interfaces(interface)
    )
    return first.is_global and not any(first in network for network in networks)


def check_permission(networks: Sequence[Interface]) -> None:
    """Raises a `Problem` if macOS denies the local network. Only an attempt to send can tell."""
    senders = [own for own in networks if own.version == 4]
    if ON_MACOS and senders and all(map(_is_denied, senders)):
        raise Problem(DiscoveryFault.LOCAL_NETWORK_DENIED)


def _is_denied(own: Interface) -> bool:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own.ip.packed)
            probe.sendto(_NO_QUESTIONS, (_MDNS_GROUP, MDNS_PORT))
    except OSError as error:
        return error.errno == errno.EHOSTUNREACH
    return False


def _is_wanted(own: Interface, interface: str | None) -> bool:
    try:
        chosen = ip_address(interface or "::")
    except ValueError:
        return False
    if not chosen.is_unspecified:
        return own.ip == chosen
    # A link-local IPv6 address is of no use to a friend without the name of their own adapter.
    return not own.ip.is_loopback and not (own.version == 6 and own.ip.is_link_local)


def _is_up(own: Interface) -> bool:
    """An adapter that is switched off may keep its address. Connecting by UDP sends nothing."""
    if own.version == 6 or own.ip.is_loopback:
        return True
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own.ip.packed)
            probe.connect((_MDNS_GROUP, MDNS_PORT))
    except OSError as error:
        return error.errno not in (errno.ENETUNREACH, errno.ENETDOWN, errno.EADDRNOTAVAIL)
    return True
