"""Parses a server's address or link from whatever people type or paste."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import parse_qs, quote, unquote

from turncoat.client.errors import AddressFault as Fault
from turncoat.problems import Problem, printable
from turncoat.protocol.constants import DEFAULT_PORT, SECRET_LENGTH

SCHEME = "turncoat"
MAX_ADDRESS = 500
MAX_MESSAGE = 4000
"""For a text that has a link in it."""
MAX_LINK_ADDRESSES = 4

_QUOTES = "\"'`<>()“”„‘’«»"
_SENTENCE_END = ".,;!"
_HOST_NAME = re.compile(r"(?=.{1,253}$)(?!-)[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")
_NUMBER = re.compile(r"[0-9]+|0x[0-9a-f]*")
_ZONE = re.compile(r"[\w.-]{1,40}", re.ASCII)
_TABLE = re.compile(r"[\w-]{1,64}", re.ASCII)
_SECRET = re.compile(f"[0-9a-f]{{{SECRET_LENGTH}}}")
_FINGERPRINT = re.compile("[0-9a-f]{64}")
_LINK_START = re.compile(f"(?={SCHEME}://)", re.IGNORECASE)
_TO_FINGERPRINT = re.compile(f".*?fingerprint={_FINGERPRINT.pattern}", re.IGNORECASE)
_LINE_BREAK = re.compile(r"\s*[\r\n][\s>]*")


@dataclass(frozen=True)
class Address:
    """`str()` gives what a person would type, and `parse_address` reads that back."""

    host: str
    port: int = DEFAULT_PORT
    table: str | None = None

    def __str__(self) -> str:
        port = "" if self.port == DEFAULT_PORT else f":{self.port}"
        return f"{self._bracketed}{port}{self._path}"

    @property
    def link(self) -> str:
        return f"{SCHEME}://{self._bracketed.replace('%', '%25')}:{self.port}{self._path}"

    @property
    def place(self) -> "Address":
        """The host and the port alone."""
        return Address(self.host, self.port)

    @property
    def is_own(self) -> bool:
        """Whether it means the computer on which it is used, as `localhost` does."""
        with suppress(ValueError):
            return (ip := ip_address(self.host)).is_loopback or ip.is_unspecified
        return self.host.rpartition(".")[2] in ("localhost", "localdomain", "ip6-localhost")

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def _path(self) -> str:
        return f"/{self.table}" if self.table else ""


@dataclass(frozen=True)
class Invitation(Address):
    """A link that holds all that a guest needs. A `Client` that is given one makes use of it."""

    others: tuple[Address, ...] = ()
    """More places at which the same server may answer."""
    secret: str = field(default="", repr=False)
    """Stands for any password, at this table alone."""
    fingerprint: str = ""
    """The SHA-256 of the server's certificate."""

    @property
    def link(self) -> str:
        """Digits end it, which no chat program takes for the end of a sentence."""
        others = "".join(f"also={quote(str(other), safe=':')}&" for other in self.others)
        return f"{super().link}?{others}secret={self.secret}&fingerprint={self.fingerprint}"


def is_secret_code(text: str) -> bool:
    return bool(_SECRET.fullmatch(text))


def parse_address(text: str) -> Address:
    """A host name, IPv4 or IPv6 address or link, with or without port. Raises a `Problem`.

    A link may stand in the middle of a message. One with a secret gives an `Invitation`.
    """
    limit = MAX_MESSAGE if _LINK_START.search(text[:MAX_MESSAGE]) else MAX_ADDRESS
    if len(text) > limit:
        raise Problem(Fault.ADDRESS_TOO_LONG, limit=limit)
    text = _normalized(text)
    before, *links = _LINK_START.split(text)
    if not before and re.fullmatch(r"[^\s?]+[\s:]+[0-9]+", text):  # Typed, with a port.
        return _parse(text, DEFAULT_PORT)
    found = [_parse(link, DEFAULT_PORT) for link in map(_without_message, links)]
    if len(set(found)) > 1:
        raise Problem(Fault.ADDRESS_TWO_LINKS)
    return found[0] if found else _parse(text, DEFAULT_PORT)


def parse_public_address(text: str, port: int) -> Address:
    """Where others can reach this computer. `port` counts if the text has none."""
    address = _parse(_normalized(text[: MAX_ADDRESS + 1]), port).place
    if address.is_own:
        raise Problem(Fault.ADDRESS_NOT_PUBLIC, host=address.host)
    return address


