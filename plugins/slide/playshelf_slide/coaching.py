"""What to do next on a big board, for a child who is learning the method."""

from __future__ import annotations

from typing import NamedTuple

from playshelf import Translator
from playshelf_slide.rules import Board
from playshelf_slide.solver import stages

_ = Translator(__name__)


class Advice(NamedTuple):
    tiles: list[int]
    """Those to bring home now, by their homes."""
    words: str


def advice_for(board: Board) -> Advice:
    """It follows the solver's order, so a hint never goes against it."""
    for tiles in stages(board.size)[:-1]:
        if away := [home for home in tiles if board.tiles[home] != home]:
            row, column = divmod(tiles[-1], board.size)
            if not (row and column):
                return Advice(tiles, _("Line these two up, and slide them in together."))
            words = _("Fill the bottom row first.") if row >= column else _("Now fill the right side.")
            return Advice(away[:1], words)
    return Advice([], _("Now finish the last corner."))
