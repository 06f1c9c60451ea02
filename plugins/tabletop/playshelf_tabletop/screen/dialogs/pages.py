"""A configuration's HTML pages, which are its tips and instructions, as a widget and as dialogs that speak them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from playshelf import ContentError, Host, Translator
from playshelf.media import Source, plain_text
from playshelf.ui import Canvas, Column, Dialog, Label, Line, Switch, Widget
from playshelf_tabletop.formats.configuration import Settings

_ = Translator(__name__)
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
    """Paragraphs in the host's markup, each beside its pictures."""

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


class _Pages(Dialog):
    def __init__(self, host: Host, title: str, icon: str, pages: Sequence[Source], foot: Sequence[Widget]) -> None:
        self._host, self._pages, self._at, self._text = host, pages, 0, Column(gap=10)
        super().__init__(title, icon, Column(self._text, *foot), width=900, closed=host.voice.stop)
        self.button(_("OK"), "yes", default=True)
        self.button(_("Listen"), "🔊", partial(self.turn, 0), closes=False)
        if len(pages) > 1:
            self.button(_("Back"), "left", partial(self.turn, -1), closes=False)
            self.button(_("Next"), "right", partial(self.turn, 1), closes=False)

    def turn(self, pages: int) -> None:
        self._at = (self._at + pages) % len(self._pages)
        self._text.replace(page := Page(self._pages[self._at]))
        self.layout()
        self._host.voice.say(*page.lines)


def tip_dialog(host: Host, pages: Sequence[Source], settings: Settings) -> None:
    def enough(value: bool) -> None:
        host.settings["hints"] = not value

    switch = Line(_("Do not show tips again"), Switch(not host.settings["hints"], enough), "🙈")
    host.open(dialog := _Pages(host, _("Tips"), "💡", pages, [] if settings.hide_not_again else [switch]))
    dialog.turn(0)


def instructions_dialog(host: Host, page: Source) -> None:
    host.open(dialog := _Pages(host, _("How to play"), "📖", [page], []))
    dialog.turn(0)
