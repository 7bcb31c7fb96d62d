"""What a player of the Court is asked to do, and each step as an instruction."""

from collections import Counter
from collections.abc import Sequence

from turncoat.games.base import Decision, Event
from turncoat.games.court import events, steps
from turncoat.games.court.components import CARDS, SELECTION, Card
from turncoat.presentation.court import log_text
from turncoat.presentation.court.forecast import Placing, member_of
from turncoat.presentation.court.names import CourtFrame, as_object, as_partner, card_name
from turncoat.presentation.presenter import Prompt


def prompt(frame: CourtFrame) -> Prompt:
    tr = frame.tr
    board = frame.view.board
    if not frame.view.legal:
        names = tr.listed(frame.names[seat] for seat in frame.waiting)
        if board.phase == "select":
            return Prompt(tr("Waiting for {names} to select cards.", names=names))
        return Prompt(tr("Waiting for {name} to play a card.", name=names))
    if forced_selection(frame):
        return Prompt(tr("Your cards are picked."), tr("Your deck leaves no choice. Click OK."))
    if board.phase == "select":
        return Prompt(tr("Select three cards in secret."), tr("You will play them all this round."))
    if board.played:
        return Prompt(
            tr("Play another card, or say Done."),
            tr("Cards that you hold back are played later in this round."),
        )
    return Prompt(
        tr("Your turn: play a card."), tr("Click a card and then its target, or drag it there.")
    )


def caption(frame: CourtFrame, latest: Sequence[Event]) -> str:
    """For events that are shown together, where the last one's sentence would leave out most."""
    tr = frame.tr
    gains = Counter[int]()
    for payment in (event for event in latest if isinstance(event, events.Paid)):
        gains.update(dict.fromkeys(payment.seats, payment.vp))
    if shares := [f"{frame.names[seat]}\xa0+{vp}" for seat, vp in gains.most_common() if vp]:
        return tr("The members pay: {shares}.", shares=", ".join(shares))
    changes = (event for event in latest if isinstance(event, events.Retired | events.Elected))
    return " ".join(line.text for event in changes if (line := log_text.sentence(frame, event)))


def forced_selection(frame: CourtFrame) -> tuple[Card, ...]:
    """The cards that the viewer has to select now, if the deck allows no others."""
    board = frame.view.board
    if board.phase != "select" or frame.seat is None or board.seats[frame.seat].hand_size:
        return ()
    deck = [card for card in CARDS for _ in range(_unused(frame, frame.seat, card))]
    return tuple(deck[:SELECTION]) if len(deck) == SELECTION or len(set(deck)) == 1 else ()


def needs_secrets(frame: CourtFrame) -> bool:
    return not forced_selection(frame)


def holding(frame: CourtFrame, card: Card, *, stuck: bool) -> Prompt:
    """What the viewer is asked after picking up a card."""
    tr = frame.tr
    if stuck:
        return Prompt(
            tr("This card has no target."),
            tr("Discard it, which counts as playing it, or keep it in case a target opens.")
            if _target_may_open(frame)
            else tr("Discard it, which counts as playing it."),
        )
    headline = {
        "relationship": tr("Click an empty relationship line."),
        "bribe": tr("Click the member to bribe."),
        "favor": tr("Click a member with an open favor space."),
        "hourglass": tr("Click a member, or a relationship that is held."),
    }[card]
    return Prompt(headline, tr("Point at a target to see the outcome. Escape puts the card back."))


def _target_may_open(frame: CourtFrame) -> bool:
    """Only an hourglass opens one, and it must come before the viewer's last card."""
    board = frame.view.board
    hand = board.seats[board.turn].hand or ()
    can_wait = board.played or len(hand) > 1
    rival_may = any(
        rival.hand_size and _unused(frame, seat, "hourglass")
        for seat, rival in enumerate(board.seats)
        if seat != board.turn
    )
    return "hourglass" in hand or (can_wait and rival_may)


def _unused(frame: CourtFrame, seat: int, card: Card) -> int:
    copies: int = getattr(frame.view.components.deck, card)
    return copies - frame.view.board.seats[seat].used[CARDS.index(card)]


def describe(frame: CourtFrame, step: Decision) -> str:
    tr = frame.tr
    if isinstance(step, Placing):
        return _placing(frame, step)
    match step:
        case steps.Select(cards=cards):
            return tr("Select {cards}", cards=tr.listed(card_name(tr, card) for card in cards))
        case steps.Discard(card=card):
            return tr("Discard the card {card}", card=card_name(tr, card))
    return tr("Say Done")


def _placing(frame: CourtFrame, step: Placing) -> str:
    tr = frame.tr
    member = member_of(frame, step.member)
    whom = as_object(tr, member.board)
    match step:
        case steps.Relationship(line=line):
            worth = frame.view.components.layout(member.board).relationships[line].influence
            return tr("Court {member} for {influence} influence", member=whom, influence=worth)
        case steps.Bribe():
            return tr("Bribe {member}", member=whom)
        case steps.Favor():
            return tr("Do {member} a favor", member=whom)
        case steps.Hourglass(line=int(line)) if held := member.relationships[line]:
            partner = as_partner(tr, member.board)
            if held.seat == step.seat:
                return tr(
                    "Play an hourglass on your relationship {with_member}", with_member=partner
                )
            return tr(
                "Play an hourglass on {name}’s relationship {with_member}",
                name=frame.names[held.seat],
                with_member=partner,
            )
    return tr("Play an hourglass on {member}", member=whom)
