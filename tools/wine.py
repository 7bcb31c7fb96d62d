"""Runs, tests and builds the Windows version of this working tree under Wine, on Debian 12.

Run it as root, in the project's environment. It needs uv, micromamba, and Debian's wine, wine64,
xvfb, binutils, iproute2 and nsis. It keeps the folder turncoat-wine in $TURNCOAT_CACHE, or else in
~/.cache. The working tree is the drive T:.

Wine and its screen run in namespaces of their own, with no network but loopback. They last for one
command, or from `start` to `stop`, and every process in them ends with them.
"""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select

import psutil

ROOT = Path(__file__).resolve().parents[1]
PACKAGING = ROOT / "packaging"
FOLDER = (
    Path(os.environ.get("TURNCOAT_CACHE") or Path.home() / ".cache").resolve() / "turncoat-wine"
)
PREFIX = FOLDER / "prefix"
C = PREFIX / "drive_c"
BUILD_PYTHON = C / "build" / "Scripts" / "python.exe"
DRIVE = PREFIX / "dosdevices" / "t:"
PID_FILE = FOLDER / "pid"
LOG = FOLDER / "wine.log"

TOOLS = ["uv", "micromamba", "wine64", "Xvfb", "ld", "objdump", "ip", "unshare", "nsenter"]
PYTHON = "3.11"
ICU = "78"
INSTALLED = r"C:\Program Files\Turncoat"

ENVIRONMENT = {
    "HOME": str(FOLDER),
    "PATH": f"/usr/lib/wine:{os.environ['PATH']}",
    "LANG": "C.UTF-8",
    "DISPLAY": ":1",
    "TURNCOAT_INTERFACE": "127.0.0.1",
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Each `stat` would ask the mount manager, which makes reading a file ten times slower.
    "WINEDLLOVERRIDES": "mountmgr.sys,winebus.sys,mscoree,mshtml,winemenubuilder.exe=d;mscms=n",
    "WINEPATH": r"C:\python\Library\bin",
    # Wine hands a program WINEQT_X as QT_X. It has no Direct3D here, nor scaling for each monitor.
    "WINEQT_QUICK_BACKEND": "software",
    "WINEQT_QPA_PLATFORM": "windows:dpiawareness=1",
}

# The first process of the namespaces. The screen has only an abstract socket, which stays in them.
# Wine's services keep the output of whoever starts them, so they are started here.
SESSION = """
ip link set lo up
Xvfb $DISPLAY -screen 0 1600x1000x24 -nolisten tcp -nolisten unix -nolock -noreset &
wineserver --persistent
wine64 wineboot --init
echo ready >&$1
wait
"""

REGISTRY = r"""REGEDIT4

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_CURRENT_USER\Software\Wine\WineDbg]
"ShowCrashDialog"=dword:0

[HKEY_CURRENT_USER\Control Panel\Desktop]
"DpiScalingVer"=dword:1000
"""


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


@contextmanager
def timed(step: str) -> Iterator[None]:
    began = time.monotonic()
    yield
    print(f"{step}: {time.monotonic() - began:.0f} s", flush=True)


# The namespaces


def running() -> psutil.Process | None:
    """The first process of the namespaces, if they exist."""
    with suppress(FileNotFoundError, psutil.NoSuchProcess):
        process = psutil.Process(int(PID_FILE.read_text("ascii")))
        if SESSION in process.cmdline():
            return process
    return None


def start() -> None:
    """Start Wine and its screen, and leave them running."""
    if running():
        if DRIVE.resolve() != ROOT:
            sys.exit(f"Wine is running for the tree {DRIVE.resolve()}. Run the command `stop`.")
        return
    PREFIX.mkdir(parents=True, exist_ok=True)
    reading, writing = os.pipe()
    unshare = ["unshare", "--net", "--pid", "--ipc", "--mount-proc", "--kill-child"]
    with LOG.open("wb") as log:
        parent = subprocess.Popen(
            [*unshare, "bash", "-ec", SESSION, "wine", str(writing)],
            env=ENVIRONMENT,
            cwd=FOLDER,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[writing],
            start_new_session=True,
        )
    os.close(writing)
    try:
        with os.fdopen(reading) as answer:
            if not answer.readline():
                sys.exit(f"Wine has not started:\n{LOG.read_text('utf-8')}")
        PID_FILE.write_text(str(psutil.Process(parent.pid).children()[0].pid), "ascii")
    except BaseException:
        parent.kill()
        raise
    DRIVE.unlink(missing_ok=True)
    DRIVE.symlink_to(ROOT)


