"""Tracks the move and the chat that a server has yet to acknowledge, over a lost link.

Each is sent again only if that cannot make it arrive twice. Otherwise the caller gets a refusal.
"""

import secrets
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from turncoat.client.errors import LinkFault, refusal
from turncoat.problems import Problem
from turncoat.protocol.constants import TALK_LINES
from turncoat.protocol.parts import Line
from turncoat.protocol.reasons import Departure, Notice
from turncoat.protocol.reports import Happened, Joined, Left, Refused, Report, Said, Waiting
from turncoat.protocol.requests import Confirm, Move, Pick, Request, Say
from turncoat.protocol.text import plain_line

_BY_PROXY = (Notice.SEAT_MINDED.code, Notice.TURN_TIMED_OUT.code)


@dataclass
class _Chat:
    say: Say
    written: bool = False
    follows: str | None = None
    """The id of the last line that had been seen when it was written."""


class Resend:
    """Give it every request that is `sent` and every report that is `received`."""

    def __init__(self) -> None:
        self._chat: list[_Chat] = []
        self._answer: Move | Confirm | None = None
        self._pick: Pick | None = None
        self._match = self._name = ""
        self._decision: str | None = None
        self._last_line: str | None = None
        self._events = 0
        self._link_lost = False

    @property
    def queued_chat(self) -> int:
        return sum(not chat.written for chat in self._chat)

    def clear(self) -> None:
        self._chat, self._answer, self._pick = [], None, None
        self._link_lost = False

    def link_lost(self) -> None:
        self._link_lost = True

    def sent(self, request: Request, *, written: bool) -> None:
        match request:
            case Say():
                self._chat.append(_Chat(request, written, self._last_line))
            case Move() | Confirm() if request.decision == self._decision:
                self._answer = self._answer or request
            case Pick():
                self._pick = request

    def received(self, report: Report, person: str) -> list[Request | Refused]:
        """What is to be sent now, and the refusals of what cannot be."""
        outcome: list[Request | Refused] = []
        match report:
            case Joined(room=room, talk=talk):
                rejoined, self._link_lost = self._link_lost, False
                self._name = next((each.name for each in room.people if each.id == person), "")
                outcome += self._answer_again(report) if rejoined else ()
                outcome += self._chat_again(talk, rejoined=rejoined)
                self._match, self._events = room.match, len(_events(report))
                self._last_line = talk[-1].id if talk else None
                self._note_turn(report.turn.decision)
            case Happened() | Waiting():
                self._events += len(report.moments) if isinstance(report, Happened) else 0
                self._note_turn(report.turn.decision)
            case Said(line=line):
                self._last_line = line.id
                self._forget([c for c in self._chat if c.written and self._is(c.say, line)][:1])
            case Refused(request="say"):
                self._forget([chat for chat in self._chat if chat.written][:1])
            case Refused(request="move" | "confirm"):
                self._answer = None
            case Left():
                if report.code != Departure.EXITED.code:
                    outcome += (_lost_chat(chat.say) for chat in self._chat)
                self.clear()
        return outcome

    def _note_turn(self, decision: str | None) -> None:
        if decision != self._decision:
            self._decision, self._answer, self._pick = decision, None, None

    def _forget(self, done: list[_Chat]) -> None:
        self._chat = [chat for chat in self._chat if all(chat is not each for each in done)]

    def _is(self, say: Say, line: Line) -> bool:
        if say.id and line.id:
            return say.id == line.id
        return (line.name, line.text) == (self._name, plain_line(say.text))

    def _chat_again(self, talk: tuple[Line, ...], *, rejoined: bool) -> list[Request | Refused]:
        ids = {line.id for line in talk if line.id}
        due = [chat for chat in self._chat if rejoined or not chat.written or chat.say.id in ids]
        self._forget(due)
        outcome: list[Request | Refused] = []
        for chat in due:
            if chat.written and any(self._is(chat.say, line) for line in talk):
                continue
            # If the talk reaches back to before the line was written, it has not arrived.
            certain = chat.say.id and (len(talk) < TALK_LINES or chat.follows in ids)
            outcome.append(chat.say if certain or not chat.written else _lost_chat(chat.say))
        return outcome

    def _answer_again(self, joined: Joined) -> list[Request | Refused]:
        answer, pick, turn = self._answer, self._pick, joined.turn
        self._answer = self._pick = None
        if turn.decision and turn.decision == self._decision:
            return [request for request in (answer or pick,) if request]
        if not isinstance(answer, Move):
            return []
        lost = refusal(answer, Problem(LinkFault.MOVE_LOST))
        if joined.room.match != self._match:
            return [lost]
        seat, events = _view(joined).get("seat"), _events(joined)
        own = (at for at in range(self._events, len(events)) if _seat(events[at]) == seat)
        if seat is not None and (taken := next(own, None)) is not None:
            return [lost] if self._by_proxy(joined, taken) else []
        # A server that has restarted asks the same question under another name.
        step = msgspec.json.decode(msgspec.json.encode(answer.step))
        asked = turn.decision and len(events) >= self._events and step in turn.legal
        return [replace(answer, decision=turn.decision or "") if asked else lost]

    def _by_proxy(self, joined: Joined, event: int) -> bool:
        """A server of the first release tells it only by its notices."""
        return event in joined.missed or any(
            line.code in _BY_PROXY
            and line.facts.get("name") == self._name
            and self._events <= line.after <= event
            for line in joined.talk
        )


def with_id(say: Say) -> Say:
    return say if say.id else replace(say, id=secrets.token_hex(8))


def _lost_chat(say: Say) -> Refused:
    return refusal(say, Problem(LinkFault.CHAT_LOST, text=plain_line(say.text[:200])))


# A view is validated only by `Table`, so here it may be anything.


def _view(joined: Joined) -> dict[str, Any]:
    return joined.view if isinstance(joined.view, dict) else {}


def _events(joined: Joined) -> list[object]:
    events = _view(joined).get("events")
    return events if isinstance(events, list) else []


def _seat(event: object) -> object:
    return event.get("seat") if isinstance(event, dict) else None
