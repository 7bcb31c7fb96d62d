"""The gateway around a screen: who comes in, who keeps a seat, and every guard."""

# ruff: noqa: F811 (a fixture is imported)

import asyncio
import gc
import ssl
from contextlib import suppress
from ipaddress import ip_network

import aiohttp
import pytest
from yarl import URL

from tests.phone.hosting import LOOPBACK, hosted
from tests.phone.plain_phone import PlainPhone, phone, seated  # noqa: F401
from tests.server.harness import eventually
from turncoat.client.client import Client
from turncoat.client.table import Table
from turncoat.phone import guest
from turncoat.phone.page_socket import MAX_MESSAGE_BYTES, RELOAD, TAKEN_OVER
from turncoat.phone.screen import Screen, page_files
from turncoat.phone.site import Site
from turncoat.protocol.requests import (
    Admit,
    Delete,
    Enter,
    Hello,
    Invite,
    Kick,
    Say,
    Start,
)
from turncoat.server.limits import FREE_GUESSES
from turncoat.server.net.certificate import context_from_pem, make_certificate
from turncoat.server.server import Limits

BEHIND_PROXY = Site(proxies=(ip_network(LOOPBACK),))
KEPT_FOR_A_GUEST = guest.Guest, Screen, Client, Table
ANN, BEN = "192.0.2.1", "192.0.2.2"


def notices(party):
    return [line.code for line in party.seen.talk if line.code]


async def settled(party):
    """The owner has been told all that happened before."""
    said = len(party.seen.talk)
    party.owner.send(Say("."))
    await party.until(lambda seen: any(line.text == "." for line in seen.talk[said:]))


async def open_socket(party):
    return await asyncio.open_connection(LOOPBACK, party.phone_port)


async def read_to_end(streams):
    reader, writer = streams
    try:
        with suppress(ConnectionError):
            return await asyncio.wait_for(reader.read(), 30)
        return b""
    finally:
        writer.transport.abort()


# Seats


async def test_the_code_stands_in_for_the_password_and_the_language_is_the_phones(phone):
    async with hosted(password="secret") as party:
        ann = phone(party, **{"Accept-Language": "tlh, de-AT;q=0.9, en;q=0.8"})
        frame = await ann.join("Ann")
        assert (frame["table"], frame["language"]) == (party.table, "de")


async def test_a_refused_name_can_be_given_again(phone):
    async with hosted() as party:
        ann = phone(party)
        assert (await ann.join("\u200b"))["refused"] == "name-empty"
        await ann.send(Hello(1, "Ann"))
        assert (await ann.sees(lambda frame: "table" in frame))["table"] == party.table


async def test_a_phone_that_is_away_keeps_its_seat_and_nobody_is_told(phone):
    async with hosted(limits=Limits(grace_seconds=0)) as party:
        ann = await seated(phone(party))
        await ann.send(Start())
        await party.until(lambda seen: seen.room.stage == "playing")
        await party.cut_links()
        await settled(party)
        assert party.seen.room.seats[0].connected
        assert party.seen.room.seats[0].bot is None
        assert 0 in party.seen.turn.waiting
        assert (await (await ann.connect()).sees())["seat"] == 0
        assert "person-dropped" not in notices(party)


async def test_a_phone_that_stays_away_is_given_up(phone, monkeypatch):
    monkeypatch.setattr(guest, "SLEEP_SECONDS", 0)
    async with hosted() as party:
        await (await seated(phone(party))).socket.close()
        await party.until(lambda _: "person-dropped" in notices(party))
        assert not party.gateway.guests


async def test_link_and_seat_outlast_a_restart(phone):
    async with hosted() as party:
        await seated(phone(party), "Ann")
        ben, link = await seated(phone(party), "Ben"), party.url
        await party.restart()
        assert await ben.close_code() == aiohttp.WSCloseCode.GOING_AWAY
        assert (await ben.get(link)).status == 200
        assert (await ben.join("Ben"))["seat"] == 1


async def test_a_second_tab_takes_the_seat_over(phone):
    async with hosted() as party:
        first = await seated(phone(party))
        second = await phone(party, **first.headers).connect()
        assert (await second.sees())["seat"] == 0
        assert await first.close_code() == TAKEN_OVER


async def test_a_phone_reaches_no_other_table_and_cannot_invite(phone):
    async with hosted() as party:
        ann = await seated(phone(party))
        await ann.send(Invite(phones=False))
        await ann.sees(lambda frame: frame["refused"] == "not-the-owner")
        await ann.send(Delete(party.table))
        await ann.sees(lambda frame: frame["refused"] == "guests-cannot-create")
        await ann.send(Enter("another"))
        assert await ann.close_code() == RELOAD


# Plain pages


