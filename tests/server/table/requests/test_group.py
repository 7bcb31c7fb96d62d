"""The group outlasts the game: ready, another game, the score, names, ownership and removal."""

import msgspec
import pytest

from tests.server.harness import play_together
from tests.server.raw_client import plain, table_for
from turncoat.client.table import Table
from turncoat.games import GAMES
from turncoat.problems import Problem
from turncoat.protocol import reports, requests
from turncoat.protocol.parts import Options, Predecessor
from turncoat.protocol.reasons import StorageFault
from turncoat.server.admin import Admin
from turncoat.server.table.scheduler import RETRY_SECONDS

ONE_ROUND = plain(GAMES["court"].standard) | {"rounds": 1}
COURT = table_for("court", (None, None, "easy"), components=ONE_ROUND)


async def after_a_game(harness, create=COURT, people=2):
    clients = await harness.seat(create, people)
    await play_together(clients)
    return clients


def names(client):
    return [seat.name for seat in client.room.seats]


async def test_the_next_game_begins_when_all_are_ready_also_over_a_restart(harness):
    ada, ben = await after_a_game(harness)
    await ada.do(requests.Ready(), requests.Ready(False))
    await ben.do(requests.Ready(), requests.Ready())
    assert (ben.room.stage, ben.room.ready) == ("finished", (1,))
    assert ben.notices.count("person-ready") == 2
    await harness.start()
    ada = await harness.visitor(token=ada.token)
    table = Table(next(report for report in ada.reports if isinstance(report, reports.Joined)))
    assert (table.ready, table.not_ready) == (False, (0,))
    await ada.do(requests.Ready())
    assert (ada.room.stage, ada.room.ready, names(ada)[:2]) == ("playing", (), ["Ada", "Ben"])
    assert await ada.refusal(requests.Ready()) == "not-finished"


async def test_one_who_has_gone_is_waited_for_until_the_owner_says_so(harness):
    ada, ben = await after_a_game(harness)
    assert await ben.refusal(requests.Begin()) == "not-the-owner"
    await ben.do(requests.Ready(), requests.Exit())
    await ada.do(requests.Ready())
    assert (ada.room.stage, ada.room.ready) == ("finished", (0,))
    await ada.do(requests.Begin())
    assert (ada.room.stage, ada.room.seats[1].person) == ("playing", None)


@pytest.mark.parametrize("kicked", [False, True])
async def test_an_emptied_seat_is_not_waited_for(harness, kicked):
    ada, ben = await after_a_game(harness)
    await ada.do(requests.Ready())
    await (ada.do(requests.Kick(ben.person)) if kicked else ben.do(requests.Stand()))
    assert (await ada.do()).room.stage == "playing"


@pytest.mark.parametrize(
    "how", [requests.Ready(), requests.Again(), requests.Reset(), requests.Arrange("traitor", 3)]
)
async def test_a_newcomer_gets_a_bots_seat_in_the_next_game_and_none_in_the_last(harness, how):
    ada, ben = await after_a_game(harness)
    sam, tia = await harness.visitor(), await harness.visitor("Tia")
    assert await sam.refusal(requests.Sit()) == "game-over"
    await sam.do(requests.Ready())
    assert (sam.seat, sam.room.newcomers, sam.room.ready) == (None, (sam.person,), ())
    assert await tia.refusal(requests.Ready()) == "table-full"
    await ben.do(requests.Ready())
    await ada.do(how)
    assert (names(await sam.do()), sam.room.newcomers) == (["Ada", "Ben", "Sam"], ())


async def test_newcomers_get_the_seat_of_one_who_has_gone_and_an_unused_one(harness):
    create = table_for("court", (None,) * 4, components=ONE_ROUND)
    ada, ben = await harness.seat(create, people=2, start=False)
    await play_together([await ada.do(requests.Start(fill=False)), await ben.do()])
    await ben.do(requests.Exit())
    _, _, uma = [await (await harness.visitor(n)).do(requests.Ready()) for n in ("Sam", "Tia", "U")]
    await harness.drop(uma)
    assert names(await ada.do(requests.Begin())) == ["Ada", "Sam", "Tia"]


@pytest.mark.parametrize("kicked", [False, True])
async def test_readiness_goes_with_the_seat(harness, kicked):
    ada, ben = await after_a_game(harness)
    await ben.do(requests.Ready())
    if kicked:
        await ada.do(requests.Kick(ben.person), requests.Reinstate(ben.person))
    else:
        await ben.do(requests.Stand())
    assert ((await ada.do()).room.ready, ada.room.newcomers) == ((), ())


