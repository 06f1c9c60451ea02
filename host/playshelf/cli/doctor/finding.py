"""What a check found, and the line that installs a missing part on this system."""

from __future__ import annotations

import shutil
import sys
from typing import Literal, NamedTuple

from playshelf.translation import _

_PACKAGES = {
    "apt": (
        "sudo apt install",
        {
            "opengl": "libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1",
            "sound": "libopenal1",
            "speech": "espeak-ng",
            "fonts": "fontconfig fonts-noto-core",
        },
    ),
    "dnf": (
        "sudo dnf install",
        {
            "opengl": "mesa-libGL mesa-libEGL mesa-dri-drivers libX11 libXrender",
            "sound": "openal-soft",
            "speech": "espeak-ng",
            "fonts": "fontconfig google-noto-sans-arabic-fonts",
        },
    ),
    "pacman": (
        "sudo pacman -S",
        {
            "opengl": "mesa libglvnd libx11 libxrender",
            "sound": "openal",
            "speech": "espeak-ng",
            "fonts": "fontconfig noto-fonts",
        },
    ),
}
_UPSTREAM = {
    "opengl": "Mesa",
    "sound": "OpenAL Soft",
    "speech": "eSpeak NG",
    "fonts": "Noto Sans Arabic",
}


class Finding(NamedTuple):
    id: str
    status: Literal["ok", "warning", "failed"]
    """Only what Playshelf cannot do without may fail."""
    message: str
    mend: str = ""


def how_to_get(part: str) -> str:
    for program, (command, packages) in _PACKAGES.items():
        if sys.platform == "linux" and shutil.which(program):
            return _("Run: {line}").format(line=f"{command} {packages[part]}")
    return _("Install {name}.").format(name=_UPSTREAM[part])
