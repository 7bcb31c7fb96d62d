"""A table in a list, on the home screen or in a server's lobby."""

from collections.abc import Collection, Iterable

from turncoat.desktop.language import language, tr
from turncoat.desktop.model import Data
from turncoat.presentation.about import ABOUT
from turncoat.presentation.common_text import round_text
from turncoat.protocol.parts import Listing
from turncoat.protocol.text import plain_line


class ListingRow(Data, frozen=True):
    server: str
    table: str | None
    """`None` leads to the server's lobby."""
    game: str
    title: str
    detail: str
    open: bool
    """Whether a seat can be taken."""
    address: str = ""
    """On the network: where this very server has answered. Another could claim its id."""


def rows_of(
    server: str, listings: Iterable[Listing], most: int, yours: Collection[str] = ()
) -> list[ListingRow]:
    """Yours, then those that wait for players, so what is cut off can only be watched.

    The rest of the order goes by title, since a server's own changes with every visit and move.
    """
    known = [listing for listing in listings if listing.game in ABOUT]
    known.sort(
        key=lambda t: (t.table not in yours, t.stage != "waiting", t.title.casefold(), t.table)
    )
    return [_row(server, listing) for listing in known[:most]]


def _row(server: str, listing: Listing) -> ListingRow:
    state = {"waiting": tr("waiting"), "finished": tr("finished")}.get(listing.stage)
    facts = [
        ABOUT[listing.game](language()).short_title,
        tr("{taken} of {seats} seats taken", taken=listing.taken, seats=listing.seats),
        state or round_text(language(), listing.round, listing.rounds),
    ]
    if listing.slow:
        facts.append(tr("slow game"))
    if listing.watching:
        facts.append(tr("{count} watching", count=listing.watching))
    if listing.password:
        facts.append(tr("password"))
    is_open = listing.stage == "waiting" and listing.taken < listing.seats
    title = plain_line(listing.title)
    return ListingRow(server, listing.table, listing.game, title, " · ".join(facts), is_open)
