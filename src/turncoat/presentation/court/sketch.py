"""The Court on a phone: the members' boards, and the hand or the deck."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from turncoat.games.base import Decision
from turncoat.games.court import steps
from turncoat.games.court.components import Card
from turncoat.presentation.common_text import signed
from turncoat.presentation.court.forecast import Placing, preview
from turncoat.presentation.court.members import LineData, MemberData
from turncoat.presentation.court.names import CourtFrame
from turncoat.presentation.court.scene import CardKind, MemberSlot, Panel, Scene, scene
from turncoat.presentation.sketch import (
    Chip,
    Group,
    Picked,
    Piece,
    Row,
    SeatSketch,
    Sketch,
    Sketcher,
    kind_of,
    seat_chip,
    words,
)


def taps(step: Decision) -> list[str]:
    if isinstance(step, Placing):
        return [step.type, f"member{step.member}"]
    if isinstance(step, steps.Select):
        return list(step.cards)
    return [step.card] if isinstance(step, steps.Discard) else []


def sketch(frame: CourtFrame, picked: Picked) -> Sketch:
    now, step = scene(frame), picked.step
    kinds = {kind.card: kind for kind in now.kinds}
    tapped = [kind for tap in picked.taps for kind in now.kinds if kind.card == kind_of(tap)]
    outcome = preview(frame, step) if step else None
    own = None if frame.seat is None else now.panels[frame.seat]
    held = tapped[0] if tapped and not now.selecting else None
    main = [_members(frame, now, held, step)]
    if own and now.selecting and frame.view.legal:
        main.insert(0, _deck(frame, now, own, picked))
        hand = _selection(frame, now, picked, tapped)
    else:
        cards = enumerate(own.hand or () if own else ())
        hand = [_card(kinds[card], f"{card}#{number}") for number, card in cards]
    return Sketch(
        main=main,
        hand=hand,
        seats=[
            _seat(frame, now, panel, outcome.gains[seat] if outcome else 0)
            for seat, panel in enumerate(now.panels)
        ],
        headline="" if frame.waiting else now.caption,
        detail=_touch_help(frame, now, held),
        preview=outcome.text if outcome else tapped[-1].effect if tapped else "",
    )


def _touch_help(frame: CourtFrame, now: Scene, held: CardKind | None) -> str:
    if not frame.view.legal:
        return ""
    if now.selecting:
        return frame.tr("Your deck leaves no other choice.") if now.forced else ""
    if held and held.stuck:
        return f"{held.prompt.headline} {held.prompt.detail}"
    return "" if now.played and not held else frame.tr("Tap a card and a member.")


# The cards


def _card(kind: CardKind, tap: str) -> Piece:
    label = f"{kind.name}: {kind.effect}"
    return Piece(title=kind.name, label=label, icon=_art(kind.card), tap=tap)


def _art(card: Card) -> str:
    return f"court/cards/{card}"


def _deck(frame: CourtFrame, now: Scene, own: Panel, picked: Picked) -> Group:
    """A stack for each kind. A tap takes its top card."""
    tr, stacks = frame.tr, []
    for kind, used in zip(now.kinds, own.used, strict=True):
        copies = (f"{kind.card}#{number}" for number in range(kind.copies - used))
        left = [tap for tap in copies if tap not in picked.taps]
        card, count = _card(kind, left[0] if left else ""), tr("{count} left", count=len(left))
        stacks.append(
            replace(
                card,
                label=f"{card.label} {count}",
                foot=count,
                faded=not left,
                why_not="" if left else tr("You have no more of these."),
            )
        )
    return Group("cards", stacks)


def _selection(
    frame: CourtFrame, now: Scene, picked: Picked, tapped: Sequence[CardKind]
) -> list[Piece]:
    """The cards that were tapped, those that must join them, and the gaps."""
    hand = list(map(_card, tapped, picked.taps))
    if isinstance(picked.step, steps.Select):
        rest = Counter(picked.step.cards) - Counter(kind.card for kind in tapped)
        hand += (_card(kind, "") for kind in now.kinds for _ in range(rest[kind.card]))
    return hand + [Piece(label=frame.tr("No card picked"), faded=True)] * (
        now.selection - len(hand)
    )


# The members


def _members(frame: CourtFrame, now: Scene, held: CardKind | None, step: Decision | None) -> Group:
    places = [*now.places, *([MemberSlot(now.coming, None)] if now.coming else [])]
    pieces = [
        _member(frame, place.member, held, step) if place.member else _vacancy(frame, place.vp)
        for place in places
    ]
    return Group("grid", pieces, columns=3)


def _vacancy(frame: CourtFrame, vp: int) -> Piece:
    return Piece(
        label=frame.tr("The next member will be worth {vp} VP.", vp=vp),
        badge=Chip(str(vp), shape="circle"),
        foot=frame.tr("Next to be elected"),
        faded=True,
    )


def _member(
    frame: CourtFrame, member: MemberData, held: CardKind | None, step: Decision | None
) -> Piece:
    """As it would be after the step. Until there is one, with what the held card would achieve."""
    placing = step if isinstance(step, Placing) and step.member == member.vp else None
    outcome = preview(frame, placing) if placing else None
    race = outcome.standing if outcome else member.standing
    foot = race.verdict
    if held and not isinstance(step, Placing):
        wanted = [held.card, f"member{member.vp}"]
        first = next((legal for legal in frame.view.legal if taps(legal) == wanted), None)
        if first and (would := preview(frame, first)) and (would.retires or any(would.gains)):
            foot = would.standing.verdict
    obstacles = {"relationship": member.no_relationship, "favor": member.favors.no_token}
    why_not = obstacles.get(held.card, "") if held else ""
    leaders = race.leaders
    return Piece(
        title=member.name,
        label=member.label,
        icon=f"court/members/{member.title}",
        badge=Chip(str(member.vp), shape="circle"),
        rows=[
            *_lines(member, placing),
            Row([seat_chip(share.seat, str(share.influence)) for share in race.shares]),
        ],
        foot=foot,
        flag=member.standing.warning or (frame.tr("New") if member.arrival else ""),
        tone=f"seat{leaders[0]}" if len(leaders) == 1 else "paper" if leaders else "",
        tap="" if why_not else f"member{member.vp}",
        why_not=why_not,
    )


def _lines(member: MemberData, step: Placing | None) -> list[Row]:
    hastened = isinstance(step, steps.Hourglass) and step.line is None
    recent = [glass.place for glass in member.recent_hourglasses]
    rows = [Row(_lifeline(member.age, member.life, hastened, recent))]
    for at, line in enumerate(member.relationships):
        here = isinstance(step, steps.Relationship | steps.Hourglass) and step.line == at
        if step and here and isinstance(step, steps.Relationship):
            line = _with_token(line, (step.seat,), 0)
        recent = [glass.place for glass in line.recent.hourglasses if line.seats]
        sand = _lifeline(line.age, line.life, here and isinstance(step, steps.Hourglass), recent)
        rows.append(_line("relationship", line, sand))
    bribes, favors = member.bribes, member.favors
    if isinstance(step, steps.Bribe):
        bribes = _with_token(bribes, (step.seat, *bribes.seats), 0)
    if isinstance(step, steps.Favor):
        favors = _with_token(favors, (*favors.seats, step.seat), len(favors.seats))
    return [*rows, _line("bribe", bribes), _line("favor", favors)]


def _with_token(line: LineData, seats: tuple[int, ...], new: int) -> LineData:
    return replace(line, seats=seats, recent=replace(line.recent, tokens=[new]))


def _line(card: Card, line: LineData, sand: Sequence[Chip] = ()) -> Row:
    tokens = [f"seats/{seat}" for seat in line.seats] + [""] * line.spaces
    spaces = [
        Chip(art=token, shape="space", marked=at in line.recent.tokens)
        for at, token in enumerate(tokens[: line.spaces])
    ]
    influence = Chip(art=f"court/influence/{line.influence}", shape="slim")
    return Row([Chip(art=_art(card)), *spaces, *sand], [influence])


def _lifeline(age: int, life: int, one_more: bool, recent: Sequence[int]) -> list[Chip]:
    marked = [age] if one_more else recent
    return [
        Chip(
            art="court/sand-full" if at < age + one_more else "court/sand-empty",
            shape="slim",
            marked=at in marked,
        )
        for at in range(life)
    ]


def _seat(frame: CourtFrame, now: Scene, panel: Panel, gain: int) -> SeatSketch:
    tr = frame.tr
    backs = [Chip(art="court/back", shape="slim")] * panel.hand_size
    caption = tr("If scored now") if panel.paid is None else tr("Just scored")
    pay = Chip(signed(panel.pay + gain if panel.paid is None else panel.paid), marked=bool(gain))
    used = [
        Chip(f"{count}/{kind.copies}", _art(kind.card))
        for kind, count in zip(now.kinds, panel.used, strict=True)
    ]
    return SeatSketch(
        brief=[pay, *([Chip(str(len(backs)), "court/back", "slim")] if backs else [])],
        rows=[
            Row([words(tr("Cards to play"))], backs or [Chip("0")]),
            Row([words(caption)], [pay]),
            Row([words(tr("Used"))], used),
        ],
        label=panel.label,
    )


SKETCHER = Sketcher(sketch, taps)
