"""The features by which a position of Traitor is judged after a round.

Cards that are still to be drawn count as average ones.
"""

from turncoat.bots.memo import Memo
from turncoat.bots.model import Row
from turncoat.bots.traitor.estates import danger
from turncoat.bots.traitor.sight import sigmoid, units
from turncoat.games.traitor.components import CARDS_PER_OFFICE, HAND_LIMIT, Building, House
from turncoat.games.traitor.legal import BORDERS
from turncoat.games.traitor.state import TraitorState

_Owners = tuple[House, ...]


class Standings:
    """For one game's ring."""

    def __init__(self, state: TraitorState) -> None:
        self.players = state.players
        self.vp, self.card = units(state.components)
        self.lands = [state.components.land(land) for land in state.lands]
        self.strengths = [land.strength for land in self.lands]
        self._estates = Memo(self._find_estates)
        self._prospect = Memo(self._find_prospect)
        self._refilled = Memo(self._refill)

    def rows(self, state: TraitorState) -> list[Row]:
        vp, houses, start = self.vp, state.houses, state.start
        owners, players, chooser = tuple(state.owners), self.players, state.strategist
        estates, owed = self._estates[owners, tuple(state.buildings)], [0] * players
        if state.phase != "conflict":
            start, owed[state.turn] = start + 1, state.owed
            for seat in state.queue:
                owed[seat] = state.cards_owed(seat)
        hands = [self._refilled[due] for due in zip(state.hands, owed, strict=True)]
        points, ruling = [hand[1] for hand in hands], houses[chooser]
        muscle = sum([p if h == ruling else -p for p, h in zip(points, houses, strict=True)])
        prospect = self._prospect[owners, ruling, houses.count(ruling), round(muscle)]
        totals = [(s + 2 * e[0]) / vp for s, e in zip(state.scores, estates, strict=True)]
        tops: dict[House, float] = {}
        for total, house in zip(totals, houses, strict=True):
            if total >= tops.get(house, 0.0):
                tops[house] = total
        top = max(totals)
        rows: list[Row] = []
        for seat, house in enumerate(houses):
            offices, eagle, rose, exposed_eagle, exposed_rose = estates[seat]
            home, away = (eagle, rose) if house == "eagle" else (rose, eagle)
            held, size, rules = hands[seat][0], houses.count(house), house == ruling
            position, shadow = (seat - start) % players, tops[house] - totals[seat]
            rows.append(
                (
                    state.scores[seat] / vp,
                    offices / vp,
                    offices * min(CARDS_PER_OFFICE, held) / vp,
                    points[seat],
                    held,
                    not held,
                    home,
                    home > 0,
                    home * held / 5,
                    away,
                    exposed_eagle if house == "eagle" else exposed_rose,
                    seat == chooser,
                    rules,
                    prospect * rules,
                    prospect * (seat == chooser),
                    muscle * rules / size,
                    position == 0,
                    position == 1,
                    position == players - 1,
                    size == 1,
                    size == 3,
                    # Allies gain together, so one who is behind an ally can hardly pass it.
                    min(shadow, 1.0),
                    min(shadow, 1.0) * (position == 0),
                    min(top - totals[seat], 1.0),
                    min(top - totals[seat], 2.5),
                )
            )
        return rows

    def _refill(self, key: tuple[tuple[int, ...], int]) -> tuple[int, float]:
        """The size and the strength of a hand once it has drawn. Weak cards make room."""
        hand, owed = key
        surplus = max(0, len(hand) + owed - HAND_LIMIT)
        kept = hand[sum(card < self.card for card in hand[:surplus]) :]
        drawn = min(owed, HAND_LIMIT - len(kept))
        return len(kept) + drawn, sum(kept) / self.card + drawn

    def _find_estates(self, key: tuple[_Owners, tuple[Building | None, ...]]) -> list[list[int]]:
        """By seat: offices, farms in each house's lands, and those beside a stronger enemy."""
        owners, buildings = key
        estates = [[0] * 5 for _ in range(self.players)]
        for at, held in enumerate(buildings):
            if held and held.kind == "office":
                estates[held.seat][0] += 1
            elif held:
                column = 1 if owners[at] == "eagle" else 2
                estates[held.seat][column] += 1
                estates[held.seat][column + 2] += danger(self.strengths, owners, at) >= 0
        return estates

    def _find_prospect(self, key: tuple[_Owners, House, int, int]) -> float:
        """What a house of that size and lead in cards can expect of its best conflict."""
        owners, house, size, muscle = key
        best = []
        for left, right in BORDERS:
            if owners[left] != owners[right]:
                ours, theirs = (left, right) if owners[left] == house else (right, left)
                home, target = self.lands[ours], self.lands[theirs]
                chance = sigmoid(((home.strength - target.strength) / self.card + 0.6 * muscle) / 2)
                loss = home.pays(self.players - size)
                best.append(chance * target.pays(size) - (1 - chance) * loss)
        return max(best, default=0.0) / self.vp
