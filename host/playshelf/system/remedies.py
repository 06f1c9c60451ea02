"""What a grown-up can do about a part that this computer lacks, in words for its system."""

from __future__ import annotations

import shutil
import sys

from playshelf.translation import _

_PACKAGES = {
    "apt": (
        "sudo apt install",
        {
            "opengl": "libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1",
            "xwayland": "xwayland",
            "sound": "libopenal1",
            "speech": "espeak-ng",
            "fonts": "fontconfig fonts-noto-core",
        },
    ),
    "dnf": (
        "sudo dnf install",
        {
            "opengl": "mesa-libGL mesa-libEGL mesa-dri-drivers libX11 libXrender",
            "xwayland": "xorg-x11-server-Xwayland",
            "sound": "openal-soft",
            "speech": "espeak-ng",
            "fonts": "fontconfig google-noto-sans-arabic-fonts",
        },
    ),
    "pacman": (
        "sudo pacman -S",
        {
            "opengl": "mesa libglvnd libx11 libxrender",
            "xwayland": "xorg-xwayland",
            "sound": "openal",
            "speech": "espeak-ng",
            "fonts": "fontconfig noto-fonts",
        },
    ),
}
_UPSTREAM = {
    "opengl": "Mesa",
    "xwayland": "XWayland",
    "sound": "OpenAL Soft",
    "speech": "eSpeak NG",
    "fonts": "Noto Sans",
}


def linux_packages(part: str) -> str:
    for program, (command, packages) in _PACKAGES.items():
        if shutil.which(program):
            text = _("Install {packages} with the system's software installer, or in a terminal with “{line}”.")
            return text.format(packages=_UPSTREAM[part], line=f"{command} {packages[part]}")
    return _("Install {name}.").format(name=_UPSTREAM[part])


def graphics() -> str:
    return {
        "win32": _(
            "Update the graphics driver: open Settings, then Windows Update, and look under the optional updates too. "
            "In a virtual machine or on an ARM computer, install Microsoft's free OpenGL Compatibility Pack from the "
            "Microsoft Store."
        ),
        "darwin": _("Open System Settings, then General, then Software Update. Install the updates and restart."),
    }.get(sys.platform) or " ".join(
        [
            _("Update the graphics driver: install the system's updates and restart. Mesa may be missing too."),
            linux_packages("opengl"),
        ]
    )


def xwayland() -> str:
    if shutil.which("Xwayland"):
        return _("Turn XWayland on in the desktop's settings, or choose an X11 (Xorg) session as you log in.")
    return f"{linux_packages('xwayland')} {_('Then log out and in again.')}"


def speech() -> str:
    return {
        "win32": _("Open Settings, then Time & language, then Speech, and add a voice for this language."),
        "darwin": _(
            "Open System Settings, then Accessibility, then Spoken Content, and add a voice for this language."
        ),
    }.get(sys.platform) or linux_packages("speech")


def fonts() -> str:
    return {
        "win32": _("Open Settings, then Time & language, and add a language that is written in it."),
        "darwin": _("Open Font Book, and restore the standard fonts."),
    }.get(sys.platform) or linux_packages("fonts")
