"""Words that every game and several screens share."""

from collections.abc import Sequence

from turncoat.bots.levels import is_level, level_number
from turncoat.presentation.i18n import Language


def sentences(*parts: str) -> str:
    """Headings and sentences in a row, as a screen reader is given them. Each ends only once."""
    ends = (".", "!", "?", "…")
    return " ".join(part if part.endswith(ends) else f"{part}." for part in parts if part)


def round_text(tr: Language, number: int, rounds: int) -> str:
    if not number:
        return tr("Set-up")
    return tr("Round {round} of {rounds}", round=number, rounds=rounds)


def round_heading(tr: Language, number: int, rounds: int) -> str:
    if number == rounds:
        return tr("Round {round}: the last round", round=number)
    return tr("Round {round}", round=number)


def winners_text(tr: Language, winners: Sequence[int], names: Sequence[str]) -> str:
    who = tr.listed(names[seat] for seat in winners)
    if len(winners) == 1:
        return tr("{name} wins.", name=who)
    return tr("{names} share the win.", names=who)


def bot_name(tr: Language, level: str) -> str:
    return tr("Level {level} bot", level=level_number(level)) if is_level(level) else tr("Bot")


def place_text(tr: Language, place: int) -> str:
    return (tr("1st place"), tr("2nd place"), tr("3rd place"), tr("4th place"))[place - 1]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"
