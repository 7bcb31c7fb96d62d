"""A member's board as it is drawn: its lines, the race for it, its rank and its recent changes."""

from collections.abc import Sequence

from msgspec.structs import replace

from turncoat.games.base import Event
from turncoat.games.court import events
from turncoat.games.court.components import Title, TokenLine
from turncoat.games.court.member import Member, Relationship
from turncoat.presentation.common_text import sentences
from turncoat.presentation.court import log_text
from turncoat.presentation.court.forecast import MemberStanding, standing
from turncoat.presentation.court.names import CourtFrame, title_name
from turncoat.presentation.court.recent import (
    Arrival,
    LineChanges,
    RecentChanges,
    RecentHourglass,
)
from turncoat.presentation.data import Data


class LineData(Data, frozen=True):
    """A line of a member's board. Only a relationship has a `life`."""

    spaces: int
    seats: tuple[int, ...]
    influence: int
    label: str
    recent: LineChanges
    age: int = 0
    life: int = 0
    no_token: str = ""
    """Why it takes no further token, if it does not."""
    no_hourglass: str = ""


class MemberData(Data, frozen=True):
    vp: int
    worth: float
    """From 0 for the court's cheapest member to 1 for its richest."""
    title: Title
    name: str
    age: int
    life: int
    relationships: list[LineData]
    bribes: LineData
    favors: LineData
    standing: MemberStanding
    former: MemberStanding | None
    """Its standing before the latest events, if they have moved a token here."""
    arrival: Arrival | None
    recent_hourglasses: list[RecentHourglass]
    no_relationship: str
    summary: str
    """Its name, who leads, and the latest of what is marked."""
    label: str
    """All of the above in words."""


def member_data(
    frame: CourtFrame, member: Member, recent: RecentChanges, latest: Sequence[Event]
) -> MemberData:
    tr = frame.tr
    layout, name = frame.view.components.layout(member.board), title_name(tr, member.board)
    relationships = [
        _relationship(frame, member, at, recent.relationship(member, at))
        for at in range(len(layout.relationships))
    ]
    bribes = _tokens(frame, tr("Bribes"), member.bribes, layout.bribes, recent.bribes(member))
    favors = _tokens(frame, tr("Favors"), member.favors, layout.favors, recent.favors(member))
    if len(member.favors) == layout.favors.spaces:
        favors = replace(favors, no_token=tr("All its favor spaces are taken."))
    race, before = standing(frame, member), _before(member, latest)
    head = tr(
        "{title}, worth {vp} VP, lifeline {age} of {life}.",
        title=name,
        vp=member.vp,
        age=member.age,
        life=layout.life,
    )
    verdict = [sentences(text) for text in (race.verdict, race.warning) if text]
    news = [line.text for event in recent.at(member) if (line := log_text.sentence(frame, event))]
    details = [
        *(
            tr("{name} has {influence} influence.", name=frame.names[s.seat], influence=s.influence)
            for s in race.shares
        ),
        *(line.label for line in (*relationships, bribes, favors)),
    ]
    return MemberData(
        vp=member.vp,
        worth=_worth(frame, member),
        title=member.board,
        name=name,
        age=member.age,
        life=layout.life,
        relationships=relationships,
        bribes=bribes,
        favors=favors,
        standing=race,
        former=None if before == member else standing(frame, before),
        arrival=recent.arrival(member),
        recent_hourglasses=recent.lifeline(member),
        no_relationship=(
            tr("It has no empty relationship line.") if all(member.relationships) else ""
        ),
        summary=" ".join([f"{name}:", *verdict, *news[-2:]]),
        label=" ".join([head, *verdict, *news, *details]),
    )


def _worth(frame: CourtFrame, member: Member) -> float:
    """A few VP between all members make no great difference, so the scale spans at least 4."""
    vps = [other.vp for other in frame.view.board.members if other]
    return round(1 - (max(vps) - member.vp) / max(4, max(vps) - min(vps)), 2)


def _before(member: Member, latest: Sequence[Event]) -> Member:
    for event in latest:
        match event:
            case events.Courted(member=member.vp, line=line):
                member = member.with_line(line, None)
            case events.Lapsed(member=member.vp, line=line, holder=holder):
                member = member.with_line(line, Relationship(holder, 0))
            case events.Favored(member=member.vp):
                member = replace(member, favors=member.favors[:-1])
            case events.Bribed(member=member.vp, dropped=dropped):
                fallen = () if dropped is None else (dropped,)
                member = replace(member, bribes=member.bribes[1:] + fallen)
    return member


def _relationship(frame: CourtFrame, member: Member, at: int, recent: LineChanges) -> LineData:
    tr = frame.tr
    line = frame.view.components.layout(member.board).relationships[at]
    held = member.relationships[at]
    age = held.age if held else 0
    return LineData(
        spaces=1,
        seats=(held.seat,) if held else (),
        influence=line.influence,
        label=tr(
            "Relationship for {influence} influence, lifeline {age} of {life}: {holder}.",
            influence=line.influence,
            age=age,
            life=line.life,
            holder=frame.names[held.seat] if held else tr("empty"),
        ),
        recent=recent,
        age=age,
        life=line.life,
        no_token=tr("This line is taken until its lifeline is full.") if held else "",
        no_hourglass="" if held else tr("An hourglass needs a relationship that is held."),
    )


def _tokens(
    frame: CourtFrame, name: str, seats: tuple[int, ...], line: TokenLine, recent: LineChanges
) -> LineData:
    label = frame.tr(
        "{line} for {influence} influence each, {taken} of {spaces}: {holders}.",
        line=name,
        influence=line.influence,
        taken=len(seats),
        spaces=line.spaces,
        holders=", ".join(frame.names[seat] for seat in seats) or frame.tr("empty"),
    )
    return LineData(line.spaces, seats, line.influence, label, recent)