async def test_another_game_keeps_the_people_the_chat_the_options_and_the_records(harness):
    ada, ben = await after_a_game(harness)
    first, options = ada.room.match, Options(hints=True, pace=0)
    await ben.do(requests.Say("Traitor next?"))
    assert await ben.refusal(requests.Arrange("traitor", 4)) == "not-the-owner"
    await ada.do(requests.Configure(options), requests.Arrange("traitor", 4))
    await harness.start()
    ada, ben = [await harness.visitor(token=client.token) for client in (ada, ben)]
    assert (ben.room.game, ben.room.stage, ben.room.options) == ("traitor", "waiting", options)
    assert [seat.bot for seat in ben.room.seats] == [None, None, "easy", None]
    assert (ben.seat, ben.view["components"]) == (1, plain(GAMES["traitor"].standard))
    assert "Traitor next?" in [line.text for line in ben.talk]
    lobby = await (await harness.person("Sam")).ask(requests.Browse(), reports.Lobby)
    assert [(table.game, table.seats) for table in lobby.tables] == [("traitor", 4)]

    await ben.do(requests.Start())
    assert await ada.refusal(requests.Arrange("court", 4)) == "only-between-games"
    stored = Admin(harness.server.tables).games(harness.table)
    assert [game.game for game in stored] == ["court", "traitor"]
    recorded = await ben.ask(requests.Export(harness.table, first), reports.Recorded)
    assert recorded.record["game"] == "court"


async def test_fewer_seats_and_other_components(harness):
    create = table_for("court", ("easy", None, None, None), components=ONE_ROUND)
    ada, ben = await harness.seat(create, people=2, start=False)
    await ada.do(requests.Arrange("court", 3))
    assert (names(ada)[1:], ada.view["components"]) == (["Ada", "Ben"], ONE_ROUND)
    await (await harness.visitor("Cy")).do(requests.Sit(0))
    for request, code in [
        (requests.Arrange("court", 2), "too-few-seats"),
        (requests.Arrange("traitor", 2), "player-count"),
        (requests.Arrange("court", 10**12), "player-count"),
        (requests.Arrange("chess", 3), "unknown-game"),
    ]:
        assert await ada.refusal(request) == code
    assert await ada.refusal(requests.Arrange("traitor", 3, ONE_ROUND))
    assert (ada.room.game, names(ada)) == ("court", ["Cy", "Ada", "Ben"])
    await ada.do(requests.Stand(), requests.Arrange("court", 2, ONE_ROUND | {"rounds": 2}))
    assert (names(await ben.do()), ben.seat, ben.board["rounds"]) == (["Cy", "Ben"], 1, 2)


async def test_the_score_adds_up_the_places_and_outlasts_names_and_seats(harness):
    ada, ben = await after_a_game(harness)
    first, bot = ada.board, names(ada)[2]
    await ben.do(requests.Rename("Benjamin"))
    await ada.do(requests.Arrange("court", 2), requests.Start())
    await play_together([ada, await ben.do()])
    await harness.start()
    score = (await harness.visitor()).room.score

    def points(board, seat):
        return sorted(board["scores"]).index(board["scores"][seat])

    assert (score.games, score.recent) == (2, ("court", "court"))
    assert {line.name: line.recent for line in score.standings} == {
        "Ada": (points(first, 0), points(ada.board, 0)),
        "Benjamin": (points(first, 1), points(ada.board, 1)),
        bot: (points(first, 2), None),
    }
    own = next(line for line in score.standings if line.person == ada.person)
    assert own.won == (0 in first["winners"], 0 in ada.board["winners"])
    assert (own.games, own.wins, own.points) == (2, sum(own.won), sum(own.recent))
    totals = [(line.points, line.wins) for line in score.standings]
    assert totals == sorted(totals, reverse=True)


async def test_a_name_changes_between_games_and_stays_unique(harness):
    ada, ben = await harness.seat(COURT, people=2, start=False)
    await ben.do(requests.Rename(" ADA\n"))
    assert (names(ben)[1], ben.talk[-1].text) == ("ADA 2", "Ben is now called ADA 2.")
    assert await ben.refusal(requests.Rename("\u200b")) == "name-empty"
    assert await ben.refusal(requests.Rename("b" * 25)) == "name-too-long"
    await ada.do(requests.Start())
    assert await ben.refusal(requests.Rename("Ben")) == "only-between-games"
    sam = await harness.visitor()
    await sam.do(requests.Rename("Samira"), requests.Exit(), requests.Enter(harness.table))
    assert sam.room.people[-1].name == "Samira"


