"""Tells the person when it has become their turn in a game that they are not looking at."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QWindow

from turncoat.client.saved_games import Entry
from turncoat.desktop.language import language, tr
from turncoat.desktop.notifier import Notifier
from turncoat.desktop.saves.game_list import GameList
from turncoat.desktop.shell import Shell
from turncoat.presentation.about import ABOUT
from turncoat.presentation.bidi import without_isolates
from turncoat.presentation.common_text import round_text
from turncoat.protocol.text import plain_line


class TurnAlerts:
    """`open_game` is given the key of a game whose notification has been clicked."""

    def __init__(
        self, shell: Shell, game_list: GameList, window: QWindow, open_game: Callable[[str], None]
    ) -> None:
        self._shell, self._game_list, self._window = shell, game_list, window
        self._open_game = open_game
        self._notifier = Notifier()
        self._mine = self._my_turns()
        game_list.changed.connect(self._follow)

    def _my_turns(self) -> set[str]:
        return {key for key, entry in self._game_list.entries.items() if entry.my_turn}

    def _follow(self) -> None:
        before, self._mine = self._mine, self._my_turns()
        for key in self._mine - before:
            self._alert(self._game_list.entries[key])

    def _alert(self, entry: Entry) -> None:
        """An open table calls its players by itself, which is enough unless the game is slow."""
        is_open, in_front = entry is self._game_list.live_entry, self._window.isActive()
        title = tr("Your turn: {table}", table=plain_line(entry.title))
        if in_front and not is_open:
            self._shell.toasted.emit(title)
        elif not in_front and (entry.slow or not is_open):
            game = ABOUT[entry.game](language()).short_title
            text = f"{game} · {round_text(language(), entry.round, entry.rounds)}"
            click = partial(self._open_game, entry.key)
            self._shell.spawn(self._notifier.show(without_isolates(title), text, click))
            self._shell.attentionRequested.emit()
