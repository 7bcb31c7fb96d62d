"""The two houses face to face, as the middle of the table shows them throughout a game."""

from collections.abc import Mapping, Sequence
from typing import Literal

from turncoat.games.traitor.components import HOUSES, RIVAL, House, Land, Role
from turncoat.presentation.common_text import sentences
from turncoat.presentation.data import Data
from turncoat.presentation.traitor.cards import RoleCard, role_card
from turncoat.presentation.traitor.names import TraitorFrame, house_name, land_name


class CampPlayer(Data, frozen=True):
    """A player in a camp."""

    seat: int
    house: House
    crossed: bool
    """Whether the player has come over from the other camp in this round."""
    chosen: bool
    card: RoleCard | None
    """The action card, if it is known."""
    supply: tuple[int, ...] | None
    """`None` until cards have been laid out."""
    vp: int = 0
    """What the round has paid so far."""

    @property
    def points(self) -> int:
        return sum(self.supply or ()) + (self.card.points if self.card else 0)


class CampSide(Data, frozen=True):
    house: House
    name: str
    land: Land | None
    """The territory that it fights from. Between conflicts there is none."""
    caption: str
    strength: int
    total: int
    """Its conflict points, or between conflicts its number of territories."""
    prize: int
    """What each of its players gains if it wins."""
    players: int
    ahead: bool


class Camps(Data, frozen=True, kw_only=True):
    stage: Literal["between", "forecast", "reveal", "betrayal", "result"]
    title: str
    sides: list[CampSide]
    players: list[CampPlayer]
    """By seat."""
    outlook: str
    note: str = ""
    outcome: House | Literal["tie"] | None = None
    label: str
    """All of it in words."""


def camp_player(
    frame: TraitorFrame,
    seat: int,
    *,
    house: House,
    crossed: bool,
    role: Role | None,
    supply: tuple[int, ...] | None,
    vp: int = 0,
) -> CampPlayer:
    card = role_card(frame, role) if role else None
    chosen = card is not None or supply is not None or frame.view.board.seats[seat].chosen
    return CampPlayer(seat, house, crossed, chosen, card, supply, vp)


def conflict_sides(
    frame: TraitorFrame, lands: Mapping[House, Land], players: Sequence[CampPlayer]
) -> list[CampSide]:
    tables = {house: frame.view.components.land(lands[house]) for house in HOUSES}
    camps = {house: [one for one in players if one.house == house] for house in HOUSES}
    totals = {
        house: tables[house].strength + sum(one.points for one in camps[house]) for house in HOUSES
    }
    return [
        CampSide(
            house=house,
            name=house_name(frame.tr, house),
            land=lands[house],
            caption=land_name(frame.tr, lands[house]),
            strength=tables[house].strength,
            total=totals[house],
            prize=tables[RIVAL[house]].pays(len(camps[house])),
            players=len(camps[house]),
            ahead=totals[house] > totals[RIVAL[house]],
        )
        for house in HOUSES
    ]


def lead_text(frame: TraitorFrame, sides: Sequence[CampSide]) -> str:
    tr = frame.tr
    leader = next((side for side in sides if side.ahead), None)
    return tr("{house} is ahead.", house=leader.name) if leader else tr("It is a tie.")


def spoken(
    frame: TraitorFrame,
    title: str,
    sides: Sequence[CampSide],
    players: Sequence[CampPlayer],
    *remarks: str,
) -> str:
    """The camps as sentences, for a screen reader."""
    parts = [title]
    for side in sides:
        terms = [f"{side.caption} {side.strength}" if side.land else side.caption]
        terms += [
            f"{frame.names[one.seat]} {one.points}" if side.land else frame.names[one.seat]
            for one in players
            if one.house == side.house
        ]
        head = f"{side.name} {side.total}" if side.land else side.name
        parts.append(f"{head}: {', '.join(terms)}")
    return sentences(*parts, *remarks)
