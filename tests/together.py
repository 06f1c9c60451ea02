"""Two or more Playshelfs that play any activity together, in this process or each in its own.

    with computers(tmp_path) as (ann, bob):                # Drivers; `apart=True` gives real processes
        for each in (ann, bob):
            each.run("pairs")
        sit_together(ann, bob)                             # Together, Invite, Join, Come in, Play
        until(lambda: ..., ann, bob)                       # lets time pass on all of them

A real process is driven as a Driver is. Since its activity cannot be fetched, `ask(computer, function, *arguments)`
calls `function(driver, *arguments)` where the driver is; the function must be importable. `Tap` stands between a guest
and the inviter, to record what passes and to cut the line.
"""

import importlib
import os
import pickle
import socket
import subprocess
import sys
import threading
import time
import traceback
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from unittest import mock

import stored

NAMES = ("Ann", "Bob", "Cy", "Di")
_PATIENCE = 40


@contextmanager
def computers(folder, *plugins, count=2, apart=False, namespaces=(), **options):
    """Each has its own home and child, and may use the network. With `apart`, plugins are names of modules.

    They talk over loopback, unless each is put `apart` in one of `namespaces`.
    """
    with ExitStack() as running:
        made = []
        for name in NAMES[:count]:
            home = Path(folder) / name
            home.mkdir(exist_ok=True)
            (Path(folder) / "cache").mkdir(exist_ok=True)
            if not (home / "cache").exists():
                (home / "cache").symlink_to(Path(folder) / "cache")
            if namespaces:
                options["namespace"] = namespaces[len(made)]
            made.append(running.enter_context((Process if apart else _driver)(*plugins, home=home, **options)))
            ask(made[-1], _set_up, name, "🦊🐻🐰🐼"[len(made) - 1])
        yield made


def _driver(*plugins, **options):
    from playshelf.testing import Driver

    return Driver(*(importlib.import_module(each) if isinstance(each, str) else each for each in plugins), **options)


def _set_up(driver, name, picture):
    household = stored.household(driver)
    household.settings["network"] = True
    household.children.change(stored.playing(driver), name, picture)


def ask(computer, function, *arguments):
    return computer.ask(function, *arguments) if isinstance(computer, Process) else function(computer, *arguments)


def until(happened, *everyone, step=0.1):
    """Sockets keep real time, so this is the one place where a test waits."""
    deadline = time.monotonic() + _PATIENCE
    while not (result := happened()):
        assert time.monotonic() < deadline, f"It never happened. On the screens: {[each.texts for each in everyone]}"
        time.sleep(0.002)
        for each in everyone:
            each.advance(step)
    return result


def invite(computer):
    """Returns the address and the captions of the code's pictures."""
    computer.click("Together")
    computer.click("Invite")
    return ask(computer, invitation)


def invitation(driver):
    from playshelf.shell.together.keypads import PICTURE_NAMES

    lobby = driver.dialog
    return lobby.address, [PICTURE_NAMES[picture] for picture in lobby.strip.code]


def join(computer, address, code):
    assert address.startswith("127.0.0.1:") or computer.namespace
    computer.click("Together")
    computer.click("Join")
    computer.type(address)
    computer.click("Next")
    for picture in code:
        computer.click(picture)


def is_active(driver):
    return driver.activity.host.network.active


def sit_together(inviter, *guests, robots=(), tap=None):
    """From the Together button until everyone is seated. The first guest goes through `tap`."""
    address, code = invite(inviter)
    if tap:
        tap.overhear(guests[0])
    for guest in guests:
        join(guest, tap.lead_to(address) if tap and guest is guests[0] else address, code)
        until(lambda: "Come in" in inviter.captions, inviter, guest)
        inviter.click("Come in")
    for robot in robots:
        inviter.click("Add a robot")
        inviter.click(robot)
    inviter.click("Play")
    until(lambda: all(ask(guest, is_active) for guest in guests), inviter, *guests)
    return address


class Tap:
    """Use it in a `with` block. `to_guest` and `to_inviter` are every byte on the line, as a listener gets them."""

    def __init__(self):
        self.to_guest, self.blocked, self.calls, self._lines = bytearray(), False, 0, []
        self.to_inviter, self._guest = bytearray(), None
        self._door = socket.create_server(("127.0.0.1", 0))

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._lines.append(self._door)
        self.cut()
        if self._guest:
            ask(self._guest, _stop_overhearing)

    def overhear(self, guest):
        self._guest = guest
        ask(guest, _start_overhearing)

    @property
    def heard(self):
        """All that the guest has been told, once it has decrypted it."""
        return ask(self._guest, _overheard)

    def lead_to(self, address):
        threading.Thread(target=self._accept, args=[int(address.partition(":")[2])], daemon=True).start()
        return f"127.0.0.1:{self._door.getsockname()[1]}"

    def cut(self):
        """The guest can call again at once, unless `blocked` is set."""
        lines, self._lines = self._lines, []
        for line in lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)
            line.close()

    def _accept(self, port):
        with suppress(OSError):
            while True:
                guest = self._door.accept()[0]
                if self.blocked:
                    guest.close()
                    continue
                self._lines.append(guest)
                self._lines.append(inviter := socket.create_connection(("127.0.0.1", port)))
                self.calls += 1
                for way in ((guest, inviter, self.to_inviter), (inviter, guest, self.to_guest)):
                    way[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass_on, args=way, daemon=True).start()

    def _pass_on(self, source, target, record):
        with suppress(OSError):
            while data := source.recv(65536):
                record += data
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


def _start_overhearing(driver):
    from playshelf.turns.network.guest import Guest

    driver.overhearing = mock.patch.object(Guest, "heard", autospec=True, side_effect=Guest.heard)
    driver.overheard = driver.overhearing.start()


def _overheard(driver):
    return [call.args[2] for call in driver.overheard.call_args_list]


def _stop_overhearing(driver):
    driver.overhearing.stop()


class Process:
    """A Driver in a process of its own."""

    def __init__(self, *plugins, namespace=None, **options):
        self.namespace = namespace
        path = os.pathsep.join(filter(None, sys.path))
        self._process = subprocess.Popen(
            [*(namespace.enter if namespace else ()), sys.executable, "-c", "import together; together._serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": path, "PLAYSHELF_LISTEN": "" if namespace else "127.0.0.1:0"},
        )
        self._send((plugins, options))

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        try:
            self._process.communicate(timeout=_PATIENCE)
        finally:
            self._process.kill()

    def _send(self, request):
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()

    def ask(self, function, *arguments):
        self._send((function, arguments))
        fault, result = pickle.load(self._process.stdout)
        assert not fault, fault
        return result

    def __getattr__(self, name):
        if name in ("captions", "texts", "sounds", "spoken"):
            return self.ask(getattr, name)
        return lambda *arguments, **options: self.ask(_call, name, arguments, options)


def _call(driver, name, arguments, options):
    getattr(driver, name)(*arguments, **options)


def _serve():
    requests, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    plugins, options = pickle.load(requests)
    with _driver(*plugins, **options) as driver, suppress(EOFError):
        while True:
            function, arguments = pickle.load(requests)
            try:
                answer = pickle.dumps((None, function(driver, *arguments)))
            except Exception:
                answer = pickle.dumps((traceback.format_exc(), None))
            answers.write(answer)
            answers.flush()
