"""Computers on a private network, made of Linux network namespaces joined by a bridge.

    with lan(3) as (ada, ben, cy):
        host = ada.start(sys.executable, "-m", "turncoat", "serve", stdout=subprocess.PIPE)

The bridge has a namespace of its own, so nothing touches this machine's real interfaces. The
namespaces have no names, and vanish with their processes. Where they cannot be made, `lan` raises
`SkipTest`, which pytest reports as a skip with its reason.
"""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest import SkipTest

ROOT = Path(__file__).resolve().parents[1]


class Namespace:
    def __init__(self, stack, within=None):
        self._stack = stack
        self._as_user = os.geteuid() != 0
        unshare = ["unshare", "--net"]
        if within:
            unshare = within.command(*unshare)
        elif self._as_user:
            unshare += ["--user", "--map-root-user"]
        # It lasts until its input closes, so it cannot outlive this process.
        self._holder = stack.enter_context(
            subprocess.Popen(
                [*unshare, "sh", "-c", "echo; exec cat"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        )
        if not self._holder.stdout.readline():
            raise SkipTest(f"No network namespace can be made: {self._holder.stderr.read()}")
        self.pid = self._holder.pid

    def command(self, *arguments):
        """The command line that runs these arguments in here."""
        user = ["--user", "--preserve-credentials"] if self._as_user else []
        return ["nsenter", f"--target={self.pid}", "--net", *user, *map(str, arguments)]

    def ip(self, *commands):
        """Run lines of the `ip` tool, such as "link set lo up"."""
        subprocess.run(
            self.command("ip", "-batch", "-"),
            input="\n".join(commands),
            check=True,
            capture_output=True,
            text=True,
        )

    def start(self, *arguments, env=None, **options):
        """A `Popen` in here, which is killed when the network goes. `env` adds to the usual one."""
        usual = {name: value for name, value in os.environ.items() if name != "TURNCOAT_INTERFACE"}
        process = subprocess.Popen(
            self.command(*arguments), env=usual | (env or {}), **{"cwd": ROOT, **options}
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


class Computer(Namespace):
    """Has loopback, and `eth0` on the bridge."""

    def __init__(self, stack, switch, number):
        super().__init__(stack, within=switch)
        self.address = f"10.77.0.{number}"
        self._switch = switch
        self._socket = f"port{number}"
        switch.ip(
            f"link add {self._socket} type veth peer name eth0 netns {self.pid}",
            f"link set {self._socket} master bridge0 up",
        )
        self.ip("link set lo up")

    def bring_up(self):
        self.ip(f"address add {self.address}/24 dev eth0", "link set eth0 up")

    def unplug(self):
        """Packets vanish from here on, and the computer is not told."""
        self._switch.ip(f"link set {self._socket} nomaster")

    def plug_in(self):
        self._switch.ip(f"link set {self._socket} master bridge0")


@contextmanager
def lan(count, *, up=True):
    """So many `Computer`s. Unless `up`, each has no network until its `bring_up` is called."""
    if sys.platform != "linux":
        raise SkipTest("Only Linux has network namespaces.")
    if missing := [tool for tool in ("ip", "nsenter", "unshare") if not shutil.which(tool)]:
        raise SkipTest(f"Network namespaces need these tools: {', '.join(missing)}.")
    with ExitStack() as stack:
        switch = Namespace(stack)
        try:
            switch.ip("link add bridge0 type bridge mcast_snooping 0", "link set bridge0 up")
            computers = [Computer(stack, switch, number + 1) for number in range(count)]
        except subprocess.CalledProcessError as error:
            raise SkipTest(f"No bridge between namespaces can be made: {error.stderr}") from None
        if up:
            for computer in computers:
                computer.bring_up()
        yield computers
