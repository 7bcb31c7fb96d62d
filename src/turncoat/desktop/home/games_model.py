"""“Your games”: the list, and exporting and deleting a game."""

import time

from msgspec.structs import replace
from PySide6.QtCore import QDate, QDateTime, QLocale, Slot
from PySide6.QtQml import QJSEngine

from turncoat.client.saved_games import RECORD_SUFFIX, Entry
from turncoat.desktop.home.setup_model import path_of
from turncoat.desktop.language import language, listed, tr, word
from turncoat.desktop.model import Data, Model
from turncoat.desktop.rating.fair_play import FairPlay
from turncoat.desktop.rating.results import Results
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.saves.server_sync import ServerSync
from turncoat.desktop.shell import Shell
from turncoat.files import write_whole
from turncoat.games import Record, write_record
from turncoat.presentation.about import ABOUT
from turncoat.presentation.common_text import place_text, round_text, signed, winners_text
from turncoat.problems import Problem
from turncoat.protocol.reasons import Refusal
from turncoat.protocol.text import plain_line

ON_HOME_SCREEN = 8


class GameRow(Data, frozen=True):
    key: str
    game: str
    title: str
    detail: str
    turn: str
    """Whose turn it is at a shared table, or why it is nobody's."""
    my_turn: bool
    ended: bool
    """Whether its result is still on its server."""
    finished: bool
    secret_reason: str
    """Why it can be neither replayed nor exported, if that is so."""
    file: str


class GamesData(Data, frozen=True):
    rows: list[GameRow]
    seats: list[str]
    """The running games in which the person has a seat, each as `server/table`."""


class GamesModel(Model):
    def __init__(
        self,
        engine: QJSEngine,
        shell: Shell,
        game_list: GameList,
        server_sync: ServerSync,
        results: Results,
        fair_play: FairPlay,
    ) -> None:
        super().__init__(engine)
        self._shell, self._game_list, self._server_sync = shell, game_list, server_sync
        self._results, self._fair_play = results, fair_play
        results.changed.connect(self._refresh_if_seen)
        game_list.changed.connect(self._refresh_if_seen)
        shell.changed.connect(self._refresh_if_seen)

    def _refresh_if_seen(self) -> None:
        if self._shell.screen != "table":
            self.refresh()

    def describe(self) -> GamesData:
        everything, unreachable = self._game_list.entries.values(), self._game_list.unreachable
        entries = [e for e in everything if e.kept and e.game in ABOUT]
        entries.sort(key=lambda entry: _rank(entry, entry.where.server not in unreachable))
        brief = self._shell.screen != "games"
        shown = entries[:ON_HOME_SCREEN] if brief else entries
        changes = {game: self._results.rating_changes(game) for game in ABOUT}
        return GamesData(
            rows=[
                _row(
                    e,
                    changes[e.game].get(e.key),
                    brief=brief,
                    known=e.where.server not in unreachable,
                )
                for e in shown
            ],
            seats=[f"{e.where.server}/{e.table}" for e in entries if not e.finished],
        )

    async def record(self, entry: Entry) -> Record:
        """The whole game. Of an unfinished one, only the app's own server would give that."""
        if entry.finished:
            return await self._game_list.record(entry)
        if not entry.solo:
            raise Problem(Refusal.RECORD_STILL_SECRET)
        record = await self._server_sync.record(entry)
        return replace(record, assisted=record.assisted or entry.assisted)

    @Slot(str, str)
    def save(self, key: str, url: str) -> None:
        async def export(entry: Entry) -> None:
            write_whole(path_of(url), write_record(await self.record(entry)))
            self._shell.toasted.emit(tr("Saved as {file}.", file=path_of(url)))

        def start() -> None:
            self._shell.spawn(export(self._game_list.entries[key]))

        self._fair_play.before_look(key, start)

    @Slot(str)
    def remove(self, key: str) -> None:
        self._shell.spawn(self._remove(self._game_list.entries[key]))

    async def _remove(self, entry: Entry) -> None:
        text = tr("“{game}” will be gone for good.", game=_row(entry, None).title)
        if entry.key in self._results.by_key:
            text += " " + tr("Its result stays in your record.")
        text = f"{text} {self._fair_play.forfeit_warning(entry.key)}".strip()
        if not (entry.finished or entry.own):
            text = tr(
                "It goes from your list. To give up your seat, first click Leave at the table."
            )
        if await self._shell.confirm(tr("Delete this game?"), text, tr("Delete")):
            await self._server_sync.delete(entry)


