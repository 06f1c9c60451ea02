"""The pet's windows on Windows itself."""

import ctypes
import sys
from contextlib import closing
from ctypes import byref, wintypes

import pytest
from PIL import Image

from playshelf_screenmate.desktop.overlays import NoOverlay

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


@pytest.fixture
def windows():
    from playshelf_screenmate.desktop.windows import WindowsDesktop

    with closing(WindowsDesktop()) as desktop:
        yield desktop


def place_of(overlay):
    """None while it is hidden."""
    user32, window, edges = ctypes.windll.user32, wintypes.HWND(overlay.window), wintypes.RECT()
    user32.GetWindowRect(window, byref(edges))
    return (edges.left, edges.top, edges.right, edges.bottom) if user32.IsWindowVisible(window) else None


def test_a_window_is_as_large_as_its_picture_and_never_in_front(windows):
    menu, area = windows.overlay("menu"), windows.survey()[0].area
    for size in ((96, 96), (528, 416)):
        menu.show(size, lambda size=size: Image.new("RGBA", size, "red"), area.left + 10, area.top + 20)
        assert place_of(menu) == (area.left + 10, area.top + 20, area.left + 10 + size[0], area.top + 20 + size[1])
    assert ctypes.windll.user32.GetForegroundWindow() != menu.window
    menu.hide()
    assert place_of(menu) is None


def test_clicks_are_heard(windows):
    pet = windows.overlay("pet")
    for message in (0x201, 0x202, 0x204):
        ctypes.windll.user32.PostMessageW(wintypes.HWND(pet.window), message, 0, 0)
    assert [each.did for each in windows.wait(5) if each.did != "move"] == ["press", "release", "right-click"]


def test_a_window_that_fails_gives_the_systems_own_reason(windows):
    pet = windows.overlay("pet")
    ctypes.windll.user32.DestroyWindow(wintypes.HWND(pet.window))
    with pytest.raises(NoOverlay) as refusal:
        pet.show("cat", lambda: Image.new("RGBA", (9, 9)), 0, 0)
    assert str(refusal.value) in map(ctypes.FormatError, (87, 1400))
