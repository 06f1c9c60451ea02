"""Lays out marked-up text in a box. Sizes here are pixels."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from playshelf.media import direction
from playshelf.media.markup import Align, Paragraph, Span, read_markup
from playshelf.ui.drawing import lettering

_SMALLEST = 7
_MOST_WORDS = 1500


class Word(NamedTuple):
    text: str
    span: Span
    size: int
    x: float
    baseline: float = 0


class Style(NamedTuple):
    """For what the text leaves open. `zoom` turns the sizes that it states into pixels."""

    size: float
    zoom: float
    face: str
    bold: bool
    align: Align


@lru_cache(maxsize=1024)
def lay_out(markup: str, width: int, height: int, style: Style) -> tuple[Word, ...]:
    """In the middle of the box's height, and as much smaller as it must be. What still does not fit is left out."""
    shrink = 1.0
    while True:
        words, used, fits = _flow(read_markup(markup), width, style, shrink)
        if (fits and used <= height) or max((word.size for word in words), default=0) <= _SMALLEST:
            break
        shrink *= 0.9
    top = max(0, (height - used) / 2)
    return tuple(word._replace(baseline=word.baseline + top) for word in words if word.baseline <= height)


def _flow(paragraphs: tuple[Paragraph, ...], width: int, style: Style, shrink: float) -> tuple[list[Word], float, bool]:
    placed: list[Word] = []
    y, fits = 0.0, True
    for paragraph in paragraphs:
        for line, used in _lines(paragraph, width, style, shrink):
            fits = fits and used <= width
            size = max((word.size for word in line), default=style.size * shrink)
            align = (line[0].span.align if line else None) or style.align
            left = (width - used) * {"left": 0, "centre": 0.5, "right": 1}[align]
            baseline = y + size * (lettering.LINE_HEIGHT + lettering.CAP_HEIGHT) / 2
            placed += [word._replace(x=word.x + left, baseline=baseline) for word in _in_order(line, used)]
            y += size * lettering.LINE_HEIGHT
        if len(placed) > _MOST_WORDS:
            break
    return placed, y, fits


def _in_order(line: list[Word], width: float) -> list[Word]:
    """Moves right-to-left words to their places. They stay listed in the order of reading."""
    if not any(direction.has_leftward(word.text) for word in line):
        return line
    ends = [*(word.x for word in line[1:]), width]
    moved, x = list(line), line[0].x
    gap = lettering.width_of(" ", line[0].size, False)
    ends[-1] += gap
    for places, leftward in direction.stretches([word.text for word in line], between=" "):
        for at in reversed(places) if leftward else places:
            moved[at] = line[at]._replace(x=x)
            x += ends[at] - line[at].x
    return moved


def _lines(paragraph: Paragraph, width: int, style: Style, shrink: float) -> list[tuple[list[Word], float]]:
    lines: list[tuple[list[Word], float]] = []
    line: list[Word] = []
    x = end = 0.0
    for span in paragraph:
        size = max(1, round(min(2000, span.size * style.zoom or style.size) * shrink))
        for text in re.findall(r" |[^ ]{1,200}", span.text)[: _MOST_WORDS * 2]:
            advance = lettering.width_of(text, size, span.bold or style.bold, span.face or style.face)
            if text != " ":
                # Only at a space: a word whose style changes half way stays in one piece.
                if line and x > end and x + advance > width:
                    lines.append((line, end))
                    line, x = [], 0
                line.append(Word(text, span, size, x))
                end = x + advance
            x += advance
    return [*lines, (line, end)]
