"""A message box of the system's own, which needs none of what Playshelf's window needs."""

from __future__ import annotations

import contextlib
import html
import os
import subprocess
import sys
import textwrap
import unicodedata

from playshelf.portable.processes import NO_CONSOLE

_TITLE = "Playshelf"
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
_APPLESCRIPT = "on run argv", "activate", f'display alert "{_TITLE}" message (item 1 of argv) as critical', "end run"
# Otherwise zenity ends with 1 both when it is dismissed and when it cannot be shown, and itself draws with OpenGL.
_FOR_ZENITY = {"ZENITY_ESC": "0", "ZENITY_CANCEL": "0", "GSK_RENDERER": "cairo"}
_PLAIN_QUOTES = str.maketrans("“”«»’", '""""\'')


def show_message(text: str) -> None:
    """Returns when it has been dismissed, or when there is no way to show it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.SetProcessDPIAware()
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON | _IN_FRONT)
    else:
        for command in _commands(text):
            with contextlib.suppress(OSError):
                if not subprocess.run(command, env=os.environ | _FOR_ZENITY, creationflags=NO_CONSOLE).returncode:
                    return


def _commands(text: str) -> list[list[str]]:
    """The best first. Each is kept from reading markup or escapes in the text."""
    if sys.platform == "darwin":
        return [["/usr/bin/osascript", *(word for line in _APPLESCRIPT for word in ("-e", line)), "--", text]]
    escaped = html.escape(text, quote=False).replace("\\", "&#92;")
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", "<qt>{}</qt>".format(escaped.replace("\n", "<br>"))],
        ["xmessage", "-center", "-title", _TITLE, "-buttons", "OK:0", "-default", "OK", _for_xmessage(text)],
        ["notify-send", "--urgency=critical", "--", _TITLE, escaped],
    ]


def _for_xmessage(text: str) -> str:
    """Wrapped ASCII: xmessage does not wrap lines, and shows only ASCII alike in every locale."""
    plain = unicodedata.normalize("NFKD", text.translate(_PLAIN_QUOTES)).encode("ascii", "ignore").decode()
    return "\n".join(f" {part}" for line in plain.splitlines() for part in textwrap.wrap(line, 80) or [""])
