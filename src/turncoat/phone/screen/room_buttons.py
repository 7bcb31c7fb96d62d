"""The buttons that run a table: sit, start, play again, and the answers to its questions."""

from turncoat.client.table import Table
from turncoat.phone.screen.actions import PressAction
from turncoat.phone.screen.sections import Button, Menu, Query
from turncoat.presentation.i18n import Language
from turncoat.protocol import requests
from turncoat.protocol.requests import Request
from turncoat.protocol.text import plain_line


class RoomButtons:
    """Those that apply at one moment. `requests` has what each of them sends, by its name."""

    def __init__(self, tr: Language, table: Table, person: str, *, over: bool) -> None:
        self._tr, self._table = tr, table
        room, seat = table.room, table.view.seat
        self._seat = seat if isinstance(seat, int) else None
        self._owner = person == room.owner
        self._ready = table.ready or person in room.newcomers
        self.requests: dict[str, Request] = {}
        self.dock = self._before() if room.stage == "waiting" else self._after() if over else []
        self.menu = Menu(self._others(), self._seat is None or room.stage != "playing")
        self.query = self._about_absence() or self._about_claim()

    def _button(
        self, text: str, request: Request, *, primary: bool = False, ask: str = ""
    ) -> Button:
        self.requests[repr(request)] = request
        return Button(text, PressAction(repr(request)), primary=primary, ask=ask)

    def _before(self) -> list[Button]:
        tr, seats = self._tr, self._table.room.seats
        people = sum(1 for seat in seats if seat.person)
        if self._seat is None:
            sit = self._button(tr("Sit down"), requests.Sit(), primary=True)
            return [sit] if people < len(seats) else []
        # Whoever scans first must not start the game by a slip, while the others are still typing.
        some_open = any(not seat.person and not seat.bot for seat in seats)
        ask = tr("Bots will fill the open seats.") if some_open else ""
        start = self._button(tr("Start"), requests.Start(), primary=True, ask=ask)
        if people < len(seats) and people in self._table.game.player_counts:
            alone = tr("Only those who are seated now will play.")
            return [self._button(tr("Without bots"), requests.Start(fill=False), ask=alone), start]
        return [start]

    def _after(self) -> list[Button]:
        tr = self._tr
        if not self._ready:
            text = tr("Join the next game") if self._seat is None else tr("Play again")
            return [self._button(text, requests.Ready(), primary=True)]
        begin = [self._button(tr("Start now"), requests.Begin(), primary=True)] * self._owner
        return [self._button(tr("Not ready yet"), requests.Ready(ready=False)), *begin]

    def _others(self) -> list[Button]:
        tr, room = self._tr, self._table.room
        playing = room.stage == "playing"
        if self._seat is None:
            takeover = playing and not all(seat.person for seat in room.seats)
            return [self._button(tr("Ask for a bot’s seat"), requests.Sit())] * takeover
        ask = tr("A bot plays on in your place, and you watch.") if playing else ""
        buttons = [self._button(tr("Give up your seat"), requests.Stand(), ask=ask)]
        if self._owner and playing:
            text = tr("Let the game go on") if room.paused else tr("Pause the game")
            buttons.insert(0, self._button(text, requests.Pause(not room.paused)))
        return buttons

    def _about_absence(self) -> Query | None:
        tr = self._tr
        for at, seat in enumerate(self._table.room.seats):
            if seat.asking and self._seat not in (None, at):
                wait = self._button(tr("Keep waiting"), requests.Substitute(at, granted=False))
                play = self._button(tr("Let a bot play"), requests.Substitute(at, granted=True))
                text = tr("Let a bot play for {name}?", name=plain_line(seat.name))
                return Query(text, [wait, play])
        return None

    def _about_claim(self) -> Query | None:
        tr, room = self._tr, self._table.room
        if not (self._owner and room.claims):
            return None
        claim = room.claims[0]
        name = next((person.name for person in room.people if person.id == claim.person), "")
        bot = plain_line(room.seats[claim.seat].name)
        text = tr("{name} asks to take over from {bot}.", name=plain_line(name), bot=bot)
        deny = self._button(tr("Deny"), requests.Answer(claim.person, granted=False))
        allow = self._button(tr("Allow"), requests.Answer(claim.person, granted=True))
        return Query(text, [deny, allow])
