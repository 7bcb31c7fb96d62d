"""Traitor on a phone: the ring or the camps, whichever matters now, and the hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from turncoat.games.base import Decision
from turncoat.games.traitor import steps
from turncoat.games.traitor.components import KINDS
from turncoat.games.traitor.legal import BORDERS, TraitorRule
from turncoat.presentation.sketch import (
    Chip,
    Group,
    Picked,
    Piece,
    Row,
    SeatSketch,
    Sketch,
    Sketcher,
    seat_chip,
    words,
)
from turncoat.presentation.traitor.camps import CampPlayer, Camps, CampSide
from turncoat.presentation.traitor.cards import RoleCard
from turncoat.presentation.traitor.forecast import TextPreview, preview
from turncoat.presentation.traitor.names import TraitorFrame, kind_name
from turncoat.presentation.traitor.notebook import Notebook
from turncoat.presentation.traitor.scene import Panel, Scene, Tile, scene
from turncoat.problems import Problem

_TONES = {"eagle": "blue", "rose": "red"}
_CELLS = [
    (1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (4, 3), (4, 4), (3, 4), (2, 4), (1, 4), (1, 3), (1, 2),
]  # fmt: skip
"""The column and row of each place, clockwise as on the desktop."""


def taps(step: Decision) -> list[str]:
    match step:
        case steps.Build(at=at, kind=kind):
            return [kind, f"place{at}"]
        case steps.Rebuild(at=at, to=to, kind=kind):
            return [kind, *(f"place{place}" for place in sorted({at, to}))]
        case steps.Conflict(at=at):
            return [f"place{place}" for place in BORDERS[at]]
        case steps.Choose(role=role):
            return [role]
        case steps.Play(cards=cards) | steps.Return(cards=cards):
            return [f"supply{card}" for card in cards]
    return []


def sketch(frame: TraitorFrame, picked: Picked) -> Sketch:
    now = scene(frame)
    outcome = preview(frame, picked.step) if picked.step else None
    camps = outcome if isinstance(outcome, Camps) else now.camps
    ring = _ring(frame, now, camps, picked.step)
    main = [ring] if now.camps.stage == "between" else [_camps(frame, camps), ring]
    if now.offer and frame.view.legal:
        main.insert(0, Group("cards", [_action_card(card, tap=card.role) for card in now.offer]))
    headline, detail = _touch_prompt(frame)
    return Sketch(
        main=main,
        board=[ring, _piles(frame, now), _notebook(frame, now.notebook)],
        hand=[] if frame.seat is None else _hand(frame, now.panels[frame.seat]),
        seats=[_seat(frame, panel) for panel in now.panels],
        headline=headline,
        detail=detail,
        preview=_preview_text(now, picked.step, outcome),
    )


def _touch_prompt(frame: TraitorFrame) -> tuple[str, str]:
    tr, legal = frame.tr, frame.view.legal
    match frame.view.board.phase if legal else None:
        case "settle":
            return tr("Tap a territory to build your first farm."), ""
        case "conflict":
            return "", tr("Tap two neighbours of different houses.")
        case "build":
            return "", tr("Tap farm or office, and a territory. To move, tap your building too.")
        case "supply" if len(legal) == 1:
            return "", tr("Confirm to go on.")
    return "", ""


def _preview_text(now: Scene, step: Decision | None, outcome: Camps | TextPreview | None) -> str:
    if not isinstance(outcome, Camps):
        return outcome.text if outcome else ""
    if isinstance(step, steps.Choose):
        effect = next(card.effect for card in now.offer if card.role == step.role)
        return f"{effect} {outcome.outlook}"
    totals = " : ".join(f"{side.name} {side.total}" for side in outcome.sides)
    return f"{totals}. {outcome.outlook}"


# The ring


def _ring(frame: TraitorFrame, now: Scene, camps: Camps, step: Decision | None) -> Group:
    front = BORDERS[now.conflict] if now.conflict >= 0 else ()
    winners = {side.house: side.players for side in camps.sides}
    pieces = [
        replace(
            _territory(tile, at, winners[tile.conqueror], _building(tile, at, step), at in front),
            why_not=_why_not(frame, tile),
        )
        for at, tile in enumerate(now.ring)
    ]
    middle = Piece(
        label=camps.label,
        rows=[_side_row(side, camps.players) for side in camps.sides],
        foot=(camps.outlook or camps.title) if now.camps.stage == "between" else "",
        cell=(2, 2, 2),
    )
    return Group("map", [*pieces, middle], columns=4)


def _territory(tile: Tile, at: int, winners: int, building: list[Chip], marked: bool) -> Piece:
    prize = Chip(str(tile.vp[winners - 1]), shape="circle")
    return Piece(
        title=tile.name,
        label=tile.label,
        art=f"traitor/lands/{tile.land}",
        rows=[
            Row([_crest(tile.house)], [Chip(str(tile.strength), shape="square")]),
            Row([prize] if winners else [], building),
        ],
        tone=_TONES[tile.house],
        marked=marked,
        cell=(*_CELLS[at], 1),
        tap=f"place{at}",
    )


def _why_not(frame: TraitorFrame, tile: Tile) -> str:
    """The rule in the way, should this territory not be among the choices."""
    match frame.view.board.phase if frame.view.legal else None:
        case "conflict":
            return frame.tr.problem(Problem(TraitorRule.SAME_HOUSE))
        case "settle" | "build" if tile.building:
            return frame.tr.problem(Problem(TraitorRule.TERRITORY_TAKEN))
    return ""


def _building(tile: Tile, at: int, step: Decision | None) -> list[Chip]:
    """As it would be after the step."""
    match step:
        case steps.Build(at=to) | steps.Rebuild(to=to) if to == at:
            return [Chip(art=f"traitor/{step.kind}", marked=True), seat_chip(step.seat)]
        case steps.Rebuild() if step.at == at:
            return []
    if not (held := tile.building):
        return []
    art = "farm-idle" if held.idle else held.kind
    return [Chip(art=f"traitor/{art}"), seat_chip(held.seat)]


def _side_row(side: CampSide, players: Sequence[CampPlayer]) -> Row:
    marks = [seat_chip(player.seat) for player in players if player.house == side.house]
    total = Chip(str(side.total), shape="square") if side.land else Chip(f"×{side.total}")
    return Row([_crest(side.house), total], marks)


def _crest(house: str, text: str = "") -> Chip:
    return Chip(text, f"traitor/crests/{house}")


# The camps


def _camps(frame: TraitorFrame, camps: Camps) -> Group:
    sides = [_camp(frame, camps, side) for side in camps.sides]
    # The outcome is already the sentence above the page.
    outlook = "" if camps.outcome and frame.confirming else camps.outlook
    return Group("versus", sides, camps.title, f"{outlook} {camps.note}".strip())


def _camp(frame: TraitorFrame, camps: Camps, side: CampSide) -> Piece:
    tr = frame.tr
    players = [player for player in camps.players if player.house == side.house]
    rows = [Row([words(side.caption)], [Chip(str(side.strength), shape="square")])]
    terms = [f"{side.caption} {side.strength}"]
    for player in players:
        rows += _player_rows(frame, player)
        card = f" ({player.card.name})" if player.card else ""
        terms.append(f"{frame.names[player.seat]}{card} {player.points}")
    if players and not camps.outcome:
        rows.append(Row([words(tr("each, if won"))], [Chip(str(side.prize), shape="circle")]))
    return Piece(
        title=side.name,
        label=f"{side.name} {side.total}: {', '.join(terms)}",
        icon=f"traitor/crests/{side.house}",
        art=f"traitor/lands/{side.land}",
        badge=Chip(str(side.total), shape="square"),
        rows=rows,
        tone=_TONES[side.house],
        marked=camps.outcome == side.house,
        faded=camps.outcome not in (None, "tie", side.house),
    )


def _player_rows(frame: TraitorFrame, player: CampPlayer) -> list[Row]:
    name = [seat_chip(player.seat, frame.names[player.seat])]
    if player.crossed:
        name.append(Chip(art="traitor/crossing", marked=True))
    cards = []
    if card := player.card:
        cards.append(Chip(str(card.points or ""), f"traitor/roles/{card.role}", "card"))
    elif player.chosen:
        cards.append(Chip(art="traitor/back", shape="card"))
    cards += (Chip(str(value), "traitor/supply", "card") for value in player.supply or ())
    notes = [card.name] if card else []
    notes += [frame.tr("no cards")] * (player.supply == ())
    if notes:
        cards.append(words(", ".join(notes)))
    gain = [Chip(f"+{player.vp}", shape="circle")] if player.vp else []
    return [Row(name, gain), Row(cards)]


# The hand, and what lies beside the ring


def _action_card(card: RoleCard, tap: str = "") -> Piece:
    points, vp = Chip(str(card.points), shape="square"), Chip(str(card.vp), shape="circle")
    return Piece(
        title=card.name,
        label=f"{card.name}: {card.effect}",
        art=f"traitor/roles/{card.role}",
        badge=points if card.points else vp if card.vp else None,
        foot=card.summary if tap else "",
        tap=tap,
    )


def _hand(frame: TraitorFrame, own: Panel) -> list[Piece]:
    tr = frame.tr
    first = [_action_card(own.card)] if own.card else []
    if frame.view.legal and frame.view.board.phase == "build":
        first = [
            Piece(title=(name := kind_name(tr, kind)), label=name, icon=f"traitor/{kind}", tap=kind)
            for kind in KINDS
        ]
    supply = [
        Piece(
            label=tr("Supply card: adds {points} to your side.", points=card),
            art="traitor/supply",
            badge=Chip(str(card), shape="square"),
            tap=f"supply{card}#{number}",
        )
        for number, card in enumerate(own.hand or ())
    ]
    return first + supply


def _seat(frame: TraitorFrame, panel: Panel) -> SeatSketch:
    tr = frame.tr
    tokens = [Chip(tr("Start player"), "traitor/start")] * panel.start
    tokens += [Chip(tr("Strategist"), "traitor/strategist")] * panel.strategist
    income = [Chip(tr("cards to draw: {count}", count=panel.draws), "traitor/farm")]
    offices = [Chip(art="traitor/office"), Chip(f"+{panel.office_pay}", shape="circle")]
    backs = [Chip(art="traitor/supply-back", shape="slim")] * panel.hand_size
    return SeatSketch(
        brief=[_crest(panel.house), Chip(str(panel.hand_size), "traitor/supply-back", "slim")],
        rows=[
            Row([_crest(panel.house, panel.house_name)], backs),
            Row(income, offices if panel.offices else []),
            Row(tokens),
        ],
        label=panel.label,
    )


def _piles(frame: TraitorFrame, now: Scene) -> Group:
    tr = frame.tr
    title = tr("Supply cards not yet seen")
    foot = tr("Pile: {pile}. Discards: {discards}.", pile=now.pile, discards=now.discards)
    counts, chips = [], list[Chip]()
    for unseen in now.notebook.unseen:
        counts.append(tr("{count} worth {card}", count=unseen.count, card=unseen.card))
        chips += Chip(str(unseen.card), "traitor/supply", "card"), Chip(f"×{unseen.count}")
    label = f"{title}: {', '.join(counts)}. {foot}"
    return Group("list", [Piece(title=title, label=label, rows=[Row(chips)], foot=foot)])


def _notebook(frame: TraitorFrame, notebook: Notebook) -> Group:
    rivals = [
        Piece(
            title=suspect.name,
            label=f"{suspect.name}: {suspect.text} {suspect.holds_text}",
            icon=f"seats/{suspect.seat}",
            rows=[Row([Chip(art=f"traitor/roles/{role}", shape="card") for role in suspect.roles])],
            foot=" · ".join(filter(None, (suspect.text, suspect.holds_text))),
        )
        for suspect in notebook.suspects
    ]
    return Group("list", rivals, frame.tr("What rivals may hold"))


SKETCHER = Sketcher(sketch, taps)
