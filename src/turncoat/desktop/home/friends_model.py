"""The person's record against each friend, counted from the finished games in their list."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtQml import QJSEngine

from turncoat.client.saved_games import Entry
from turncoat.desktop.language import language, tr
from turncoat.desktop.model import Data, Model
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.shell import Shell
from turncoat.presentation.about import ABOUT
from turncoat.protocol.text import likeness, plain_line


class Meeting(NamedTuple):
    """One game against one friend."""

    name: str
    game: str
    lead: int
    """In victory points, below 0 if the friend had more."""


class HeadToHead(Data, frozen=True):
    ahead: int
    level: int
    behind: int


class FriendRow(Data, frozen=True):
    name: str
    games: str
    total: HeadToHead
    by_game: list[str]
    summary: str


class FriendsData(Data, frozen=True):
    titles: list[str]
    rows: list[FriendRow]
    """Those played most come first."""
    played_last: bool
    """Whether the latest finished game was not a solo one."""


class FriendsModel(Model):
    def __init__(self, engine: QJSEngine, shell: Shell, game_list: GameList) -> None:
        super().__init__(engine)
        self._shell, self._game_list = shell, game_list
        for signal in game_list.changed, shell.changed:
            signal.connect(self._refresh_if_seen)

    def _refresh_if_seen(self) -> None:
        if self._shell.screen == "games":
            self.refresh()

    def describe(self) -> FriendsData:
        finished = [entry for entry in self._game_list.entries.values() if entry.finished]
        by_friend = defaultdict(list)
        for meeting in meetings(finished):
            by_friend[likeness(meeting.name)].append(meeting)
        return FriendsData(
            titles=[about(language()).short_title for about in ABOUT.values()],
            rows=[_row(met) for met in sorted(by_friend.values(), key=len, reverse=True)],
            played_last=bool(finished) and not max(finished, key=lambda e: e.updated).solo,
        )


def meetings(entries: Iterable[Entry]) -> Iterator[Meeting]:
    """Latest first. An id holds on one server only, so across servers a friend is their name."""
    latest_names: dict[tuple[str, str], str] = {}
    for entry in sorted(entries, key=lambda entry: -entry.updated):
        if entry.seat is None:
            continue
        people = dict(enumerate(entry.people))
        for seat, player in enumerate(entry.players):
            if seat != entry.seat and not player.bot:
                name = plain_line(player.name)
                if person := people.get(seat):
                    name = latest_names.setdefault((entry.where.server, person), name)
                yield Meeting(name, entry.game, entry.scores[entry.seat] - entry.scores[seat])


def _row(met: list[Meeting]) -> FriendRow:
    name, total = met[0].name, _count(met)
    by_game = [[meeting for meeting in met if meeting.game == game] for game in ABOUT]
    return FriendRow(
        name=name,
        games=tr("1 game") if len(met) == 1 else tr("{count} games", count=len(met)),
        total=total,
        by_game=[
            f"{_count(some).ahead} : {_count(some).behind}" if some else "–" for some in by_game
        ],
        summary=tr(
            "Against {name}: {ahead} ahead, {level} level, {behind} behind",
            name=name,
            ahead=total.ahead,
            level=total.level,
            behind=total.behind,
        ),
    )


def _count(met: list[Meeting]) -> HeadToHead:
    ahead, behind = sum(each.lead > 0 for each in met), sum(each.lead < 0 for each in met)
    return HeadToHead(ahead, len(met) - ahead - behind, behind)
