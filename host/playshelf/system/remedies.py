"""What a grown-up can do about a part that this computer lacks, in words for its system."""

from __future__ import annotations

import shutil
import sys

from playshelf.translation import _

_INSTALLERS = {"apt": "sudo apt install", "dnf": "sudo dnf install", "pacman": "sudo pacman -S"}
_PACKAGES = {
    "opengl": (
        "Mesa",
        "libgl1 libegl1 libgl1-mesa-dri libx11-6 libxrender1",
        "mesa-libGL mesa-libEGL mesa-dri-drivers libX11 libXrender",
        "mesa libglvnd libx11 libxrender",
    ),
    "xwayland": ("XWayland", "xwayland", "xorg-x11-server-Xwayland", "xorg-xwayland"),
    "sound": ("OpenAL Soft", "libopenal1", "openal-soft", "openal"),
    "speech": ("eSpeak NG", "espeak-ng", "espeak-ng", "espeak-ng"),
    "fonts": (
        "Noto Sans",
        "fontconfig fonts-noto-core",
        "fontconfig google-noto-sans-arabic-fonts",
        "fontconfig noto-fonts",
    ),
}
"""Each part's own name, and then its packages for each of the installers."""


def linux_packages(part: str) -> str:
    name, *packages = _PACKAGES[part]
    for (program, command), its_packages in zip(_INSTALLERS.items(), packages, strict=True):
        if shutil.which(program):
            text = _("Install {packages} with the system's software installer, or in a terminal with “{line}”.")
            return text.format(packages=name, line=f"{command} {its_packages}")
    return _("Install {name}.").format(name=name)


def graphics() -> str:
    on_linux = _("Update the graphics driver: install the system's updates and restart. Mesa may be missing too.")
    return {
        "win32": _(
            "Update the graphics driver: open Settings, then Windows Update, and look under the optional updates too. "
            "In a virtual machine or on an ARM computer, install Microsoft's free OpenGL Compatibility Pack from the "
            "Microsoft Store."
        ),
        "darwin": _("Open System Settings, then General, then Software Update. Install the updates and restart."),
    }.get(sys.platform) or f"{on_linux} {linux_packages('opengl')}"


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
