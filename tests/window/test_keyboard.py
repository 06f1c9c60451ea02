"""Keys in a real window, under other layouts than the American one."""

import itertools
import shutil
import subprocess
import sys

import pytest

LISTENER = """
import pyglet
from playshelf.shell.window.window import key_name
from playshelf.shell.window.x11_window import X11Window

window = X11Window(caption="Keys")
window.on_key_press = lambda symbol, held: (name := key_name(symbol, held)) and print(name, flush=True)
print("ready", flush=True)
pyglet.app.run(None)
"""
CTRL, SHIFT, TAB, END = 37, 50, 23, 115
"""Keycodes, which stand for places whatever the layout."""


@pytest.mark.parametrize(
    ("layout", "strokes", "names"),
    [
        ("ru", f"key {CTRL}+52 {CTRL}+29 {CTRL}+39 {CTRL}+55 {SHIFT}+{TAB}", "ctrl+z ctrl+y ctrl+s ctrl+v shift+tab"),
        ("ara", f"key {CTRL}+52 {CTRL}+38 {CTRL}+57", "ctrl+z ctrl+a ctrl+n"),
        ("gr,fr", f"key {CTRL}+52 {CTRL}+25", "ctrl+w ctrl+z"),
        ("fr", f"keydown {SHIFT} keydown 10 keyup {SHIFT} keyup 10 key {SHIFT}+10 {CTRL}+25", "1 1 ctrl+z"),
    ],
)
def test_keys_have_their_latin_names(desktop, layout, strokes, names):
    if not shutil.which("setxkbmap"):
        pytest.skip("it needs setxkbmap")
    subprocess.run(["setxkbmap", layout], env=desktop.environment(), check=True)
    listener = desktop.spawn([sys.executable, "-c", LISTENER], desktop.environment(), stdout=subprocess.PIPE)
    assert listener.stdout.readline() == "ready\n"
    window = desktop.until(lambda: desktop.xdotool("search", "--onlyvisible", "--name", "Keys"), "a window")
    desktop.xdotool("windowfocus", "--sync", window, *strokes.split(), "key", END)
    heard = itertools.takewhile("end".__ne__, map(str.strip, listener.stdout))
    assert list(heard) == names.split()
