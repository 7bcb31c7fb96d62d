"""A link with a secret and a fingerprint: reading it, and getting in by it."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from PySide6.QtCore import QUrl

from tests.client.fake_server import next_of
from tests.server.harness import Harness
from turncoat.client.address import Address, Invitation, parse_address, parse_public_address
from turncoat.client.client import Client
from turncoat.client.discovery.interfaces import is_outside
from turncoat.client.errors import AddressFault, InvitationFault
from turncoat.client.keyring import Keyring
from turncoat.client.net.connect import connect_first
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.framing import encode
from turncoat.protocol.reasons import Farewell, Refusal

pytestmark = pytest.mark.usefixtures("quick_reconnect")

OTHERS = (Address("192.168.1.20"), Address("2001:db8::7", 4000))
SAMPLE = Invitation("203.0.113.5", 1625, "6797e21cd37e6cc5", OTHERS, "5e" * 12, "c0" * 32)
LINK = SAMPLE.link


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"  <{LINK}>.\r\n",
        f"[20:14] Ada: Shall we? {LINK} see you at 8!",
        f"Ada: {LINK}\nBen: thanks",
        f"[{LINK}]({LINK})",
        f"**{LINK}**",
        f"{LINK[:70]}\r\n{LINK[70:140]}\r\n{LINK[140:]}",
        f"> {LINK[:70]}\n> {LINK[70:]}\n> cafe later?",
        f"{LINK[:70]} {LINK[70:]}",
        LINK.replace("&", "&amp;"),
        LINK.replace("&", "\u200b&"),
        LINK.replace("?", "/?") + "&utm_source=chat#top",
        LINK.replace("turncoat://", "Turncoat://"),
        LINK.removeprefix("turncoat://"),
        LINK.replace(quote("[2001:db8::7]", safe=":"), "[2001:db8::7]"),
        QUrl(LINK).toString(),
    ],
)
def test_a_link_as_people_paste_it(text):
    assert parse_address(text) == SAMPLE


def test_a_link_of_the_first_release_in_a_message():
    text = "Come to (turncoat://study:1626/abc), at 8"
    assert parse_address(text) == Address("study", table="abc")


def test_a_link_that_is_cut_short_is_refused():
    for length in range(LINK.index("also=") + len("also=2"), len(LINK)):
        with pytest.raises(Problem) as caught:
            parse_address(LINK[:length])
        assert caught.value.reason is AddressFault.ADDRESS_INCOMPLETE


def test_two_different_links_are_refused():
    with pytest.raises(Problem) as caught:
        parse_address(f"{LINK} no, this: {replace(SAMPLE, table='abc').link}")
    assert caught.value.reason is AddressFault.ADDRESS_TWO_LINKS


@pytest.mark.parametrize("text", ["localhost", "LocalHost.:80", "127.1.2.3", "[::1]", "0.0.0.0"])
def test_a_public_address_is_never_localhost(text):
    with pytest.raises(Problem) as caught:
        parse_public_address(text, 4000)
    assert caught.value.reason is AddressFault.ADDRESS_NOT_PUBLIC


def test_who_is_outside():
    addresses = ["11.0.0.1", "2a00:1:2:3::/64", "?", "192.168.7.7", "100.64.0.1", "fd00::/64"]
    assert [is_outside(address, "127.0.0.1") for address in addresses] == [True] * 3 + [False] * 3


@pytest.fixture
async def harness(tmp_path):
    harness = Harness(tmp_path / "server")
    await harness.start(tls=True, password="for the server")
    harness.table = open_table(harness)
    yield harness
    await harness.close()


def open_table(harness):
    server = harness.server
    table = server.open_table(requests.Create("court", "Friday", (None,) * 2, password="sesame"))
    live = server.tables.get(table)
    live.commit(live.state.but(founder="Ada", owner="Ada"))
    return table


def invitation(harness, listener=None):
    server, port = harness.server, (listener or harness.listener).port
    secret = server.links.secret(harness.table)
    return Invitation("127.0.0.1", port, harness.table, (), secret, server.fingerprint)


async def for_the_internet(harness, port=0):
    return await harness.server.listen(
        "127.0.0.1", port, tls=True, table=harness.table, secret=True
    )


async def refusal(address, **how):
    with pytest.raises(Problem) as caught:
        await Client([address], "Eve", **how).connect()
    return caught.value.reason


async def test_the_secret_stands_for_both_passwords_at_one_table_alone(harness):
    link, other = invitation(harness), open_table(harness)
    async with Client([parse_address(link.link)], "Ben") as client:
        client.send(requests.Browse())
        assert [each.table for each in (await next_of(client, reports.Lobby)).tables] == [
            link.table
        ]
        client.send(requests.Enter(other, "sesame"))
        assert (await next_of(client, reports.Refused)).code == "no-such-table"
        client.send(requests.Enter(link.table))
        await next_of(client, reports.Joined)
        client.send(requests.Share())
        assert (await next_of(client, reports.Shared)).secret == link.secret
    assert await refusal(replace(link, table=other)) is Farewell.SERVER_PASSWORD


async def test_the_secret_is_told_only_at_the_table(harness):
    async with Client([invitation(harness).place], "Eve", password="for the server") as client:
        client.send(requests.Share())
        assert (await next_of(client, reports.Refused)).code == "not-at-a-table"


async def test_no_secret_opens_the_apps_own_port(harness):
    own = await harness.server.listen("127.0.0.1", 0, tls=False, password="the app's")
    assert await refusal(invitation(harness, own), tls=False) is Farewell.SERVER_PASSWORD


async def test_another_certificate_is_told_nothing(harness):
    link = replace(invitation(harness), fingerprint="0" * 64)
    assert await refusal(link) is InvitationFault.NOT_THE_INVITER
    assert not any(session.person for session in harness.sessions)


async def test_a_stranger_at_one_of_the_addresses_is_passed_over(harness, fake_servers):
    link, stranger = invitation(harness), await fake_servers()
    link = replace(link, port=stranger.address.port, others=(link.place,))
    async with Client([link], "Ben") as client:
        assert client.greeting.server == harness.server.id
    assert stranger.heard == []


async def test_from_outside_nothing_is_seen_without_the_secret_and_guesses_are_slowed(harness):
    harness.server.name = "Friday"
    listener = await for_the_internet(harness)
    link = invitation(harness, listener)
    peeker = await connect_first([link.place])
    peeker.begin(encode(requests.Peek(1)))
    assert (peeker.greeting.name, await peeker.receive()) == ("Turncoat", reports.Lobby(()))
    peeker.abort()
    assert await refusal(link.place) is InvitationFault.LINK_NEEDED
    assert await refusal(link.place, password="sesame") is InvitationFault.LINK_NEEDED
    guesses = [await refusal(replace(link, secret=digit * 24)) for digit in "01234"]
    assert guesses == [InvitationFault.LINK_NEEDED] * 4 + [Refusal.TOO_MANY_GUESSES]


async def test_the_keyring_leads_back_after_a_restart_of_both(harness, tmp_path):
    link = invitation(harness, await for_the_internet(harness))
    async with Client([link], "Ben", keyring=Keyring(tmp_path / "keys")) as client:
        client.send(requests.Enter(link.table))
        await next_of(client, reports.Joined)
        await harness.start(tls=True)
        await for_the_internet(harness, link.port)
        await next_of(client, reports.Joined)
    for known in {}, {"server": harness.server.id, "table": link.table}:
        keyring = Keyring(tmp_path / "keys")
        async with Client([link.place], "Ben", keyring=keyring, **known) as again:
            again.send(requests.Enter(link.table))
            await next_of(again, reports.Joined)
            assert again.person == client.person
