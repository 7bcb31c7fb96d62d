"""docs/protocol.md says what the code does."""

import asyncio
import json
import re
import ssl
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import fields

from turncoat.games import Board, View, court, traitor
from turncoat.games.court.member import Member
from turncoat.protocol import parts, reasons
from turncoat.protocol.reports import AnyReport
from turncoat.protocol.requests import AnyRequest
from turncoat.server.server import Server

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)^#+ ", PAGE, re.MULTILINE | re.DOTALL)[1]


def rows(title):
    """For each row of the section's tables, the keys in its second column."""
    found = re.findall(r"^\| `?([a-z ]+)`? \|([^|]*)\|", section(title), re.MULTILINE)
    return {name: re.findall(r"`([\w?]+)`", keys) for name, keys in found if keys != " keys "}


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
        assert [key.rstrip("?") for key in listed] == keys(getattr(parts, name.title()))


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
    door = await server.listen("127.0.0.1", 0, tls=True)
    reader, writer = await asyncio.open_connection("127.0.0.1", door.port, ssl=context)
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
