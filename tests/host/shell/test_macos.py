"""The Mac's window and loop, on pyglet's own Cocoa event loop, with a stand-in for AppKit."""

import importlib
import signal
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from playshelf.testing.camera import camera

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="the real AppKit is loaded")

KEY_DOWN, KEY_UP, SCROLL = 10, 11, 22


class ObjCSubclass:
    def __init__(self, *_names):
        self.methods = {}

    def method(self, _encoding):
        return lambda function: self.methods.setdefault(function.__name__, function)


class CocoaWindow:
    """As pyglet's, on a Retina screen."""

    def __init__(self):
        self._width, self._height, self._fullscreen = 1280, 747, False
        self.heard, self.handlers, self.activate = [], {}, MagicMock()

    def dispatch_event(self, name, *arguments):
        self.heard.append((name, *arguments))
        self.handlers.get(name, lambda: None)()

    def set_fullscreen(self, fullscreen):
        self._fullscreen = fullscreen
        if fullscreen:
            self._windowed_size, self._width, self._height = (self._width * 2, self._height * 2), 1440, 900
        else:
            self._width, self._height = self._windowed_size


@pytest.fixture
def mac(monkeypatch):
    """An M1 whose loop is running."""
    camera()  # pyglet's modules for this system are loaded as the other tests need them.
    cocoapy = MagicMock(ObjCClass=lambda name: MagicMock(name=name), cfstring_to_string=str)
    darwin = MagicMock(cocoapy=cocoapy, AutoReleasePool=nullcontext, ObjCSubclass=ObjCSubclass, PyObjectEncoding=b"")
    stand_ins = {
        "pyglet.libs.darwin": darwin,
        "pyglet.libs.darwin.quartzkey": SimpleNamespace(charmap={"V": ord("v")}),
        "pyglet.window.cocoa": SimpleNamespace(CocoaWindow=CocoaWindow),
    }
    for name, module in stand_ins.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(signal, "signal", MagicMock())
    monkeypatch.setattr("atexit._run_exitfuncs", MagicMock())
    monkeypatch.setattr("pyglet.clock._default", pyglet.clock.Clock(time_function=lambda: 0))
    cocoa, app = importlib.import_module("pyglet.app.cocoa"), sys.modules["pyglet.app"]
    cocoa.NSApplication.sharedApplication().isRunning.return_value = False
    cocoa.NSDate.dateWithTimeIntervalSinceNow_ = lambda seconds: seconds
    loop = cocoa.CocoaPlatformEventLoop()
    loop.NSApp.mainMenu().itemAtIndex_(0).submenu().numberOfItems.return_value = 0
    for module in (app, pyglet.app):
        monkeypatch.setattr(module, "platform_event_loop", loop)
        monkeypatch.setattr(module, "event_loop", cocoa.CocoaAlternateEventLoop())
    window = importlib.import_module("playshelf.shell.window.macos_window").MacWindow()
    loop.nsapp_start(0)

    def send(kind, name, *arguments, **answers):
        event = SimpleNamespace(
            **{key: (lambda value=value: value) for key, value in {"keyCode": 1, **answers}.items()}
        )
        event.type = lambda: kind
        loop.NSApp.currentEvent.return_value = event
        window.dispatch_event(name, *arguments)

    delegate = cocoa._AppDelegate_Implementation._AppDelegate.methods
    yield SimpleNamespace(window=window, loop=loop, send=send, delegate=delegate, key=pyglet.window.key)
    for name in ("pyglet.app.cocoa", "playshelf.shell.window.macos_window", "playshelf.shell.window.macos_loop"):
        package, _dot, module = name.rpartition(".")
        del sys.modules[name], vars(sys.modules[package])[module]


def test_quit_is_cancelled_while_the_window_asks_and_saves_before_it_goes_ahead(mac):
    quit = mac.delegate["applicationShouldTerminate_"]
    assert quit(None, None) == 0 and mac.window.heard == [("on_close",)]
    mac.window.handlers["on_close"] = pyglet.app.exit
    assert quit(None, None) == 1 and mac.window.heard[1:] == [("on_close",), ("on_terminate",)]


def test_an_m1_sleeps_until_there_is_work(mac):
    wakes_in, wake = mac.loop._timer.setFireDate_, mac.loop.appdelegate
    mac.loop.nsapp_step()
    assert wakes_in.call_args.args[0] >= 60
    mac.window.handlers["on_expose"] = lambda: pyglet.clock.schedule_once(print, 0.25)
    mac.loop.post_event(mac.window, "on_expose")
    assert wake.performSelectorOnMainThread_withObject_waitUntilDone_.called
    mac.loop.nsapp_step()
    assert wakes_in.call_args.args[0] == 0.25
    mac.window.handlers["on_show"] = lambda: pyglet.clock.schedule_once(print, 0.01)
    mac.window.dispatch_event("on_show")
    assert wakes_in.call_args.args[0] == 0.01


def test_a_key_without_a_symbol_only_types(mac):
    mac.send(KEY_DOWN, "on_text", "é")
    mac.send(KEY_DOWN, "on_key_press", None, 0)
    mac.send(KEY_UP, "on_key_release", None, 0)
    assert mac.window.heard == [("on_text", "é")]


def test_cmd_does_as_ctrl_again_and_again(mac):
    from playshelf.shell.window.window import key_name

    cmd, shift = mac.key.MOD_COMMAND, mac.key.MOD_SHIFT
    for symbol, held, letter in [(mac.key.Z, cmd, "z"), (mac.key.Z, cmd | shift, "z"), (None, cmd, "v")]:
        mac.send(KEY_DOWN, "on_key_press", symbol, held, characters=letter)
    assert [name for name, *_key in mac.window.heard] == ["on_key_press", "on_key_release"] * 3
    assert [key_name(*key) for _name, *key in mac.window.heard[::2]] == ["ctrl+z", "ctrl+y", "ctrl+v"]


def test_a_french_digit_comes_up_though_shift_was_let_go_first(mac):
    mac.send(KEY_DOWN, "on_key_press", mac.key._2, mac.key.MOD_SHIFT)
    mac.send(KEY_UP, "on_key_release", None, 0)
    assert mac.window.heard[-1] == ("on_key_release", mac.key._2, 0)


@pytest.mark.parametrize(("trackpad", "delta", "notches"), [(False, 0.1, 1), (False, -3, -1), (True, 55, 0.5)])
def test_scrolling_up_is_positive_as_elsewhere(mac, trackpad, delta, notches):
    mac.send(SCROLL, "on_mouse_scroll", 5, 5, 0, -delta, scrollingDeltaY=delta, hasPreciseScrollingDeltas=trackpad)
    assert mac.window.heard == [("on_mouse_scroll", 5, 5, 0, notches)]


def test_the_window_comes_back_from_full_screen_at_its_size(mac):
    mac.window.set_fullscreen(True)
    mac.window.set_fullscreen(False)
    assert (mac.window._width, mac.window._height) == (1280, 747)
