"""An HTML page of a configuration as a widget: paragraphs in the host's markup, each beside its pictures."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from playshelf import ContentError
from playshelf.media import Source, plain_text
from playshelf.ui import Canvas, Column, Label, Widget

_AS_SUBSET = {
    r"<(head|script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)|<[!?][^<>]*>": "",
    r"<h[1-6]\b[^<>]*>": "<p><b>",
    r"</h[1-6]\s*>": "</b></p>",
    r"<li\b[^<>]*>": "<p>• ",
    r"</(?:li|ul|ol|tr)\s*>": "</p>",
}
_IMAGE = re.compile(r"""<img\b[^<>]*?\bsrc\s*=\s*["']?([^"'<>\s]+)""", re.IGNORECASE)
_LONGEST = 50_000
_PICTURE_HEIGHT = 150


class _Paragraph(Widget):
    def __init__(self, markup: str, pictures: Sequence[Source]) -> None:
        super().__init__()
        self._markup, self._pictures, self.text = markup, pictures, plain_text(markup).strip()

    def _picture_width(self, width: float) -> float:
        return 0 if not self._pictures else width * 0.38 if self.text else width

    def height_for(self, width: float) -> float:
        words = Label(self.text, bold=True).height_for(width - self._picture_width(width) - 16) if self.text else 0
        return max(words, _PICTURE_HEIGHT * bool(self._pictures))

    def draw(self, canvas: Canvas) -> None:
        room, words = self.rect.cut_left(self._picture_width(self.rect.width), 16 * bool(self._pictures))
        for picture, place in zip(self._pictures, room.cells(len(self._pictures) or 1, gap=8), strict=False):
            canvas.picture(picture, place)
        if self.text:
            canvas.markup(self._markup, words, align="left" if self._pictures or self.text[0] == "•" else "centre")


def _pictures(page: Source, markup: str) -> list[Source]:
    """The pictures that the markup names, if they are within the game's own folder."""
    found: list[Source | None] = []
    for name in _IMAGE.findall(markup)[:6]:
        with suppress(ContentError):
            found.append(page.parent.find(name))
    return [each for each in found if each and not each.is_folder]


class Page(Column):
    def __init__(self, page: Source) -> None:
        try:
            markup = page.read_text()[:_LONGEST]
        except ContentError as error:
            markup = str(error)
        for tag, instead in _AS_SUBSET.items():
            markup = re.sub(tag, instead, markup, flags=re.IGNORECASE | re.DOTALL)
        parts = [(each, _pictures(page, each)) for each in re.split(r"(?i)(?<=</p>)", markup)]
        paragraphs = [_Paragraph(*part) for part in parts if part[1] or plain_text(part[0]).strip()]
        super().__init__(*paragraphs, gap=10)
        self.lines = [words for each in paragraphs for line in each.text.splitlines() if (words := line.strip("• "))]
        """What is spoken."""
