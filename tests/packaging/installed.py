"""Installs what packaging/build.py has built on clean Debian 12 systems, and uses it there.

    python -m tests.packaging.installed [--checkout DIR] [--released DEB] [PART ...]

Run it as root, with the dependency group `packages`. It needs these Debian packages: appstream
dbus-daemon debootstrap desktop-file-utils imagemagick iproute2 lintian openbox xdotool xvfb. The
apps run in network namespaces. Screenshots are left in the checkout's build/screenshots/.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.namespaces import ROOT, lan
from tests.packaging.desk import X11_SOCKETS, desk
from tests.packaging.machine import HOME, finish, machine
from turncoat.presentation.catalog import PRESENTERS
from turncoat.presentation.i18n import ENGLISH

MOST_DOWNLOAD, MOST_INSTALLED = 60e6, 200e6
ROUNDS = 3
DATA = f"{HOME}/.local/share/Turncoat"
_HOME_OR_ASKED = "keys", "answer.0"


class Trial:
    def __init__(self, checkout, scratch, cache, released):
        self.checkout, self.scratch, self.cache, self.released = checkout, scratch, cache, released
        (self.deb,) = (checkout / "dist").glob("*.deb")
        (self.archive,) = (checkout / "dist").glob("*.tar.xz")
        self.shots = checkout / "build" / "screenshots"
        self.shared = scratch / "shared"
        for folder in self.shots, self.shared, cache, Path(X11_SOCKETS):
            folder.mkdir(parents=True, exist_ok=True)
        scratch.chmod(0o755)

    def machine(self, name):
        return machine(self.scratch / name, self.cache, [self.shared, X11_SOCKETS])


def passed(what):
    print(f"{time.strftime('%X')}  ok  {what}", flush=True)


def lint(trial):
    tree = trial.scratch / "contents"
    finish(["dpkg-deb", "--extract", trial.deb, tree])
    size = int(finish(["du", "--summarize", "--block-size=1", tree]).split()[0])
    downloads = [file.stat().st_size for file in (trial.deb, trial.archive)]
    assert max(downloads) <= MOST_DOWNLOAD, downloads
    assert size <= MOST_INSTALLED, size
    passed(
        ".deb {:.1f} MB, archive {:.1f} MB, ".format(*(n / 1e6 for n in downloads))
        + f"installed {size / 1e6:.0f} MB"
    )

    share = tree / "usr" / "share"
    assert not finish(["desktop-file-validate", *share.glob("applications/*")])
    remarks = finish(["appstreamcli", "validate-tree", "--no-net", "--no-color", tree])
    passed(f"desktop-file-validate, and appstreamcli: {remarks.splitlines()[-1]}")
    finish(["lintian", "--allow-root", "--fail-on=error,warning", trial.deb])
    passed("lintian")


def wheel(trial):
    """The wheel and a git URL, each with plain pip, into environments outside the checkout."""
    pip = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
    wheels = trial.scratch / "wheels"
    sources = {"the wheel": None, "a git URL": f"git+{trial.checkout.as_uri()}"}
    for number, (name, source) in enumerate(sources.items()):
        environment = trial.scratch / f"pip{number}"
        finish([sys.executable, "-m", "venv", environment])
        python = environment / "bin" / "python"
        if not source:
            finish([python, *pip, "wheel", "--no-deps", "--wheel-dir", wheels, trial.checkout])
        finish([python, *pip, "install", "--no-compile", source or next(wheels.glob("*.whl"))])
        finish([environment / "bin" / "turncoat", "self-test", "--offscreen"], cwd=environment)
        passed(f"pip install of {name}, and its self-test")


def bare(trial):
    """A server needs none of Qt's libraries, and the app names those that it does need."""
    with (
        lan(1) as (computer,),
        trial.machine("bare") as debian,
        desk(trial.shared / "bare") as seat,
    ):
        finish(["tar", "-xf", trial.archive, "-C", debian.path("/opt")])
        (folder,) = debian.path("/opt").iterdir()
        portable = [f"/opt/{folder.name}/turncoat"]
        assert not debian.has("python*")
        _serve(debian, computer, portable)
        passed("the portable archive serves, with no Python and none of Qt's libraries")

        debian.apt("install", "python3")
        install = [sys.base_prefix + "/bin/python3", "-m", "pip", "install", "--no-compile"]
        finish(
            [
                *install,
                "--python-version=3.11",
                "--only-binary=:all:",
                "--target",
                debian.path("/opt/pip"),
                trial.checkout,
            ]
        )
        from_pip = ["PYTHONPATH=/opt/pip", "python3", "-m", "turncoat"]
        _serve(debian, computer, from_pip)
        passed("so does what pip installs, with Debian's Python")

        advice = set()
        for program in portable, from_pip:
            assert "no display" in finish(debian.as_user(computer, *program), status=1)
            said = finish(debian.as_user(computer, *seat.variables, *program), status=1)
            assert re.fullmatch(r"Turncoat needs the system library lib\S+, .*\n", said), said
            advice.add(said.partition("sudo apt install ")[2])
        (packages,) = advice
        debian.apt("install", *packages.split())
        for program in portable, from_pip:
            said = finish(debian.as_user(computer, seat.variables[0], *program, "self-test"))
            assert "on xcb" in said, said
        for plugin in debian.path("/opt/pip/PySide6/Qt/plugins/platforms").glob("libqwayland.so"):
            assert "not found" not in debian.administer(
                "ldd", f"/{plugin.relative_to(debian.root)}"
            )
        passed("both name the missing libraries, and with those pass the self-test on a display")


