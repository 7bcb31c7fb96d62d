"""The self-test's checks, which use every part of the app that an installation could lack."""

import asyncio
import json
import re
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, TypeVar, get_args

from PySide6.QtCore import QLibraryInfo, QObject, QTranslator, QUrl
from PySide6.QtGui import QFontDatabase, QImageReader
from PySide6.QtQml import QQmlComponent, QQmlExpression, qmlContext

from turncoat.assets import asset
from turncoat.client.discovery.announce import Announcer
from turncoat.desktop.app import App
from turncoat.desktop.language import language
from turncoat.desktop.rating.skill import after_game, first_skill
from turncoat.desktop.session.embedded_server import LOOPBACK
from turncoat.desktop.shell import Screen
from turncoat.desktop.table.table_model import Snapshot
from turncoat.desktop.window import FONTS, font_files
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.i18n import SOURCE_LANGUAGE, languages
from turncoat.presentation.presenter import Sound
from turncoat.protocol.requests import Invite
from turncoat.server.server import Server

T = TypeVar("T")
Check = Callable[[], Awaitable[None]]

PATIENCE_SECONDS = 60.0
"""For any one thing to happen. A slow or busy computer should still pass."""
_LOADED_ON_DEMAND = "truststore", "turncoat.client.router.upnp"
"""No check can use these on loopback."""


class CheckFailed(Exception):
    """What is wrong, in a sentence."""


