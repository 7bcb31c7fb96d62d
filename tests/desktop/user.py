"""Someone at the real window, with a mouse and a keyboard. Items are found by `objectName`."""

import asyncio
import time
from contextlib import asynccontextmanager

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtQml import QJSValue
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest

from turncoat.bots.levels import numbered
from turncoat.desktop.app import App
from turncoat.desktop.home_models import HomeModels
from turncoat.desktop.settings_file import Preferences, save_preferences

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
QUICK = {"animation": 0, "pace": 0, "sound": False, "language": "en"}

# Every click looks through the whole window, which is many times faster in QML's own engine.
PAGE = """(window => {
    function topmost(item, name) {
        const children = item.visibleChildren;
        for (let at = children.length - 1; at >= 0; at--) {
            const found = topmost(children[at], name);
            if (found)
                return found;
        }
        return item.objectName === name ? item : null;
    }
    function layOut(item) {
        item.visibleChildren.forEach(layOut);
        if (item.spacing !== undefined || item.columnSpacing !== undefined)
            item.ensurePolished();
    }
    return {
        topmost: name => topmost(window.contentItem, name),
        layOut: () => layOut(window.contentItem)
    };
})"""


@asynccontextmanager
async def launched(home, target="", **preferences):
    """The app, started on a folder. Preferences are written only if the folder has none."""
    if not (home / "settings.json").exists():
        save_preferences(home / "settings.json", Preferences(**QUICK | preferences))
    app = App(HomeModels(home))
    try:
        app.window.resize(1280, 800)
        app.window.requestActivate()
        await app.start(target)
        yield User(app)
    finally:
        await app.close()


async def outside_tasks(function, *arguments):
    """QTest's input runs Qt's event loop, which cannot step other tasks from within a task."""
    done = asyncio.get_running_loop().create_future()
    asyncio.get_running_loop().call_soon(lambda: done.set_result(function(*arguments)))
    return await done


def walk(item):
    """The visible items from this one down. `findChild` would miss a Repeater's delegates."""
    if item.isVisible():
        yield item
        for child in item.childItems():
            yield from walk(child)


def is_text(item):
    return item.inherits("QQuickText") or item.inherits("QQuickTextEdit")


class User:
    def __init__(self, app):
        self.app, self.window = app, app.window
        root = app.engine.newQObject(self.window)
        self._page = app.engine.evaluate(PAGE).call([root])

    # Looking

    @property
    def table_model(self):
        return self.app.table_model.described

    @property
    def frame(self):
        return self.app.table_model.snapshot.frame

    @property
    def question(self):
        return self.app.shell.describe().question

    def items(self):
        return walk(self.window.contentItem())

    def sees(self, name) -> QQuickItem | None:
        """The topmost visible item of that name."""
        return self._page.property("topmost").call([QJSValue(name)]).toQObject()

    def texts(self, within=None):
        items = walk(self.sees(within)) if within else self.items()
        return [item.property("text") for item in items if is_text(item)]

    def reads(self, words):
        return any(words in text for text in self.texts())

    async def until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting. The window says: {self.texts()}")
            await asyncio.sleep(0.005)
        return result

    async def find(self, name):
        item = await self.until(lambda: self.sees(name))
        self.lay_out()
        return item

    def lay_out(self):
        """Layouts wait for the next frame, and a click must not come before them."""
        self._page.property("layOut").call()

    async def settle(self):
        """Run the calls that QML has deferred, with a layout and a frame before and after."""
        self.window.grabWindow()
        await outside_tasks(QCoreApplication.processEvents)
        self.window.grabWindow()

    async def resize(self, width, height):
        self.window.resize(width, height)
        await self.until(lambda: self.window.contentItem().size().toTuple() == (width, height))
        self.lay_out()

    def snap(self, path):
        assert self.window.grabWindow().save(str(path))

    # The mouse

    @staticmethod
    def spot(item, x=0.5, y=0.5) -> QPoint:
        return item.mapToScene(QPointF(item.width() * x, item.height() * y)).toPoint()

    async def point(self, name):
        item = await self.find(name)
        await outside_tasks(QTest.mouseMove, self.window, self.spot(item))
        return item

    async def click(self, name):
        item = await self.point(name)
        await outside_tasks(QTest.mouseClick, self.window, LEFT, NO_MODIFIER, self.spot(item))

    async def drag(self, start, end):
        await outside_tasks(QTest.mousePress, self.window, LEFT, NO_MODIFIER, start)
        for share in 0.2, 0.5, 0.8, 1:
            await outside_tasks(QTest.mouseMove, self.window, start + (end - start) * share)
        await outside_tasks(QTest.mouseRelease, self.window, LEFT, NO_MODIFIER, end)

    # The keyboard

    async def press(self, key, modifier=NO_MODIFIER):
        await outside_tasks(QTest.keyClick, self.window, key, modifier)

    async def write(self, name, text):
        """Replace a field's text. It is set directly, as QTest can type only ASCII."""
        await self.click(name)
        field = self.sees(name)
        field.setProperty("text", text)
        field.textEdited.emit()

    async def say(self, line):
        await self.write("chat", line)
        await self.press(Qt.Key.Key_Return)

    async def tab_to(self, name):
        await self.find(name)
        for _ in range(150):
            if (focus := self.window.activeFocusItem()) and focus.objectName() == name:
                return
            await self.press(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab does not reach {name}")

    async def key(self, name):
        """What `click` does, by keyboard alone."""
        await self.tab_to(name)
        await self.press(Qt.Key.Key_Space)

    # Playing

    async def start_solo(self, game, use=None, level="easy", seats=4):
        use = use or self.click
        await use(f"{game}.play")
        await use(f"seats.{seats}")
        for seat in range(1, seats):
            await use(f"level.{seat}.{numbered(level)}")
        await use("go")
        await self.until(lambda: self.app.shell.screen == "table")

    async def turn(self, seconds=20):
        """The table, once it asks for something or the game is over."""

        def asking():
            table_model = self.table_model
            return (
                table_model
                and (table_model.choices or table_model.must_confirm or table_model.ending)
                and table_model
            )

        return await self.until(asking, seconds)

    async def play(self, perform, choose, use=None, until=lambda table_model: False):
        """Take the steps that `choose` picks, through a game's `perform`, to the final screen."""
        use = use or self.click
        while not (table_model := await self.turn()).ending and not until(table_model):
            before = self.frame
            step = (
                choose([choice.step for choice in table_model.choices])
                if table_model.choices
                else None
            )
            await perform(self, use, step)
            assert self.frame != before, f"{step} had no effect"
        return table_model
