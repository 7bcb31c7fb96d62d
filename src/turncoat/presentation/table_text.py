"""What every game's table says alike: who sits in a seat, what has just happened, who has won."""

from turncoat.bots.characters import character_named
from turncoat.games.timing import last_group
from turncoat.presentation.common_text import bot_name, winners_text
from turncoat.presentation.data import Data
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import AnyFrame, AnyPresenter
from turncoat.protocol.parts import Seat


class FinalScore(Data, frozen=True):
    seat: int
    name: str
    score: int
    winner: bool
    cells: list[str]


class Ending(Data, frozen=True):
    headline: str
    headings: list[str]
    standings: list[FinalScore]


def seat_character(seat: Seat) -> str | None:
    """A released server gives only the name."""
    return None if seat.person else seat.character or character_named(seat.name)


def seat_note(tr: Language, seat: Seat, present: str) -> str:
    """A word on who sits there, which is `present` for a person who is connected."""
    if not seat.person:
        return bot_name(tr, seat.level or seat.bot) if seat.bot else ""
    if seat.bot:
        return tr("Away · a bot plays")
    return present if seat.connected else tr("Away")


def latest_text(presenter: AnyPresenter, frame: AnyFrame, *, results_only: bool) -> str:
    events = frame.view.events
    while group := last_group(events):
        for _, sentence in reversed(presenter.log(frame, group)):
            if sentence.kind == "result" or not results_only:
                return sentence.text
        events = events[: -len(group)]
    return frame.tr("The game begins.")


def ending(presenter: AnyPresenter, frame: AnyFrame) -> Ending:
    tr, board, tally = frame.tr, frame.view.board, presenter.tally(frame)
    standings = [
        FinalScore(seat, name, board.scores[seat], seat in board.winners, tally.cells[seat])
        for seat, name in enumerate(frame.names)
    ]
    standings.sort(key=lambda standing: -standing.score)
    won = board.winners == (frame.seat,)
    headline = tr("You win!") if won else winners_text(tr, board.winners, frame.names)
    return Ending(headline, tally.headings, standings)
