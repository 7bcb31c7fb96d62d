"""What every game's table says alike: who sits in a seat, what has just happened, who has won."""

from collections.abc import Iterable

from turncoat.bots.characters import character_named
from turncoat.games.timing import last_group
from turncoat.presentation.common_text import bot_name, winners_text
from turncoat.presentation.data import Data
from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import AnyFrame, AnyPresenter
from turncoat.protocol.parts import Seat

MISSED_LINES = 4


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
    early_end: str


def seat_character(seat: Seat) -> str | None:
    """A released server gives only the name."""
    return None if seat.person else seat.character or character_named(seat.name)


def seat_note(tr: Language, seat: Seat, present: str) -> str:
    """A word on who sits there, which is `present` for a person who is connected."""
    if not seat.person:
        return bot_name(tr, seat.level or seat.bot) if seat.bot else ""
    if seat.bot:
        return tr("Away · bot")
    return present if seat.connected else tr("Away")


def latest_text(presenter: AnyPresenter, frame: AnyFrame, *, results_only: bool) -> str:
    events = frame.view.events
    while group := last_group(events):
        for _, sentence in reversed(presenter.log(frame, group)):
            if sentence.kind == "result" or not results_only:
                return sentence.text
        events = events[: -len(group)]
    return frame.tr("The game begins.")


def missed_lines(presenter: AnyPresenter, frame: AnyFrame, missed: Iterable[int]) -> list[str]:
    """The steps that were taken for the viewer, given by their places among the events."""
    events, lines = frame.view.events, []
    for event in (events[at] for at in sorted(missed) if at < len(events)):
        if text := presenter.own_step(frame, event):
            lines.append(text)
        elif sentence := presenter.sentence(frame, event):
            lines.append(sentence.text)
    if len(lines) <= MISSED_LINES + 1:
        return lines
    earlier = frame.tr("{count} earlier moves are in the log.", count=len(lines) - MISSED_LINES)
    return [earlier, *lines[-MISSED_LINES:]]


def ending(presenter: AnyPresenter, frame: AnyFrame) -> Ending:
    tr, board, tally = frame.tr, frame.view.board, presenter.tally(frame)
    standings = [
        FinalScore(seat, name, board.scores[seat], seat in board.winners, tally.cells[seat])
        for seat, name in enumerate(frame.names)
    ]
    standings.sort(key=lambda standing: -standing.score)
    won = board.winners == (frame.seat,)
    headline = tr("You win!") if won else winners_text(tr, board.winners, frame.names)
    return Ending(headline, tally.headings, standings, tally.early_end)
