"""Picture Slide on paper: the mixed tiles to cut out, under the small picture."""

from __future__ import annotations

from dataclasses import dataclass

from PIL.Image import Image

from playshelf import Game, Paper, Settings, Translator, Worksheet
from playshelf.media import fit_picture
from playshelf.ui import Rect
from playshelf_slide.dealing import board_for
from playshelf_slide.rules import Board

_ = Translator(__name__)
_FEWEST_PIXELS = 900
_GREY = "#888888"


@dataclass(frozen=True)
class Sheet:
    board: Board
    picture: Image
    title: str
    numbers: bool


class SlideSheets(Worksheet[Sheet]):
    def deal(self, game: Game, settings: Settings) -> Sheet:
        return Sheet(board_for(game), game.content, game.title, settings["numbers"])

    def describe(self, puzzle: Sheet) -> dict[str, object]:
        return {"columns": puzzle.board.size, "rows": puzzle.board.size, "tiles": list(puzzle.board.tiles)}

    def draw(self, puzzle: Sheet, paper: Paper) -> None:
        size, pixels = puzzle.board.size, max(_FEWEST_PIXELS, min(puzzle.picture.size))
        whole = fit_picture(puzzle.picture, pixels, pixels, cover=True)
        room = paper.page(
            puzzle.title or _("Picture Slide"), _("Cut out the tiles, and put them together like the small picture.")
        )
        model, room = room.cut_top(210, 20)
        paper.picture(whole, model.fit())
        side = pixels // size
        for home, cell in zip(puzzle.board.tiles, room.fit().cells(size, size), strict=True):
            # The top left tile is printed too, so that the finished picture has no hole.
            x, y = home % size * side, home // size * side
            paper.picture(whole.crop((x, y, x + side, y + side)), cell.inset(5))
            paper.box(cell.inset(-0.5), _GREY, outline=1, dashed=True)
            if puzzle.numbers and home:
                paper.circle(cell.x + 28, cell.y + 28, 18, "#FFFFFF")
                paper.text(str(home), Rect.around(cell.x + 28, cell.y + 28, 36), size=20, bold=True)


SHEETS = SlideSheets()
