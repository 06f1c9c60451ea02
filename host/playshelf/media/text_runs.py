"""Splits a line of text into runs, each an emoji or a stretch of one font and one direction. Sizes are pixels."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from playshelf.media import direction
from playshelf.media.emoji import emoji_file
from playshelf.media.font_choice import file_for_face, file_with, has, pillow_font, script_of
from playshelf.media.fonts import text_font_file
from playshelf.media.shaping import shaped_mask, shaped_width
from playshelf.problems import ContentError
from playshelf.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image

_BEYOND_LEXEND = re.compile("[^\0-\u017e\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u20ac\u2212]")
"""Text without these, such as the menu's, is drawn with no look at any font and no import."""
_NEEDS_SHAPING = re.compile(
    "[^\0-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u20a0-\u20c0\u2212]"
)
_AS_PICTURE = "\ufe0f"
_EMOJI_WIDTH, _EMOJI_RISE = 1.16, 0.85


class Run(NamedTuple):
    text: str
    file: str | None
    """Its font, or None for an emoji."""
    leftward: bool = False

    @property
    def is_shaped(self) -> bool:
        return self.leftward or bool(_NEEDS_SHAPING.search(self.text))

    def width(self, size: int, bold: bool) -> float:
        if self.file is None:
            return size * _EMOJI_WIDTH
        if self.is_shaped:
            return shaped_width(self.text, self.file, size, bold, self.leftward)
        return pillow_font(self.file, size, bold).getlength(self.text)

    def mask(self, size: int, bold: bool) -> tuple[Image, int, int]:
        """The ink of its letters, and where its top left corner lies from the pen."""
        from PIL import Image, ImageDraw

        assert self.file is not None
        if self.is_shaped:
            return shaped_mask(self.text, self.file, size, bold, self.leftward)
        font = pillow_font(self.file, size, bold)
        left, top, right, bottom = (round(edge) for edge in font.getbbox(self.text, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), self.text, fill=255, font=font, anchor="ls")
        return mask, left, top


def emoji_corner(size: float) -> tuple[float, float]:
    """Where an emoji's top left corner lies from the pen. It is `size` each way, level with the capitals."""
    return size * (_EMOJI_WIDTH - 1) / 2, -size * _EMOJI_RISE


@lru_cache(maxsize=1024)
def runs_of(text: str, face: str = "", bold: bool = False) -> tuple[Run, ...]:
    """The line's runs, from the left."""
    text = text.replace("\u202f", "\u00a0")  # Lexend has no narrow space.
    if not _BEYOND_LEXEND.search(text):
        return (Run(text, file_for_face(face, bold)),)
    letters = list(_letters(text))
    if not direction.has_leftward(text):
        return tuple(_runs(letters, leftward=False))
    runs: list[Run] = []
    for places, leftward in direction.stretches(letters):
        runs += _runs(letters[places.start : places.stop], leftward)[:: -1 if leftward else 1]
    return tuple(runs)


def missing_letters(text: str) -> list[str]:
    """The letters that no font on this computer has, and that would be drawn as boxes. Each is given once."""
    if not _BEYOND_LEXEND.search(text):
        return []
    return [letter for letter in dict.fromkeys(_letters(text)) if not _is_emoji(letter) and not file_with(letter)]


def require_font(text: str, file: str) -> None:
    """Raises a `ContentError` about `file` if the text has a letter that would be drawn as a box."""
    for letter in missing_letters(text):
        name = unicodedata.name(letter[0], f"U+{ord(letter[0]):04X}").title()
        cause = _("This computer has no font for “{letter}” ({name}).").format(letter=letter, name=name)
        raise ContentError(file, cause, _("Install a font that has it, such as one of the free Noto fonts."))


def _letters(text: str) -> Iterator[str]:
    """Each letter with its marks. An emoji that has no picture as a whole comes apart into those that have."""
    import regex

    for letter in regex.findall(r"\X", text):
        if len(letter) > 1 and not emoji_file(letter) and any(map(emoji_file, letter)):
            yield from filter(emoji_file, letter)
        else:
            yield letter


@lru_cache(maxsize=4096)
def _is_emoji(letter: str) -> bool:
    """A sign that Lexend has, such as ©, is text unless it asks to be a picture."""
    return emoji_file(letter) is not None and (_AS_PICTURE in letter or not has(str(text_font_file()), letter))


def _runs(letters: list[str], leftward: bool) -> list[Run]:
    """The runs of one direction, in the order of reading."""
    runs: list[Run] = []
    script = ""
    for letter in letters:
        if _is_emoji(letter):
            runs.append(Run(letter, None))
            continue
        before = (runs[-1].file if runs else None, script)
        # Spaces and signs stay with their neighbours, so that a phrase is shaped as a whole.
        if before[0] and not letter[0].isalpha() and has(before[0], letter):
            file = before[0]
        else:
            file = file_with(letter) or str(text_font_file())
            script = script_of(letter) if _NEEDS_SHAPING.match(letter) else ""
        if before == (file, script):
            runs[-1] = Run(runs[-1].text + letter, file, leftward)
        else:
            runs.append(Run(letter, file, leftward))
    return runs
