"""All that is stored of a table, apart from its steps and its talk.

A `TableState` is immutable: a table makes a new one, stores it, and only then uses it.
Its JSON is part of the stored format, so a new field needs a default.
"""

from typing import Any, Self

from msgspec import Struct, structs

from turncoat.games import Record, State
from turncoat.protocol.parts import Listing, Options, Person, Predecessor, Score, Stage


class Chair(Struct, frozen=True, omit_defaults=True):
    """A seat: open, a person's or a bot's."""

    name: str = ""
    person: str | None = None
    bot: str | None = None
    filler: bool = False
    """Whether the bot came only because the seat was open, and so goes at a reset."""
    taken_over: bool = False
    """Whether the person got the seat from a bot in this game."""

    @property
    def open(self) -> bool:
        return self.person is None and self.bot is None


class TableState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    title: str
    game: str
    components: Any
    size: int
    """The number of seats that the table was made with. A game without bots may use fewer."""
    chairs: tuple[Chair, ...]
    options: Options
    solo: bool = False
    password: str | None = None
    """Its hash."""
    invitation: str | None = None
    """The code with which phones come in. It also stands in for the password."""
    address: str = ""
    """Where the table was made from."""
    founder: str | None = None
    owner: str | None = None
    owner_seen: float = 0.0
    """At a slow table, about when its owner was last there, in seconds since 1970."""
    heir: str | None = None
    """To whom the founder, or the heir before, has handed the table."""
    removed: tuple[Person, ...] = ()
    removed_from: dict[str, int] = {}
    """The seats that those people had."""
    opening: Record | None = None
    """The record that the first game goes on from."""
    games: int = 0
    """How many were finished here."""
    score: Score = Score()

    match: str
    seed: str
    """The secret from which all of this game's chance follows."""
    started: bool = False
    paused: bool = False
    assisted: bool = False
    given: int = 0
    """How many steps came from `opening`."""
    held: dict[str, int] = {}
    """Everyone who has had a seat in this game, and which, in the order in which they came."""
    predecessors: tuple[Predecessor, ...] = ()
    ready: tuple[str, ...] = ()
    """After the game, the people who have asked for another, with a seat or without."""
    confirmed: tuple[int, ...] | None = None
    """While a result waits to be confirmed: the seats that have confirmed it."""
    undone: dict[str, Any] = {}
    """Bots' steps that were taken back, by what the bot knew. Knowing the same, it repeats one."""
    picks: dict[str, tuple[Any, ...]] = {}
    """By open question, the steps to choose from if its turn timer runs out."""
    due: dict[str, float] = {}
    """By open question of a slow game, when its turn timer runs out, in seconds since 1970."""
    played_for: dict[str, tuple[int, ...]] = {}
    """By person, the first event of each step that was taken for them since their own last."""

    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)

    def with_chair(self, seat: int, chair: Chair) -> Self:
        chairs = (*self.chairs[:seat], chair, *self.chairs[seat + 1 :])
        if self.started and chair.person:
            return self.but(chairs=chairs, held=self.held | {chair.person: seat})
        return self.but(chairs=chairs)

    def with_ready(self, person: str, ready: bool) -> Self:
        others = tuple(other for other in self.ready if other != person)
        return self.but(ready=(*others, person) if ready else others)

    def admitting(self, person: str) -> Self:
        return self.but(
            removed=tuple(each for each in self.removed if each.id != person),
            removed_from={key: seat for key, seat in self.removed_from.items() if key != person},
        )

    def seat_of(self, person: str) -> int | None:
        for seat, chair in enumerate(self.chairs):
            if chair.person == person:
                return seat
        return None

    def last_holder(self, seat: int) -> str | None:
        return next((person for person in reversed(self.held) if self.held[person] == seat), None)

    @property
    def rightful_owner(self) -> str | None:
        """Whoever else owns the table does so only until this person is back."""
        return self.heir or self.founder

    @property
    def seated(self) -> list[str]:
        return [chair.person for chair in self.chairs if chair.person]

    def stage(self, game: State[Any, Any]) -> Stage:
        return "finished" if game.finished else "playing" if self.started else "waiting"

    def listing(self, game: State[Any, Any], watching: int = 0) -> Listing:
        return Listing(
            table=self.id,
            title=self.title,
            game=self.game,
            stage=self.stage(game),
            seats=len(self.chairs),
            taken=len(self.seated),
            watching=watching,
            round=game.round,
            rounds=game.board(None).rounds,
            password=self.password is not None,
            slow=bool(self.options.slow),
        )
