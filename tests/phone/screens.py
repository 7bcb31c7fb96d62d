"""A `Screen` without a server or a browser: it is told of positions, and its frames are merged."""

import json
from itertools import count

import msgspec

from tests.presentation.positions import NAMES, positions
from turncoat.phone.screen import Screen
from turncoat.presentation.i18n import ENGLISH
from turncoat.protocol.parts import Moment, Person, Room, Seat, Turn
from turncoat.protocol.reports import Happened, Joined


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def conquered():
    """A game of Traitor that has ended because one house holds the whole ring."""
    ended = (list(positions("traitor", seed))[-1] for seed in count())
    return next(match for match in ended if match.view(None).events[-1].conqueror)


def room_of(match, names=NAMES, **fields):
    names = names[: match.state.players]
    usual = {
        "table": "t",
        "title": "Party",
        "game": match.view(None).game,
        "match": "m",
        "stage": "finished" if match.state.finished else "playing",
        "solo": False,
        "owner": names[0],
        "seats": tuple(Seat(name, name) for name in names),
        "people": tuple(Person(name, name, seat) for seat, name in enumerate(names)),
    }
    return Room(**usual | fields)


def turn_of(match, seat, **fields):
    movers, view = match.state.movers(), match.view(seat)
    decision = f"d{len(view.events)}" if seat in movers else None
    usual = {"waiting": movers, "decision": decision, "legal": tuple(plain(view.legal))}
    return Turn(**usual | fields)


def joined(match, seat, room=None, **turn):
    return Joined(room or room_of(match), plain(match.view(seat)), turn_of(match, seat, **turn), ())


def happened(match, seat, moments, **turn):
    told = tuple(Moment(*plain(moment.told(seat))) for moment in moments)
    return Happened(told, turn_of(match, seat, **turn))


class Handset:
    """`sent` has the screen's requests, `names` what it has joined as, and `frames` its bytes."""

    def __init__(self, *items, tr=ENGLISH, animation=0.0, person=NAMES[0]):
        self.sent, self.names, self.frames, self._shown = [], [], [], {"log": []}
        self.screen = Screen(
            tr,
            person,
            send=self.sent.append,
            join=self.names.append,
            changed=lambda: None,
            animation=lambda: animation,
        )
        for item in items:
            self.screen.apply(item)

    @property
    def shown(self):
        """All that the page now has."""
        if data := self.screen.frame():
            self.frames.append(data)
            frame = json.loads(data)
            if "log" in frame:
                frame["log"] = self._shown["log"][: frame.pop("logFrom")] + frame["log"]
            self._shown = self._shown | frame
        return self._shown

    def act(self, **action):
        self.screen.act(json.dumps(action).encode())

    def tap(self, piece):
        self.act(type="tap", decision=self.shown["dock"]["decision"], piece=piece)

    def buttons(self):
        shown = self.shown
        dock, query = shown["dock"], shown["query"] or {"buttons": []}
        every = *dock["options"], *dock["buttons"], *query["buttons"], *shown["menu"]["buttons"]
        return {button["text"]: button for button in every}

    def press(self, text):
        self.act(**self.buttons()[text]["action"])