@pytest.mark.parametrize("ending", [lambda _: Invite(phones=False), Delete])
async def test_the_link_ends_with_the_invitation_or_the_table(phone, ending):
    async with hosted() as party:
        ann, link = await seated(phone(party)), party.url
        party.owner.send(ending(party.table))
        assert await ann.close_code() == RELOAD
        response = await ann.get(link)
        assert response.status == 404
        assert "the invitation has ended" in response.page
        assert await (await ann.connect(link)).close_code() == RELOAD


async def test_a_new_invitation_has_a_new_code(phone):
    async with hosted() as party:
        old = party.url
        party.owner.send(Invite(phones=False))
        party.owner.send(Invite(phones=True))
        await settled(party)
        assert (await phone(party).get(old)).status == 404
        assert (await phone(party).get()).status == 200


async def test_a_full_table_says_so_in_the_phones_language(phone):
    async with hosted(seats=[None, None], limits=Limits(spectators=0)) as party:
        ann = await seated(phone(party))
        response = await phone(party).get(**{"Accept-Language": "de"})
        assert response.status == 403
        assert '<html lang="de">' in response.page
        assert "Der Tisch ist voll." in response.page
        assert (await ann.get()).status == 200


async def test_a_removed_phone_stays_out_even_in_a_private_tab(phone):
    async with hosted(seats=[None] * 3, site=BEHIND_PROXY) as party:
        ann = await seated(phone(party, ANN), "Ann")
        housemate = await seated(phone(party, ANN), "Hal")
        await settled(party)
        person = party.seen.room.seats[0].person
        party.owner.send(Kick(person))
        assert await ann.close_code() == RELOAD
        assert "has removed you" in (await ann.get()).page
        assert await (await ann.connect()).close_code() == RELOAD
        assert "someone at your address" in (await phone(party, ANN).get()).page
        assert (await housemate.get()).status == (await phone(party, BEN).get()).status == 200
        party.owner.send(Admit(person))
        await settled(party)
        assert (await ann.get()).status == (await phone(party, ANN).get()).status == 200


@pytest.mark.parametrize(
    "typed", ["{upper}", "{code}/", "{code}.", "{code}%20", "{code}?from=chat"]
)
async def test_the_address_works_as_people_type_it(phone, typed):
    async with hosted() as party:
        code = party.seen.room.invitation
        response = await phone(party).get(
            f"{party.base}/{typed.format(code=code, upper=code.upper())}"
        )
        assert (response.status, response.url.path) == (200, f"/{code}")


# Guards


async def test_only_the_listed_files_are_served_compressed_and_cached(phone):
    async with hosted() as party:
        ann = phone(party)
        name, path = next(item for item in page_files().items() if item[0].endswith(".js"))
        response = await ann.get(url := f"{party.base}/static/{name}")
        assert response.page == path.read_bytes().decode()
        assert response.headers["Content-Encoding"] == "gzip"
        assert response.content_type == "text/javascript"
        assert (await ann.get(url, **{"If-None-Match": response.headers["ETag"]})).status == 304
        assert (await ann.get(url, "POST")).status == 405
        for other in "", "static/", "static/../Root.qml", "static/%2e%2e/Root.qml", name:
            assert (await ann.get(URL(f"{party.base}/{other}", encoded=True))).status == 404


async def test_the_page_has_a_strict_policy_and_a_cookie_that_no_script_reads(phone):
    async with hosted() as party:
        response = await phone(party).get(Cookie="")
        policy = dict(
            part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; ")
        )
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy.pop("connect-src") == f"'self' ws://{LOOPBACK}:{party.phone_port}"
        assert set(policy.values()) == {"'none'", "'self'"}
        cookie = response.cookies["turncoat"]
        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        assert len(cookie.value) > 40


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost", 200), ("rebound.example", 421), ("192.0.2.9", 421), ("", 421), ("a:b:c", 421)],
)
async def test_the_host_is_checked(phone, host, status):
    async with hosted() as party:
        assert (await phone(party).get(Host=host)).status == status


@pytest.mark.parametrize("origin", ["http://other.example", "null", "", f"http://{LOOPBACK}:1"])
async def test_another_sites_page_gets_no_socket(phone, origin):
    async with hosted() as party:
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await phone(party).connect(Origin=origin)
        assert refused.value.status == 403


async def test_behind_a_proxy_the_public_name_is_the_origin(phone):
    site = Site(URL("https://games.example/turncoat/"), BEHIND_PROXY.proxies)
    async with hosted(site=site) as party:
        for host in {"Host": "games.example"}, {}:
            ann = phone(party, ANN, **host)
            assert (await ann.get()).cookies["turncoat"]["secure"]
            assert await (await ann.connect(Origin="https://games.example")).sees()
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await ann.connect()


