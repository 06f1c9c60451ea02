"""The real window on Windows. Each runs in a process of its own, which has the keyboard."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")

KIOSK = """
import ctypes, time
from playshelf.shell.window import windows_keys
from playshelf.shell.window.graphics import open_window

# As on a busy computer, the first keys come before the hook's thread is listening.
windows_keys._user32.GetMessageW = lambda *words, usual=windows_keys._user32.GetMessageW: (
    time.sleep(0.1) or usual(*words)
)
window = open_window((400, 400))
from pyglet.window import key
from playshelf.shell.window.window import key_name

heard, user32 = [], ctypes.windll.user32
window.push_handlers(on_key_press=lambda symbol, held: heard.append((symbol, key_name(symbol, held))) or True)
window.set_visible()
while user32.GetForegroundWindow() != window._hwnd or not window._has_focus:
    window.dispatch_events()
window.set_exclusive_keyboard(True)
WINDOWS, ALT, ALT_GR, CTRL, SHIFT, TAB, ESCAPE, Z, END = 0x5B, 0xA4, 0xA5, 0xA2, 0xA0, 0x09, 0x1B, 0x5A, 0x23
for chord in [WINDOWS], [ALT, TAB], [CTRL, ESCAPE], [ESCAPE], [SHIFT, TAB], [CTRL, Z], [CTRL, ALT_GR, Z], [END]:
    for code, up in [*((code, 0) for code in chord), *((code, 2) for code in reversed(chord))]:
        user32.keybd_event(code, 0, up | (code in (WINDOWS, ALT_GR)), 0)
        window.dispatch_events()
while (key.END, "end") not in heard:
    window.dispatch_events()
print(*("windows" if symbol == key.LWINDOWS else name for symbol, name in heard))
"""
WOKEN = """
import threading, time
from playshelf.cli import main
from playshelf.shell.shell import Shell

def quit_once_idle(shell):
    while shell.stage.workers.busy or time.monotonic() < drawn[-1] + 1:
        time.sleep(0.1)
    shell.stage.workers.post(shell.quit)

def draw(shell, usual=Shell.draw):
    drawn.append(time.monotonic())
    if len(drawn) == 1:
        threading.Thread(target=quit_once_idle, args=[shell], daemon=True).start()
    return usual(shell)

drawn, Shell.draw = [], draw
print(main(["--mute", "--size", "400x400"]))
"""


def printed(program):
    return subprocess.run(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, text=True, timeout=200
    ).stdout.split()


def test_a_kiosk_holds_the_ways_out_and_no_other_key():
    assert printed(KIOSK) == ["escape", "shift+tab", "ctrl+z", "z", "end"]


def test_an_idle_window_wakes_for_a_threads_result():
    assert printed(WOKEN) == ["0"]