def _without_message(text: str) -> str:
    """The link with which the text begins. Mail may have broken a long one into quoted lines."""
    if whole := _TO_FINGERPRINT.match("".join(_LINE_BREAK.sub("", text).split())):
        return whole[0]
    return _normalized(re.split(r"\s|\]\(", text)[0].rstrip("*?"))


def _parse(text: str, default_port: int) -> Address:
    scheme, is_link, rest = text.partition("://")
    if is_link and scheme.lower() != SCHEME:
        raise Problem(Fault.ADDRESS_SCHEME, scheme=printable(scheme))
    query = ""
    if is_link or "?" in text:
        text, _, query = (rest if is_link else text).partition("#")[0].partition("?")
        # Between brackets a lone percent sign starts a zone, as people type it.
        text = text.replace("%25", "%", 1) if "[" in text else unquote(text)
    place, _, table = text.rstrip("/").partition("/")
    if table and not _TABLE.fullmatch(table):
        raise Problem(Fault.ADDRESS_TABLE, table=printable(table))
    host, port = _split(place)
    if not host.strip():
        raise Problem(Fault.ADDRESS_EMPTY)
    number = default_port if port is None else _port(port)
    return _with_query(Address(_host(host.strip()), number, table or None), query)


def _with_query(address: Address, query: str) -> Address:
    """A link that has lost its end is refused: its first visit would not be safe."""
    values = parse_qs(query.replace("&amp;", "&").lower())
    if not values.keys() & {"also", "secret", "fingerprint"}:
        return address
    secret, fingerprint = values.get("secret", [""])[0], values.get("fingerprint", [""])[0]
    if not (address.table and is_secret_code(secret) and _FINGERPRINT.fullmatch(fingerprint)):
        raise Problem(Fault.ADDRESS_INCOMPLETE)
    also = values.get("also", [])[: MAX_LINK_ADDRESSES - 1]
    others = tuple(_parse(other.partition("?")[0], DEFAULT_PORT).place for other in also)
    return Invitation(address.host, address.port, address.table, others, secret, fingerprint)


def _normalized(text: str) -> str:
    """Without what a chat program or a sentence puts around it, and in half-width characters."""
    text = unicodedata.normalize("NFKC", text).replace("。", ".")
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return text.strip().rstrip(_SENTENCE_END).strip(_QUOTES).rstrip(_SENTENCE_END).strip()


def _split(place: str) -> tuple[str, str | None]:
    if bracketed := re.fullmatch(r"\[([^\]]*)\](?:\s*:(.*))?", place):
        return bracketed[1], bracketed[2]
    if ":" not in place:
        spaced = re.fullmatch(r"(\S+)\s+([0-9]+)", place)
        return (spaced[1], spaced[2]) if spaced else (place, None)
    host, _, port = place.rpartition(":")
    if ":" not in host:
        return host, port
    if not _ipv6(host):
        return place, None
    if not _ipv6(place):
        return host, port
    # Any four digits could be either. Only the usual port is likely enough to ask about.
    if port == str(DEFAULT_PORT):
        raise Problem(
            Fault.ADDRESS_AMBIGUOUS, with_port=f"[{host}]:{port}", without_port=f"[{place}]"
        )
    return place, None


def _ipv6(text: str) -> str | None:
    try:
        address = IPv6Address(text)
    except ValueError:
        return None
    if address.scope_id and not _ZONE.fullmatch(address.scope_id):
        return None
    return str(address.ipv4_mapped or address)


def _host(text: str) -> str:
    if address := _ipv6(text):
        return address
    try:
        name = text.removesuffix(".").encode("idna").decode().lower()
        if _NUMBER.fullmatch(name.rpartition(".")[2]):
            # Resolvers read "10.1" or "010.0.0.1" in ways that nobody means.
            return str(IPv4Address(name))
        if _HOST_NAME.fullmatch(name):
            return name
    except ValueError:
        pass
    raise Problem(Fault.ADDRESS_HOST, host=printable(text))


def _port(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,5}\s*", text) or not 0 < int(text) < 65536:
        raise Problem(Fault.ADDRESS_PORT, port=printable(text))
    return int(text)
