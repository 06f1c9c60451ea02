"""Jigsaw on paper: the mixed pieces to cut out, and a board to stick them on."""

from __future__ import annotations

from dataclasses import dataclass

from PIL.Image import Image
from playshelf import Game, Paper, Settings, Translator, Worksheet
from playshelf.ui import Rect

from playshelf_jigsaw.cut import Cut, cut_for
from playshelf_jigsaw.picture import printed
from playshelf_jigsaw.rules import shuffled

_ = Translator(__name__)
_PIXELS = 1500


@dataclass(frozen=True)
class Sheet:
    cut: Cut
    order: list[int]
    picture: Image
    title: str


class JigsawSheets(Worksheet[Sheet]):
    def deal(self, game: Game, settings: Settings) -> Sheet:
        cut = cut_for(game)
        return Sheet(cut, shuffled(cut, game.seed), game.content, game.title)

    def describe(self, puzzle: Sheet) -> dict[str, object]:
        return {"columns": puzzle.cut.columns, "rows": puzzle.cut.rows, "pieces": puzzle.order}

    def draw(self, puzzle: Sheet, paper: Paper) -> None:
        cut, title = puzzle.cut, puzzle.title or _("Jigsaw")
        aspect = cut.whole.width / cut.whole.height
        size = Rect(0, 0, _PIXELS, _PIXELS).fit(aspect)
        whole = printed(puzzle.picture, round(size.width), round(size.height))
        widest, tallest = max(each.width for each in cut.bounds), max(each.height for each in cut.bounds)
        room = paper.page(title, _("Cut out the pieces."), name=False)
        slots = room.pack(len(cut.pieces), widest / tallest, gap=8)
        # The board, on the next page, must be of the same scale and leave room for the picture.
        unit = min(slots[0].width / widest, room.width / cut.whole.width, (room.height - 280) / cut.whole.height)
        board = Rect(0, 0, cut.whole.width * unit, cut.whole.height * unit)

        def outline(piece: int, at: Rect) -> list[tuple[float, float]]:
            return [(at.x + x * unit, at.y + y * unit) for x, y in cut.outlines[piece]]

        for piece, slot in zip(puzzle.order, slots, strict=True):
            (x, y), (across, down) = slot.centre, cut.bounds[piece].centre
            at = board.moved(x - across * unit, y - down * unit)
            paper.masked(whole, at, outline(piece, at), outline=1.5)
        model, room = paper.page(title, _("Stick each piece in its place.")).cut_top(200, 20)
        paper.picture(whole, model)
        for piece in cut.pieces:
            paper.polygon(outline(piece, Rect.around(*room.centre, board.width, board.height)), "#888888", outline=1.5)


SHEETS = JigsawSheets()
