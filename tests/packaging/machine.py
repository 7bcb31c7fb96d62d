"""A clean Debian computer: a debootstrap root with its own processes, mounts and user."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

USER = "ada"
HOME = f"/home/{USER}"
PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"

_BOOT = """
set -e
root=$1 cache=$2; shift 2
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"
mount --bind "$cache" "$root/var/cache/apt/archives"
for folder; do mkdir -p "$root$folder"; mount --bind "$folder" "$root$folder"; done
echo
cat
"""


def debootstrap(cache):
    """A minimal Debian 12, which is made once and then kept in the cache."""
    base = cache / "bookworm"
    if not (base / "etc" / "debian_version").exists() or (base / "debootstrap").exists():
        shutil.rmtree(base, ignore_errors=True)
        command = ["debootstrap", "--variant=minbase", "bookworm", base]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return base


@contextmanager
def machine(root, cache, shared):
    """`shared` folders have the same path inside. Whatever runs there ends with the machine."""
    subprocess.run(["cp", "-a", debootstrap(cache), root], check=True)
    (cache / "archives").mkdir(exist_ok=True)
    for name in "hosts", "resolv.conf":
        shutil.copyfile(Path("/etc", name), root / "etc" / name)
    unshare = ["unshare", "--mount", "--pid", "--fork", "--kill-child"]
    boot = ["sh", "-c", _BOOT, "boot", root, cache / "archives", *shared]
    with subprocess.Popen([*unshare, *boot], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as init:
        assert init.stdout.readline(), "The machine did not start."
        made = Machine(root, init.pid)
        made.administer("useradd", "--create-home", USER)
        made.apt("update")
        yield made


class Machine:
    def __init__(self, root, pid):
        self.root = root
        spaces = f"/proc/{pid}/ns"
        self._enter = ["nsenter", f"--mount={spaces}/mnt", f"--pid={spaces}/pid_for_children"]

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def has(self, program):
        return any(self.path("/usr/bin").glob(program))

    def administer(self, *command):
        """As root, with the network of the real computer, which only apt needs."""
        clean = ["env", "-i", PATH, "DEBIAN_FRONTEND=noninteractive"]
        return finish([*self._enter, "chroot", self.root, *clean, *command])

    def apt(self, *arguments):
        options = ["-qy", "--no-install-recommends", "-oDpkg::Options::=--force-unsafe-io"]
        return self.administer("apt-get", *options, *arguments)

    def as_user(self, computer, *command):
        """The command line that runs this as the user, on a `Computer` of `tests.namespaces`."""
        chroot = ["chroot", f"--userspec={USER}:{USER}", self.root]
        clean = ["env", "-i", f"--chdir={HOME}", PATH, f"HOME={HOME}", "LANG=C.UTF-8"]
        return computer.command(*self._enter, *chroot, *clean, *command)

    def processes(self, name):
        """The ids, as the machine knows them, of what runs a program of this name."""
        script = 'for p in /proc/[0-9]*; do echo "${p#/proc/} $(readlink $p/exe)"; done'
        lines = self.administer("sh", "-c", script).splitlines()
        return [line.split()[0] for line in lines if line.endswith(f"/{name}")]


def finish(command, status=0, **options):
    """Run a command to its end, and return all that it printed."""
    done = subprocess.run(
        [str(part) for part in command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
        **options,
    )
    assert done.returncode == status, f"{done.args} gave {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout
