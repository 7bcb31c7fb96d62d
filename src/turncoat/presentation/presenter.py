"""What a game must supply to be shown: pure functions from a view to words and shapes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from turncoat.bots.assessment import Comparison
from turncoat.games.base import B, C, Decision, Event, Step, View
from turncoat.games.game import Game
from turncoat.games.timing import groups
from turncoat.presentation.about import ABOUT, About
from turncoat.presentation.bidi import isolate
from turncoat.presentation.data import Data
from turncoat.presentation.i18n import ENGLISH, Language
from turncoat.presentation.sketch import Sketcher

Sound = Literal["turn", "card", "reveal", "end"]


@dataclass(frozen=True)
class Frame(Generic[C, B]):
    """The table at the moment that is on screen, which may trail the server's."""

    view: View[C, B]
    """Its `legal` is empty unless the viewer may act now."""
    names: tuple[str, ...]
    waiting: tuple[int, ...] = ()
    """Whom the table waits for. Nobody, while events are still playing."""
    confirming: bool = False
    holding: bool = False
    """Whether the latest result still lies on the table."""
    tr: Language = ENGLISH
    """The reader's language."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", tuple(map(isolate, self.names)))

    @property
    def seat(self) -> int | None:
        """The viewer's seat. Neither a spectator nor a replay with open cards has one."""
        return self.view.seat if isinstance(self.view.seat, int) else None


class Phases(Data, frozen=True):
    names: list[str]
    current: int
    """-1 outside the rounds."""


class Prompt(Data, frozen=True):
    """The one sentence that says what is happening, and a little help with it."""

    headline: str
    detail: str = ""


class Sentence(Data, frozen=True):
    """A line of the log. `seat` is whose mark stands beside it."""

    text: str
    seat: int = -1
    kind: Literal["event", "heading", "result", "chat", "notice"] = "event"
    speaker: str = ""


class Tally(Data, frozen=True):
    """Where the VP came from: for each seat, a cell under each heading."""

    headings: list[str]
    cells: list[list[str]]
    early_end: str = ""
    """What has ended the game, unless the rounds have just run out."""


class Cue(NamedTuple):
    """Something public to which the character in a seat may react."""

    seat: int
    occasion: Literal["betraying", "betrayed", "robbed"]


class Section(Data, frozen=True):
    """A part of the rules reference. `art` is a path in `resources/art/`, without `.svg`."""

    title: str
    text: str
    art: str = ""


@dataclass(frozen=True)
class Page:
    """One idea of a lesson. Before a step of the learner's, `task` and `how` are the prompt."""

    title: str
    text: str
    task: str = ""
    how: str = ""


@dataclass(frozen=True)
class RuleTip:
    """A rule that the lesson leaves out. Its `id` is stored once it has been shown."""

    id: str
    title: str
    text: str


@dataclass(frozen=True)
class Measure:
    """A fact of the simulations by which two steps can be compared."""

    fact: str
    weight: float
    """Roughly the VP that one more of it is worth. This only decides which facts are told."""
    sentence: str
    """A `translatable` that sets the figure `{own}` against `{other}`."""
    singular: str = ""
    """Used instead if `{own}` is 1."""
    in_ten: bool = False
    """Whether the fact is a chance, which is told as so many in ten."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The sentence's further placeholders."""
    topic: str = ""
    """Facts of one topic are sides of one thing, and only the weightiest either way is told."""
    after_round: bool = False
    """Whether the fact is no result of this round, but only what is left over for later ones."""


Script = list[Step | Page]


@dataclass(frozen=True)
class Course(Generic[C]):
    """A short game, with the learner in the first seat. Its last round is played unaided."""

    players: int
    shorten: Callable[[C], C]
    script: Callable[[Language, Sequence[str]], Script]
    """Given the players' names: every step of chance, rivals and learner, with pages between.

    Pages stand where the table waits for the learner: before a step of theirs, or right after a
    result to be confirmed. Where seats decide at the same time, there is only one rival, who comes
    first. The script ends with a page before the learner's first free step.
    """
    parting: Callable[[Language], str] = lambda tr: ""
    """What is said when the game is over."""


@dataclass(frozen=True, kw_only=True)
class Presenter(Generic[C, B]):
    game: Game[C, B]
    rules: Callable[[Language, C], list[Section]]
    phases: Callable[[Frame[C, B]], Phases]
    scene: Callable[[Frame[C, B]], Data]
    """What the game's `Board.qml` draws."""
    prompt: Callable[[Frame[C, B]], Prompt]
    """Called only while the table waits for a step."""
    needs_secrets: Callable[[Frame[C, B]], bool] = lambda frame: True
    """Whether the viewer must see their secrets for the step that is due, by the public board."""
    describe: Callable[[Frame[C, B], Decision], str]
    """A step, as an instruction: “Bribe the Bishop”."""
    preview: Callable[[Frame[C, B], Decision], Data | None]
    """What a legal step would lead to, from what the viewer knows."""
    sentence: Callable[[Frame[C, B], Event], Sentence | None]
    """Any event so far, for the log. The frame gives names and components, not the moment."""
    own_step: Callable[[Frame[C, B], Event], str | None] = lambda *_: None
    """A step that was taken for the viewer, where the log leaves it out or keeps it secret."""
    summary: Callable[[Frame[C, B], Sequence[Event]], Sentence | None] = lambda *_: None
    """One line for events that are shown together, in place of a line for each."""
    summed_up: tuple[type[Event], ...] = ()
    """Events that are shown one by one, of which `summary` still gets a whole run."""
    sound: Callable[[Event], Sound | None]
    habits: Mapping[str, str] | None = None
    """By character, a translatable line about how it plays this game."""
    cues: Callable[[View[C, B], View[C, B]], list[Cue]] = lambda before, after: []
    """What has happened between two views. They must be the same for every viewer."""
    tally: Callable[[Frame[C, B]], Tally]
    effect: Callable[[Frame[C, B], Decision], str]
    """What a legal step does, as a main clause with no full stop, for a hint without reasons."""
    locate: Callable[[Frame[C, B], Decision], str]
    """Where on the table a step is, to tell it from others that `describe` words alike."""
    measures: Callable[[Frame[C, B], Comparison], Iterable[Measure]] = lambda frame, found: ()
    """How to tell the facts that the game's bots report of their simulations."""
    tips: Callable[[Frame[C, B]], Iterable[RuleTip]] = lambda frame: ()
    """Those that have arisen by this moment."""
    sketcher: Sketcher[Frame[C, B]] = field(default_factory=Sketcher)
    """What a phone draws, and which taps pick each step."""
    course: Course[C]

    def about(self, tr: Language) -> About:
        return ABOUT[self.game.name](tr)

    def share_line(self, event: Event, previous: Event) -> bool:
        """Whether the log words an event together with the one before it."""
        alike = type(event) is type(previous) and isinstance(event, self.summed_up)
        return alike or event.joins(previous)

    def log(self, frame: Frame[C, B], events: Sequence[Event]) -> list[tuple[int, Sentence]]:
        """The lines for some events, each with the number of them that it comes after."""
        lines: list[tuple[int, Sentence | None]] = []
        count = 0
        for group in groups(events, self.share_line):
            if summary := self.summary(frame, group):
                lines.append((count + len(group), summary))
            else:
                lines += enumerate((self.sentence(frame, event) for event in group), count + 1)
            count += len(group)
        return [(after, line) for after, line in lines if line]


AnyFrame = Frame[Any, Any]
AnyPresenter = Presenter[Any, Any]
