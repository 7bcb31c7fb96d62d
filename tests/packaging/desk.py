"""A screen with a mouse, for an app in another process. It is read as a screen reader would."""

import os
import random
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from jeepney import DBusAddress, MessageType, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

X11_SOCKETS = "/tmp/.X11-unix"

_BUS = """<busconfig>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""
_ACCESSIBLE = "org.a11y.atspi.Accessible"
_VISIBLE = 1 << 30
_ROOT = "/org/a11y/atspi/accessible/root"

_BOARD = r"(territory|member|life|line|kind)\..+"
_MOVING_ON = "crest|ok|pass|discard|done"


@dataclass(frozen=True)
class Thing:
    name: str
    """Its `objectName`."""
    text: str
    address: tuple[str, str]


@contextmanager
def desk(folder):
    folder.mkdir()
    (folder / "bus.conf").write_text(_BUS.format(socket=folder / "bus"))
    with ExitStack() as stack:

        def start(*command, **options):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
            process = stack.enter_context(subprocess.Popen(command, **pipes, **options))
            stack.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
        display = f":{screen.stdout.readline().strip()}"
        start("openbox", env=os.environ | {"DISPLAY": display})
        bus = start("dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address")
        address = bus.stdout.readline().strip()
        yield Desk(display, address, stack.enter_context(open_dbus_connection(address)))


class Desk:
    def __init__(self, display, address, bus):
        self._display, self._bus = display, bus
        self.variables = [
            f"DISPLAY={display}",
            f"AT_SPI_BUS_ADDRESS={address}",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1",
            "QT_QUICK_BACKEND=software",  # OpenGL without a graphics card would starve the bots.
        ]

    # Looking

    def things(self):
        names = self._ask(message_bus.ListNames())[0]
        apps = [name for name in names if name[0] == ":" and name != self._bus.unique_name]
        return [thing for app in apps for thing in self._walk((app, _ROOT))]

    def _walk(self, address, parent=""):
        states = self._ask(new_method_call(_at(address), "GetState"))
        if parent and not (states and states[0][0] & _VISIBLE):
            return
        text, path = (self._ask(_property(address, name)) for name in ("Name", "AccessibleId"))
        if text and path:  # Otherwise it has gone meanwhile.
            (_, text), (_, path) = text[0], path[0]
            yield Thing(path.removeprefix(f"{parent}."), text, address)
            for child in (self._ask(new_method_call(_at(address), "GetChildren")) or [[]])[0]:
                yield from self._walk(child, path)

    def _ask(self, message):
        reply = self._bus.send_and_get_reply(message, timeout=120)
        return None if reply.header.message_type == MessageType.error else reply.body

    def until(self, what, wanted, seconds=120):
        deadline = time.monotonic() + seconds
        while not (found := next(filter(wanted, things := self.things()), None)):
            assert time.monotonic() < deadline, f"No {what} among {[t.text for t in things]}"
            time.sleep(0.3)
        return found

    def find(self, name):
        return self.until(name, lambda thing: thing.name == name)

    def read(self, pattern):
        return self.until(pattern, lambda thing: re.search(pattern, thing.text)).text

    def windows(self):
        return len(self._run("xdotool", "search", "--onlyvisible", "--name", "^Turncoat$").split())

    def snap(self, file):
        self._run("import", "-window", "root", file)

    # The mouse and the keyboard

    def click(self, *names):
        for name in names:
            self._click(self.find(name))

    def _click(self, thing):
        component = _at(thing.address, "org.a11y.atspi.Component")
        if extents := self._ask(new_method_call(component, "GetExtents", "u", (0,))):
            x, y, width, height = extents[0]
            if width and height:
                self.xdotool("mousemove", "--", x + width // 2, y + height // 2, "click", 1)

    def xdotool(self, *arguments):
        self._run("xdotool", *arguments)

    def _run(self, *command):
        environment = os.environ | {"DISPLAY": self._display}
        return subprocess.check_output(list(map(str, command)), env=environment, text=True)

    def play(self, rounds, *others, seconds=900):
        """Click at random, here and at the other desks, until so many rounds are over."""
        deadline, rng = time.monotonic() + seconds, random.Random(0)
        while (reached := _round(things := self.things())) <= rounds:
            texts = [thing.text for thing in things]
            assert time.monotonic() < deadline, f"Stuck in round {reached}: {texts}"
            self._click_around(things, rng)
            for other in others:
                other._click_around(other.things(), rng)
            time.sleep(0.3)

    def _click_around(self, things, rng):
        if hand := _named(things, r"hand\.\d+"):
            self._click(rng.choice(hand))
            things = self.things()  # A card's targets appear once it is picked.
        pieces = _named(things, r"card\..+") or _named(things, _BOARD)
        chosen = rng.choices(pieces, k=rng.randint(1, 3)) if pieces else []
        for thing in [*chosen, *_named(things, _MOVING_ON)]:
            self._click(thing)


def _round(things):
    texts = " ".join(thing.text for thing in things)
    return max(map(int, re.findall(r"Round (\d+) of", texts)), default=0)


def _named(things, pattern):
    return [thing for thing in things if re.fullmatch(pattern, thing.name)]


def _at(address, interface=_ACCESSIBLE):
    return DBusAddress(address[1], address[0], interface)


def _property(address, name):
    return Properties(_at(address)).get(name)
