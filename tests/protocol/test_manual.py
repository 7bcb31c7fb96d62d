"""docs/protocol.md says what the code does."""

import asyncio
import json
import re
import ssl
import string
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import fields

from tests.games.twins import random_step
from tests.server.raw_client import RawClient, table_for
from turncoat.games import Board, Match, View, court, traitor
from turncoat.games.court.member import Member
from turncoat.problems import Reason
from turncoat.protocol import parts, reasons, requests
from turncoat.protocol.reports import AnyReport
from turncoat.protocol.requests import AnyRequest
from turncoat.server.server import Server

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
HEADINGS = (" keys ", " waits for ")


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)^#+ ", PAGE, re.MULTILINE | re.DOTALL)[1]


def rows(title):
    """For each row of the section's tables, the keys in its second column."""
    found = re.findall(r"^\| `?([a-z ]+)`? \|([^|]*)\|", section(title), re.MULTILINE)
    return {name: re.findall(r"`([\w?]+)`", keys) for name, keys in found if keys not in HEADINGS}


def messages(union):
    return {
        kind.__struct_config__.tag: [f.name + "?" * (not f.required) for f in fields(kind)]
        for kind in get_args(union)
    }


def keys(kind, but=()):
    return [name for name in kind.__struct_fields__ if name not in but]


def test_every_message_is_described_with_its_keys():
    assert rows("Requests") == messages(AnyRequest)
    assert rows("Reports") == messages(AnyReport)


def test_every_part_is_described_with_its_keys():
    described = rows("Their parts")
    assert described.pop("view") == keys(View)
    for name, listed in described.items():
        assert [key.rstrip("?") for key in listed] == keys(
            getattr(parts, name.title().replace(" ", ""))
        )


@pytest.mark.parametrize(
    ("title", "game", "pieces"),
    [
        ("Traitor", traitor.TRAITOR, {"place": traitor.board.Place}),
        ("The Court", court.COURT, {"member": Member}),
    ],
)
def test_every_board_and_event_is_described_with_its_keys(title, game, pieces):
    player = {"traitor": traitor, "court": court}[game.name].board.SeatBoard
    assert rows("The games") == {"every board": keys(Board)}
    assert rows(title) == {
        "board": keys(game.board_type, but=keys(Board)),
        "player": keys(player),
        **{name: keys(kind) for name, kind in pieces.items()},
        **messages(game.event_union),
    }


def test_the_codes_exist():
    groups = reasons.Farewell, reasons.Departure, reasons.Refusal
    named = set(re.findall(r"`([a-z]+(?:-[a-z]+)+)`", section("Codes")))
    assert named
    assert named <= {reason.code for group in groups for reason in group}


def test_the_files_that_are_named_have_all_codes_of_the_rules_and_the_protocol():
    named = re.findall(r"\]\(\.\./src/([\w/]+)\.py\)", section("Codes"))
    modules = {kind.__module__ for kind in Reason.__subclasses__()}
    wanted = {name for name in modules if name.startswith(("turncoat.games", "turncoat.protocol"))}
    assert {path.replace("/", ".") for path in named} == wanted


def test_every_notice_is_described_with_its_facts():
    table = re.findall(r"^\| (`[a-z]+-[^|]*)\|([^|]*)\|", section("Notices"), re.MULTILINE)
    assert {code: set(quoted(facts)) for codes, facts in table for code in quoted(codes)} == {
        notice.code: {part[1] for part in string.Formatter().parse(notice.value) if part[1]}
        for notice in reasons.Notice
    }


def quoted(text):
    return re.findall(r"`([\w-]+)`", text)


@pytest.mark.parametrize(
    ("title", "game"), [("Traitor", traitor.TRAITOR), ("The Court", court.COURT)]
)
def test_every_phase_is_described_with_its_steps(title, game):
    seen, rng = defaultdict(set), Random(1)
    for _ in range(10):
        match = Match(game, 4)
        while not match.state.finished:
            step = random_step(match.state, rng)
            seen[match.state.phase].add(step.type)
            for moment in match.take(step):
                seen.setdefault(moment.state.phase, set())
    table = re.findall(r'^\| `"(\w+)"` \|([^|]*)\|', section(title), re.MULTILINE)
    assert {phase: set(quoted(steps)) for phase, steps in table} == seen


def test_an_open_seat_is_as_shown():
    shown = re.search(r"An open seat is `(.*?)`", PAGE)[1]
    assert json.loads(shown) == msgspec.to_builtins(parts.Seat())


@pytest.fixture
async def greet():
    server, clients = Server(None), []
    port = (await server.listen("127.0.0.1", 0, tls=False)).port

    async def connect(name, token=None):
        clients.append(await RawClient.connect(port))
        return await clients[-1].hello(name, token)

    yield connect
    for client in clients:
        client.close()
    await server.close()


async def test_what_an_unknown_token_gets(greet):
    assert (await greet("Ada", "x" * 48)).token == "x" * 48
    assert len((await greet("Ben", "short")).token) == 48


async def test_the_requests_that_get_no_answer(greet):
    async def unanswered(client, request):
        heard = len((await client.do()).reports)
        return len((await client.do(request)).reports) == heard + 1  # The pong.

    ada, ben = await greet("Ada"), await greet("Ben")
    first = (await ada.do(table_for())).room.table
    await ada.do(table_for("court", (None, "easy")), requests.Sit())
    assert await unanswered(ada, requests.Delete(first))
    assert await unanswered(ada, requests.Configure(ada.room.options))
    assert await unanswered(ada, requests.Bot(1, "easy"))
    await ada.do(requests.Start(), requests.Pause(True))
    assert await unanswered(ada, requests.Pause(True))
    await ben.do(requests.Enter(ada.room.table))
    assert not await unanswered(ben, requests.Sit(1))
    assert await unanswered(ben, requests.Sit(1))


def test_the_page_shows_the_example_bot():
    assert (ROOT / "examples" / "bot.py").read_text(encoding="utf-8") in PAGE


def fits(shown, real, names):
    """Whether `real` has all that is shown. A "<name>" stands for the same value each time."""
    match shown:
        case dict():
            return all(key in real and fits(shown[key], real[key], names) for key in shown)
        case list():
            return len(shown) == len(real) and all(map(fits, shown, real, [names] * len(real)))
        case str() if shown.startswith("<"):
            return names.setdefault(shown, real) == real
    return shown == real


async def test_the_conversation_with_nothing_but_a_socket():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    server = Server(None)
    listener = await server.listen("127.0.0.1", 0, tls=True)
    reader, writer = await asyncio.open_connection("127.0.0.1", listener.port, ssl=context)
    names = {}
    try:
        for arrow, text in re.findall(r"^([→←]) (.*)", section("A conversation"), re.MULTILINE):
            if arrow == "→":
                writer.write(re.sub(r"<\w+>", lambda name: names[name[0]], text).encode() + b"\n")
                continue
            shown, real = json.loads(text), {"type": "said"}
            while real["type"] == "said":
                real = json.loads(await asyncio.wait_for(reader.readline(), 10))
            assert fits(shown, real, names), real
    finally:
        writer.transport.abort()
        await server.close()
    assert len(names) == 5
