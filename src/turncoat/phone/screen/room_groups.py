"""What every game shows alike: the seats, the waiting room, the ending and the table's score."""

from collections.abc import Sequence

from turncoat.phone.screen.sections import SeatTab
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import AnyFrame, AnyPresenter
from turncoat.presentation.sketch import Chip, Group, Piece, Row, SeatSketch, words
from turncoat.presentation.table_score import describe_score
from turncoat.presentation.table_text import Ending, seat_character, seat_note
from turncoat.protocol.parts import Room
from turncoat.protocol.text import plain_line


def seat_tabs(frame: AnyFrame, room: Room, sketches: Sequence[SeatSketch]) -> list[SeatTab]:
    tr, tabs = frame.tr, []
    for at, (seat, sketch) in enumerate(zip(room.seats, sketches, strict=True)):
        score, moving = frame.view.board.scores[at], at in frame.waiting
        facts = [_named(frame, room, at), tr("{vp} VP", vp=score), tr("to move") * moving]
        tabs.append(
            SeatTab(
                name=frame.names[at],
                label=", ".join(filter(None, facts)),
                score=score,
                chips=sketch.brief,
                note=tr("Away") if seat.person and not seat.connected else "",
                own=at == frame.seat,
                moving=moving,
            )
        )
    return tabs


def _note(frame: AnyFrame, room: Room, seat: int) -> str:
    return seat_note(frame.tr, room.seats[seat], frame.tr("You") if seat == frame.seat else "")


def _named(frame: AnyFrame, room: Room, seat: int) -> str:
    return ", ".join(filter(None, (frame.names[seat], _note(frame, room, seat))))


def _portrait(room: Room, seat: int) -> str:
    character = seat_character(room.seats[seat])
    return f"characters/{character}" if character else ""


def waiting_room(presenter: AnyPresenter, frame: AnyFrame, room: Room) -> list[Group]:
    about = presenter.about(frame.tr)
    cover = Piece(title=about.title, label=about.title, art=f"{room.game}/cover", foot=about.blurb)
    seats = [
        Piece(
            title=frame.names[at],
            label=_named(frame, room, at),
            icon=f"seats/{at}",
            art=_portrait(room, at),
            badge=words(_note(frame, room, at)),
            marked=at == frame.seat,
            faded=not (seat.person or seat.bot),
        )
        for at, seat in enumerate(room.seats)
    ]
    return [Group("banner", [cover]), Group("list", seats, note=watchers(frame.tr, room))]


def watchers(tr: Language, room: Room) -> str:
    names = [plain_line(person.name) for person in room.people if person.seat is None]
    if len(names) > 8:
        return tr("{count} watching", count=len(names))
    return tr("Watching: {names}", names=tr.listed(names)) if names else ""


def players(frame: AnyFrame, room: Room, sketches: Sequence[SeatSketch]) -> Group:
    tr, scores = frame.tr, frame.view.board.scores
    panels = [
        Piece(
            title=frame.names[at],
            label=f"{_named(frame, room, at)}, {tr('{vp} VP', vp=scores[at])}. {sketch.label}",
            icon=f"seats/{at}",
            art=_portrait(room, at),
            badge=Chip(str(scores[at]), shape="circle"),
            rows=sketch.rows,
            foot=_note(frame, room, at),
            marked=at == frame.seat,
        )
        for at, sketch in enumerate(sketches)
    ]
    return Group("list", panels, note=watchers(tr, room))


def final_scores(tr: Language, room: Room, ending: Ending) -> Group:
    pieces = []
    for standing in ending.standings:
        pairs = list(zip(ending.headings, standing.cells, strict=True))
        sources = ", ".join(f"{heading}: {cell}" for heading, cell in pairs)
        pieces.append(
            Piece(
                title=standing.name,
                label=f"{standing.name}, {tr('{vp} VP', vp=standing.score)}. {sources}",
                icon=f"seats/{standing.seat}",
                art="crown" if standing.winner else _portrait(room, standing.seat),
                badge=Chip(str(standing.score), shape="circle"),
                rows=[Row([Chip(cell, caption=heading) for heading, cell in pairs])],
                flag=tr("Ready") if standing.seat in room.ready else "",
                tone="paper" if standing.winner else "",
            )
        )
    return Group("list", pieces)


def table_score(tr: Language, room: Room) -> list[Group]:
    """Nothing before the first game has ended."""
    if not (score := describe_score(tr, room, me="")):
        return []
    rows = [
        Row(
            [Chip(f"{row.rank}. {row.name}")],
            [*[Chip(f"×{row.wins} ·", "crown")] * bool(row.wins), Chip(row.points_text)],
        )
        for row in score.rows
    ]
    piece = Piece(
        title=score.title,
        label="; ".join([score.title, *(row.summary for row in score.rows)]),
        rows=rows,
        foot=tr("Each game gives a point for every player who finished behind you."),
    )
    return [Group("list", [piece])]