def stop() -> None:
    """End Wine, its screen, and all else that runs there."""
    if first := running():
        # Asked to end, Wine saves its registry.
        subprocess.run(inside("wineserver", "--kill", cwd=FOLDER), env=ENVIRONMENT)
        first.kill()
        PID_FILE.unlink()


@contextmanager
def session() -> Iterator[None]:
    was_running = running()
    start()
    try:
        yield
    finally:
        if not was_running:
            stop()


def inside(*command: object, cwd: Path) -> list[str]:
    enter = ["nsenter", f"--target={PID_FILE.read_text('ascii')}", "--net", "--pid", "--ipc"]
    return [*enter, "--mount", f"--wdns={cwd}", *map(str, command)]


def linux(*command: object) -> None:
    """Run a Linux program on Wine's screen and network: xdotool, a guest or a browser."""
    with session():
        subprocess.run(inside(*command, cwd=Path.cwd()), env=ENVIRONMENT, check=True)


def windows(*command: object, cwd: Path = ROOT) -> None:
    """Run a Windows program."""
    # Under Wine, Python cannot start with a file for a standard stream, so it is given pipes.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with session():
        program = subprocess.Popen(inside("wine64", *command, cwd=cwd), env=ENVIRONMENT, **pipes)
        program.stdin.close()
        # Not up to the pipe's end, since Wine's desktop may inherit it and outlast the program.
        while (readable := select([program.stdout], [], [], 0.2)[0]) or program.poll() is None:
            if readable:
                if not (data := os.read(program.stdout.fileno(), 65536)):
                    break
                sys.stdout.buffer.write(data)
                sys.stdout.buffer.flush()
        if status := program.wait():
            sys.exit(status)


def python(*arguments: object) -> None:
    """Run Windows' Python, in which the working tree and pytest are installed."""
    windows(r"C:\python\python.exe", *arguments)


# Setting up


def setup() -> None:
    """Make what is not there yet, and bring the dependencies up to date."""
    with timed("set-up"):
        if not BUILD_PYTHON.exists():
            with ThreadPoolExecutor() as pool:
                fetching = pool.submit(fetch_python)
                with session():
                    fetching.result()
                    install_python()
                    add_missing_libraries()
                    (C / "settings.reg").write_text(REGISTRY, "ascii")
                    windows("regedit", "/S", r"C:\settings.reg")
                    python("-m", "venv", "--without-pip", r"C:\build")
        # Without the group `fitting`: numpy crashes, because Wine 8 lacks `crealf`.
        packages = fill("python", "--editable", ".", "--group", "dev")
        (path_file,) = packages.glob("*turncoat.pth")
        path_file.write_text("T:\\src\n", "ascii")


def fetch_python() -> None:
    run(
        *("micromamba", "create", "--quiet", "--yes", "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge"),
        *("--root-prefix", FOLDER / "conda", "--prefix", FOLDER / "python"),
        *(f"python={PYTHON}", f"icu={ICU}"),
    )


def install_python() -> None:
    shutil.rmtree(C / "python", ignore_errors=True)
    home = (FOLDER / "python").rename(C / "python")
    shutil.rmtree(FOLDER / "conda")
    shutil.rmtree(home / "lib")  # Laid out for Linux, and to Wine it would hide `Lib`.
    (home / "LICENSE_PYTHON.txt").rename(home / "LICENSE.txt")  # Where the build looks for it.


