"""The pet on the real desktop, in a process of its own."""

from __future__ import annotations

import ctypes
import logging
import sys
from contextlib import closing

from playshelf import Companion, Settings, Translator
from playshelf_screenmate.desktop.overlays import Desktop, NoOverlay

_ = Translator(__name__)


class DesktopPet(Companion):
    @classmethod
    def runs_alone(cls, settings: Settings) -> bool:
        return bool(settings["place"] == "desktop")

    def run(self) -> str | None:
        from playshelf_screenmate.desktop.outing import Outing
        from playshelf_screenmate.formats import PETS

        source = self.host.source or next(iter(self.host.offered()), None)
        if source is None:
            return _("There is no pet to let out.")
        pet = PETS.read(source, [])
        try:
            with closing(_open_desktop()) as desktop:
                outing = Outing(pet, desktop, self.host)
                outing.turn()
                self.host.ready()
                while not outing.over:
                    outing.turn(desktop.wait(outing.patience()))
        except NoOverlay as reason:
            logging.getLogger("playshelf.screenmate").exception("The pet has no window")
            return _("Your pet cannot go out on this desktop: {cause}").format(cause=reason)
        return None


def _open_desktop() -> Desktop:
    if sys.platform == "win32":
        from playshelf_screenmate.desktop.windows import WindowsDesktop

        return WindowsDesktop()
    if sys.platform == "darwin":
        from playshelf_screenmate.desktop.macos import MacDesktop

        return MacDesktop()
    try:
        for library in ("libX11.so.6", "libXext.so.6"):
            ctypes.CDLL(library)
    except OSError as error:
        raise NoOverlay(_("the libraries libX11 and libXext are needed.")) from error
    from playshelf_screenmate.desktop.x11 import X11Desktop

    return X11Desktop()