async def test_guesses_are_slowed_for_their_address_alone(phone):
    async with hosted(site=BEHIND_PROXY) as party:
        housemate, guesser = await seated(phone(party, ANN)), phone(party, ANN)
        assert (await guesser.get(f"{party.base}/favicon.ico")).status == 404
        for _ in range(FREE_GUESSES):
            assert (await guesser.get(f"{party.base}/{'a' * 10}")).status == 404
        assert (await guesser.get()).status == 429
        assert await (await guesser.connect()).close_code() == RELOAD
        assert (await phone(party, f"{BEN}, {ANN}").get()).status == 429
        assert (await housemate.get()).status == (await phone(party, BEN).get()).status == 200


async def test_a_forwarded_address_counts_only_from_a_trusted_proxy(phone):
    async with hosted() as party:
        for number in range(FREE_GUESSES):
            await phone(party, f"192.0.2.{number}").get(f"{party.base}/{'a' * 10}")
        assert (await phone(party, "192.0.2.99").get()).status == 429


async def test_connections_count_by_the_phones_own_address(phone):
    async with hosted(site=BEHIND_PROXY, limits=Limits(connections_per_address=2)) as party:
        first, second = phone(party, ANN), phone(party, ANN)
        for each in first, second, phone(party, BEN):
            assert "table" in await each.join("Guest")
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await phone(party, ANN).connect()
        assert refused.value.status == 429
        await party.cut_links()  # Asleep, the two still count at the server.
        await settled(party)
        assert (await phone(party, ANN).join("Third"))["refused"] == "too-many-from-address"


@pytest.mark.parametrize("limits", [Limits(connections_per_address=2), Limits(connections=2)])
async def test_a_connection_past_the_limit_is_closed(limits):
    async with hosted(limits=limits) as party:
        *held, extra = [await open_socket(party) for _ in range(3)]
        extra[1].write(b"GET / HTTP/1.0\r\n\r\n")
        assert await read_to_end(extra) == b""
        for streams in held:
            streams[1].write(b"GET / HTTP/1.0\r\n\r\n")
            assert (await read_to_end(streams)).startswith(b"HTTP/1.0 421")


@pytest.mark.parametrize("tls", [False, True])
async def test_a_request_or_handshake_that_never_ends_is_cut(tls):
    context = context_from_pem(make_certificate("test")) if tls else None
    async with hosted(limits=Limits(hello_seconds=0.5), tls=context) as party:
        streams = await open_socket(party)
        streams[1].write(b"\x16\x03" if tls else b"GET / HT")
        assert await read_to_end(streams) == b""


async def test_too_many_requests_or_bytes_end_the_connection():
    request = f"HEAD /static/index.html HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode()
    async with hosted(limits=Limits(messages_per_second=2)) as party:
        streams = await open_socket(party)
        streams[1].write(request * 200)
        assert b" 429 " in await read_to_end(streams)
        streams = await open_socket(party)
        streams[1].write(b"GET / HTTP/1.1\r\n" + b"A: %s\r\n" % (b"a" * 4000) * 100 + b"\r\n")
        assert await read_to_end(streams) == b""


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (MAX_MESSAGE_BYTES + 1)], aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        (["{"], aiohttp.WSCloseCode.UNSUPPORTED_DATA),
        (["ping"] * 1000, aiohttp.WSCloseCode.POLICY_VIOLATION),
    ],
)
async def test_a_bad_message_closes_the_socket_and_costs_no_seat(phone, messages, code):
    async with hosted(site=BEHIND_PROXY) as party:
        ann = await seated(phone(party, ANN))
        for message in messages:
            await ann.socket.send_str(message)
        assert await ann.close_code() == code
        assert (await (await ann.connect()).sees())["seat"] == 0


async def test_https(phone):
    pem = make_certificate("test")
    trusting = ssl.create_default_context(cadata=pem[pem.index("-----BEGIN CERT") :])
    trusting.check_hostname = False
    async with hosted(tls=context_from_pem(pem)) as party:
        ann = phone(party)
        await ann.http.close()
        ann.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trusting))
        assert (await ann.get()).cookies["turncoat"]["secure"]
        assert (await ann.join("Ann"))["table"] == party.table


@pytest.mark.parametrize("asleep", [False, True])
async def test_a_guest_that_has_gone_is_freed_without_the_collector(asleep):
    def kept():
        return sorted(type(it).__name__ for it in gc.get_objects() if type(it) in KEPT_FOR_A_GUEST)

    async with hosted() as party:
        ann = PlainPhone(party)
        gc.collect()
        gc.disable()
        try:
            before = kept()
            await ann.connect()
            await ann.socket.send_json({"type": "join", "name": "Ann", "sit": True})
            await ann.sees(lambda frame: (frame.get("me") or {}).get("name") == "Ann")
            assert len(kept()) > len(before)
            if asleep:
                await ann.socket.close()
            party.owner.send(Invite(phones=False))
            await ann.close_code()
            await eventually(lambda: kept() == before)
        finally:
            gc.enable()
            await ann.http.close()