def _rank(entry: Entry, known: bool) -> tuple[bool, bool, float, float]:
    """First the games that wait for this person, and of those the one with the least time left."""
    mine = entry.my_turn and known
    due = entry.due if mine and entry.due else float("inf")
    return entry.finished, not mine, due, -entry.updated


def _row(
    entry: Entry, rating_change: tuple[int, int] | None, *, brief: bool = False, known: bool = True
) -> GameRow:
    """Unless the state of the game is `known`, its server has not answered."""
    game = ABOUT[entry.game](language()).short_title
    rivals = [
        plain_line(p.name) for at, p in enumerate(entry.players) if at != entry.seat and p.name
    ]
    facts = [] if brief and entry.waiting else [_day(entry.updated)]
    if entry.title and not entry.solo:
        facts.append(plain_line(entry.title))
    if rating_change:
        before, after = rating_change
        facts.append(tr("rating {rating} ({change})", rating=after, change=signed(after - before)))
    elif entry.rated:
        facts.append(tr("rated"))
    if entry.levels:
        facts.append(_levels(entry.levels))
    if entry.seat is None:
        facts.append(listed(rivals))
    elif rivals and not (brief and entry.solo):
        facts.append(tr("against {names}", names=listed(rivals)))
    if entry.assisted:
        facts.append(tr("assisted"))
    if entry.edited:
        facts.append(tr("edited components"))
    open_to_see = entry.finished or entry.solo
    day = QDateTime.fromSecsSinceEpoch(int(entry.updated)).toString("yyyy-MM-dd")
    return GameRow(
        key=entry.key,
        game=entry.game,
        title=f"{game} · {_state(entry)}",
        detail=" · ".join(facts),
        turn="" if entry.finished else _turn(entry) if known else tr("No answer from its server"),
        my_turn=entry.my_turn and known,
        ended=entry.ended,
        finished=entry.finished,
        secret_reason="" if open_to_see else word(Problem(Refusal.RECORD_STILL_SECRET)),
        file=f"{entry.game}-{day}{RECORD_SUFFIX}",
    )


def _turn(entry: Entry) -> str:
    if entry.paused:
        return tr("Paused")
    if not entry.waiting:
        return ""
    names = listed(plain_line(entry.players[seat].name) for seat in entry.waiting)
    whose = (
        tr("Your turn") if entry.seat in entry.waiting else tr("Waiting for {names}", names=names)
    )
    if entry.due is None:
        return whose
    left = language().duration(max(0, entry.due - time.time()))
    return f"{whose} · {tr('{time} left', time=left)}"


def _state(entry: Entry) -> str:
    if not entry.started:
        return tr("Between games") if entry.between_games else tr("Not started")
    if entry.ended:
        return tr("Over")
    if not entry.finished:
        return round_text(language(), entry.round, entry.rounds)
    if entry.seat is None:
        return winners_text(
            language(), entry.winners, [plain_line(player.name) for player in entry.players]
        )
    own = entry.scores[entry.seat]
    best = max(score for seat, score in enumerate(entry.scores) if seat != entry.seat)
    place = place_text(language(), entry.place(entry.seat))
    if own == best:
        return tr("{place}, shared with {own}", place=place, own=own)
    return tr("{place}, {own} to {best}", place=place, own=own, best=best)


def _levels(levels: tuple[int, ...]) -> str:
    if len(set(levels)) == 1:
        return tr("level {level}", level=levels[0])
    return tr("levels {levels}", levels=listed(levels))


def _day(seconds: float) -> str:
    date = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    recent = {0: tr("Today"), 1: tr("Yesterday")}.get(date.daysTo(QDate.currentDate()))
    return recent or QLocale().toString(date, QLocale.FormatType.ShortFormat)
