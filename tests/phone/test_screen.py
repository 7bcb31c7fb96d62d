"""What a phone is shown, without a browser."""

import asyncio
from random import Random

import msgspec
import pytest

from tests.phone.screens import Handset, conquered, happened, joined, room_of
from tests.presentation.positions import NAMES, positions
from tests.server.table import test_broadcast as broadcast
from turncoat.client.client import Dropped, Restored
from turncoat.client.errors import LinkFault, refusal
from turncoat.games import GAMES, Match
from turncoat.presentation.i18n import choose_language
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Claim, Line, Person, Score, Seat, Standing
from turncoat.protocol.reasons import Refusal

SCORE = Score(1, ("traitor",), (Standing("Ada", "Ada", 1, 1, 3, (3,), (True,)),))


def waiting_room(seat, seats=(None,) * 4, game="court"):
    match = Match(GAMES[game], len(seats))
    taken = tuple(Seat(name, name) if name else Seat() for name in seats)
    return joined(match, seat, room_of(match, stage="waiting", seats=taken), waiting=())


def finished(game="traitor"):
    *_, match = positions(game, seed=0)
    return match


async def test_a_guest_gives_a_name_and_is_seated():
    phone = Handset(tr=choose_language(["de"]))
    assert phone.shown["door"]["asksName"]
    assert phone.shown["words"]["sit"] == "Platz nehmen"
    phone.act(type="join", name=" ", sit=True)
    phone.screen.apply(refusal(requests.Hello(1, " "), Problem(Refusal.NAME_EMPTY)))
    assert phone.shown["door"]["asksName"]
    assert "Name" in phone.shown["door"]["text"]
    for _ in range(2):
        phone.act(type="join", name="Ada", sit=True)
    phone.screen.apply(waiting_room(None))
    assert (phone.names, phone.sent) == ([" ", "Ada"], [requests.Sit()])


@pytest.mark.parametrize(("sit", "seats"), [(False, (None, None)), (True, NAMES)])
async def test_a_guest_watches_by_choice_or_at_a_full_table(sit, seats):
    phone = Handset()
    phone.act(type="join", name="Eve", sit=sit)
    phone.screen.apply(waiting_room(None, seats))
    assert phone.sent == []
    assert list(phone.buttons()) == ([] if sit else ["Sit down"])


async def test_a_guest_who_comes_between_games_asks_for_a_seat_in_the_next():
    phone, match = Handset(person="Eve"), finished()
    seats = (Seat("Ada", "Ada"), *[Seat("Fox", bot="easy")] * (match.state.players - 1))
    phone.act(type="join", name="Eve", sit=True)
    phone.screen.apply(joined(match, None, room_of(match, seats=seats)))
    assert (phone.sent, list(phone.buttons())) == ([requests.Ready()], ["Join the next game"])
    phone.screen.apply(reports.Changed(room_of(match, seats=seats, newcomers=("Eve",))))
    assert (
        phone.shown["call"]["detail"] == "Rose holds the whole ring. The next game waits for Ada."
    )
    assert list(phone.buttons()) == ["Not ready yet"]


async def test_a_seat_that_a_lost_link_has_freed_is_taken_again():
    phone = Handset(waiting_room(0, ("Ada", None)), Dropped(Problem(LinkFault.LINK_CLOSED)))
    assert phone.shown["call"]["detail"] == "Trying to reconnect."
    for item in Restored(), waiting_room(None, (None, None)):
        phone.screen.apply(item)
    assert phone.sent == [requests.Sit()]


async def test_a_phone_starts_renames_plays_again_and_follows_a_change_of_game():
    phone, match = Handset(waiting_room(0, ("Ada", "Ben", None))), finished()
    assert phone.buttons()["Start"]["ask"] == "Bots will fill the open seats."
    phone.act(type="rename", name="Adele")
    phone.press("Without bots")
    phone.screen.apply(joined(match, 0, room_of(match, score=SCORE)))
    assert phone.shown["header"]["title"] == "Traitor"
    assert "Ada: 3 points" in phone.shown["main"][1]["pieces"][0]["label"]
    phone.press("Play again")
    phone.screen.apply(reports.Changed(room_of(match, ready=(0, 2))))
    assert (
        phone.shown["call"]["detail"]
        == "Rose holds the whole ring. The next game waits for Heron and Badger."
    )
    phone.press("Start now")
    expected = requests.Rename("Adele"), requests.Start(False), requests.Ready(), requests.Begin()
    assert tuple(phone.sent) == expected
    phone.screen.apply(waiting_room(0, ("Ada", "Ben")))
    assert (phone.shown["header"]["title"], phone.shown["log"]) == ("High Court", [])


async def test_an_early_end_says_why():
    detail = Handset(joined(conquered(), 0)).shown["call"]["detail"]
    assert detail in ("Eagle holds the whole ring.", "Rose holds the whole ring.")


async def test_a_phone_answers_about_an_absent_player_and_a_claim():
    match = next(positions("traitor", seed=0))
    seats = room_of(match).seats[:3]
    absent = room_of(match, seats=(*seats, Seat("Di", "Di", connected=False, asking=True)))
    phone = Handset(joined(match, 0, absent))
    assert phone.shown["query"]["text"] == "Let a bot play for Di?"
    assert Handset(joined(match, None, absent)).shown["query"] is None
    stale = phone.buttons()["Keep waiting"]["action"]
    phone.press("Let a bot play")
    claimed = {"people": (Person("e", "Eve"),), "claims": (Claim("e", 3),)}
    seats += (Seat("Fox", bot="easy"),)
    phone.screen.apply(reports.Changed(room_of(match, seats=seats, **claimed)))
    phone.act(**stale)
    phone.press("Allow")
    assert phone.sent == [requests.Substitute(3, True), requests.Answer("e", True)]


