"""A third game, as `games/NAME/` would have it.

Each round all bid in secret. Then a prize is rolled, and the highest bid that is alone wins it.
"""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from turncoat.games.base import Board, Components, Decision, Event, State, Step, sees
from turncoat.games.errors import Rule
from turncoat.games.game import Game
from turncoat.games.ranges import Count, SeatIndex, UpTo

# Above any count of the other games, so that only a range of this game's own can admit it.
PRIZES = (100, 200)
Prize = Annotated[int, UpTo(max(PRIZES))]
Amount = Annotated[int, UpTo(5)]


class TinyComponents(Components, frozen=True):
    rounds: Annotated[int, Meta(ge=3, le=6)]
    highest: Annotated[int, Meta(ge=2, le=5)]


class Bid(Decision, frozen=True):
    amount: Amount


class Roll(Step, frozen=True):
    prize: Prize


class Offered(Event, frozen=True):
    bidder: SeatIndex
    amount: Amount | None

    def seen_by(self, viewer):
        return self if sees(viewer, self.bidder) else replace(self, amount=None)


class Won(Event, frozen=True):
    bids: tuple[Amount, ...]
    taker: SeatIndex | None
    prize: Prize


class TinyBoard(Board, frozen=True):
    bids: tuple[Amount | None, ...]
    made: Count

    def is_well_formed(self, components):
        return len(self.bids) == len(self.scores)

    def public(self):
        return replace(self, bids=(None,) * len(self.bids))


class TinyState(State):
    __slots__ = ("bids",)

    def __init__(self, components, players):
        super().__init__(components, players, "bid")
        self.round, self.bids = 1, [None] * players

    def movers(self):
        waiting = (seat for seat, bid in enumerate(self.bids) if bid is None)
        return () if self.finished else tuple(waiting)

    def legal(self, seat):
        return [Bid(seat, amount) for amount in range(1, self.components.highest + 1)]

    def expected(self):
        return (Bid,) if self.movers() else (Roll,)

    def broken_rule(self, step):
        fits = step.prize in PRIZES if isinstance(step, Roll) else step in self.legal(step.seat)
        return None if fits else Rule.OUT_OF_TURN

    def roll(self, rng):
        return Roll(rng.choice(PRIZES))

    def apply(self, step):
        if isinstance(step, Bid):
            self.bids[step.seat] = step.amount
            event = Offered(step.seat, step.amount)
        else:
            event = self._award(step.prize)
        if self.listener:
            self.listener(event)

    def _award(self, prize):
        bids, self.bids = tuple(self.bids), [None] * self.players
        alone = [bid for bid in bids if bids.count(bid) == 1]
        taker = bids.index(max(alone)) if alone else None
        if taker is not None:
            self.scores[taker] += prize
        self.finished = self.round == self.components.rounds
        self.round += not self.finished
        return Won(bids, taker, prize)

    def board(self, viewer):
        return TinyBoard(
            phase=self.phase,
            round=self.round,
            rounds=self.components.rounds,
            scores=tuple(self.scores),
            movers=self.movers(),
            finished=self.finished,
            winners=self.winners(),
            bids=tuple(bid if sees(viewer, seat) else None for seat, bid in enumerate(self.bids)),
            made=self.players - self.bids.count(None),
        )

    def copy(self):
        twin = self._copy_shared()
        twin.bids = self.bids[:]
        return twin


TINY = Game("tiny", range(2, 4), TinyState, TinyComponents, TinyBoard, Bid | Roll, Offered | Won)
