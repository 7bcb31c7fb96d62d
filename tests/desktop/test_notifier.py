"""What the library of notifications is given on each system."""

from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import desktop_notifier
import pytest
from PySide6.QtGui import QImageReader

from turncoat.desktop import notifier
from turncoat.desktop.notifier import Notifier

show = Notifier.show  # Before the fixture replaces it.


@pytest.mark.parametrize(("system", "kind"), [("win32", "png"), ("linux", "svg")])
async def test_the_icon_is_of_a_kind_that_the_system_draws(monkeypatch, system, kind):
    library = Mock(return_value=AsyncMock())
    monkeypatch.setattr(desktop_notifier, "DesktopNotifier", library)
    monkeypatch.setattr(notifier, "sys", SimpleNamespace(platform=system))
    await show(Notifier(), "Your turn", "Traitor", print)
    _, icon = library.call_args.args
    reader = QImageReader(str(icon.path))
    assert reader.format() == kind.encode()
    assert not reader.read().isNull()
