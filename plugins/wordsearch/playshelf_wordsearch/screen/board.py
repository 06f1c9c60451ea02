"""The grid of letters on screen, with a coloured capsule along each word that has been found."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.ui import Canvas, Rect, theme
from playshelf_wordsearch.letters import capital, letters_of
from playshelf_wordsearch.puzzle import Placed
from playshelf_wordsearch.rules import Clue
from playshelf_wordsearch.strokes import Cell, Point

COLOURS = (
    *("#FFD24D", "#7CC6FF", "#FF9FC6", "#9BDD6B", "#CBA6FF", "#FFAE63"),
    *("#62DCC8", "#FF9488", "#9FAEFF", "#DDE35A", "#E0B890", "#EE9BF0"),
)
"""One for each word. All are light enough for ink to be read through two that cross."""
_LIVE = "#5B35D540"
_RIM = 14
_INDIC = "\u0900", "\u0dff"


@dataclass(eq=False)
class HiddenWord:
    """A word to be found. `swept` runs from 0 to 1 as its capsule is drawn."""

    placed: Placed
    colour: str
    found: bool = False
    swept: float = 0.0
    clue: Clue = "word"
    tapped: int = 0
    """How many of its letters have been tapped in turn, where a word is found letter by letter."""
    lit: Sequence[int] = ()
    """The letters whose sound is being said, by their index in the word's text."""
    glow: float = 0.0
    """Runs from 1 to 0 while they are lit."""

    @property
    def next_cell(self) -> Cell:
        return self.placed.cells[self.tapped]

    @property
    def shows_word(self) -> bool:
        return self.found or self.clue in ("both", "word")

    @property
    def shows_picture(self) -> bool:
        return bool(self.placed.word.picture) and (self.found or self.clue in ("both", "picture"))

    @property
    def lit_cells(self) -> list[Cell]:
        word, cells = self.placed.word, self.placed.cells
        numbers = {len(letters_of(word.text[: at + 1], word.turkish)) - 1 for at in self.lit if self.glow}
        return [cell for number, cell in enumerate(cells) if number in numbers]


@dataclass
class Case:
    """Shared by all that shows letters, so that one switch changes them together."""

    capitals: bool
    turkish: bool = False

    def of(self, letter: str) -> str:
        return capital(letter, self.turkish) if self.capitals else letter


@dataclass
class Shake:
    cells: Sequence[Cell] = ()
    left: float = 0.0
    near: bool = False
    """They are part of a word, so they swell in gold and do not shake."""


