"""Several people at one computer: what each may see, and how all of them come back."""

from importlib import import_module
from random import Random

import pytest
from PySide6.QtCore import Qt

from tests.desktop.apps import at, host, room, rows, shows
from tests.desktop.table.sharing import (
    add_person,
    all_are_told,
    curtain,
    hidden_words,
    is_asking,
    match_at,
    one_round_court,
    play_until,
    start_together,
    words,
)
from turncoat.desktop.table.hot_seat_model import HotSeatModel
from turncoat.protocol.requests import Start, Transfer


@pytest.mark.parametrize("game", ["traitor", "court"])
async def test_behind_the_curtain_the_window_says_only_what_a_spectator_is_told(apps, game):
    ada, rng = await apps.launch("Ada"), Random(game)
    await start_together(ada, game, "Ben", "Cleo")
    await ada.press(Qt.Key.Key_N)
    match, lifted, public = await match_at(ada), set(), set()
    shown, show = [], ada.app.table_model.show

    def watch(snapshot, events=()):
        view = snapshot.frame.view
        viewer = view.seat if snapshot.secrets == "lifted" else None
        assert view.events == match.view(viewer).events[: len(view.events)]
        assert all(event in view.events for event in events)
        assert viewer is not None or view.board == view.board.public()
        assert viewer in (None, ada.app.curtain.lifted)
        shown.append(len(view.events))
        show(snapshot, events)

    ada.app.table_model.show = watch
    perform = import_module(f"tests.desktop.{game}.moves").perform
    while True:
        await ada.until(lambda: is_asking(ada) and all_are_told(ada))
        if person := curtain(ada).next:
            said, spectators = await hidden_words(ada, match)
            assert set(said[0]) ^ set(spectators[0]) == set()
            assert said == spectators
            assert f"{person.name} is next" in said[0]
            await ada.click("lift")
            assert ada.frame.view == match.view(person.seat)
            assert await words(ada) != said
            lifted.add(person.name)
            if match.state.round == 2 and len(lifted) == 3:
                break
        elif ada.table_model.must_confirm:
            assert ada.frame.seat is None
            await perform(ada, ada.click, None)
        else:
            step = rng.choice(ada.table_model.choices).step
            if curtain(ada).lifted:
                ada.app.table_model.take_step(step)
            else:
                public.add(step.type)
                await perform(ada, ada.click, step)
    assert lifted == {"Ada", "Ben", "Cleo"}
    assert shown == sorted(shown)  # Nothing was played twice.
    assert public >= {"build", "conflict"} if game == "traitor" else not public
    assert not public & {"choose", "return"}


async def test_a_hint_goes_with_the_cards_and_anyone_may_ask_for_a_look(apps):
    ada = await apps.launch("Ada")
    await start_together(ada, "court", "Ben", seats=2)
    await shows(ada, "Ada is next")
    assert ada.app.hint.describe().reason == "A hint needs your cards on the screen."
    await ada.click("curtain.other")
    await shows(ada, "Ben is next")
    await ada.click("lift")
    ada.app.hint.seconds = 0.05
    await ada.click("hint")
    await ada.until(lambda: ada.app.hint.assessment)
    assert ada.table_model.marked.step.seat == 1
    await ada.press(Qt.Key.Key_C)
    await shows(ada, "Ada is next")
    assert (ada.app.hint.describe().open, ada.table_model.marked) == (False, None)

    await ada.click("curtain.other")
    await ada.click("lift")
    ada.app.table_model.take(0)
    await shows(ada, "Ada is next")
    await ada.click("curtain.other")
    await shows(ada, "A look at Ben’s cards")
    await ada.click("lift")
    hands = [seat.hand for seat in ada.frame.view.board.seats]
    assert (hands[0], len(hands[1]), ada.table_model.choices) == (None, 3, [])


async def test_each_event_is_animated_once_and_a_reveal_is_for_everyone(apps):
    ada = await apps.launch("Ada")
    ada.app.settings.setAnimation(0.01)
    animated = []
    ada.app.table_model.happened.connect(
        lambda event: animated.append((event.property("type").toString(), ada.app.curtain.lifted))
    )
    await start_together(ada, "traitor", "Ben")
    await play_until(lambda: ada.table_model.must_confirm, ada)
    assert [kind for kind, _ in animated] == [event.type for event in ada.frame.view.events]
    assert {lifted for kind, lifted in animated if kind in ("revealed", "decided")} == {None}


async def test_names_are_checked_before_the_start(apps):
    ada = await apps.launch("Ada")
    await ada.click("court.play")
    await ada.click("rival.1.person")
    await ada.write("person.1", " ADA ")
    await ada.click("go")
    await shows(ada, "Someone else here is called ADA.")
    assert not ada.app.live.table