async def test_what_was_played_for_the_guest_is_told_until_it_is_dismissed():
    match = next(m for m in positions("traitor", seed=0) if m.state.phase == "supply")
    at, event = next(pair for pair in enumerate(match.view(0).events) if pair[1].type == "built")
    phone = Handset(msgspec.structs.replace(joined(match, event.seat), missed=(at,)))
    (line,) = phone.shown["query"]["lines"]
    assert "puts a farm" in line
    phone.press("OK")
    assert phone.shown["query"] is None


async def test_chat_and_commands_are_sent_and_a_refused_line_comes_back():
    phone = Handset(waiting_room(0, ("Ada", None)))
    for text in "<b>Hi</b>", "/start alone", "/dance":
        phone.act(type="say", text=text)
    assert phone.sent == [requests.Say("<b>Hi</b>"), requests.Start(fill=False)]
    assert phone.shown["alert"]["unsent"] == "/dance"


async def test_a_frame_holds_only_what_is_new_until_another_socket_comes():
    phone = Handset(joined(finished(), 0))
    whole = phone.shown
    assert phone.screen.frame() == b""
    phone.screen.apply(reports.Said(Line(10_000, "Well played", "Fox")))
    line = {"text": "Well played", "seat": -1, "kind": "chat", "speaker": "Fox"}
    frame = msgspec.json.decode(phone.screen.frame())
    assert frame == {"logFrom": len(whole["log"]), "log": [line]}
    phone.screen.attach()
    assert phone.shown == whole | {"log": [*whole["log"], line]}
    assert len(phone.frames[-1]) > len(phone.frames[0])


@pytest.mark.parametrize("data", [b"", b"[]", b'{"type": "kick"}', b'{"type": "say", "text": 1}'])
async def test_a_malformed_message_raises(data):
    with pytest.raises(msgspec.DecodeError):
        Handset().screen.act(data)


async def test_neither_a_reload_nor_the_score_spoils_the_last_reveal():
    steps = finished().steps
    last = max(at for at, step in enumerate(steps) if step.type == "play")
    match = Match(GAMES["traitor"], 4, None, steps[:last])
    phone = Handset(joined(match, 0), animation=1000)
    before = phone.shown
    moments = [moment for step in steps[last:] for moment in match.take(step)]
    phone.screen.apply(happened(match, 0, moments))
    phone.screen.apply(reports.Changed(room_of(match, score=SCORE)))
    phone.screen.attach()
    after = phone.shown
    assert len(after["log"]) == len(before["log"]) + 1
    assert [seat["score"] for seat in after["seats"]] == [seat["score"] for seat in before["seats"]]
    assert len(after["scores"]) == 1
    assert not after["call"]["final"]
    assert after["dock"]["buttons"] == []
    phone.screen.close()


async def test_a_result_is_played_back_and_lies_there_until_it_is_confirmed():
    match = next(m for m in positions("traitor", seed=0) if m.state.phase == "supply")
    while sum(seat.played is None for seat in match.view(None).board.seats) > 1:
        match.take(match.state.legal(match.state.movers()[0])[0])
    phone = Handset(joined(match, 0), animation=0.001)
    moments = match.take(match.state.legal(match.state.movers()[0])[0]) + match.roll(Random(0))
    turn = {"confirming": True, "waiting": (0, 1), "decision": "result", "legal": ()}
    phone.screen.apply(happened(match, 0, moments, **turn))
    assert "Go on" not in phone.buttons()
    async with asyncio.timeout(20):
        while "Go on" not in phone.buttons():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    assert phone.shown["header"]["phase"] == "Reveal"
    assert phone.shown["call"]["detail"] == "The table waits for you to go on."
    phone.press("Go on")
    assert phone.sent == [requests.Confirm("result")]
    assert phone.shown["call"]["headline"] == "Waiting for Heron to confirm the result."


def phone_frames(connections):
    """For each of a viewer's connections, a frame after every report and after every tap."""
    frames = []
    for told in connections:
        phone = Handset()
        for data in told:
            phone.screen.apply(msgspec.json.decode(data, type=reports.AnyReport))
            for piece in list(phone.shown["taps"])[:2]:
                phone.tap(piece)
        assert phone.shown["seats"]
        frames.append(phone.frames)
    return frames


@pytest.mark.parametrize(
    ("game", "kind"),
    [*(("traitor", kind) for kind in ("hide", "choose", "draw", "return")), ("court", "select")],
)
async def test_no_frame_to_a_phone_changes_with_a_secret(tmp_path, monkeypatch, game, kind):
    twins = broadcast.twins_for(game, kind)
    first = await broadcast.frames(tmp_path / "first", monkeypatch, game, twins.first)
    second = await broadcast.frames(tmp_path / "second", monkeypatch, game, twins.second)
    same = {seat for seat in first if phone_frames(first[seat]) == phone_frames(second[seat])}
    assert same >= {*twins.outsiders}
    if kind != "hide":
        assert len(same) < len(first), "the phone of whoever has the secret shows it"
