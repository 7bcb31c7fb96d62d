"""What a player of Traitor is asked to do, and each step as an instruction."""

from turncoat.bots.traitor.knowledge import possible_roles
from turncoat.games.base import Decision
from turncoat.games.traitor import steps
from turncoat.games.traitor.components import HAND_LIMIT, RIVAL
from turncoat.games.traitor.legal import BORDERS
from turncoat.presentation.presenter import Prompt
from turncoat.presentation.traitor.names import (
    TraitorFrame,
    a_kind,
    house_name,
    role_name,
    the_land,
)


def prompt(frame: TraitorFrame) -> Prompt:
    tr = frame.tr
    if frame.seat is not None and frame.view.legal:
        return _own_turn(frame, frame.seat)
    name = frame.names[frame.waiting[0]]
    waits = {
        "settle": tr("Waiting for {name} to build a first farm.", name=name),
        "conflict": tr("Waiting for {name} to pick the conflict.", name=name),
        "choose": tr("Waiting for {name} to take an action card.", name=name),
        "supply": tr("Waiting for {name} to play supply cards.", name=name),
        "build": tr("Waiting for {name} to build.", name=name),
    }
    phase = frame.view.board.phase
    return Prompt(waits.get(phase, tr("Waiting for {name} to make room for cards.", name=name)))


def needs_secrets(frame: TraitorFrame) -> bool:
    board = frame.view.board
    if board.phase == "supply" and frame.seat is not None:
        return board.seats[frame.seat].hand_size > 0
    return board.phase not in ("settle", "conflict", "build")


def _own_turn(frame: TraitorFrame, seat: int) -> Prompt:
    tr = frame.tr
    board = frame.view.board
    own = board.seats[seat]
    match board.phase:
        case "settle":
            return Prompt(
                tr("Click a territory to build your first farm."),
                tr(
                    "You are with {house}. A farm on your house’s land brings a card each round.",
                    house=house_name(tr, own.house),
                ),
            )
        case "conflict":
            return Prompt(
                tr("You are the Strategist: pick the conflict."),
                tr("Point at crossed swords to see the odds, and click to decide."),
            )
        case "choose" if sum(not other.chosen for other in board.seats) == 1:
            return Prompt(
                tr("Take an action card in secret."),
                tr("You choose last, so nobody gets what you leave."),
            )
        case "choose":
            return Prompt(
                tr("Take an action card in secret."),
                tr("One card was put aside unseen. The ones that you leave are passed on."),
            )
        case "supply" if not own.hand_size:
            return Prompt(tr("You have no supply cards to play."), tr("Click OK to go on."))
        case "supply":
            return Prompt(tr("Play any of your supply cards, or none."), _supply_help(frame, seat))
        case "build":
            return Prompt(
                tr("You are the Builder: build, switch or move, or pass."),
                tr("Choose farm or office on your panel, then click a territory."),
            )
    return Prompt(
        tr("Make room for new cards, or keep your hand."),
        tr(
            "You are owed {owed}, and a hand holds {limit}. You may discard up to {surplus}.",
            owed=board.owed,
            limit=HAND_LIMIT,
            surplus=own.hand_size + board.owed - HAND_LIMIT,
        ),
    )


def _supply_help(frame: TraitorFrame, seat: int) -> str:
    tr = frame.tr
    own = frame.view.board.seats[seat]
    if own.role == "traitor":
        return tr(
            "You took the Traitor, so they will count for {new}. Others still see you as {old}.",
            new=house_name(tr, RIVAL[own.house]),
            old=house_name(tr, own.house),
        )
    roles = zip(frame.names, possible_roles(frame.view), strict=True)
    suspects = [name for name, possible in roles if "traitor" in possible]
    warning = tr("There is no Traitor this round.")
    if suspects:
        warning = tr("The Traitor could be with: {names}.", names=", ".join(suspects))
    return tr("They count for {house}.", house=house_name(tr, own.house)) + " " + warning


def describe(frame: TraitorFrame, step: Decision) -> str:
    tr = frame.tr
    ring = frame.view.board.ring
    match step:
        case steps.Build(at=at, kind=kind):
            return tr("Put {building} on {land}", building=a_kind(tr, kind), land=_place(frame, at))
        case steps.Rebuild(at=at, to=to, kind=kind) if at == to:
            if kind == "farm":
                return tr("Turn the office into a farm")
            return tr("Turn the farm into an office")
        case steps.Rebuild(to=to, kind=kind):
            where = _place(frame, to)
            if kind == "farm":
                return tr("Move a building to {land}, as a farm", land=where)
            return tr("Move a building to {land}, as an office", land=where)
        case steps.Conflict(at=at):
            left, right = (the_land(tr, ring[place].land) for place in BORDERS[at])
            return tr("Set {left} against {right}", left=left, right=right)
        case steps.Choose(role=role):
            return tr("Take the {role}", role=role_name(tr, role, frame.view.components))
        case steps.Play(cards=cards):
            return tr("Play {cards}", cards=tr.listed(cards)) if cards else tr("Play no cards")
        case steps.Return(cards=cards):
            return tr("Discard {cards}", cards=tr.listed(cards)) if cards else tr("Keep your hand")
    return tr("Pass")


def _place(frame: TraitorFrame, at: int) -> str:
    place = frame.view.board.ring[at]
    return f"{the_land(frame.tr, place.land)} ({house_name(frame.tr, place.house)})"
