"""Mends pyglet's event loop on macOS: Quit asks the window first, and an M1 sleeps while there is nothing to do."""

from __future__ import annotations

import atexit
import signal
from typing import Any

import pyglet
from pyglet.app import cocoa
from pyglet.libs.darwin import AutoReleasePool, cocoapy

from playshelf.translation import _

_CANCEL, _NOW = 0, 1
_LONGEST_SLEEP = 3600.0


def quit_by_closing(window: Any) -> None:
    """For Cmd-Q, the Dock and logging out. pyglet would end the process at once, with nothing saved."""
    loop = pyglet.app.platform_event_loop

    @cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")  # type: ignore[untyped-decorator]
    def applicationShouldTerminate_(_delegate: Any, _application: Any) -> int:
        window.dispatch_event("on_close")
        if not pyglet.app.event_loop.has_exit:
            window.activate()  # It is asking something.
            return _CANCEL
        # To cancel, and leave by returning, would cancel a logout too.
        window.dispatch_event("on_terminate")
        atexit._run_exitfuncs()
        return _NOW

    # AppKit notes what a delegate can answer when it is given one.
    loop.NSApp.setDelegate_(None)
    loop.NSApp.setDelegate_(loop.appdelegate)
    # pyglet turns these into Quit, which may decline.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, lambda _number, _frame: pyglet.app.exit())
    menu = loop.NSApp.mainMenu().itemAtIndex_(0).submenu()
    for keys, title in (("h", _("Hide Playshelf")), ("q", _("Quit Playshelf"))):
        for item in map(menu.itemAtIndex_, range(menu.numberOfItems())):
            if cocoapy.cfstring_to_string(item.keyEquivalent()) == keys:
                item.setTitle_(cocoapy.get_NSString(title))


def sleep_when_idle() -> None:
    """On an M1, pyglet looks for work from a timer, every 0.1 ms. Here that timer is set for when work is due."""
    if not isinstance(pyglet.app.event_loop, cocoa.CocoaAlternateEventLoop):
        return
    loop = pyglet.app.platform_event_loop
    notify = loop.notify

    def step() -> None:
        with AutoReleasePool():
            loop.dispatch_posted_events()
            pyglet.app.event_loop.idle()
            set_timer()

    def notify_and_step() -> None:
        """Any thread may call it."""
        notify()
        with AutoReleasePool():
            selector = cocoapy.get_selector("updatePyglet:")
            loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_(selector, None, False)

    loop.nsapp_step, loop.notify = step, notify_and_step


def set_timer() -> None:
    """After anything may have been scheduled. Only an M1's loop has the timer, and only while it runs."""
    if timer := pyglet.app.platform_event_loop._timer:
        wait = pyglet.clock.get_sleep_time(True)
        with AutoReleasePool():
            timer.setFireDate_(cocoa.NSDate.dateWithTimeIntervalSinceNow_(_LONGEST_SLEEP if wait is None else wait))
