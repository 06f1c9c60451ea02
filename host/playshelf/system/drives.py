"""The disks, sticks and shares that a file chooser can offer, and the files that it should not show."""

from __future__ import annotations

import os
import stat
import string
import sys
from pathlib import Path

_NETWORK_DRIVE = 4
_NO_ERROR_BOXES = 1


def drives() -> list[tuple[str, Path]]:
    """The title and path of each that can be read."""
    if sys.platform == "win32":
        return _lettered_drives()
    user = Path.home().name
    mounts = ("/Volumes", f"/media/{user}", f"/run/media/{user}")
    found = (drive for folder in mounts for drive in sorted(Path(folder).glob("*")))
    return [(drive.name, drive) for drive in found if not drive.name.startswith(".") and os.access(drive, os.R_OK)]


def is_hidden(path: Path) -> bool:
    """Whether a flag hides it, and not a dot, as Windows hides AppData and macOS hides Library."""
    try:
        facts = path.lstat()
    except OSError:
        return False
    on_windows, on_macos = getattr(facts, "st_file_attributes", 0), getattr(facts, "st_flags", 0)
    return bool(on_windows & stat.FILE_ATTRIBUTE_HIDDEN or on_macos & stat.UF_HIDDEN)


if sys.platform == "win32":

    def _lettered_drives() -> list[tuple[str, Path]]:
        import ctypes

        kernel, found, usual = ctypes.WinDLL("kernel32"), [], ctypes.c_uint32()
        present = kernel.GetLogicalDrives()
        kernel.SetThreadErrorMode(_NO_ERROR_BOXES, ctypes.byref(usual))  # Or an empty card reader asks for a disk.
        for letter in (letter for bit, letter in enumerate(string.ascii_uppercase) if present >> bit & 1):
            root, label = f"{letter}:\\", ctypes.create_unicode_buffer(261)
            # A share is not asked for its name, since one that is out of reach takes half a minute to say so.
            is_share = kernel.GetDriveTypeW(root) == _NETWORK_DRIVE
            if is_share or kernel.GetVolumeInformationW(root, label, len(label), None, None, None, None, 0):
                found.append((f"{label.value} ({letter}:)" if label.value else f"{letter}:", Path(root)))
        kernel.SetThreadErrorMode(usual, None)
        return found
