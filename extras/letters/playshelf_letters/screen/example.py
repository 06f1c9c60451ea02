"""A letter's example: the sound that it has there, and a picture over the word, in which the letter stands out."""

from __future__ import annotations

from playshelf import LetterSound, Voice
from playshelf.ui import Canvas, Rect, hopping, theme
from playshelf_letters.words import Word, as_typed


def sound_of(voice: Voice, letter: str, example: Word, language: str) -> str | LetterSound:
    """The sound that it has in its example, or else its name."""
    sounds = [voice.first_sound(example.text, language), *voice.sounds_of(example.text, language)]
    return next((each for each in sounds if each and each.letters.startswith(letter.lower())), letter.upper())


def picture_place(rect: Rect) -> Rect:
    return _parts(rect)[1].inset(8)


def _parts(rect: Rect) -> tuple[Rect, Rect]:
    return rect.inset(14).cut_bottom(min(104, rect.height * 0.3), 6)


def draw_example(
    canvas: Canvas, rect: Rect, word: Word, letter: str, shown: str, hops: float = 0, *, faded: bool = False
) -> Rect:
    """`shown` stands in the letter's place, which is a gap if that is empty. `hops` moves the picture.

    Gives that place.
    """
    canvas.box(rect, theme.PAPER, radius=theme.RADIUS, shadow=True)
    line, above = _parts(rect)
    with hopping(canvas, above, hops), canvas.moved(opacity=0.15 if faded else 1):
        canvas.picture(word.picture or "⭐", picture_place(rect))
    at = next(n for n, each in enumerate(word.text) if as_typed(each).startswith(as_typed(letter)))
    before, after = word.text[:at], word.text[at + 1 :]
    if shown == letter.lower():
        shown = word.text[at]  # The i of île keeps its accent.
    size = line.height * 0.56
    size *= min(1, (line.width - line.height - 16) / canvas.text_width(before + after, size, bold=True))
    left, right = (canvas.text_width(part, size, bold=True) + 8 if part else 0 for part in (before, after))
    gap = Rect(line.centre[0] + (left - right - line.height * 0.9) / 2, line.y, line.height * 0.9, line.height)
    canvas.box(gap, theme.GOLD if shown else theme.WHITE, radius=16)
    canvas.box(gap, theme.GOLD, radius=16, outline=5)
    canvas.text(shown, gap.moved(0, -line.height * 0.04), size=line.height * 0.68, bold=True)
    for text, x, width in ((before, gap.x - left, left), (after, gap.right, right)):
        if text:
            canvas.text(text, Rect(x, line.y, width, line.height), size=size, colour=theme.SOFT_INK, bold=True)
    return gap
