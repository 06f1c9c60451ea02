"""The desktop can tell that the window belongs to the launcher."""

import shutil
import subprocess

import pytest

from playshelf.system.launchers import WINDOW_CLASS


@pytest.mark.skipif(not shutil.which("xprop"), reason="it needs xprop")
def test_the_window_has_the_launchers_class_and_an_icon(desktop):
    desktop.open()
    command = ["xprop", "-display", desktop.display, "-id", str(desktop.window), "-notype", "-len", "64"]
    shown = subprocess.check_output([*command, "-f", "_NET_WM_ICON", "32c", "WM_CLASS", "_NET_WM_ICON"], text=True)
    assert f'"{WINDOW_CLASS}"' in shown and "_NET_WM_ICON = 128, 128," in shown
