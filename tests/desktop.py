"""A desktop of the test's own: an X server, the real command in a real window, a pointer, keys and the screen."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

PATIENCE = 60
"""Seconds. Only a failing test waits this long."""
GREEN = (0, 200, 0)
# A panel's clock would redraw the screen once a minute, and so bring out a window that was never shown.
_WESTON = "[shell]\npanel-position=none\nstartup-animation=none\nbackground-color=0xff00c800\n"


def rehearse(shelf, *captions):
    """Clicks these off screen, and gives for each what the screen looked like and where the click was."""
    steps = []
    for caption in captions:
        shelf.advance(1)
        place = shelf.pixel_of(caption)
        steps.append((caption, shelf.screenshot(), place))
        shelf.click(caption)
    return steps


class Desktop:
    """Use it in a `with` block. It has no window manager, so `open` puts the window at the screen's top left."""

    def __init__(self, size=(1280, 800), python=sys.executable):
        if not (shutil.which("Xvfb") and shutil.which("xdotool")):
            pytest.skip("a real window needs Xvfb and xdotool")
        self._exit, self._python = ExitStack(), python
        self.program = self.window = None
        screen = f"{size[0]}x{size[1]}x24"
        server = self.spawn(
            ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self._exit.close()

    def run(self, *words, **environment):
        """Runs a command to its end."""
        command, environment = [self._python, "-m", "playshelf", *map(str, words)], self.environment(**environment)
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)

    def open(self, *words, **environment):
        """Starts the command, and waits for its window. Nothing is heard on the computer's own speakers."""
        command = [self._python, "-m", "playshelf", *map(str, words), "--mute"]
        self.program = self.spawn(command, self.environment(**environment))
        self.window = self.find_window()
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)

    def start_weston(self):
        """It fills the screen with `GREEN`. Gives the variables for a program inside it."""
        if not (shutil.which("weston") and shutil.which("Xwayland")):
            pytest.skip("Wayland needs weston and Xwayland")
        folder = self._exit.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        (log := Path(folder, "log")).touch()
        (config := Path(folder, "weston.ini")).write_text(_WESTON)
        width, height = self.screen().size
        options = f"--backend=x11-backend.so --use-pixman --xwayland --width={width} --height={height}"
        environment = self.environment(XDG_RUNTIME_DIR=folder)
        del environment["WAYLAND_DISPLAY"]
        command = ["weston", *options.split(), "--socket=wayland-0", f"--config={config}", f"--log={log}"]
        self.spawn(command, environment, stderr=subprocess.DEVNULL)
        inner = self.until(lambda: re.search(r"listening on display (:\d+)", log.read_text()), "XWayland")[1]
        self.until(lambda: self.screen().getpixel((width // 4, height // 4)) == GREEN, "weston")
        # Weston's pointer follows by steps, from a place of its own. The corners bring the two together.
        self.xdotool("mousemove", 0, 0, "mousemove", width - 1, height - 1, "mousemove", 0, 0)
        return {"XDG_RUNTIME_DIR": folder, "DISPLAY": inner, "WAYLAND_DISPLAY": "wayland-0"}

    def open_under_wayland(self, *words):
        """Starts the command in weston's XWayland. Pointer and keys pass through both."""
        command = [self._python, "-m", "playshelf", *map(str, words), "--mute"]
        self.program = self.spawn(command, self.environment(**self.start_weston()))

    def find_window(self):
        return self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "Playshelf"), "a window")

    def set_root_property(self, name, value):
        """Bytes or a list of numbers, as a desktop tells programs of its scale and its panels."""
        from pyglet.libs.x11 import xlib

        display, text = xlib.XOpenDisplay(self.display.encode()), isinstance(value, bytes)
        atoms = (xlib.XInternAtom(display, each, False) for each in (name.encode(), b"STRING" if text else b"CARDINAL"))
        data = ctypes.cast(value if text else (ctypes.c_ulong * len(value))(*value), ctypes.POINTER(ctypes.c_ubyte))
        root, bits = xlib.XDefaultRootWindow(display), 8 if text else 32
        xlib.XChangeProperty(display, root, *atoms, bits, xlib.PropModeReplace, data, len(value))
        xlib.XCloseDisplay(display)

    @contextmanager
    def another_program_holding(self):
        """It asks for the "keyboard" and the "pointer". Gives those that it was refused, as they were taken."""
        from pyglet.libs.x11 import xlib

        display = xlib.XOpenDisplay(self.display.encode())
        root, modes = xlib.XDefaultRootWindow(display), (xlib.GrabModeAsync, xlib.GrabModeAsync)
        answers = {
            "keyboard": xlib.XGrabKeyboard(display, root, False, *modes, xlib.CurrentTime),
            "pointer": xlib.XGrabPointer(display, root, False, 0, *modes, 0, 0, xlib.CurrentTime),
        }
        try:
            yield {name for name, answer in answers.items() if answer == xlib.AlreadyGrabbed}
        finally:
            xlib.XCloseDisplay(display)

    def holds(self):
        with self.another_program_holding() as taken:
            return taken

    def window_size(self):
        shape = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.window).split())
        return int(shape["WIDTH"]), int(shape["HEIGHT"])

    def pointer(self):
        place = dict(line.split("=") for line in self.xdotool("getmouselocation", "--shell").split())
        return int(place["X"]), int(place["Y"])

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", "--delay", 0, 1)

    def follow(self, steps):
        """Makes each rehearsed click once the screen looks as it did then."""
        for caption, picture, place in steps:
            self.until(lambda picture=picture: self.shows(picture), f"the screen with {caption}")
            self.click(*place)
        self.xdotool("mousemove", 2, 2)  # The pointer's own picture must not hide what a test looks for.

    def shows(self, picture):
        """But for a name, or a button under the pointer."""
        difference = ImageChops.difference(self.screen().crop((0, 0, *picture.size)), picture)
        return max(ImageStat.Stat(difference).mean) < 2.5

    def key(self, *names):
        """By X11's names, such as Left and Escape."""
        self.xdotool("key", *names)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)

    def screen(self):
        return ImageGrab.grab(xdisplay=self.display)

    def until(self, condition, what):
        """The condition's first true value. It fails at once if the program has ended."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert self.program is None or self.program.poll() is None, f"The program ended while waiting for {what}"
            assert time.monotonic() < deadline, f"Gave up waiting for {what}"
            time.sleep(0.03)
        return value

    def drop(self, *paths, types=1):
        """Drags files onto the window, offering this many data types. Gives the `Drag`."""
        drag = Drag(self.display, int(self.window), "".join(f"{path.as_uri()}\r\n" for path in paths).encode())
        self._exit.callback(drag.close)
        drag.enter(types)
        self.until(lambda: drag.heard("XdndStatus"), "the window to accept the drag")
        drag.let_go()
        self.until(lambda: drag.heard("request"), "the window to ask for the files")
        return drag

    def environment(self, **more):
        return {**os.environ, "DISPLAY": self.display, "WAYLAND_DISPLAY": "", **more}

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment(), capture_output=True, text=True).stdout.strip()

    def spawn(self, command, environment=None, **options):
        process = self._exit.enter_context(subprocess.Popen(command, env=environment, text=True, **options))
        self._exit.callback(process.terminate)
        return process


class Drag:
    """The file manager's side of the XDND protocol, version 5."""

    def __init__(self, display, target, uris):
        from pyglet.libs.x11 import xlib

        self._x, self._target, self._uris, self._heard = xlib, target, uris, set()
        self._display = xlib.XOpenDisplay(display.encode())
        root = xlib.XDefaultRootWindow(self._display)
        self._window = xlib.XCreateSimpleWindow(self._display, root, 0, 0, 1, 1, 0, 0, 0)
        xlib.XSetSelectionOwner(self._display, self._atom("XdndSelection"), self._window, 0)

    def enter(self, types):
        """Up to three types travel in the message itself, and more in a property."""
        atoms = [self._atom(name) for name in ("text/uri-list", "text/plain", "UTF8_STRING", "STRING")[:types]]
        if types > 3:
            listed = (ctypes.c_ulong * types)(*atoms)
            self._store(self._window, self._atom("XdndTypeList"), self._atom("ATOM"), 32, listed, types)
        self._tell("XdndEnter", 5 << 24 | (types > 3), *atoms[:3])
        self._tell("XdndPosition", 0, 300 << 16 | 300, 0, self._atom("XdndActionCopy"))

    def let_go(self):
        self._tell("XdndDrop", 0, 0)

    def heard(self, name):
        """Whether a message of this name has come, or with "request", whether the files were asked for."""
        x, event = self._x, self._x.XEvent()
        while x.XPending(self._display):
            x.XNextEvent(self._display, event)
            if event.type == x.ClientMessage:
                self._heard.add(event.xclient.message_type)
            elif event.type == x.SelectionRequest:
                self._hand_over(event.xselectionrequest)
                self._heard.add(self._atom("request"))
        return self._atom(name) in self._heard

    def close(self):
        self._x.XCloseDisplay(self._display)

    def _hand_over(self, request):
        self._store(request.requestor, request.property, request.target, 8, self._uris, len(self._uris))
        event = self._x.XEvent()
        event.type = self._x.SelectionNotify
        for field in ("requestor", "selection", "target", "property", "time"):
            setattr(event.xselection, field, getattr(request, field))
        self._send(request.requestor, event)

    def _tell(self, name, *values):
        event = self._x.XEvent()
        message = event.xclient
        message.type, message.window, message.format = self._x.ClientMessage, self._target, 32
        message.message_type = self._atom(name)
        for place, value in enumerate([self._window, *values]):
            message.data.l[place] = value
        self._send(self._target, event)

    def _send(self, window, event):
        self._x.XSendEvent(self._display, window, False, 0, event)
        self._x.XFlush(self._display)

    def _store(self, window, name, kind, bits, data, count):
        pointer = ctypes.cast(data, ctypes.POINTER(ctypes.c_ubyte))
        self._x.XChangeProperty(self._display, window, name, kind, bits, self._x.PropModeReplace, pointer, count)

    def _atom(self, name):
        return self._x.XInternAtom(self._display, name.encode(), False)
