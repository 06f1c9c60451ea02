"""A button that shows which language some words are spoken in, and offers the others."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import partial

from playshelf.translation import _, cldr_locale, known_languages, language
from playshelf.ui import theme
from playshelf.ui.drawing.canvas import Canvas
from playshelf.ui.drawing.geometry import Rect
from playshelf.ui.widgets.buttons import Button
from playshelf.ui.widgets.dialog import Dialog
from playshelf.ui.widgets.editor_parts import Chip
from playshelf.ui.widgets.fields import TextField
from playshelf.ui.widgets.layout import Column, Row

_USUAL = "ar cs cy da de el en es fi fr ga he hi hu it ja ko nb nl pl pt ro ru sv tr uk vi zh"
_MOST_FOUND = 30


def _names() -> dict[str, str]:
    """In the language in use, by code."""
    locale = cldr_locale() or cldr_locale("en")
    assert locale
    return {code: name[:1].upper() + name[1:] for code, name in locale.languages.items() if "_" not in code}


def _plain(name: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFD", name.casefold()) if not unicodedata.combining(sign))


class LanguageButton(Chip):
    """Shows the language whose code `read` gives, and tells `write` of another. Empty stands for the player's own.

    A test finds it by its `caption`, which is drawn above the language's name.
    """

    def __init__(self, caption: str, read: Callable[[], str], write: Callable[[str], object]) -> None:
        super().__init__(caption, "🗣️", self._kit_offer)
        self._kit_read, self._kit_write, self._kit_names = read, write, _names()

    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, self.colour, radius=18, shadow=self.hovered)
        picture, words = self.rect.inset(12, 4).cut_left(42, 10)
        heading, name = words.cut_top(words.height * 0.42)
        code = self._kit_code
        canvas.picture(self.icon, picture)
        canvas.text(self.caption, heading, size=17, colour=theme.SOFT_INK, align="left")
        canvas.text(self._kit_names.get(code, code), name, size=24, bold=True, align="left")
        return self.rect

    @property
    def _kit_code(self) -> str:
        return (self._kit_read() or language()).partition("_")[0]

    def _kit_said_aloud(self) -> tuple[()]:
        return ()

    def _kit_offer(self) -> None:
        if stage := self._kit_stage:
            stage.open(_LanguageDialog(self._kit_names, self._kit_code, self._kit_write))


class _Language(Button):
    def draw_face(self, canvas: Canvas) -> Rect:
        canvas.box(self.rect, theme.PALE_GREEN if self.selected else theme.WHITE, radius=18, shadow=True)
        canvas.text(self.caption, self.rect.inset(10, 4), size=22)
        return self.rect

    def _kit_said_aloud(self) -> tuple[()]:
        return ()


class _LanguageDialog(Dialog):
    """The usual languages, and a field that finds any other."""

    def __init__(self, names: dict[str, str], chosen: str, then: Callable[[str], object]) -> None:
        self._names, self._chosen, self._then = names, chosen, then
        self._found = Row(width=200, height=theme.LEAST_BUTTON, gap=8)
        field = TextField("", self._find, prompt=_("Type here to find any other language"), entered=self._take_first)
        super().__init__(_("Language"), "🗣️", Column(field, self._found, gap=12), width=1120, tall=True)
        self.button(_("Back"), "no")
        self._find("")

    def _find(self, typed: str) -> None:
        names, wanted = self._names, _plain(typed.strip())
        codes = {*_USUAL.split(), *known_languages(), self._chosen} & names.keys()
        if wanted:
            codes = {code for code, name in names.items() if wanted in _plain(name) or wanted == code}

        def rank(code: str) -> tuple[bool, bool, str]:
            return (
                not _plain(names[code]).startswith(wanted),
                bool(wanted) and code not in _USUAL.split(),
                _plain(names[code]),
            )

        self._found.replace(
            *(
                _Language(names[code], "", partial(self._choose, code), selected=code == self._chosen)
                for code in sorted(codes, key=rank)[: _MOST_FOUND if wanted else None]
            )
        )
        if self._kit_stage:
            self.layout()

    def _take_first(self) -> None:
        if self._found.children and isinstance(first := self._found.children[0], Button):
            first.click()

    def _choose(self, code: str) -> None:
        self.close()
        self._then(code)

    def _kit_said_aloud(self) -> tuple[()]:
        return ()
