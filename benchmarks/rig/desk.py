"""A private computer for one benchmark: its own screen, pointer, keyboard, sound server and home folders."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image

from rig.figures import NotMeasured
from rig.program import Program
from rig.screen import HEIGHT, WIDTH, Pixels, Screen, as_seen

PLAYSHELF = Path(sys.executable).with_name("playshelf")
_PHOTOGRAPH = "import sys; from playshelf.testing import Driver\n"
_PHOTOGRAPH += "with Driver() as d: d.ask_who(); d.screenshot(sys.argv[1])"


@contextmanager
def open_desk(size: tuple[int, int] = (WIDTH, HEIGHT)) -> Iterator[Desk]:
    with tempfile.TemporaryDirectory(prefix="desk-") as folder, ExitStack() as stack:
        yield Desk(Path(folder), stack, size)


class Desk:
    def __init__(self, folder: Path, stack: ExitStack, size: tuple[int, int]) -> None:
        self.folder = folder
        (folder / "alsa.conf").touch()
        # Nothing else is inherited, so no program finds the real screen, speakers or session.
        self._env = {
            "PATH": f"{os.environ['PATH']}:/usr/games",
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/sound",
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "ALSOFT_DRIVERS": "pulse",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        }
        self._start_screen(stack, *size)
        self._start_sound(stack)
        self.screen = Screen(folder / "Xvfb_screen0")
        self._blank = self.screen.look()
        # One xdotool serves throughout, so that starting it is no part of any time.
        self._hand = stack.enter_context(Program(["xdotool", "-"], self._env, stdin=subprocess.PIPE, bufsize=0))

    def _start_screen(self, stack: ExitStack, width: int, height: int) -> None:
        options = f"-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -nocursor -noreset".split()
        server = Program(["Xvfb", *options, "-fbdir", self.folder], self._env, stdout=subprocess.PIPE)
        output = stack.enter_context(server).process.stdout
        if not output or not (number := output.readline().strip()):
            raise NotMeasured("Xvfb did not start")
        self._env["DISPLAY"] = f":{int(number)}"

    def _start_sound(self, stack: ExitStack) -> None:
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"]
        command += ["-L", "module-null-sink"]
        command += ["-L", f"module-native-protocol-unix socket={self.folder}/sound auth-anonymous=1"]
        server = stack.enter_context(Program(command, self._env))
        while not (self.folder / "sound").exists():
            if server.process.poll() is not None:
                raise NotMeasured("PulseAudio did not start")
            time.sleep(0.01)

    def new_home(self) -> Path:
        """It is both HOME, where Mesa keeps its shaders, and PLAYSHELF_HOME."""
        return Path(tempfile.mkdtemp(prefix="home-", dir=self.folder))

    def start(self, home: Path, *command: str | Path) -> Program:
        """On an empty screen, with the pointer in the corner."""
        self.send("mousemove 0 0")
        self.screen.until_like(self._blank, but=0)
        return Program(command, self._env_for(home), cwd=home)

    def output(self, home: Path, *command: str | Path, seconds: float = 120) -> str:
        env = self._env_for(home)
        done = subprocess.run(command, env=env, cwd=home, capture_output=True, text=True, timeout=seconds)
        if done.returncode:
            raise NotMeasured(f"{command[0]} failed: {done.stderr.strip()}")
        return done.stdout

    def send(self, line: str) -> float:
        """A line of xdotool commands. Returns the moment just before it was sent."""
        assert self._hand.process.stdin
        now = time.monotonic()
        self._hand.process.stdin.write(f"{line}\n".encode())
        return now

    def point_at(self, x: float, y: float) -> None:
        self.send(f"mousemove {round(x)} {round(y)}")

    def finished_menu(self, home: Path) -> Pixels:
        """The menu with every tile and picture, as the test driver draws it once all plugins have answered.

        With several children it is "Who is playing?".
        """
        self.output(home, sys.executable, "-c", _PHOTOGRAPH, home / "menu.png")
        with Image.open(home / "menu.png") as picture:
            return as_seen(picture)

    def ms_to_menu(self, home: Path, menu: Pixels, command: Path = PLAYSHELF) -> float:
        with self.start(home, command) as program:
            return (self.screen.until_like(menu) - program.started) * 1000

    def _env_for(self, home: Path) -> dict[str, str]:
        return self._env | {"HOME": str(home), "PLAYSHELF_HOME": str(home), "PYTHONPATH": str(home / "plugins")}