def _serve(debian, computer, program):
    command = debian.as_user(computer, *program, "serve", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout.readline().startswith("listening on ")
        finally:
            _end(debian, "turncoat", "python3.11")
    assert server.returncode == 0
    finish(debian.as_user(computer, *program, "arena", "--help"))


def _end(debian, *programs):
    for program in programs:
        for pid in debian.processes(program):
            debian.administer("sh", "-c", f"kill {pid} || true")


def deb(trial):
    with ExitStack() as stack:
        here, there = stack.enter_context(lan(2))
        debian = stack.enter_context(trial.machine("desktop"))
        ours, theirs = (stack.enter_context(desk(trial.shared / name)) for name in "ab")
        for name, seat in ("last-host", ours), ("last-guest", theirs):
            stack.callback(seat.snap, trial.shots / f"{name}.png")
        finish(["cp", trial.deb, trial.shared / "old.deb"])
        debian.apt("install", trial.shared / "old.deb")
        assert "on xcb" in finish(debian.as_user(here, ours.variables[0], "turncoat", "self-test"))
        assert not debian.path(DATA).exists()
        passed("the .deb installs with its dependencies alone, and passes the self-test")

        debian.apt("install", "libglib2.0-bin", "desktop-file-utils", "shared-mime-info")
        assert not debian.has("python*")
        with _from_menu(debian, here, ours):
            for game in PRESENTERS:
                _play(ours, game)
                ours.snap(trial.shots / f"{game}.png")
                assert len(debian.processes("turncoat")) > 1, "No worker is running."
                assert ours.windows() == 1
                ours.click("back")
                passed(f"from the menu entry, with no Python: {ROUNDS} rounds of {game} at level 9")
            _host_and_join(trial, debian, (here, ours), (there, theirs))
            _open_a_record(debian, here, ours)
        _until(lambda: not debian.processes("turncoat"), "The app or a worker has stayed.")
        log = debian.path(f"{DATA}/turncoat.log")
        assert not log.exists(), log.read_text()
        _upgrade_and_remove(trial, debian, here, ours)


@contextmanager
def _from_menu(debian, computer, seat, *variables):
    entry = "/usr/share/applications/turncoat.desktop"
    command = debian.as_user(computer, *seat.variables, *variables, "gio", "launch", entry)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    seat.find("settings")
    yield
    seat.xdotool("key", "ctrl+q")
    _until(lambda: not seat.things(), "The app did not quit.")


def _play(seat, game):
    seat.click(f"{game}.play")
    seat.find("go")
    levels = [thing.name for thing in seat.things() if thing.name.endswith(".level9")]
    assert levels
    seat.click(*levels, "go")
    seat.read("Level 9 bot")
    seat.play(ROUNDS)


def _host_and_join(trial, debian, host, guest):
    (here, ours), (there, theirs) = host, guest
    game, other_home = next(iter(PRESENTERS)), f"TURNCOAT_HOME={HOME}/guest"
    ours.click(f"{game}.host", "go")
    ours.find("start")
    with _from_menu(debian, there, theirs, other_home):
        theirs.find("join.0")
        theirs.snap(trial.shots / "found.png")
        theirs.click("join.0")
        ours.read("2 takes a seat")
        ours.click("start")
        for seat in ours, theirs:
            seat.read(r"Set-up|Round 1")
        ours.snap(trial.shots / "hosting.png")
        passed("it hosts, and a copy on another computer finds the game and joins it")

        theirs.click("back")
        theirs.find("settings")
        link = f"turncoat://{here.address}"
        finish(debian.as_user(there, *theirs.variables, other_home, "gio", "open", link))
        theirs.click("question.name")
        theirs.xdotool("type", "Ben")
        theirs.xdotool("key", "Return")
        theirs.find("chat")
        passed("a turncoat:// link leads to the table")


def _open_a_record(debian, computer, seat):
    manual = (ROOT / "docs" / "records.md").read_text()
    debian.path(f"{HOME}/a game.turncoat").write_text(manual.split("```")[1].removeprefix("json"))
    finish(debian.as_user(computer, *seat.variables, "gio", "open", "a game.turncoat"))
    seat.find("scrubber")
    passed("a .turncoat file opens as a replay")


def _upgrade_and_remove(trial, debian, computer, seat):
    def kept():
        files = (file for file in debian.path(DATA).rglob("*") if file.is_file())
        return {file: file.read_bytes() for file in files}

    before, tree = kept(), trial.scratch / "newer"
    assert debian.path(f"{DATA}/settings.json") in before
    finish(["dpkg-deb", "--raw-extract", trial.deb, tree])
    control = tree / "DEBIAN" / "control"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>.1", control.read_text()))
    finish(["dpkg-deb", "-Znone", "--build", tree, trial.shared / "new.deb"])
    assert "1 upgraded" in debian.apt("install", trial.shared / "new.deb")
    assert kept() == before
    with _from_menu(debian, computer, seat):
        seat.click("allGames", "continue.1")
        seat.read(r"Round \d+ of")
        seat.find("undo")
    _until(lambda: not debian.processes("turncoat"), "The app or a worker has stayed.")
    passed("after an upgrade, a saved game goes on")

    before = kept()
    debian.apt("purge", "turncoat")
    assert not list(debian.path("/usr").rglob("*turncoat*"))
    assert kept() == before
    passed(f"removing leaves nothing in /usr, and keeps the user's {len(before)} files")


def upgrade(trial):
    """Games begun with the last release go on. The host's guest is upgraded with it."""
    with ExitStack() as stack:
        here, there = stack.enter_context(lan(2))
        debian = stack.enter_context(trial.machine("upgraded"))
        ours, theirs = (stack.enter_context(desk(trial.shared / name)) for name in "cd")
        for name, seat in ("upgrade-host", ours), ("upgrade-guest", theirs):
            stack.callback(seat.snap, trial.shots / f"{name}.png")
        guest = debian, there, theirs, f"TURNCOAT_HOME={HOME}/guest"
        finish(["cp", trial.released, trial.shared / "released.deb"])
        debian.apt("install", trial.shared / "released.deb", "libglib2.0-bin")
        with _from_menu(debian, here, ours), _from_menu(*guest):
            _begin_games(ours, theirs)
        _until(lambda: not debian.processes("turncoat"), "The app or a worker has stayed.")

        finish(["cp", trial.deb, trial.shared / "upgrade.deb"])
        assert "1 upgraded" in debian.apt("install", trial.shared / "upgrade.deb")
        with _from_menu(debian, here, ours), _from_menu(*guest):
            for guests in (), (theirs,):
                for game in PRESENTERS:
                    _continue_oldest(game, ours, *guests)
                    ours.snap(trial.shots / f"upgraded-{game}-{len(guests)}.png")
                    _leave(*guests, ours)
                    passed(f"{'hosted' if guests else 'solo'} {game} goes on after the upgrade")
        for home in DATA, f"{HOME}/guest":
            log = debian.path(f"{home}/turncoat.log")
            assert not log.exists(), log.read_text()


def _begin_games(ours, theirs):
    for game in PRESENTERS:
        ours.click(f"{game}.play", "go")
        ours.play(1)
        _leave(ours)
    for game in PRESENTERS:
        ours.click(f"{game}.host", "go")
        ours.find("start")
        theirs.click("join.0")
        ours.read("2 takes a seat")
        ours.click("start")
        if 2 in PRESENTERS[game].game.player_counts:
            ours.click("answer.0")  # Without bots.
        ours.play(1, theirs)
        _leave(theirs, ours)
    passed("the released .deb has played a round of each game, solo and hosted")


def _continue_oldest(game, ours, *guests):
    title = PRESENTERS[game].about(ENGLISH).short_title
    for seat in ours, *guests:
        seat.click("allGames")
        seat.find("continue.0")
        buttons = [thing for thing in seat.things() if thing.name.startswith("continue.")]
        seat.click(max(button.name for button in buttons if title in button.text))
        seat.until("round 2", lambda thing: thing.name == "round" and "Round 2 of" in thing.text)
    ours.play(2, *guests)


def _leave(*seats):
    for seat in seats:
        seat.click("back")
        if seat.until("the home screen", lambda thing: thing.name in _HOME_OR_ASKED).name != "keys":
            seat.click("answer.0")
            seat.find("keys")


def _until(condition, otherwise):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, otherwise
        time.sleep(0.5)


PARTS = {part.__name__: part for part in (lint, deb, upgrade, bare, wheel)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="where the build was run")
    parser.add_argument("--cache", type=Path, help="keeps the Debian root and apt's downloads")
    parser.add_argument("--released", type=Path, help="the last release's .deb, for `upgrade`")
    options = parser.parse_args()
    parts = options.parts or [name for name in PARTS if name != "upgrade" or options.released]
    if "upgrade" in parts and not options.released:
        parser.error("`upgrade` needs --released")
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    checkout = options.checkout.resolve()
    cache = (options.cache or checkout / "build" / "debian").resolve()
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="turncoat-") as scratch:
        trial = Trial(checkout, Path(scratch), cache, options.released)
        for name in parts:
            PARTS[name](trial)


if __name__ == "__main__":
    main()
