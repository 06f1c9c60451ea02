"""The Start menu, the desktop and their links, from Windows itself: a school may have locked PowerShell away."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from contextlib import closing
from ctypes import create_unicode_buffer
from pathlib import Path

from playshelf.system.com import Interface, windows

_PROGRAMS, _DESKTOP, _CREATE_IF_MISSING = 0x2, 0x10, 0x8000
_LONGEST_PATH = 260
_SHELL_LINK = "00021401-0000-0000-C000-000000000046"
_I_SHELL_LINK = "000214F9-0000-0000-C000-000000000046"
_I_PERSIST_FILE = "0000010B-0000-0000-C000-000000000046"
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 11, 17, 20
_SAVE = 6


def link_folders() -> list[Path]:
    """The user's Start menu and desktop, wherever OneDrive or a school has moved them. Raises OSError."""
    folders = []
    for which in (_PROGRAMS, _DESKTOP):
        name = create_unicode_buffer(_LONGEST_PATH)
        windows.oledll.shell32.SHGetFolderPathW(None, which | _CREATE_IF_MISSING, None, 0, name)
        folders.append(Path(name.value))
    return folders


def write_link(place: Path, command: Sequence[str], icon: Path, description: str) -> None:
    """Raises OSError."""
    try:
        with closing(Interface.create(_SHELL_LINK, _I_SHELL_LINK)) as link:
            link.call(_SET_PATH, command[0])
            link.call(_SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
            link.call(_SET_ICON, str(icon), 0)
            link.call(_SET_DESCRIPTION, description)
            with closing(link.other(_I_PERSIST_FILE)) as file:
                file.call(_SAVE, str(place), True)
    except OSError as error:
        error.filename = str(place)
        raise