class SelfTest:
    def __init__(self, app: App, warnings: list[str]) -> None:
        self._app, self._warnings = app, warnings
        self._unseen = set(get_args(Screen))

    def checks(self) -> list[tuple[str, Check]]:
        """In the order in which they must run."""
        games = [(p.about(language()).short_title, game) for game, p in PRESENTERS.items()]
        return [
            ("the window", self._start),
            ("QML, art, fonts and sounds", self._files),
            ("the file dialog", self._file_dialog),
            *(
                (f"{title}: a game, its review, the lesson and a puzzle", partial(self._play, g))
                for title, g in games
            ),
            *((f"{title}: hosting, and the sheets", partial(self._host, g)) for title, g in games),
            ("a phone at the table", self._phone),
            ("finding a server and joining it", self._browse),
            ("the list of games, in each language", self._languages),
        ]

    # The checks

    async def _start(self) -> None:
        await self._app.start()
        await self._see("home")

    async def _files(self) -> None:
        import miniaudio  # type: ignore[import-untyped]

        for file in asset("ui").rglob("*.qml"):
            component = QQmlComponent(self._app.engine, QUrl.fromLocalFile(file))
            _expect(component.isReady(), component.errorString())
        for file in asset("resources", "art").rglob("*.svg"):
            _expect(QImageReader(str(file)).size().isValid(), f"{file} cannot be drawn.")
        fonts = [file for file in font_files() if QFontDatabase.addApplicationFont(str(file)) >= 0]
        _expect(len(fonts) == sum(map(len, FONTS.values())), "A font is missing.")
        for game in PRESENTERS:  # The ratings' library is loaded only when it is needed.
            after_game(game, first_skill(game), [1, 2], [1, 2, 3])
        backend = {"win32": "winrt", "darwin": "macos_support"}.get(sys.platform, "dbus")
        for module in f"desktop_notifier.backends.{backend}", *_LOADED_ON_DEMAND:
            import_module(module)
        for sound in get_args(Sound):
            miniaudio.decode(asset("resources", "sounds", f"{sound}.wav").read_bytes())

    async def _file_dialog(self) -> None:
        self._evaluate("picker.open()")
        await self._until("the dialog", lambda: self._evaluate("picker.item?.visible ?? false"))
        self._draw()
        self._evaluate("picker.item.reject()")

    async def _play(self, game: str) -> None:
        app, rng = self._app, Random(0)
        rivals = ("normal",) * (PRESENTERS[game].game.player_counts[0] - 1)
        app.navigator.play(game, rivals)
        await self._see("table")
        drawn: set[type] = set()
        hinted = False
        while (frame := (await self._until("a turn", self._turn)).frame).waiting:
            if frame.confirming:
                app.table_model.confirm()
                continue
            legal = frame.view.legal
            if not hinted and not app.hint.describe().reason:
                hinted = True
                await self._hint()
                continue
            index = rng.randrange(len(legal))
            if type(legal[index]) not in drawn:
                drawn.add(type(legal[index]))
                self._draw()
            app.table_model.take(index)
        _expect(hinted, "No hint was on offer.")
        self._draw()

        await self._until("the record", lambda: app.live.record)
        app.replay.openLatest(0)
        await self._until("the replay", lambda: app.replay.timeline)
        app.replay.goTo(app.replay.position // 2)
        app.review.begin()
        await self._until("the review", lambda: app.review.describe().progress)
        await self._see("table")
        app.navigator.leave()
        await self._until("the final screen", lambda: app.live.table)
        await self._leave()

        app.lesson.begin(game)
        await self._see("table")
        await self._until("the lesson", lambda: app.lesson.describe().text)
        self._draw()
        app.puzzle_list.load(game)
        app.puzzle.open(app.puzzle_list.describe().next)
        await self._until("a puzzle", lambda: app.puzzle.attempt)
        app.puzzle.showSolution()
        self._draw()
        await self._leave()

    async def _host(self, game: str) -> None:
        app = self._app
        seats = PRESENTERS[game].game.player_counts[-1]
        app.navigator.host(game, seats, "", "", "", False, 0)
        await self._see("table")
        _expect(not app.embedded.trouble, str(app.embedded.trouble))
        known = {"game": game, "mode": "host", "atTable": True, "seat": 1}
        for file in sorted(asset("ui", "sheets").glob("*Sheet.qml")):
            required = re.findall(
                r"^ {4}required property \w+ (\w+)", file.read_text("utf-8"), re.M
            )
            given = json.dumps({name: known[name] for name in required})
            self._evaluate(f"Ui.open('{file.stem}', {given})")
            _expect(self._evaluate("sheet.item !== null"), f"{file.name} did not open.")
            await asyncio.sleep(0)
            self._draw()
            self._evaluate("sheet.item.dismissed()")
        await self._leave()

    async def _phone(self) -> None:
        from aiohttp import ClientSession

        from turncoat.phone.screen import page_files

        app, (game, presenter) = self._app, next(iter(PRESENTERS.items()))
        app.navigator.host(game, presenter.game.player_counts[-1], "", "", "", False, 0)
        await self._see("table")
        table = await self._until("the table", lambda: app.live.table)
        app.phones.allow(True)
        link = await self._until("the code for phones", lambda: app.phones.describe().link)
        self._draw()
        app.shell.go("shared")
        await self._see("shared")
        origin = link.rpartition("/")[0]
        async with ClientSession(raise_for_status=True) as browser:
            for url in link, *(f"{origin}/static/{name}" for name in page_files()):
                await (await browser.get(url)).read()
            async with browser.ws_connect(f"{link}/socket", origin=origin) as socket:
                await socket.send_json({"type": "join", "name": "Phone", "sit": True})
                await self._until("the phone to sit down", lambda: table.room.seats[1].person)
        app.connection.send(Invite(phones=False))
        await self._until("the phone to leave", lambda: len(table.room.people) == 1)
        await self._leave()

    async def _browse(self) -> None:
        app, announcer = self._app, Announcer(LOOPBACK)
        server = Server(None, workers=app.embedded.workers)
        async with AsyncExitStack() as stack:
            stack.push_async_callback(server.close)
            stack.push_async_callback(announcer.stop)
            listener = await server.listen(LOOPBACK, 0, tls=True)
            await announcer.start(server.id, server.name, listener.port)
            _expect(not announcer.trouble, str(announcer.trouble))
            discovery = app.nearby.discovery
            await self._until(
                "the server", lambda: server.id in [f.server for f in discovery.found]
            )
            self._draw()
            app.navigator.joinNearby(server.id, f"{LOOPBACK}:{listener.port}", "", False)
            await self._see("lobby")
            await self._leave()

    async def _languages(self) -> None:
        app = self._app
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        _expect(len(app.game_list.entries) >= len(PRESENTERS), "The games have not been kept.")
        app.shell.go("games")
        for code in languages():
            app.settings.update(language=code)
            await self._see("games")
            if code != SOURCE_LANGUAGE:
                for file in asset("resources", "translations", code), f"qtdeclarative_{code}":
                    _expect(QTranslator().load(str(file), qt_folder), f"{file}.qm is missing.")
        _expect(not self._unseen, f"These screens were not shown: {sorted(self._unseen)}")

    # Helpers

    def _turn(self) -> Snapshot | None:
        """What is on the table, if it asks for something or the game is over."""
        if not (snapshot := self._app.table_model.snapshot):
            return None
        over = snapshot.frame.view.board.finished and snapshot.settled and not snapshot.playing
        return snapshot if over or snapshot.frame.seat in snapshot.frame.waiting else None

    async def _hint(self) -> None:
        """This is the strongest bot's search, in a worker."""
        self._app.hint.ask()
        await self._until("a hint", lambda: self._app.hint.describe().candidates)
        self._draw()

    async def _leave(self) -> None:
        self._app.navigator.leave()
        await self._see("home")
        await self._until("the table to be cleared", lambda: not self._app.connection.client)

    async def _see(self, screen: Screen) -> None:
        await self._until(f"the {screen} screen", lambda: self._app.shell.screen == screen)
        _expect(self._evaluate("page.item !== null"), f"The {screen} screen did not load.")
        self._draw()
        self._unseen.discard(screen)

    async def _until(self, what: str, condition: Callable[[], T | None]) -> T:
        """A warning or a dialog ends the wait at once."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            await asyncio.sleep(0.005)
            _expect(not self._warnings, "")
            if question := self._app.shell.describe().question:
                raise CheckFailed(f"{question.title}: {question.text}")
            if result := condition():
                return result
            _expect(time.monotonic() < deadline, f"Waited in vain for {what}.")

    def _draw(self) -> None:
        _expect(not self._app.window.grabWindow().isNull(), "The window cannot be drawn.")

    def _evaluate(self, code: str) -> Any:
        """JavaScript, as if it stood in `Root.qml`."""
        sheet = self._app.window.findChild(QObject, "sheet")
        assert sheet
        context = qmlContext(sheet)
        assert context
        expression = QQmlExpression(context, sheet, code)
        value, _ = expression.evaluate()
        _expect(not expression.hasError(), expression.error().toString())
        return value


def _expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckFailed(otherwise)