async def test_a_seat_remembers_its_earlier_names(harness):
    ada, ben = await harness.seat(COURT, people=2)
    await ada.do(requests.Pause(True))
    await ben.do(requests.Stand())
    sam = await (await harness.visitor()).do(requests.Sit(1))
    await ada.do(requests.Answer(sam.person, True))
    assert ada.room.predecessors == (Predecessor(1, "Ben", ada.talk[-1].after),)
    assert (await ada.do(requests.Reset())).room.predecessors == ()


async def locked_table(harness):
    ada, ben = await harness.person("Ada"), await harness.person("Ben")
    table = (await ada.do(table_for(password="pw"))).room.table
    await ada.do(requests.Exit())
    await ben.do(requests.Enter(table, "pw"))
    assert ben.room.owner == ben.person
    return ada, ben, table


async def test_the_maker_needs_no_password_and_gets_the_table_back(harness):
    ada, ben, table = await locked_table(harness)
    cy = await (await harness.person("Cy")).do(requests.Enter(table, "pw"))
    await ben.do(requests.Transfer(cy.person))
    await ada.do(requests.Enter(table))
    assert (ada.room.owner, ada.notices[-1]) == (ada.person, "owner-changed")
    await ben.do(requests.Exit())
    assert await ben.refusal(requests.Enter(table)) == "table-password"


async def test_a_full_disk_does_not_keep_the_maker_out(harness, monkeypatch, errors):
    ada, ben, table = await locked_table(harness)

    def refuse(*_, **__):
        raise Problem(StorageFault.NOT_STORED_DISK_FULL)

    with monkeypatch.context() as disk:
        disk.setattr(harness.server.tables.store, "save", refuse)
        assert (await ada.do(requests.Enter(table))).room.owner == ben.person
    await harness.clock.advance(RETRY_SECONDS)
    assert ((await ada.do()).room.owner, len(errors())) == (ada.person, 1)


async def test_a_table_that_is_handed_on_stays_so(harness):
    ada, ben, table = await locked_table(harness)
    await ada.do(requests.Enter(table))
    assert await ben.refusal(requests.Transfer(ben.person)) == "not-the-owner"
    assert await ada.refusal(requests.Transfer("nobody")) == "no-such-person"
    await ada.do(requests.Transfer(ben.person), requests.Exit(), requests.Enter(table))
    assert ada.room.owner == ben.person
    await ben.do(requests.Exit())
    assert (await ada.do()).room.owner == ada.person
    await ben.do(requests.Enter(table), requests.Kick(ada.person))
    assert await ada.refusal(requests.Enter(table)) == "kicked"


async def test_one_who_stands_in_cannot_lock_the_maker_out(harness):
    ada, ben = await harness.seat(COURT, people=2)
    await ada.do(requests.Exit())
    await ben.do(requests.Kick(ada.person))
    await ada.do(requests.Enter(harness.table))
    assert (ada.room.owner, ada.room.removed) == (ada.person, ())


@pytest.mark.parametrize("started", [False, True])
async def test_a_removal_is_undone_with_the_seat(harness, started):
    ada, ben = await harness.seat(COURT, people=2, start=started)
    await ada.do(requests.Kick(ben.person), requests.Reinstate(ben.person))
    assert await ben.expect(reports.Reinstated) == reports.Reinstated(harness.table)
    await ben.do(requests.Enter(harness.table))
    assert (ben.seat, names(ben)[1], ben.room.removed) == (1, "Ben", ())
    assert await ada.refusal(requests.Reinstate(ben.person)) == "no-such-person"


async def test_a_seat_that_another_has_seen_is_not_given_back(harness):
    ada, ben = await harness.seat(COURT, people=2)
    await ada.do(requests.Kick(ben.person))
    sam = await (await harness.visitor()).do(requests.Sit(1))
    await ada.do(requests.Answer(sam.person, True))
    await sam.do(requests.Stand())
    await ada.do(requests.Reinstate(ben.person))
    assert (await ben.do(requests.Enter(harness.table))).seat is None


@pytest.mark.parametrize(
    "room",
    [
        {"ready": [3]},
        {"predecessors": [{"seat": 7, "name": "Ben", "until": 1}]},
        {"predecessors": [{"seat": 0, "name": "Ben", "until": -1}]},
        {"score": {"recent": ["court"] * 101}},
        {"score": {"games": 10**30}},
        {"newcomers": ["x" * 81]},
        {"invitation": "a" * 5000},
        {"invitation": "@elsewhere/"},
    ],
)
async def test_the_client_refuses_what_it_could_not_draw(harness, room):
    (ada,) = await harness.seat(COURT, start=False)
    joined = next(report for report in ada.reports if isinstance(report, reports.Joined))
    changed = msgspec.convert({"type": "changed", "room": plain(ada.room) | room}, reports.Changed)
    with pytest.raises(Problem):
        Table(joined).apply(changed)
