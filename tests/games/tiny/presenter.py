"""How the tiny game is shown, as `presentation/NAME/` would have it, though only in English."""

from msgspec.structs import replace

from tests.games.tiny.rules import TINY, Bid, Roll, Won
from turncoat.presentation import presenter as p
from turncoat.presentation.data import Data


class TinyScene(Data, frozen=True):
    bids_made: int


def sentence(frame, event):
    if not isinstance(event, Won):
        return None
    if event.taker is None:
        return p.Sentence("Nobody wins the prize.")
    return p.Sentence(f"{frame.names[event.taker]} wins {event.prize} VP.", event.taker)


def lesson(tr, names):
    page = p.Page("Bidding", "The highest bid that is alone wins.", "Bid 3.", "Click it.")
    return [Bid(1, 1), page, Bid(0, 3), Roll(100), p.Page("Well done", "That is all.")]


TINY_PRESENTER = p.Presenter(
    game=TINY,
    rules=lambda tr, components: [p.Section("Bids", f"Bid from 1 to {components.highest}.")],
    phases=lambda frame: p.Phases(["Bid"], 0),
    scene=lambda frame: TinyScene(frame.view.board.made),
    prompt=lambda frame: p.Prompt("Make your bid." if frame.view.legal else "The others bid."),
    describe=lambda frame, step: f"Bid {step.amount}",
    preview=lambda frame, step: None,
    sentence=sentence,
    sound=lambda event: None,
    tally=lambda frame: p.Tally(["Prizes"], [[str(vp)] for vp in frame.view.board.scores]),
    effect=lambda frame, step: f"You bid {step.amount}",
    locate=lambda frame, step: "",
    course=p.Course(2, lambda standard: replace(standard, rounds=1), lesson),
)
