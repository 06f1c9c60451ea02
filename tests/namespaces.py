"""Two computers on a network of their own: Linux network namespaces, joined by a cable and to nothing else."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

REQUIRED = "PLAYSHELF_TEST_NAMESPACES"
"""Set it, and a system that will not make them fails the test instead of skipping it."""
ADDRESSES = "10.77.0.1", "10.77.0.2"


@dataclass(frozen=True)
class Namespace:
    address: str
    enter: tuple[str, ...]
    """The words before a command that is to run in it."""


@contextmanager
def two_namespaces():
    """They have no names, and so are gone with their last process, even if the test is killed."""
    if missing := [tool for tool in ("unshare", "nsenter", "ip") if not shutil.which(tool)]:
        _do_without(f"network namespaces need Linux, with {' and '.join(missing)}")
    as_user = os.geteuid() != 0
    unshare = ["unshare", "--net", *(["--map-root-user"] if as_user else [])]
    tried = subprocess.run([*unshare, "ip", "link", "add", "type", "veth"], capture_output=True, text=True)
    if tried.returncode:
        _do_without(f"this system does not allow network namespaces: {tried.stderr.strip()}")
    with ExitStack() as holders:

        def hold(*command):
            holder = holders.enter_context(
                subprocess.Popen([*command, "sh", "-c", "echo; cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            )
            assert holder.stdout.readline()
            user = ("--user", "--preserve-credentials") if as_user else ()
            return str(holder.pid), ("nsenter", "--target", str(holder.pid), "--net", *user)

        _pid, first = hold(*unshare)
        pid, second = hold(*first, "unshare", "--net")
        _ip(first, f"link add cable type veth peer name cable netns {pid}")
        for enter, address in zip((first, second), ADDRESSES, strict=True):
            _ip(enter, f"address add {address}/24 dev cable", "link set cable up", "route add default dev cable")
        yield Namespace(ADDRESSES[0], first), Namespace(ADDRESSES[1], second)


def _ip(enter, *commands):
    subprocess.run([*enter, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def _do_without(reason):
    (pytest.fail if os.environ.get(REQUIRED) else pytest.skip)(reason)
