"""Paper on which each page already bears the name of the child whose sheet it is."""

from __future__ import annotations

from playshelf.printing.pdf import PdfPaper
from playshelf.ui import Rect

_STRIP = 44


class NamedPaper(PdfPaper):
    owner: tuple[str, str] | None = None
    """Her name and her animal."""

    def page(self, title: str, instruction: str = "", *, name: bool = True, landscape: bool = False) -> Rect:
        if self.owner is None:
            return super().page(title, instruction, name=name, landscape=landscape)
        strip, room = super().page(title, instruction, name=False, landscape=landscape).cut_top(_STRIP, 10)
        picture, words = strip.cut_left(_STRIP, 12)
        self.picture(self.owner[1], picture)  # For one who cannot read her name yet.
        self.text(self.owner[0], words, size=30, bold=True, align="left")
        return room
