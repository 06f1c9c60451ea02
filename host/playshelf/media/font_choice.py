"""Chooses a font that has a letter: Lexend, then Noto Sans, then whatever the system has."""

from __future__ import annotations

import contextlib
import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from playshelf.media.fonts import fallback_font_file, font_files, fonts_named, text_font_file
from playshelf.media.shaping import WEIGHTS, has_glyphs
from playshelf.portable.processes import output_of

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_FACES = (
    (("mono", "courier", "dialoginput"), "monospace", ("cour.ttf", "Courier New.ttf")),
    (("serif", "times", "georgia", "garamond"), "serif", ("times.ttf", "Times New Roman.ttf")),
)
_HAS_FONTCONFIG = sys.platform not in ("win32", "darwin")
_found_by_script: dict[str, str] = {}
"""Tried first, so that a word is all in one font and fontconfig is not asked about each of its letters."""


@lru_cache(maxsize=4096)
def file_with(letter: str) -> str | None:
    """`letter` is one with its marks."""
    # Lexend has a few Greek letters as signs, but a Greek word should be all in one font.
    ours = [fallback_font_file()] if "\u0370" <= letter < "\u0530" else [text_font_file(), fallback_font_file()]
    if file := next((str(each) for each in ours if has(str(each), letter)), None):
        return file
    for file in _system_files(letter):
        if has(file, letter):
            _found_by_script[script_of(letter)] = file
            return file
    return None


def has(file: str, letter: str) -> bool:
    return has_glyphs(file, "".join(filter(_needs_glyph, letter)))


def is_bundled(file: str | None) -> bool:
    return file in (str(text_font_file()), str(fallback_font_file()))


def script_of(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


@lru_cache(maxsize=64)
def file_for_face(face: str, bold: bool) -> str:
    """A name that means a serif or a typewriter face gets the system's. Any other gets ours."""
    name = face.lower()
    for words, pattern, files in _FACES:
        if any(word in name for word in words) and (pattern == "monospace" or "sans" not in name):
            weight = 200 if bold else 80
            for file in _paths(_matching(f"{pattern}:weight={weight}") if _HAS_FONTCONFIG else fonts_named(files)):
                return file
    return str(text_font_file())


@lru_cache(maxsize=40)
def pillow_font(file: str, size: int, bold: bool) -> FreeTypeFont:
    from PIL import ImageFont

    font = ImageFont.truetype(file, max(1, size))
    with contextlib.suppress(OSError):  # A system font may have one weight only.
        axes = font.get_variation_axes()
        font.set_variation_by_axes(
            [WEIGHTS[bold] if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes]
        )
    return font


def _needs_glyph(sign: str) -> bool:
    """Joiners, spaces and the like are the shaper's business."""
    return unicodedata.category(sign) not in ("Cc", "Cf", "Zs", "Zl", "Zp") and script_of(sign) != "VARIATION"


def _system_files(letter: str) -> Iterator[str]:
    if known := _found_by_script.get(script_of(letter)):
        yield known
    codes = " ".join(f"{ord(sign):x}" for sign in filter(_needs_glyph, letter))
    if _HAS_FONTCONFIG:
        yield from _paths(_matching(f"sans-serif:color=false:charset={codes}"))
    else:
        for file in font_files():
            yield from _paths((file,) if has(file, letter) else ())


def _paths(names: tuple[str, ...]) -> Iterator[str]:
    """The paths of those fonts that can be opened."""
    for name in names:
        with contextlib.suppress(OSError):
            yield str(pillow_font(name, 24, False).path)


def _matching(pattern: str) -> tuple[str, ...]:
    import subprocess

    try:
        return (os.fsdecode(output_of(["fc-match", "--format=%{file}", f"{pattern}:scalable=true"], 5)),)
    except (OSError, subprocess.SubprocessError):
        return ()
