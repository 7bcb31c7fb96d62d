import pytest
from msgspec.structs import replace

from tests.client.fake_server import room
from turncoat.client.chat_commands import read_line
from turncoat.problems import Problem
from turncoat.protocol import requests
from turncoat.protocol.parts import Person, Seat

ROOM = replace(
    room(),
    seats=(Seat("Ada", "p1"), Seat("Fox", bot="easy"), Seat(), Seat("Zoë", "p4", connected=False)),
    people=(Person("p1", "Ada", 0), Person("p2", "Ada 2"), Person("p3", "<b>Ben</b>")),
    removed=(Person("p5", "Old Nick"),),
)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("good luck / have fun", requests.Say("good luck / have fun")),
        ("//join is a command", requests.Say("/join is a command")),
        ("/HELP me", None),
        ("  /Join ", requests.Sit()),
        ("/join 3", requests.Sit(2)),
        ("/LEAVE", requests.Stand()),
        ("/start", requests.Start()),
        ("/Start ALONE", requests.Start(fill=False)),
        ("/reset", requests.Reset()),
        ("/again", requests.Ready()),
        ("/again NOW", requests.Begin()),
        ("/name  Ada  Lovelace", requests.Rename("Ada Lovelace")),
        ("/game 2 Court", requests.Arrange("court", 2)),
        ("/game court", requests.Arrange("court", 4)),
        ("/undo", requests.Undo()),
        ("/pause", requests.Pause(True)),
        ("/resume", requests.Pause(False)),
        ("/bot", requests.Bot(2, "normal")),
        ("/bot add Hard", requests.Bot(2, "hard")),
        ("/bot hard 2", requests.Bot(1, "hard")),
        ("/bot Level 7", requests.Bot(2, "level7")),
        ("/bot Lynx 2 level10", requests.Bot(1, "level10", "lynx")),
        ("/bot hare", requests.Bot(2, "normal", "hare")),
        ("/bot remove", requests.Bot(1, None)),
        ("/replace", requests.Substitute(3, granted=True)),
        ("/wait zoë", requests.Substitute(3, granted=False)),
        ("/absent Wait", requests.Configure(replace(ROOM.options, absent="wait"))),
        ("/kick ada  2", requests.Kick("p2")),
        ("/kick ZOË", requests.Kick("p4")),
        ("/admit old nick", requests.Reinstate("p5")),
        ("/allow <b>Ben</b>", requests.Answer("p3", granted=True)),
        ("/deny Ada 2", requests.Answer("p2", granted=False)),
    ],
)
def test_a_line_becomes_its_request(line, meant):
    assert read_line(line, ROOM) == meant


def test_a_new_character_keeps_the_bot_s_level():
    room = replace(ROOM, seats=(Seat("Ada", "p1"), Seat("Fox", bot="hard", level="level8")))
    assert read_line("/bot 2 hare", room) == requests.Bot(1, "level8", "hare")


def test_pause_ends_a_pause():
    assert read_line("/pause", replace(ROOM, paused=True)) == requests.Pause(False)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("/", "unknown-command"),
        ("/dance", "unknown-command"),
        ("/reset now", "command-usage"),
        ("/kick", "command-usage"),
        ("/bot 2 3", "command-usage"),
        ("/bot remove hard", "command-usage"),
        ("/bot fox hare", "command-usage"),
        ("/bot remove fox", "command-usage"),
        ("/join 0", "no-seat-number"),
        ("/bot " + "9" * 5000, "no-seat-number"),
        ("/kick Fox", "nobody-called"),
        ("/admit Ada", "nobody-called"),
        ("/owner Zed", "nobody-called"),
        ("/name", "command-usage"),
        ("/game", "command-usage"),
        ("/game chess", "command-usage"),
        ("/game court traitor", "command-usage"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_command_is_refused_with_the_cause(line, code):
    with pytest.raises(Problem) as refused:
        read_line(line, ROOM)
    assert refused.value.code == code


def test_bots_need_an_open_seat_to_come_and_a_seat_to_go():
    full = replace(ROOM, seats=(Seat("Ada", "p1"), Seat("Zoë", "p4", bot="normal")))
    with pytest.raises(Problem, match="No seat is open"):
        read_line("/bot", full)
    with pytest.raises(Problem, match="no bot at the table"):
        read_line("/bot remove", full)