def add_missing_libraries() -> None:
    """Qt and cryptography link three libraries of Windows 10 that Wine 8 lacks, or has in part."""
    system = C / "windows" / "system32"
    for part in "uc", "dt":
        shutil.move(C / f"python/Library/bin/icu{part}{ICU}.dll", system / f"icu{part}{ICU}.dll")
    # Windows' own ICU has no version in its names. Qt uses its converters.
    exports = subprocess.check_output(["objdump", "-p", system / f"icuuc{ICU}.dll"], text=True)
    converters = set(re.findall(rf"\b(ucnv_\w+)_{ICU}$", exports, re.IGNORECASE | re.MULTILINE))
    colour_profiles = [
        *("OpenColorProfileW", "CloseColorProfile"),
        *("GetColorProfileFromHandle", "WcsCreateIccProfile"),
    ]
    forwards = {
        "icuuc": {name: f"icuuc{ICU}.{name}_{ICU}" for name in converters},
        "bcryptprimitives": {"ProcessPrng": "advapi32.SystemFunction036"},
        # Any function that takes no notice of its arguments and returns 0 says "there is none".
        "mscms": dict.fromkeys(colour_profiles, "kernel32.IsDebuggerPresent"),
    }
    for library, targets in forwards.items():
        definition = FOLDER / f"{library}.def"
        lines = [f"{name} = {target}\n" for name, target in targets.items()]
        definition.write_text("".join(["EXPORTS\n", *lines]), "ascii")
        run("ld", "-mi386pep", "--dll", "--entry=0", "-o", system / f"{library}.dll", definition)
        definition.unlink()


def fill(environment: str, *requirements: str) -> Path:
    """Install from outside, which takes seconds where pip under Wine takes minutes."""
    packages = C / environment / "Lib" / "site-packages"
    run(
        *("uv", "pip", "install", "--quiet", "--python", sys.executable, "--target", packages),
        *("--python-platform", "windows", "--python-version", PYTHON),
        *("--constraints", "requirements.lock", *requirements),
    )
    return packages


# The commands


def check() -> None:
    """Set up, and run the self-test and the server's and client's tests."""
    with session():
        setup()
        with timed("self-test"):
            python("-m", "turncoat", "self-test")
        with timed("tests"):
            python("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/server", "tests/client")


def build() -> None:
    """Set up, and build the installer into dist/."""
    with session():
        setup()
        requirements = ["--requirements", "packaging/requirements.txt"]
        fill("build", "--reinstall-package=turncoat", ".", *requirements)
        with timed("freezing"):
            windows(r"C:\build\Scripts\python.exe", "-m", "builder", "--only=freeze", cwd=PACKAGING)
    with timed("NSIS"):
        run(sys.executable, "-m", "builder", "--only=wrap", "--system=win32", cwd=PACKAGING)


def install() -> None:
    """Run the newest installer in dist/ silently, and then the installed self-test."""
    installers = sorted(ROOT.glob("dist/*-setup.exe"), key=os.path.getmtime)
    if not installers:
        sys.exit("There is no installer in dist/. Run the command `build`.")
    with timed("installing"):
        windows(installers[-1], "/S")
    with timed("self-test"):
        windows(rf"{INSTALLED}\turncoat.com", "self-test")


def app(*arguments: str) -> None:
    """Run the installed app until its window is closed."""
    windows(rf"{INSTALLED}\Turncoat.exe", *arguments)


def clean() -> None:
    """Stop, and delete Wine's folder."""
    stop()
    shutil.rmtree(FOLDER, ignore_errors=True)


def main() -> None:
    commands = {
        command.__name__: command
        for command in (
            setup,
            check,
            build,
            install,
            app,
            python,
            windows,
            linux,
            start,
            stop,
            clean,
        )
    }
    listed = "\n".join(f"  {name:<9}{what.__doc__}" for name, what in commands.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"commands:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands, metavar="COMMAND")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="ARGUMENT")
    options = parser.parse_args()
    command = commands[options.command]
    if options.arguments and command not in (app, python, windows, linux):
        parser.error(f"{options.command} takes no arguments")
    if missing := [tool for tool in TOOLS if not shutil.which(tool, path=ENVIRONMENT["PATH"])]:
        sys.exit(f"These programs are missing: {', '.join(missing)}. See --help.")
    if command in (install, app, python, windows) and not BUILD_PYTHON.exists():
        sys.exit("Run the command `setup` first.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that the namespaces are ended.
    try:
        command(*options.arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)


if __name__ == "__main__":
    main()
