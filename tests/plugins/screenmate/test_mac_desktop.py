"""The pet's side of its dealings with Cocoa, on a stand-in with two screens. What Cocoa then does is not tested."""

import contextlib
import importlib
import sys
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from PIL import Image

from playshelf_screenmate.desktop.territory import Area, Monitor

MODULE = "playshelf_screenmate.desktop.macos"


def screen(x, y, width, height, dock=0):
    def frame(bottom):
        size = SimpleNamespace(width=width, height=height - bottom)
        return lambda: SimpleNamespace(origin=SimpleNamespace(x=x, y=y + bottom), size=size)

    return SimpleNamespace(frame=frame(0), visibleFrame=frame(dock))


@pytest.fixture
def mac(monkeypatch):
    classes, screens = defaultdict(MagicMock), [screen(0, 0, 1440, 900, dock=70), screen(1440, 100, 1920, 1080)]
    classes["NSScreen"].screens.return_value = SimpleNamespace(
        count=screens.__len__, objectAtIndex_=screens.__getitem__, firstObject=lambda: screens[0]
    )
    cocoapy = MagicMock(ObjCClass=classes.__getitem__, AutoReleasePool=contextlib.nullcontext)
    cocoapy.NSMakeRect = cocoapy.NSMakeSize = lambda *numbers: numbers
    cocoapy.NSControlKeyMask = 1 << 18
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", SimpleNamespace(cocoapy=cocoapy))
    yield importlib.import_module(MODULE).MacDesktop(), classes
    del sys.modules[MODULE]


def test_a_pet_is_drawn_for_retina_and_stands_on_the_dock(mac):
    desktop, classes = mac
    assert desktop.survey() == [Monitor(Area(0, 0, 2880, 1660), 2), Monitor(Area(2880, -560, 6720, 1600), 2)]
    overlay = desktop.overlay("pet")
    overlay.show("cat", lambda: Image.new("RGBA", (192, 160)), 200, 1500)
    overlay.panel.setFrame_display_.assert_called_once_with((100, 70, 96, 80), True)
    classes["NSImage"].alloc().initWithData_().setSize_.assert_called_once_with((96, 80))


def test_it_waits_once_for_the_whole_time_and_hears_a_control_click_as_a_right_click(mac):
    desktop, classes = mac
    overlay, application = desktop.overlay("pet"), classes["NSApplication"].sharedApplication()
    next_event = application.nextEventMatchingMask_untilDate_inMode_dequeue_
    next_event.return_value = None
    assert desktop.wait(0.9) == [] and next_event.call_count == 1
    classes["NSDate"].dateWithTimeIntervalSinceNow_.assert_called_once_with(0.9)

    def event(kind, flags=0):
        return SimpleNamespace(type=lambda: kind, windowNumber=overlay.panel.windowNumber, modifierFlags=lambda: flags)

    classes["NSEvent"].mouseLocation.return_value = SimpleNamespace(x=120, y=100)
    next_event.side_effect = [event(1), event(2), other := event(13), event(1, 1 << 18), None]
    assert desktop.wait(1) == [(overlay, did, 240, 1600) for did in ("press", "release", "right-click")]
    application.sendEvent_.assert_called_once_with(other)
