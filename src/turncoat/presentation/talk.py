"""A table's chat and notices as the log shows them. Each line is worded only once."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec.structs import replace

from turncoat.presentation.i18n import Language
from turncoat.presentation.presenter import Sentence
from turncoat.protocol.parts import Line
from turncoat.protocol.reasons import Notice
from turncoat.protocol.text import plain_line

_KEPT_LINES = 1000
_DROPPED_AT_ONCE = 100
_OF_ONE_GAME = (Notice.GAME_STARTED.code, Notice.GAME_RESET.code, Notice.GAME_ARRANGED.code)
"""Chat outlasts a game, but only the latest of these lines is about the game in the log."""
_UNTIL_THE_NEXT_GAME = (*_OF_ONE_GAME, Notice.PERSON_READY.code)


class TalkHistory:
    def __init__(self, *, solo: bool = False) -> None:
        self._solo = solo
        self._lines: list[Line] = []
        self._worded: list[tuple[int, Sentence]] = []
        self._language: Language | None = None

    def add(self, line: Line, events_shown: int) -> bool:
        """Whether it is kept. It shows at once, although events before it may still be queued."""
        if line.code in _OF_ONE_GAME:
            self._lines = [old for old in self._lines if old.code not in _UNTIL_THE_NEXT_GAME]
            self._worded = []
            if self._solo:  # Nobody else could have started it.
                return False
        self._lines.append(replace(line, after=min(line.after, events_shown)))
        if len(self._lines) > _KEPT_LINES + _DROPPED_AT_ONCE:
            del self._lines[:_DROPPED_AT_ONCE], self._worded[:_DROPPED_AT_ONCE]
        return True

    def restart(self, latest: Sequence[Line], events_shown: int) -> None:
        """A server sends only its latest lines again. Someone may be reading an older one."""
        known, sent = _lasting(self._lines), _lasting(latest)
        old, new = ([(line.name, line.text) for line in lines] for lines in (known, sent))
        overlap = SequenceMatcher(None, old, new).find_longest_match()
        self._lines, self._worded = [], []
        for line in known[: max(0, overlap.a - overlap.b)]:
            self.add(line, min(events_shown, latest[0].after))
        for line in latest:
            self.add(line, events_shown)

    def worded(self, tr: Language) -> tuple[tuple[int, Sentence], ...]:
        """Each line, with the number of events that came before it."""
        if tr != self._language:
            self._language, self._worded = tr, []
        new = self._lines[len(self._worded) :]
        self._worded += ((line.after, _sentence(tr, line)) for line in new)
        return tuple(self._worded)


def _lasting(lines: Sequence[Line]) -> list[Line]:
    """Those that are the same here and on the server."""
    return [
        line for line in lines if (line.name or line.code) and line.code not in _UNTIL_THE_NEXT_GAME
    ]


def _sentence(tr: Language, line: Line) -> Sentence:
    if line.name is not None:
        return Sentence(plain_line(line.text), kind="chat", speaker=plain_line(line.name))
    text = tr.notice(line.code, line.facts, line.text) if line.code else line.text
    return Sentence(text, kind="notice")