class Board:
    def __init__(self, grid: Sequence[Sequence[str]], case: Case) -> None:
        self.grid, self._case = grid, case
        self.rows, self.columns = len(grid), len(grid[0])
        self.shake = Shake()
        self.place(Rect(0, 0, 600, 600))

    def place(self, rect: Rect) -> None:
        self.rect, self._floor = rect, rect.inset(_RIM).fit(self.columns / self.rows)
        self.pitch = self._floor.width / self.columns

    def centre(self, point: Point) -> tuple[float, float]:
        return self._floor.x + (point[1] + 0.5) * self.pitch, self._floor.y + (point[0] + 0.5) * self.pitch

    def point_at(self, x: float, y: float) -> Point:
        return (y - self._floor.y) / self.pitch - 0.5, (x - self._floor.x) / self.pitch - 0.5

    def within(self, point: Point) -> Point:
        """The nearest point that is on a letter."""
        return max(0, min(self.rows - 1, point[0])), max(0, min(self.columns - 1, point[1]))

    def draw_paper(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.WHITE, radius=30, shadow=True)
        for row in range(self.rows):
            for column in range(self.columns):
                tile = Rect.around(*self.centre((row, column)), self.pitch * 0.92)
                canvas.box(tile, "#F6F2E8", radius=self.pitch * 0.24)

    def draw_found(self, canvas: Canvas, entry: HiddenWord) -> None:
        first, last = entry.placed.cells[0], entry.placed.cells[-1]
        tip = first[0] + (last[0] - first[0]) * entry.swept, first[1] + (last[1] - first[1]) * entry.swept
        self._draw_capsule(canvas, first, tip, entry.colour + "B8", "#3A2E4D55")

    def draw_begun(self, canvas: Canvas, entry: HiddenWord) -> None:
        cells = entry.placed.cells
        self._draw_capsule(canvas, cells[0], cells[entry.tapped - 1], entry.colour + "B8", "#3A2E4D55")

    def draw_lit(self, canvas: Canvas, entry: HiddenWord, *, still: bool) -> None:
        """The letters that are being sounded stand up out of the grid."""
        for row, column in entry.lit_cells:
            cell = Rect.around(*self.centre((row, column)), self.pitch)
            swell = 1.0 if still else 1 + 0.16 * min(1, 2 * math.sin(entry.glow * math.pi))
            with canvas.moved(scale=swell, about=cell.centre, opacity=min(1, entry.glow * 5)):
                canvas.circle(*cell.centre, self.pitch * 0.44, theme.WHITE, shadow=True)
                canvas.circle(*cell.centre, self.pitch * 0.44, theme.FOCUS, outline=max(3, self.pitch * 0.04))
                draw_letter(canvas, self._case.of(self.grid[row][column]), cell)

    def draw_live(self, canvas: Canvas, cells: Sequence[Cell]) -> None:
        self._draw_capsule(canvas, cells[0], cells[-1], _LIVE, theme.FOCUS)

    def _draw_capsule(self, canvas: Canvas, start: Point, end: Point, colour: str, edge: str) -> None:
        """The edge tells two words apart where colour would not."""
        (x1, y1), (x2, y2), width = self.centre(start), self.centre(end), self.pitch * 0.82
        capsule = Rect.around((x1 + x2) / 2, (y1 + y2) / 2, math.hypot(x2 - x1, y2 - y1) + width, width)
        with canvas.moved(angle=math.degrees(math.atan2(y2 - y1, x2 - x1)), about=capsule.centre):
            canvas.box(capsule, colour, radius=width / 2)
            canvas.box(capsule, edge, radius=width / 2, outline=max(1.5, self.pitch * 0.028))

    def draw_letters(self, canvas: Canvas) -> None:
        shaking = self.shake.cells if self.shake.left else ()
        for row, letters in enumerate(self.grid):
            for column, letter in enumerate(letters):
                cell = Rect.around(*self.centre((row, column)), self.pitch)
                if (row, column) in shaking and self.shake.near:
                    with canvas.moved(opacity=self.shake.left * 3):
                        swell = 0.06 * math.sin(self.shake.left * math.pi)
                        canvas.circle(*cell.centre, self.pitch * (0.42 + swell), theme.GOLD)
                    draw_letter(canvas, self._case.of(letter), cell)
                elif (row, column) in shaking:
                    with canvas.moved(math.sin(self.shake.left * 3 * math.tau) * self.pitch * 0.1):
                        canvas.circle(*cell.centre, self.pitch * 0.44, (255, 120, 120, round(200 * self.shake.left)))
                        draw_letter(canvas, self._case.of(letter), cell)
                else:
                    draw_letter(canvas, self._case.of(letter), cell)


def draw_letter(canvas: Canvas, letter: str, cell: Rect) -> None:
    # Text is centred by the height of capitals, which leaves small letters looking low.
    lift = cell.height * 0.055 if letter.islower() else 0
    size = cell.height * (0.66 if lift else 0.6)
    if len(letter) > 1 or _INDIC[0] <= letter <= _INDIC[1]:
        # A conjunct may be three letters wide, and has signs above and below.
        size = min(size * 0.85, size * cell.width * 0.82 / max(1, canvas.text_width(letter, size, bold=True)))
    canvas.text(letter, cell.moved(0, -lift), size=size, bold=True)
