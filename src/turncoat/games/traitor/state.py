"""The course of a game of Traitor: what each step does, and what then runs by itself."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self, cast

from turncoat.games.base import Decision, State, Step, Viewer
from turncoat.games.cards import without
from turncoat.games.traitor import events, legal, steps
from turncoat.games.traitor.board import TraitorBoard, board_of
from turncoat.games.traitor.components import (
    CARDS_PER_OFFICE,
    DRAW_LIMIT,
    HAND_LIMIT,
    HOUSES,
    PLACES,
    RIVAL,
    ROLES,
    Building,
    House,
    Land,
    Role,
    TraitorComponents,
)
from turncoat.problems import Reason

_DECISIONS = frozenset({"settle", "conflict", "choose", "supply", "build", "return"})
EXTRA_CARDS: dict[Role | None, int] = {"diplomat2": 1, "farmer": 3}


class TraitorState(State[TraitorComponents, TraitorBoard]):
    """`phase` names the step that is due; `reveal`, `replenish` and `end` pass by themselves.

    The pile has no order: chance picks each card when it is drawn.
    """

    __slots__ = (
        "buildings", "conflict", "discards", "hands", "houses", "lands", "offer", "owed", "owners",
        "pile", "played", "queue", "revealed", "roles", "rounds", "start", "strategist", "turn",
    )  # fmt: skip

    def __init__(self, components: TraitorComponents, players: int) -> None:
        super().__init__(components, players, "deal")
        self.rounds = components.rounds_for(players)
        self.lands: tuple[Land, ...] = ()
        self.owners: list[House] = []
        self.buildings: list[Building | None] = [None] * PLACES
        self.houses: list[House] = []
        self.hands = [tuple(sorted(components.starting_hand))] * players
        self.pile = list(without(components.supply, components.starting_hand * players))
        self.discards: list[int] = []
        self.start = self.strategist = self.turn = 0
        self.queue: tuple[int, ...] = ()  # Who replenishes after the player whose turn it is.
        self.owed = 0
        self._clear_round()

    def _clear_round(self) -> None:
        self.conflict: int | None = None
        self.offer: tuple[Role, ...] = ()
        self.roles: list[Role | None] = [None] * self.players
        self.played: list[tuple[int, ...] | None] = [None] * self.players
        self.revealed = 0  # How many action cards are face up, from the start player on.

    def copy(self) -> Self:
        twin = self._copy_shared()
        twin.rounds = self.rounds
        twin.lands = self.lands
        twin.owners = self.owners[:]
        twin.buildings = self.buildings[:]
        twin.houses = self.houses[:]
        twin.hands = self.hands[:]
        twin.pile = self.pile[:]
        twin.discards = self.discards[:]
        twin.start = self.start
        twin.strategist = self.strategist
        twin.turn = self.turn
        twin.queue = self.queue
        twin.owed = self.owed
        twin.conflict = self.conflict
        twin.offer = self.offer
        twin.roles = self.roles[:]
        twin.played = self.played[:]
        twin.revealed = self.revealed
        return twin

    def movers(self) -> tuple[int, ...]:
        return (self.turn,) if self.phase in _DECISIONS else ()

    def legal(self, seat: int) -> Sequence[Decision]:
        return legal.legal_steps(self, seat)

    def expected(self) -> tuple[type[Step], ...]:
        return legal.EXPECTED[self.phase]

    def broken_rule(self, step: Step) -> Reason | None:
        return legal.broken_rule(self, step)

    def board(self, viewer: Viewer) -> TraitorBoard:
        return board_of(self, viewer)

    def roll(self, rng: Random) -> Step:
        if self.phase == "draw":
            return steps.Draw(self.turn, rng.choice(self.pile))
        if self.phase == "hide":
            return steps.Hide(rng.choice(ROLES))
        ring = tuple(rng.sample(legal.TERRITORIES, PLACES))
        return steps.Deal(rng.randrange(self.players), ring)

    def apply(self, step: Step) -> None:
        _HANDLERS[type(step)](self, step)

    def order(self) -> list[int]:
        """The seats from the start player on."""
        return [*range(self.start, self.players), *range(self.start)]

    def cards_owed(self, seat: int) -> int:
        """What the seat is owed at this round's replenishing, as things stand."""
        owed, house = EXTRA_CARDS.get(self.roles[seat], 0), self.houses[seat]
        for at, held in enumerate(self.buildings):
            if held and held.seat == seat and held.kind == "farm" and self.owners[at] == house:
                owed += 1
        return min(owed, DRAW_LIMIT)

    def _pass_turn(self) -> bool:
        """Go to the next seat. True when everyone has had a turn."""
        self.turn = (self.turn + 1) % self.players
        return self.turn == self.start

    # Set-up

    def _deal(self, step: steps.Deal) -> None:
        self.lands = tuple(territory.land for territory in step.ring)
        self.owners = [territory.house for territory in step.ring]
        self.start = self.turn = step.start
        self.strategist = (step.start + 1) % self.players
        self.houses = [HOUSES[(s - step.start) % self.players % 2] for s in range(self.players)]
        self.phase = "settle"
        if self.listener:
            self.listener(events.Dealt(self.start, self.strategist))

    def _begin_round(self) -> None:
        self._clear_round()
        self.round += 1
        self.phase, self.turn = "conflict", self.strategist
        if self.listener:
            self.listener(events.Began(self.round, self.start))

    # The conflict

    def _declare(self, step: steps.Conflict) -> None:
        self.conflict = step.at
        self.phase = "hide"
        if self.listener:
            left, right = self.lands[step.at], self.lands[(step.at + 1) % PLACES]
            self.listener(events.Declared(step.seat, step.at, left, right))

    def _hide(self, step: steps.Hide) -> None:
        self.offer = without(ROLES, (step.role,))
        self.phase, self.turn = "choose", self.start
        if self.listener:
            self.listener(events.Hidden(step.role))

    def _choose(self, step: steps.Choose) -> None:
        offer = self.offer
        self.roles[step.seat] = step.role
        self.offer = without(offer, (step.role,))
        if self._pass_turn():
            self.phase = "supply"
        if self.listener:
            self.listener(events.Chosen(step.seat, step.role, offer))

    def _play(self, step: steps.Play) -> None:
        self.hands[step.seat] = without(self.hands[step.seat], step.cards)
        self.played[step.seat] = step.cards
        if self._pass_turn():
            self.phase = "reveal"
        if self.listener:
            self.listener(events.Played(step.seat, step.cards))
        if self.phase == "reveal":
            self._reveal()
            self._score(self._count())
            if "builder" in self.roles:
                self.phase, self.turn = "build", self.roles.index("builder")
            else:
                self._clear_away()

    def _reveal(self) -> None:
        tell = self.listener
        if tell:
            for seat in self.order():
                self.revealed += 1
                tell(events.Revealed(seat, cast(Role, self.roles[seat])))
        self.revealed = self.players
        if "traitor" in self.roles:
            seat = self.roles.index("traitor")
            self.houses[seat] = RIVAL[self.houses[seat]]
            if tell:
                tell(events.Turned(seat, self.houses[seat]))

    def front(self) -> dict[House, int]:
        """Each house's place in this round's conflict, until it is decided."""
        assert self.conflict is not None
        left, right = legal.BORDERS[self.conflict]
        return {self.owners[left]: left, self.owners[right]: right}

    def _count(self) -> dict[House, int]:
        tell, components = self.listener, self.components
        sums = {h: components.land(self.lands[at]).strength for h, at in self.front().items()}
        if tell:
            for house in HOUSES:
                tell(events.Counted(house, "land", None, sums[house]))
        for seat in self.order():
            house = self.houses[seat]
            supply, diplomat = sum(self.played[seat] or ()), components.points(self.roles[seat])
            sums[house] += supply + diplomat
            if tell and supply:
                tell(events.Counted(house, "supply", seat, supply))
            if tell and diplomat:
                tell(events.Counted(house, "diplomat", seat, diplomat))
        return sums

    def _score(self, sums: dict[House, int]) -> None:
        tell, eagle, rose = self.listener, sums["eagle"], sums["rose"]
        if eagle != rose:
            winner: House = "eagle" if eagle > rose else "rose"
            lost = self.front()[RIVAL[winner]]
            self.owners[lost] = winner
            if tell:
                tell(events.Decided(eagle, rose, winner, lost, self.lands[lost]))
            vp = self.components.land(self.lands[lost]).pays(self.houses.count(winner))
            for seat in self.order():
                if self.houses[seat] == winner:
                    self._pay(seat, vp, "conquest")
        elif tell:
            tell(events.Decided(eagle, rose, None, None, None))
        for seat, role in enumerate(self.roles):
            if role == "traitor" or role == "strategist":
                self._pay(seat, self.components.bonus(role), role)
        if tell:
            tell(events.Settled())

    def _pay(self, seat: int, vp: int, source: events.Source) -> None:
        self.scores[seat] += vp
        if self.listener:
            self.listener(events.Scored(seat, vp, source))

    # Buildings

    def _build(self, step: steps.Build) -> None:
        self.buildings[step.at] = Building(step.seat, step.kind)
        if self.round:
            self.phase = "replenish"
        elif self._pass_turn():
            self.phase, self.turn = "conflict", self.strategist
        if self.listener:
            self.listener(events.Built(step.seat, step.at, self.lands[step.at], step.kind))
        if self.round:
            self._clear_away()
        elif self.phase == "conflict":
            self._begin_round()

    def _rebuild(self, step: steps.Rebuild) -> None:
        old = self.buildings[step.at]
        self.buildings[step.at] = None
        self.buildings[step.to] = Building(step.seat, step.kind)
        self.phase = "replenish"
        if self.listener and old:
            land = self.lands[step.to]
            self.listener(events.Rebuilt(step.seat, step.at, step.to, land, old.kind, step.kind))
        self._clear_away()

    def _pass(self, step: steps.Pass) -> None:
        self.phase = "replenish"
        if self.listener:
            self.listener(events.Passed(step.seat))
        self._clear_away()

    # The end of a round

    def _clear_away(self) -> None:
        self.phase = "replenish"
        if "strategist" in self.roles:
            self.strategist = self.roles.index("strategist")
            if self.listener:
                self.listener(events.Appointed(self.strategist))
        for cards in self.played:
            self.discards += cards or ()
        self.played = [None] * self.players
        if self.listener:
            self.listener(events.Cleared())
        self.queue = tuple(sorted(self.order(), key=lambda seat: self.roles[seat] != "farmer"))
        self._replenish_next()

    def _replenish_next(self) -> None:
        while self.queue:
            self.turn, self.queue = self.queue[0], self.queue[1:]
            self.owed = self.cards_owed(self.turn)
            if len(self.hands[self.turn]) + self.owed > HAND_LIMIT:
                self.phase = "return"
                return
            if self.owed:
                self._await_draw()
                return
        if self.round == self.rounds or RIVAL[self.owners[0]] not in self.owners:
            self._end()
        else:
            self.start = (self.start + 1) % self.players
            self._begin_round()

    def _return(self, step: steps.Return) -> None:
        hand = self.hands[step.seat] = without(self.hands[step.seat], step.cards)
        self.discards += step.cards
        self.owed = min(self.owed, HAND_LIMIT - len(hand))
        self.phase = "replenish"
        if self.listener:
            self.listener(events.Returned(step.seat, len(step.cards), step.cards))
        self._keep_drawing()

    def _draw(self, step: steps.Draw) -> None:
        self.pile.remove(step.card)
        self.hands[step.seat] = tuple(sorted((*self.hands[step.seat], step.card)))
        self.owed -= 1
        if self.listener:
            self.listener(events.Drew(step.seat, step.card))
        self._keep_drawing()

    def _keep_drawing(self) -> None:
        if self.owed:
            self._await_draw()
        else:
            self._replenish_next()

    def _await_draw(self) -> None:
        self.phase = "draw"
        if not self.pile:
            self.pile, self.discards = self.discards, []
            if self.listener:
                self.listener(events.Shuffled())

    def _end(self) -> None:
        self.phase = "end"
        for seat, hand in enumerate(self.hands):
            offices = self.buildings.count(Building(seat, "office"))
            cards = min(CARDS_PER_OFFICE, len(hand))
            self.scores[seat] += offices * cards
            if self.listener:
                self.listener(events.Audited(seat, offices, cards, offices * cards))
        self.finished = True
        if self.listener:
            conqueror = self.owners[0] if len(set(self.owners)) == 1 else None
            self.listener(events.Ended(self.winners(), conqueror))


_HANDLERS: dict[type[Step], Callable[[TraitorState, Any], None]] = {
    steps.Deal: TraitorState._deal,
    steps.Build: TraitorState._build,
    steps.Conflict: TraitorState._declare,
    steps.Hide: TraitorState._hide,
    steps.Choose: TraitorState._choose,
    steps.Play: TraitorState._play,
    steps.Rebuild: TraitorState._rebuild,
    steps.Pass: TraitorState._pass,
    steps.Return: TraitorState._return,
    steps.Draw: TraitorState._draw,
}
