"""The course of a game of the Court: what each step does, and what then runs by itself."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self

from turncoat.games.base import Decision, State, Step, Viewer
from turncoat.games.cards import without
from turncoat.games.court import events, legal, steps
from turncoat.games.court.board import CourtBoard, board_of
from turncoat.games.court.components import TITLES, Card, CourtComponents, Title
from turncoat.games.court.member import Member, Relationship
from turncoat.problems import Reason


class CourtState(State[CourtComponents, CourtBoard]):
    """`phase` names the step that is due; `score`, `age` and `end` pass by themselves."""

    __slots__ = (
        "acting", "decks", "hands", "layouts", "members", "next_vp", "played", "retired", "stock",
        "turn",
    )  # fmt: skip

    def __init__(self, components: CourtComponents, players: int) -> None:
        super().__init__(components, players, "elect")
        self.layouts = {title: components.layout(title) for title in TITLES}
        self.members: list[Member | None] = [None] * players
        self.stock = TITLES
        self.retired: tuple[Title, ...] = ()
        self.next_vp = components.first_vp
        self.decks = [components.cards()] * players
        self.hands: list[tuple[Card, ...]] = [()] * players
        self.turn = 0
        self.played = False
        self.acting = False  # Whether play goes on after an election, or a new round begins.

    def copy(self) -> Self:
        twin = self._copy_shared()
        twin.layouts = self.layouts
        twin.members = self.members[:]
        twin.stock = self.stock
        twin.retired = self.retired
        twin.next_vp = self.next_vp
        twin.decks = self.decks[:]
        twin.hands = self.hands[:]
        twin.turn = self.turn
        twin.played = self.played
        twin.acting = self.acting
        return twin

    def movers(self) -> tuple[int, ...]:
        if self.phase == "act":
            return (self.turn,)
        if self.phase == "select":
            return tuple([seat for seat, hand in enumerate(self.hands) if not hand])
        return ()

    def legal(self, seat: int) -> Sequence[Decision]:
        return legal.legal_steps(self, seat)

    def expected(self) -> tuple[type[Step], ...]:
        return legal.EXPECTED[self.phase]

    def broken_rule(self, step: Step) -> Reason | None:
        return legal.broken_rule(self, step)

    def board(self, viewer: Viewer) -> CourtBoard:
        return board_of(self, viewer)

    def roll(self, rng: Random) -> Step:
        if self.phase == "elect":
            return steps.Elect(rng.choice(self.electable()))
        return steps.Lead(rng.choice(self.leaders()))

    def apply(self, step: Step) -> None:
        _HANDLERS[type(step)](self, step)

    def electable(self) -> tuple[Title, ...]:
        return self.stock or self.retired

    def leaders(self) -> list[int]:
        most = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == most]

    def find(self, vp: int) -> tuple[int, Member]:
        """The member of that worth, and its place."""
        for place, member in enumerate(self.members):
            if member and member.vp == vp:
                return place, member
        raise LookupError(vp)

    # Electing and selecting

    def _elect(self, step: steps.Elect) -> None:
        if not self.stock:
            self.stock, self.retired = self.retired, ()
        self.stock = without(self.stock, (step.board,))
        member = Member.elected(self.next_vp, step.board, self.layouts[step.board])
        self.members[self.members.index(None)] = member
        self.next_vp += 1
        if self.listener:
            self.listener(events.Elected(member.vp, member.board))
        if not all(self.members):
            return
        if self.acting:
            self._go_on()
            self._score_if_due()
        else:
            self.round += 1
            self.phase = "select"
            if self.listener:
                self.listener(events.Began(self.round))

    def _select(self, step: steps.Select) -> None:
        self.hands[step.seat] = step.cards
        self.decks[step.seat] = without(self.decks[step.seat], step.cards)
        if all(self.hands):
            self.phase = "lead"
        if self.listener:
            self.listener(events.Selected(step.seat, step.cards))

    def _lead(self, step: steps.Lead) -> None:
        self.phase, self.turn, self.acting = "act", step.seat, True
        if self.listener:
            self.listener(events.Led(step.seat))

    # Acting

    def _spend(self, card: Card) -> None:
        self.hands[self.turn] = without(self.hands[self.turn], (card,))
        self.played = True
        self._go_on()

    def _go_on(self) -> None:
        """Leave the turn with a player who has cards, or go to the scoring."""
        self.phase = "act" if any(self.hands) else "score"
        if self.phase == "act" and not self.hands[self.turn]:
            self._pass_turn()

    def _pass_turn(self) -> None:
        self.played = False
        self.turn = (self.turn + 1) % self.players
        while not self.hands[self.turn]:
            self.turn = (self.turn + 1) % self.players

    def _court(self, step: steps.Relationship) -> None:
        place, member = self.find(step.member)
        self.members[place] = member.with_line(step.line, Relationship(step.seat, 0))
        self._spend("relationship")
        if self.listener:
            self.listener(events.Courted(member.vp, member.board, step.seat, step.line))
        self._score_if_due()

    def _bribe(self, step: steps.Bribe) -> None:
        place, member = self.find(step.member)
        layout = self.layouts[member.board]
        self.members[place] = member.bribed(step.seat, layout)
        self._spend("bribe")
        if self.listener:
            dropped = member.bribes[-1] if len(member.bribes) == layout.bribes.spaces else None
            self.listener(events.Bribed(member.vp, member.board, step.seat, dropped))
        self._score_if_due()

    def _favor(self, step: steps.Favor) -> None:
        place, member = self.find(step.member)
        self.members[place] = member.favored(step.seat)
        self._spend("favor")
        if self.listener:
            self.listener(events.Favored(member.vp, member.board, step.seat))
        self._score_if_due()

    def _hasten(self, step: steps.Hourglass) -> None:
        place, member = self.find(step.member)
        member = self.members[place] = member.hastened(step.line)
        self._spend("hourglass")
        if member.age == self.layouts[member.board].life:
            self.phase = "elect"
        if self.listener:
            held = None if step.line is None else member.relationships[step.line]
            holder = held.seat if held else None
            self.listener(events.Hastened(member.vp, member.board, step.seat, step.line, holder))
        self._remove_full(place, member)
        self._score_if_due()

    def _discard(self, step: steps.Discard) -> None:
        self._spend(step.card)
        if self.listener:
            self.listener(events.Discarded(step.seat, step.card))
        self._score_if_due()

    def _done(self, step: steps.Done) -> None:
        self._pass_turn()
        if self.listener:
            self.listener(events.Yielded(step.seat))

    def _remove_full(self, place: int, member: Member) -> None:
        """Retire the member, or end its relationships, where a lifeline is full."""
        layout = self.layouts[member.board]
        if member.age == layout.life:
            self.members[place] = None
            self.retired += (member.board,)
            if self.listener:
                self.listener(events.Retired(member.vp, member.board))
            return
        for line, held in enumerate(member.relationships):
            if held and held.age == layout.relationships[line].life:
                member = self.members[place] = member.with_line(line, None)
                if self.listener:
                    self.listener(events.Lapsed(member.vp, member.board, line, held.seat))

    # The end of a round

    def _score_if_due(self) -> None:
        if self.phase != "score":
            return
        self.acting = self.played = False
        for member in filter(None, self.members):
            seats, vp = member.award(self.layouts[member.board], self.players)
            for seat in seats:
                self.scores[seat] += vp
            if self.listener:
                self.listener(events.Paid(member.vp, member.board, seats, vp))
        if self.round < self.components.rounds:
            self._age()
            return
        self.phase, self.finished = "end", True
        if self.listener:
            self.listener(events.Ended(self.winners()))

    def _age(self) -> None:
        self.phase = "age"
        aged = [member.aged() for member in self.members if member]
        self.members = list(aged)
        if self.listener:
            self.listener(events.Aged())
        for place, member in enumerate(aged):
            self._remove_full(place, member)
        self.members.append(None)
        self.phase = "elect"


_HANDLERS: dict[type[Step], Callable[[CourtState, Any], None]] = {
    steps.Elect: CourtState._elect,
    steps.Select: CourtState._select,
    steps.Lead: CourtState._lead,
    steps.Relationship: CourtState._court,
    steps.Bribe: CourtState._bribe,
    steps.Favor: CourtState._favor,
    steps.Hourglass: CourtState._hasten,
    steps.Discard: CourtState._discard,
    steps.Done: CourtState._done,
}
