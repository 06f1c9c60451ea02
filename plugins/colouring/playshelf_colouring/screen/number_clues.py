"""Draws the clues of colour by number, and answers each try."""

from __future__ import annotations

import math

from playshelf import N_, Difficulty, Host, Translator
from playshelf.ui import Canvas, Rect, theme
from playshelf_colouring.painting import Painting
from playshelf_colouring.rules import WIDTH_OF_A_SUM, Clue, Puzzle
from playshelf_colouring.spots import Spot

_ = Translator(__name__)

_SIGNS = {"+": N_("plus"), "-": N_("take away"), "×": N_("times")}
_LARGEST = 40


class NumberClues:
    def __init__(self, host: Host, puzzle: Puzzle, painting: Painting) -> None:
        self._host, self.puzzle, self._painting = host, puzzle, painting
        self.shaken = 1.0
        self.hinted: Spot | None = None
        self._shaking: Spot | None = None
        self._missed: set[Spot] = set()
        self._recorded: set[Spot] = set()

    @property
    def left(self) -> list[Spot]:
        """The clues that are still to be painted."""
        return [spot for spot in self.puzzle.clues if not self._painting.is_painted(spot.area)]

    @property
    def how_it_went(self) -> Difficulty:
        share = len(self._missed) / len(self.puzzle.clues)
        return "easy" if share <= 0.15 else "fair" if share <= 0.4 else "hard"

    def paint_for(self, area: int, paint: str) -> str | None:
        """What a touch with this paint fills the area with. An area with no clue takes its own from any pot."""
        right = self.puzzle.colours[area]
        if (spot := next((spot for spot in self.left if spot.area == area), None)) is None:
            return right
        clue = self.puzzle.clues[spot]
        if spot not in self._recorded and spot != self.hinted:
            self._host.answered(clue.item, paint == right, match=str(clue.answer) if clue.sign else "")
        self._recorded.add(spot)
        if paint == right:
            self._host.voice.say(*_said(clue, answer=True))
            return right
        self._missed.add(spot)
        self._shaking, self.shaken = spot, 0.0
        self._host.clock.tween(self, 0.45, ease="even", shaken=1.0)
        self._host.mixer.play("wrong")
        self._host.voice.say(*_said(clue, answer=False))
        return None

    def next_spot(self, paint: str) -> Spot | None:
        """The one that she last got wrong, or else one for the paint in her hand, or else the roomiest."""

        def merit(spot: Spot) -> tuple[bool, bool, float]:
            return spot == self._shaking, self.puzzle.colours[spot.area] == paint, spot.room

        return max(self.left, key=merit, default=None)

    def read_out(self, spot: Spot, *, answer: bool) -> None:
        self.hinted = spot if answer else self.hinted
        self._host.voice.say(*_said(self.puzzle.clues[spot], answer=answer))

    def draw(self, canvas: Canvas, page: Rect) -> None:
        for spot in self.left:
            x, y = page.x + spot.x * page.width, page.y + spot.y * page.height
            is_shaking, text = spot == self._shaking and self.shaken < 1, self.puzzle.clues[spot].text
            room, wide = spot.room * page.width, WIDTH_OF_A_SUM if self.puzzle.clues[spot].sign else 1
            size = max(1, int(min(_LARGEST, room * 0.86, room * wide * 16 / canvas.text_width(text, 20, bold=True))))
            if disc := self.puzzle.discs.get(spot.area):
                canvas.circle(x, y, disc.radius * page.width, theme.WHITE)
            plate = Rect.around(x, y, canvas.text_width(text, size, bold=True) + 2, size * 0.95)
            with canvas.moved(math.sin(self.shaken * 22) * 6 * (is_shaking and not self._host.area.less_motion)):
                if spot == self.hinted:
                    canvas.box(plate.inset(-9), theme.GOLD, radius=14, shadow=True)
                canvas.text(text, plate.inset(-14), size=size, bold=True, colour=theme.RED if is_shaking else theme.INK)


def _said(clue: Clue, *, answer: bool) -> list[str]:
    if not clue.sign:
        return [str(clue.answer)]
    question = [str(clue.left), _(_SIGNS[clue.sign]), str(clue.right)]
    return [*question, _("equals"), str(clue.answer)] if answer else question
