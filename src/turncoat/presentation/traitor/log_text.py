"""Traitor's events as sentences and sounds, and their sum at the end."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from turncoat.games.base import Event
from turncoat.games.traitor import events
from turncoat.presentation.common_text import round_heading, winners_text
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import Sentence, Sound, Tally
from turncoat.presentation.traitor.names import (
    TraitorFrame,
    a_kind,
    house_name,
    role_name,
    the_land,
)


def sentence(frame: TraitorFrame, event: Event) -> Sentence | None:
    tr = frame.tr
    names = frame.names
    match event:
        case events.Dealt(start=start):
            text = tr("The ring is laid out. {name} is the start player.", name=names[start])
            return Sentence(text, start)
        case events.Began(round=number):
            return Sentence(round_heading(tr, number, frame.view.board.rounds), kind="heading")
        case events.Revealed(seat=seat, role=role):
            card = role_name(tr, role, frame.view.components)
            return Sentence(tr("{name} shows: {role}.", name=names[seat], role=card), seat)
        case events.Decided():
            return Sentence(verdict(tr, event), kind="result")
        case events.Ended(winners=winners):
            text = f"{_early_end(tr, event)} {winners_text(tr, winners, names)}"
            return Sentence(text.lstrip(), kind="result")
    who = getattr(event, "seat", None)
    if who is not None and (
        told := _decision_text(tr, event, names[who]) or _outcome_text(tr, event, names[who])
    ):
        return Sentence(told, who)
    return None


def own_step(frame: TraitorFrame, event: Event) -> str | None:
    tr, names = frame.tr, frame.names
    match event:
        case events.Chosen(seat=seat, role=role) if role:
            card = role_name(tr, role, frame.view.components)
            return tr("{name} takes: {role}.", name=names[seat], role=card)
        case events.Returned(seat=seat, cards=cards) if cards:
            return tr("{name} discards {cards}.", name=names[seat], cards=tr.listed(cards))
    return None


def summary(frame: TraitorFrame, group: Sequence[Event]) -> Sentence | None:
    """The action cards taken in a row. Or all the draws in a row, and a shuffle among them."""
    tr, parts = frame.tr, []
    takers = [frame.names[event.seat] for event in group if isinstance(event, events.Chosen)]
    if len(takers) > 1:
        return Sentence(tr("{names} take their action cards.", names=tr.listed(takers)))
    if any(isinstance(event, events.Shuffled) for event in group):
        parts.append(tr("The discards are shuffled into a new pile."))
    drawn: defaultdict[int, list[int | None]] = defaultdict(list)
    for event in group:
        if isinstance(event, events.Drew):
            drawn[event.seat].append(event.card)
    if drawn:
        draws = (_draws(tr, frame.names[seat], cards) for seat, cards in drawn.items())
        parts.append(f"{tr.listed(draws)}.")
    if not parts:
        return None
    return Sentence(" ".join(parts), next(iter(drawn)) if len(drawn) == 1 else -1)


def _draws(tr: Language, name: str, cards: list[int | None]) -> str:
    if len(cards) == 1:
        text = tr("{name} draws a card", name=name)
    else:
        text = tr("{name} draws {count} cards", name=name, count=len(cards))
    return text if None in cards else f"{text} ({', '.join(map(str, cards))})"


def verdict(tr: Language, event: events.Decided) -> str:
    high, low = max(event.eagle, event.rose), min(event.eagle, event.rose)
    if not (event.winner and event.land):
        return tr("A tie at {points}: nothing changes hands.", points=high)
    house, land = house_name(tr, event.winner), the_land(tr, event.land)
    return tr("{house} takes {land}, {high} to {low}.", house=house, land=land, high=high, low=low)


def _decision_text(tr: Language, event: Event, name: str) -> str | None:
    """What a player decided."""
    match event:
        case events.Built(kind=kind, land=land):
            what, where = a_kind(tr, kind), the_land(tr, land)
            return tr("{name} puts {building} on {land}.", name=name, building=what, land=where)
        case events.Rebuilt():
            return _rebuilt(tr, event, name)
        case events.Passed():
            return tr("{name} builds nothing.", name=name)
        case events.Declared(left=left, right=right):
            one, other = the_land(tr, left), the_land(tr, right)
            return tr("{name} sets {left} against {right}.", name=name, left=one, right=other)
        case events.Chosen():
            return tr("{name} takes an action card.", name=name)
        case events.Played(cards=()):
            return tr("{name} plays no supply cards.", name=name)
        case events.Played(cards=cards):
            return tr("{name} plays {cards}.", name=name, cards=tr.listed(cards))
        case events.Returned(count=0):
            return tr("{name} discards nothing.", name=name)
        case events.Returned(count=1):
            return tr("{name} discards a card.", name=name)
        case events.Returned(count=count):
            return tr("{name} discards {count} cards.", name=name, count=count)
    return None


def _rebuilt(tr: Language, event: events.Rebuilt, name: str) -> str:
    facts = {
        "name": name,
        "old": a_kind(tr, event.was),
        "new": a_kind(tr, event.kind),
        "land": the_land(tr, event.land),
    }
    if event.at == event.to:
        return tr("{name} turns {old} into {new}.", **facts)
    if event.was == event.kind:
        return tr("{name} moves {old} to {land}.", **facts)
    return tr("{name} moves {old} to {land} and turns it into {new}.", **facts)


def _outcome_text(tr: Language, event: Event, name: str) -> str | None:
    """What happened to a player."""
    match event:
        case events.Turned(house=house):
            return tr("{name} goes over to {house}!", name=name, house=house_name(tr, house))
        case events.Scored(source="conquest", vp=vp):
            return tr("{name} gains {vp} VP for the conquest.", name=name, vp=vp)
        case events.Scored(source="traitor", vp=vp):
            return tr("{name} gains {vp} VP as the Traitor.", name=name, vp=vp)
        case events.Scored(vp=vp):
            return tr("{name} gains {vp} VP as the Strategist.", name=name, vp=vp)
        case events.Appointed():
            return tr("{name} is now the Strategist.", name=name)
        case events.Audited(offices=0):
            return tr("{name} has no office.", name=name)
        case events.Audited(vp=vp):
            return tr("{name} gains {vp} VP from offices.", name=name, vp=vp)
    return None


def sound(event: Event) -> Sound | None:
    match event:
        case events.Chosen() | events.Played() | events.Revealed() | events.Built():
            return "card"
        case events.Decided():
            return "reveal"
        case events.Ended():
            return "end"
    return None


def _early_end(tr: Language, ended: events.Ended) -> str:
    house = ended.conqueror
    return tr("{house} holds the whole ring.", house=house_name(tr, house)) if house else ""


def tally(frame: TraitorFrame) -> Tally:
    tr = frame.tr
    earned: Counter[tuple[int, str]] = Counter()
    offices, early_end = {}, ""
    for event in frame.view.events:
        if isinstance(event, events.Scored):
            earned[event.seat, event.source] += event.vp
        elif isinstance(event, events.Audited):
            offices[event.seat] = f"{event.offices} × {event.cards} = {event.vp}"
        elif isinstance(event, events.Ended):
            early_end = _early_end(tr, event)
    sources = ("conquest", "traitor", "strategist")
    return Tally(
        headings=[tr("Conquests"), tr("Traitor"), tr("Strategist"), tr("Offices × cards")],
        cells=[
            [*(str(earned[seat, source]) for source in sources), offices.get(seat, "")]
            for seat in range(len(frame.names))
        ],
        early_end=early_end,
    )
