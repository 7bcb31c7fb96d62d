"""The games that the app can show."""

from turncoat.presentation.court import COURT_PRESENTER
from turncoat.presentation.presenter import AnyPresenter
from turncoat.presentation.traitor import TRAITOR_PRESENTER

PRESENTERS: dict[str, AnyPresenter] = {
    presenter.game.name: presenter for presenter in (TRAITOR_PRESENTER, COURT_PRESENTER)
}
