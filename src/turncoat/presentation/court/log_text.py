"""The Court's events as sentences and sounds, and their sum at the end."""

from turncoat.games.base import Event
from turncoat.games.court import events
from turncoat.presentation.common_text import round_heading, winners_text
from turncoat.presentation.court.names import (
    CourtFrame,
    as_object,
    as_partner,
    as_subject,
    card_name,
)
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import Sentence, Sound, Tally


def sentence(frame: CourtFrame, event: Event) -> Sentence | None:
    tr = frame.tr
    names = frame.names
    who = getattr(event, "seat", None)
    if who is not None:
        text = _decision_text(tr, event, names[who], names)
        return Sentence(text, who) if text else None
    match event:
        case events.Paid():
            return _paid(tr, event, names)
        case events.Elected(board=title, member=vp):
            text = tr("{member} is elected, worth {vp} VP.", member=as_subject(tr, title), vp=vp)
            return Sentence(text)
        case events.Retired(board=title):
            return Sentence(tr("{member} retires.", member=as_subject(tr, title)))
        case events.Lapsed(board=title, holder=holder):
            name, whom = names[holder], as_partner(tr, title)
            text = tr("{name}’s relationship {with_member} lapses.", name=name, with_member=whom)
            return Sentence(text, holder)
        case events.Began(round=number):
            return Sentence(round_heading(tr, number, frame.view.board.rounds), kind="heading")
        case events.Aged():
            return Sentence(tr("An hourglass falls on every lifeline."))
        case events.Ended(winners=winners):
            return Sentence(winners_text(tr, winners, names), kind="result")
    return None


def own_step(frame: CourtFrame, event: Event) -> str | None:
    tr = frame.tr
    match event:
        case events.Selected(seat=seat, cards=None):
            return tr("{name} selects cards.", name=frame.names[seat])
        case events.Selected(seat=seat, cards=tuple(cards)):
            listed = tr.listed(card_name(tr, card) for card in cards)
            return tr("{name} selects {cards}.", name=frame.names[seat], cards=listed)
        case events.Yielded(seat=seat):
            return tr("{name} ends the turn.", name=frame.names[seat])
    return None


def _decision_text(tr: Language, event: Event, name: str, names: tuple[str, ...]) -> str | None:
    match event:
        case events.Led():
            return tr("{name} plays first.", name=name)
        case events.Courted(board=title):
            return tr("{name} courts {member}.", name=name, member=as_object(tr, title))
        case events.Favored(board=title):
            return tr("{name} does {member} a favor.", name=name, member=as_object(tr, title))
        case events.Bribed(board=title, seat=seat, dropped=dropped) if dropped == seat:
            return tr(
                "{name} bribes {member}, and their own old bribe falls off.",
                name=name,
                member=as_object(tr, title),
            )
        case events.Bribed(board=title, dropped=int(dropped)):
            return tr(
                "{name} bribes {member}, and {other}’s bribe falls off.",
                name=name,
                member=as_object(tr, title),
                other=names[dropped],
            )
        case events.Bribed(board=title):
            return tr("{name} bribes {member}.", name=name, member=as_object(tr, title))
        case events.Hastened(board=title, seat=seat, holder=holder) if holder == seat:
            return tr(
                "{name} plays an hourglass on their own relationship {with_member}.",
                name=name,
                with_member=as_partner(tr, title),
            )
        case events.Hastened(board=title, holder=int(holder)):
            return tr(
                "{name} plays an hourglass on {other}’s relationship {with_member}.",
                name=name,
                other=names[holder],
                with_member=as_partner(tr, title),
            )
        case events.Hastened(board=title):
            return tr(
                "{name} plays an hourglass on {member}.", name=name, member=as_object(tr, title)
            )
        case events.Discarded(card=card):
            return tr(
                "{name} discards a card without a target: {card}.",
                name=name,
                card=card_name(tr, card),
            )
    return None


def _paid(tr: Language, event: events.Paid, names: tuple[str, ...]) -> Sentence:
    member, who = as_subject(tr, event.board), tr.listed(names[seat] for seat in event.seats)
    if not event.seats:
        return Sentence(tr("{member} pays nobody.", member=member))
    if len(event.seats) == 1:
        text = tr("{member} pays {vp} VP to {name}.", member=member, vp=event.vp, name=who)
        return Sentence(text, event.seats[0], kind="result")
    text = tr("{member} pays {vp} VP each to {names}.", member=member, vp=event.vp, names=who)
    return Sentence(text, kind="result")


def sound(event: Event) -> Sound | None:
    match event:
        case events.Courted() | events.Bribed() | events.Favored() | events.Hastened():
            return "card"
        case events.Discarded():
            return "card"
        case events.Aged():
            return "reveal"
        case events.Ended():
            return "end"
    return None


def tally(frame: CourtFrame) -> Tally:
    rounds: list[list[int]] = []
    for event in frame.view.events:
        if isinstance(event, events.Began):
            rounds.append([0] * len(frame.names))
        elif isinstance(event, events.Paid):
            for seat in event.seats:
                rounds[-1][seat] += event.vp
    return Tally(
        headings=[frame.tr("Round {round}", round=number + 1) for number in range(len(rounds))],
        cells=[[str(earned[seat]) for earned in rounds] for seat in range(len(frame.names))],
    )