async def test_continue_and_a_restart_bring_everyone_back_and_the_game_is_not_counted(apps):
    ada = await apps.launch("Ada")
    ada.app.engine.findChild(HotSeatModel).play(
        "court", ["Ben"], ["level1"], ["fox"], one_round_court(apps.folder)
    )
    await at(ada, "table")
    await play_until(lambda: ada.frame.view.board.phase != "select" and curtain(ada).lifted, ada)
    await ada.click("back")
    await at(ada, "home")
    ada.app.navigator.resume(rows(ada)[0].key)
    await ada.until(lambda: curtain(ada).next and len(curtain(ada).people) == 2)
    await apps.quit(ada)

    ada = await apps.launch("Ada")
    await ada.until(lambda: curtain(ada).next and len(curtain(ada).people) == 2)
    assert not ada.app.embedded.hosting
    assert not ada.sees("chat")
    assert [seat.hand for seat in ada.frame.view.board.seats] == [None, None]
    await play_until(lambda: ada.table_model.ending, ada)
    assert "You" not in ada.table_model.ending.headline
    await ada.until(lambda: ada.app.game_list.live_entry.finished)
    assert ada.app.results.by_key == {}
    assert (ada.app.game_list.live_entry.companions, len(room(ada).group.score.rows)) == ((1,), 2)
    ada.app.companions.rename(1, "Benno")
    await ada.until(lambda: room(ada).seats[1].name == "Benno")
    assert not room(ada).group.waits_for_others
    await ada.click("again")
    await shows(ada, "Ada is next")
    assert [person.name for person in curtain(ada).people] == ["Ada", "Benno"]
    assert ada.app.settings.now.companions == ("Benno",)


async def test_a_password_that_the_app_does_not_know_is_asked_for(apps):
    ada = await apps.launch("Ada")
    await host(ada, "court", password="sesame")
    ada.app.connection.table_password = None  # As after a restart.
    ada.app.engine.findChild(HotSeatModel).add("Ben", 1)
    await ada.until(lambda: ada.question)
    ada.app.shell.answer(0, "sesame")
    await ada.until(lambda: len(ada.app.companions.players()) == 2)


async def test_a_guest_brings_someone_to_a_table_with_a_password_and_both_reconnect(apps):
    ada, ben = await apps.launch("Ada"), await apps.launch("Ben")
    address = await host(ada, "court", password="sesame")
    ben.app.navigator.joinAddress(address)
    await ben.until(lambda: ben.question)
    ben.app.shell.answer(0, "sesame")
    await at(ben, "table")
    await ben.click("join")
    server = ben.app.connection.where.server
    token = ben.app.keyring.keys(server).token
    await add_person(ben, 2, "Cleo")
    await add_person(ben, 3, "Dan")
    await ben.click("unseat.3")
    await ada.until(lambda: [person.name for person in room(ada).people] == ["Ada", "Ben", "Cleo"])
    assert ben.app.keyring.keys(server).token == token
    ada.app.connection.send(Transfer(room(ada).seats[2].person))
    await ben.until(lambda: room(ben).owner)
    ben.app.room.setBot(3, "level1")  # Only Cleo may.
    await ada.until(lambda: room(ada).seats[3].bot)
    ada.app.connection.send(Start(fill=False))
    await ben.until(lambda: room(ben).stage == "playing")
    await play_until(lambda: curtain(ben).lifted and curtain(ben).lifted.name == "Cleo", ben, ada)
    assert not curtain(ada).active

    for client in ben.app.connection.client, *ben.app.connection.companions.values():
        client._link.abort()
    await ben.until(lambda: ben.frame.seat is None)
    await play_until(lambda: curtain(ben).lifted and ben.frame.view.board.played, ben, ada)
    await apps.quit(ben)
    ben = await apps.launch("Ben")
    await ben.until(lambda: [person.name for person in curtain(ben).people] == ["Ben", "Cleo"])
    assert all(seat.connected and not seat.bot for seat in room(ben).seats)


async def test_a_screen_reader_is_told_who_is_next_and_then_what_to_do(user):
    announced = []
    user.app.shell.announced.connect(announced.append)
    await start_together(user, "court", "Ben", seats=2)
    await user.until(lambda: announced and "is next. Everyone else" in announced[-1])
    button = await user.find("lift")
    name = button.property("text")
    assert name == f"Lift the curtain for {curtain(user).next.name}"

    await user.click("lift")
    await user.until(lambda: user.table_model.choices)

    assert announced[-1] == user.table_model.prompt.headline
    assert button.property("text") == name
