"""Handwriting sheets: on each ruled line a model with arrows, dotted copies, and then only the dots to start from."""

from __future__ import annotations

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf import ContentError, Game, Paper, Setting, Settings, Translator, Worksheet
from playshelf.ui import Rect
from playshelf_letters import rules
from playshelf_letters.alphabet import Alphabet
from playshelf_letters.glyphs import BASE, MIDDLE, TAIL, TOP, Glyph, Point, arrowhead, glyph_of, heading
from playshelf_letters.words import Word, as_typed, letters_of

_ = Translator(__name__)
_MOST_LINES = 60
_SPACING, _SPACE, _APART = 24, 26, 52
"""Between letters, for a space, and between copies, in the units of the strokes."""
_PICTURE = 76


@dataclass(frozen=True)
class Sheet:
    title: str
    lines: tuple[Word, ...]
    scale: float
    unwritten: tuple[str, ...]
    """What has a character with no strokes."""
    beyond: int
    """How many more there were than fit."""


class Sheets(Worksheet[Sheet]):
    def paper_settings(self) -> list[Setting]:
        choices = {"game": _("This game"), "small": "a b c", "capitals": "A B C", "digits": "1 2 3"}
        return [
            Setting(id="write", title=_("What to write"), icon="✏️", kind="choice", default="game", choices=choices),
            Setting(id="words", title=_("Or these words, such as a name"), icon="🔤", kind="text", default=""),
        ]

    def deal(self, game: Game, settings: Settings) -> Sheet:
        alphabet, plan, title = Alphabet(), rules.step_plan(game.level, game.rules), _("Handwriting")
        if typed := [text for text in settings["words"].split(",") if text.strip()]:
            lines = [Word(letters_of(text)) for text in typed]
        elif settings["write"] != "game":
            characters = rules.characters_of(rules.Plan(game="trace", letters=settings["write"]), alphabet)
            lines = [_line_of(character, alphabet) for character in sorted(characters, key=as_typed)]
        elif game.content.words:
            lines, title = list(game.content.words), game.content.title or title
        elif plan.game in ("build", "spell"):
            lines = [task.word for task in rules.deal(game, alphabet) if isinstance(task, rules.Building)]
        else:
            lines = [_line_of(character, alphabet) for character in rules.characters_of(plan, alphabet)]
        written = [line for line in lines if all(map(glyph_of, line.text.replace(" ", ""))) and len(line.text) <= 30]
        if not written:
            cause = _("Handwriting sheets have only Latin letters and digits, and at most 30 on a line.")
            raise ContentError(title, cause, _("Choose other words."))
        unwritten = (*(line.text for line in lines if line not in written), *game.content.left_out * (not typed))
        scale = 0.7 if all(len(line.text) == 1 for line in written) else 0.5
        return Sheet(title, tuple(written[:_MOST_LINES]), scale, unwritten, len(written[_MOST_LINES:]))

    def describe(self, puzzle: Sheet) -> dict[str, object]:
        return {"lines": [line.text for line in puzzle.lines], "left_out": list(puzzle.unwritten)}

    def omissions(self, puzzles: Sequence[Sheet]) -> list[str]:
        notes = []
        for sheet in puzzles[:1]:
            if sheet.unwritten:
                note = _("Left out, as they cannot be written in dotted letters: {words}")
                notes.append(note.format(words=", ".join(sheet.unwritten)[:300]))
            if sheet.beyond:
                notes.append(_("Only the first 60 words are printed."))
        return notes

    def draw(self, puzzle: Sheet, paper: Paper) -> None:
        room, pitch = Rect(0, 0, 0, 0), (TAIL + 36) * puzzle.scale
        indent = _PICTURE + 12 if any(line.picture for line in puzzle.lines) else 0
        for line in puzzle.lines:
            glyphs = [glyph_of(character) for character in line.text]
            # A word has a second line, on which to write it alone.
            height = pitch * (1 if len(glyphs) == 1 else 2)
            if room.height < height:
                room = paper.page(puzzle.title, _("Start at the big dot. Trace, and then write your own."))
            rows, room = room.cut_top(height)
            if line.picture:
                paper.picture(line.picture, Rect(rows.x, rows.y + 12 * puzzle.scale, _PICTURE, _PICTURE))
            for number, row in enumerate(rows.cut_left(indent)[1].cells(1, round(height / pitch))):
                _draw_row(paper, row, glyphs, puzzle.scale, is_first=not number)


def _line_of(character: str, alphabet: Alphabet) -> Word:
    return Word((character,), None if character in string.digits else alphabet.examples[character.lower()][0].picture)


def _draw_row(paper: Paper, row: Rect, glyphs: list[Glyph | None], scale: float, *, is_first: bool) -> None:
    width = sum((glyph.width if glyph else _SPACE) + _SPACING for glyph in glyphs) - _SPACING
    scale = min(scale, (row.width - 32) / max(width, 1))
    apart = _APART * (1 if len(glyphs) == 1 else 2)
    top, pitch = row.y + 30 * scale, (max(width, 30) + apart) * scale
    for level, colour, thickness in ((TOP, "#B4B4B4", 1), (MIDDLE, "#B4B4B4", 1), (BASE, "#A0A0A0", 1.4)):
        paper.line(
            row.x, top + level * scale, row.right, top + level * scale, colour, thickness, dashed=level == MIDDLE
        )
    copies = max(1, int((row.width - 32 + apart * scale) / pitch))
    if len(glyphs) == 1:
        styles = ["model", *["dotted"] * (copies // 2), *["start"] * copies][:copies]
    else:
        styles = ["model", *["dotted"] * (copies - 1)] if is_first else ["dotted"] * (copies == 1)
    for copy, style in enumerate(styles):
        x = row.x + 20 + copy * pitch
        for glyph in glyphs:
            if glyph:
                _draw_glyph(paper, glyph, (x, top), scale, style, numbered=len(glyphs) == 1 and not copy)
            x += ((glyph.width if glyph else _SPACE) + _SPACING) * scale


def _draw_glyph(paper: Paper, glyph: Glyph, origin: Point, scale: float, style: str, *, numbered: bool) -> None:
    strokes = [[(origin[0] + x * scale, origin[1] + y * scale) for x, y in stroke] for stroke in glyph.strokes]
    dots: list[Point] = []
    for point in (point for points in strokes for point in points) if style == "model" else ():
        paper.circle(*point, 5.5 * scale, "#D4D4D4")
    for points in strokes if style != "start" else ():
        for point in [*points[::4], points[-1]]:
            if all(math.dist(point, dot) > 5.5 * scale for dot in dots):  # A stroke may come back along itself.
                dots.append(point)
                paper.circle(*point, 1.4 if len(points) > 1 else 2.4, "#333333")
    for stroke, points in zip(glyph.strokes, strokes, strict=True):
        if style == "model" and len(stroke) > 1:
            at = min(12, len(stroke) - 2)
            paper.polygon(arrowhead(*points[at], heading(stroke, at), 9.5 * scale), "#000000")
    paper.circle(*strokes[0][0], 5.5 * scale, "#1E8E3E")
    starts = [points[0] for points in strokes]
    for number, (x, y) in enumerate(starts if numbered and len(starts) > 1 else ()):
        shared = sum(math.dist((x, y), other) < 8 * scale for other in starts[:number])
        place = Rect.around(x + (-13 + 26 * shared) * scale, y - 13 * scale, 16)
        paper.text(str(number + 1), place, size=17 * scale, bold=True)


SHEETS = Sheets()
