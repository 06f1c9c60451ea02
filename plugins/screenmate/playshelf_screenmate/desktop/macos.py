"""The macOS desktop. Overlays are clear panels: the system blends them, and lets clicks through where clear.

It waits in Cocoa's own queue, and not in pyglet's loop, which never rests on Apple silicon.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from io import BytesIO
from typing import Any

from PIL.Image import Image
from pyglet.libs.darwin import cocoapy

from playshelf_screenmate.desktop.overlays import PictureCache, Pointer, PointerAction
from playshelf_screenmate.desktop.territory import Area, Monitor
from playshelf_screenmate.pet import Cursor

_SCALE = 2
"""Pixels to a point, on every screen. All is drawn for Retina, and the system halves it for the others."""
_ACCESSORY, _NEVER_ACTIVE = 1, 2
_BORDERLESS_AND_NON_ACTIVATING = 1 << 7
_ON_EVERY_SPACE, _STILL_IN_MISSION_CONTROL, _BESIDE_FULL_SCREEN = 1, 16, 256
_ENTRY_AND_EXIT, _MOVES, _WHEN_INACTIVE_TOO, _ALL_OF_THE_VIEW = 0x1, 0x2, 0x80, 0x200
_POINTER_ACTIONS: dict[int, PointerAction] = {
    1: "press",
    2: "release",
    3: "right-click",
    5: "move",
    6: "move",  # With the button down.
    8: "move",  # In from outside.
    9: "leave",
}
"""By NSEventType."""


class MacDesktop:
    """Implements `Desktop`. Cocoa counts upwards from the bottom of the first screen, so every y is turned over."""

    def __init__(self) -> None:
        self._overlays: dict[int, PanelOverlay] = {}
        with cocoapy.AutoReleasePool():
            self._application = cocoapy.ObjCClass("NSApplication").sharedApplication()
            # Launching would bring it to the front, if it were allowed there.
            self._application.setActivationPolicy_(_NEVER_ACTIVE)
            self._application.finishLaunching()
            self._application.setActivationPolicy_(_ACCESSORY)

    def overlay(self, title: str) -> PanelOverlay:
        with cocoapy.AutoReleasePool():
            overlay = PanelOverlay(title)
            self._overlays[overlay.panel.windowNumber()] = overlay
        return overlay

    def survey(self) -> list[Monitor]:
        with cocoapy.AutoReleasePool():
            screens = cocoapy.ObjCClass("NSScreen").screens()
            frames = [screens.objectAtIndex_(index).visibleFrame() for index in range(screens.count())]
            return [Monitor(_area_of(frame), _SCALE) for frame in frames]

    def wait(self, seconds: float) -> list[Pointer]:
        heard = []
        with cocoapy.AutoReleasePool():
            until = cocoapy.ObjCClass("NSDate").dateWithTimeIntervalSinceNow_(seconds)
            while event := self._application.nextEventMatchingMask_untilDate_inMode_dequeue_(
                cocoapy.NSAnyEventMask, until, cocoapy.NSDefaultRunLoopMode, True
            ):
                heard += self._hear(event)
                until = None
        return heard

    def close(self) -> None:
        for overlay in self._overlays.values():
            overlay.hide()

    def _hear(self, event: Any) -> list[Pointer]:
        """The pointer's events go no further, so no view can refuse one or take the keyboard for it."""
        did = _POINTER_ACTIONS.get(event.type())
        if did is None or (overlay := self._overlays.get(event.windowNumber())) is None:
            self._application.sendEvent_(event)
            return []
        if did == "press" and event.modifierFlags() & cocoapy.NSControlKeyMask:
            did = "right-click"
        (cocoapy.ObjCClass("NSCursor").arrowCursor() if did == "leave" else overlay.cursor).set()
        point = cocoapy.ObjCClass("NSEvent").mouseLocation()
        return [Pointer(overlay, did, *_pixel_at(point.x, point.y))]


