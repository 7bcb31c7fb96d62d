"""The Court with animations on: they show, and they leave the table as it would be without them."""

import asyncio
from random import Random

from msgspec.structs import replace

from tests.desktop.court.moves import perform
from tests.desktop.court.positions import find, frame_of, show, sit
from tests.desktop.user import launched, walk
from turncoat.desktop.presenter import Frame
from turncoat.folders import home
from turncoat.games.court import events


def bench(user):
    return next(i for i in user.items() if i.metaObject().className().startswith("Bench"))


def picture(user):
    """Every picture and word of the court that can be seen, with its place."""
    shown = set()
    for item in walk(bench(user)):
        opacity, parent = 1, item
        while parent:
            opacity, parent = opacity * parent.opacity(), parent.parentItem()
        what = item.property("name") if item.inherits("QQuickImage") else item.property("text")
        if what and opacity:
            shown.add((what, round(opacity, 2), user.spot(item).toTuple()))
    return shown


async def test_a_round_plays_through_with_animations_and_an_undo(qapp):
    async with launched(home(), animation=0.05) as user:
        match, step = find(lambda _, state, __: state.round == 3 and len(state.movers()) == 4)
        await sit(user, match, step.seat)
        await user.play(perform, Random(0).choice, until=lambda _: user.frame.view.board.round > 3)
        assert user.reads("An hourglass falls on every lifeline.")

        await user.click("undo")
        await user.until(lambda: user.frame.view.board.round == 3)
        members = {item.objectName() for item in user.items() if "member." in item.objectName()}
        assert members == {f"member.{member.vp}" for member in user.frame.view.board.members}


async def test_each_event_moves_and_a_jump_ends_it_at_once(qapp):
    kinds = (
        events.Courted, events.Bribed, events.Favored, events.Hastened, events.Lapsed,
        events.Retired, events.Elected, events.Paid, events.Aged,
    )  # fmt: skip
    async with launched(home(), animation=1) as user:
        match, step = find(lambda step, *_: step.type == "bribe")
        await sit(user, match, step.seat)
        for kind in kinds:
            told = events.Retired if kind is events.Elected else kind
            match, step = find(lambda _, __, seen, told=told: told in map(type, seen))
            start = frame = frame_of(match, None)
            for moment in match.take(step) + match.roll(Random(0)):
                show(user, frame)
                before, (event, board) = frame, moment.told(None)
                view = replace(frame.view, board=board, events=(*frame.view.events, event))
                frame = Frame(view, frame.names)
                if isinstance(event, kind):
                    break
            show(user, frame)
            still = picture(user)
            show(user, before)
            show(user, frame, event)
            await user.until(lambda still=still: picture(user) != still)
            await asyncio.sleep(0.05)

            show(user, start)
            show(user, frame)
            assert picture(user) == still, kind
