"""Each game's name and blurb, which the home screen shows before any presenter is loaded."""

from collections.abc import Callable

from turncoat.presentation.data import Data
from turncoat.presentation.i18n import Language


class About(Data, frozen=True):
    title: str
    short_title: str
    blurb: str


def _traitor(tr: Language) -> About:
    blurb = tr("Fight for your house, until the other one pays better.")
    return About(tr("Traitor"), tr("Traitor"), blurb)


def _court(tr: Language) -> About:
    blurb = tr("Court, bribe and outlast the mighty. None of them stays for long.")
    return About(tr("The High Court of Minsterpool"), tr("High Court"), blurb)


ABOUT: dict[str, Callable[[Language], About]] = {"traitor": _traitor, "court": _court}
"""In the order of the home screen."""