class PanelOverlay:
    """Implements `Overlay`. pyglet frees what was allocated when Python lets go of it, so all is held here."""

    def __init__(self, title: str) -> None:
        frame = cocoapy.NSMakeRect(0, 0, 1, 1)
        self.panel = panel = _new("NSPanel").initWithContentRect_styleMask_backing_defer_(
            frame, _BORDERLESS_AND_NON_ACTIVATING, cocoapy.NSBackingStoreBuffered, False
        )
        panel.setTitle_(cocoapy.get_NSString(title))
        panel.setOpaque_(False)
        panel.setBackgroundColor_(cocoapy.ObjCClass("NSColor").clearColor())
        panel.setHasShadow_(False)
        panel.setHidesOnDeactivate_(False)
        panel.setLevel_(cocoapy.NSStatusWindowLevel)
        panel.setCollectionBehavior_(_ON_EVERY_SPACE | _STILL_IN_MISSION_CONTROL | _BESIDE_FULL_SCREEN)
        self._view = _new("NSImageView").initWithFrame_(frame)
        options = _ENTRY_AND_EXIT | _MOVES | _WHEN_INACTIVE_TOO | _ALL_OF_THE_VIEW
        self._tracking = _new("NSTrackingArea").initWithRect_options_owner_userInfo_(frame, options, self._view, None)
        self._view.addTrackingArea_(self._tracking)
        panel.setContentView_(self._view)
        self.cursor = cocoapy.ObjCClass("NSCursor").arrowCursor()
        self._pictures = PictureCache(lambda picture: (_image(picture), picture.size), lambda _kept: None)
        self._cursors: dict[int, Any] = {}
        self._shown: tuple[Hashable, int, int] | None = None

    def show(self, name: Hashable, draw: Callable[[], Image], x: int, y: int) -> None:
        before, self._shown = self._shown, (name, x, y)
        if before == self._shown:
            return
        with cocoapy.AutoReleasePool():
            image, size = self._pictures.get(name, draw)
            width, height = (math.ceil(side / _SCALE) for side in size)
            self._view.setImage_(image)
            frame = cocoapy.NSMakeRect(x // _SCALE, _top() - y // _SCALE - height, width, height)
            self.panel.setFrame_display_(frame, True)
            if before is None:
                self.panel.orderFrontRegardless()

    def forget(self) -> None:
        self._shown = None
        self._pictures.clear()

    def hide(self) -> None:
        self._shown = None
        with cocoapy.AutoReleasePool():
            self.panel.orderOut_(None)

    def set_cursor(self, cursor: Cursor | None, *, holding: bool = False) -> None:
        with cocoapy.AutoReleasePool():
            if cursor is None:
                stock = cocoapy.ObjCClass("NSCursor")
                self.cursor = stock.closedHandCursor() if holding else stock.openHandCursor()
                return
            if id(cursor) not in self._cursors:
                hot_spot = cocoapy.NSPoint(*(each / _SCALE for each in cursor.hot_spot))
                self._cursors[id(cursor)] = _new("NSCursor").initWithImage_hotSpot_(_image(cursor.picture), hot_spot)
            self.cursor = self._cursors[id(cursor)]


def _new(name: str) -> Any:
    return cocoapy.ObjCClass(name).alloc()


def _image(picture: Image) -> Any:
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    data = file.getvalue()
    image = _new("NSImage").initWithData_(cocoapy.ObjCClass("NSData").dataWithBytes_length_(data, len(data)))
    image.setSize_(cocoapy.NSMakeSize(picture.width / _SCALE, picture.height / _SCALE))
    return image


def _area_of(frame: Any) -> Area:
    left, bottom = frame.origin.x, frame.origin.y
    return Area(*_pixel_at(left, bottom + frame.size.height), *_pixel_at(left + frame.size.width, bottom))


def _pixel_at(x: float, y: float) -> tuple[int, int]:
    return round(x * _SCALE), round((_top() - y) * _SCALE)


def _top() -> float:
    """There may be no screen at all while the lid is shut."""
    first = cocoapy.ObjCClass("NSScreen").screens().firstObject()
    return float(first.frame().size.height) if first else 0
