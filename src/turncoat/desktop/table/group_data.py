"""What QML shows of a table between its games: who is ready, and what can be changed."""

from collections.abc import Sequence

from turncoat.client.table import Table
from turncoat.desktop.language import language, listed, tr
from turncoat.desktop.model import Data
from turncoat.presentation.table_score import ScoreData, describe_score
from turncoat.protocol.text import plain_line


class JustRemoved(Data, frozen=True):
    person: str
    text: str


class GroupData(Data, frozen=True):
    offered: bool
    """Whether the table is shared, and its server has the feature `group`."""
    between_games: bool
    game: str
    edited: bool
    """Whether the components are not the standard ones."""
    watching: bool
    """Whether nobody at this computer has a seat."""
    ready: bool
    ready_seats: tuple[int, ...]
    waits_for_others: bool
    """Whether the next game would not begin on the viewer's word alone."""
    readiness: str
    score: ScoreData | None
    just_removed: JustRemoved | None


def describe_group(
    table: Table, here: Sequence[str], just_removed: str | None, *, offered: bool
) -> GroupData:
    """`here` are the people at this computer, the app's own first."""
    room = table.room
    local = {at for at, seat in enumerate(room.seats) if seat.person in here}
    removed = (
        JustRemoved(person.id, tr("{name} has been removed.", name=plain_line(person.name)))
        for person in room.removed
        if person.id == just_removed and room.owner in here
    )
    return GroupData(
        offered=offered and not room.solo,
        between_games=room.stage != "playing",
        game=room.game,
        edited=table.view.components != table.game.standard,
        watching=not local,
        ready=local <= set(room.ready) if local else here[0] in room.newcomers,
        ready_seats=room.ready,
        waits_for_others=not local.issuperset(table.not_ready),
        readiness=readiness_text(table),
        score=describe_score(language(), room, here[0]),
        just_removed=next(removed, None),
    )


def readiness_text(table: Table) -> str:
    """Whom the next game waits for, once someone has asked for it."""
    if not ((table.room.ready or table.room.newcomers) and table.not_ready):
        return ""
    seats, own = table.room.seats, table.view.seat
    names = [plain_line(seats[seat].name) for seat in table.not_ready if seat != own]
    if not names:
        return tr("Everyone else is ready for another game.")
    if own in table.not_ready:
        return tr("The next game waits for you, and for {names}.", names=listed(names))
    return tr("The next game waits for {names}.", names=listed(names))
