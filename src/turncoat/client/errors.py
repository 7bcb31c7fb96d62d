"""The client's errors: of addresses, connections, discovery and the keyring."""

from contextlib import suppress

from turncoat.problems import Fact, Problem, Reason, printable
from turncoat.protocol import reasons  # noqa: F401 (so that `_reasons` finds them)
from turncoat.protocol.reports import Bye, Left, Refused
from turncoat.protocol.requests import Request


class AddressFault(Reason):
    ADDRESS_EMPTY = "Type the address that the host gave you."
    ADDRESS_TOO_LONG = "An address may have at most {limit} characters."
    ADDRESS_SCHEME = "“{scheme}://” does not lead to a Turncoat server. Try the address without it."
    ADDRESS_HOST = "“{host}” is neither a host name nor an IP address."
    ADDRESS_PORT = "“{port}” is not a port. A port is a number from 1 to 65535."
    ADDRESS_TABLE = "“{table}” is not the code of a table."
    ADDRESS_INCOMPLETE = "A part of this link is missing or damaged. Copy the whole link again."
    ADDRESS_TWO_LINKS = (
        "There is more than one link in this text. Paste only the one that you mean."
    )
    ADDRESS_NOT_PUBLIC = "“{host}” would lead each friend to their own computer."
    ADDRESS_AMBIGUOUS = (
        "The end of this address could be its port. Type “{with_port}” if it is, "
        "and “{without_port}” if it is not."
    )


class LinkFault(Reason):
    """Why a connection could not be made, or did not last."""

    UNKNOWN_HOST = "No computer called “{host}” can be found. Check the spelling, and your network."
    NO_ROUTE = "This computer has no way to reach {address}. Check that it is on a network."
    NOTHING_LISTENING = (
        "Nothing is listening at {address}: no server has been started there. "
        "Ask the host to start the game, and check the port."
    )
    NO_ANSWER = (
        "There is no answer from {address}. The computer may be off, "
        "or a firewall may block TCP port {port}."
    )
    LOCAL_HOST_DENIED = (
        "This Mac cannot reach {address}. Allow Turncoat under System Settings → "
        "Privacy & Security → Local Network. If it is allowed, the other computer may be off."
    )
    HUNG_UP = (
        "{address} closed the connection without a word. It may be full, "
        "or not a Turncoat server. Check the port, and try again."
    )
    NOT_TURNCOAT = "What answers at {address} is not a Turncoat server. Check the address and port."
    OTHER_SERVER = "The server at {address} is not the one that has this game."
    SERVER_NOT_FOUND = "The server of this game cannot be found. Ask the host for its address."
    TLS_REQUIRED = "{address} is not this computer, so the connection must be encrypted."
    CERTIFICATE_CHANGED = (
        "The server at {address} shows another certificate than last time. Its host may have "
        "replaced it, or someone may be posing as the host. Ask before you trust it."
    )
    SERVER_REPLACED = (
        "Another server than last time answers at {address}. Its host may have set it up anew, "
        "or someone may be posing as the host. Ask before you trust it."
    )
    LINK_CLOSED = "The connection to the server was lost."
    LINK_SILENT = "Nothing has come from the server for {seconds} seconds."
    LINK_CLOGGED = "The server has stopped reading."
    NOT_DELIVERED = "The connection was lost, so that was not done. Try again when it is back."
    MOVE_LOST = "Your move did not arrive in time, and the game has gone on without it."
    CHAT_LOST = "This message may not have arrived: “{text}”"
    SERVER_BROKEN = "The server sent something that makes no sense ({detail})."
    SERVER_OVERSIZED = "The server sent a message of more than {limit} bytes."
    SERVER_FLOODS = "The server sent more than {limit} messages in a second."
    SERVER_SAYS = "The server says: {text}"


class InvitationFault(Reason):
    """Why a link does not let someone in. Trying again does not help."""

    LINK_NEEDED = (
        "Over the internet, only its own link leads to the host's table. "
        "Ask the host for the link to the table that is open now."
    )
    NOT_THE_INVITER = (
        "The server at {address} is not the one that made this link, and has been told nothing. "
        "Ask the host for a new link."
    )


class DiscoveryFault(Reason):
    """Why games can be neither found nor announced."""

    NO_NETWORK = "This computer is not on a network."
    INTERFACE_MISSING = "This computer has no working network address {interface}."
    LOCAL_NETWORK_DENIED = (
        "macOS keeps Turncoat off the local network. "
        "Allow it under System Settings → Privacy & Security → Local Network."
    )
    DISCOVERY_PORT_HELD = (
        "Another program holds UDP port {port}, so games cannot find each other by themselves. "
        "Joining by address still works."
    )
    DISCOVERY_FAILED = (
        "Games cannot find each other by themselves here ({detail}). "
        "Joining by address still works."
    )
    FOUND_UNREACHABLE = (
        "“{name}” is announced, but does not answer. A firewall may block its TCP port {port}."
    )
    FOUND_OTHER_VERSION = "“{name}” runs another version of Turncoat. Update the older one."


class KeyringFault(Reason):
    KEYRING_SET_ASIDE = "The list of known servers was damaged. The file has been kept as {file}."
    KEYRING_NEWER = "{file} is from a newer Turncoat, so servers are not being remembered."


class CertificateChanged(Problem):
    """The server is not who it was, and has been sent neither token nor password.

    To go on all the same, call `Keyring.trust(server, fingerprint)` and connect again.
    """

    @property
    def server(self) -> str:
        return str(self.facts["server"])

    @property
    def fingerprint(self) -> str:
        return str(self.facts["fingerprint"])


class Dismissed(Problem):
    """A server's `bye`. `retry` tells whether connecting again can help."""

    retry = False


def _reasons() -> dict[str, Reason]:
    return {reason.code: reason for group in Reason.__subclasses__() for reason in group}


def problem_of(report: Bye | Left | Refused) -> Problem:
    """What a server has explained, as a `Problem`. An unknown code keeps the server's words."""
    kind = Dismissed if isinstance(report, Bye) else Problem
    problem = kind(LinkFault.SERVER_SAYS, text=_brief(report.text))
    with suppress(KeyError, ValueError):
        facts = {name: _brief(fact) for name, fact in report.facts.items()}
        problem = kind(_reasons()[report.code], **facts)
    if isinstance(problem, Dismissed) and isinstance(report, Bye):
        problem.retry = report.retry
    return problem


def refusal(request: Request, problem: Problem) -> Refused:
    """The client's own answer to a request that cannot reach the server."""
    return Refused(problem.code, problem.facts, str(problem), str(request.__struct_config__.tag))


def broken(detail: object) -> Problem:
    return Problem(LinkFault.SERVER_BROKEN, detail=_brief(str(detail)))


def _brief(fact: Fact) -> Fact:
    return printable(fact[:300]) if isinstance(fact, str) else fact
