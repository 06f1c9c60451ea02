"""The window follows the desktop's scale, and fits between its panels."""

import pytest

from desktop import Desktop, rehearse
from playshelf.shell.window.window_size import Desk, usual_size


def test_at_150_percent_it_is_larger_and_sharp_and_clicks_land(open_shelf):
    shelf = open_shelf(size=(1920, 1200))
    steps = rehearse(shelf, "Fox")
    shelf.advance(1)
    with Desktop((2560, 1440)) as desktop:
        desktop.set_root_property("RESOURCE_MANAGER", b"Xft.antialias:\t1\nXft.dpi:\t144.0\n")
        desktop.open()
        assert desktop.window_size() == (1920, 1200)
        desktop.follow(steps)
        desktop.until(lambda: desktop.shows(shelf.screenshot()), "the chooser")


@pytest.mark.parametrize(("words", "size"), [((), (1346, 668)), (("--size", "800x600"), (800, 600))])
def test_on_a_small_screen_at_125_percent(words, size):
    with Desktop((1366, 768)) as desktop:
        desktop.set_root_property("RESOURCE_MANAGER", b"Xft.dpi:\t120\n")
        desktop.set_root_property("_NET_WORKAREA", [0, 40, 1366, 728])
        desktop.open(*words)
        assert desktop.window_size() == size


@pytest.mark.parametrize(
    ("desk", "size"),
    [
        (Desk((3840, 2160), 2, (3840, 2064)), (2560, 1600)),
        (Desk((1920, 1080), 1.5, (1920, 1008)), (1896, 936)),
        (Desk((1440, 900), 1, (1440, 795)), (1280, 747)),
        (Desk((1024, 600), 1, None), (1024, 530)),
    ],
)
def test_the_usual_size(desk, size):
    assert usual_size(desk) == size
