"""Colouring on paper: a blank page for crayons, or a picture as it was coloured."""

from __future__ import annotations

from dataclasses import replace

from playshelf import Game, Paper, Settings, Translator, Worksheet
from playshelf_colouring.painting import Painting

_ = Translator(__name__)


class ColouringSheets(Worksheet[Painting]):
    one_to_an_item = True

    def deal(self, game: Game, settings: Settings) -> Painting:
        return Painting(replace(game.content.page, title=game.title), game.content.marks)

    def describe(self, puzzle: Painting) -> dict[str, object]:
        return {"title": puzzle.page.title, "regions": puzzle.page.regions, "coloured": not puzzle.is_blank}

    def draw(self, puzzle: Painting, paper: Paper) -> None:
        width, height = puzzle.page.size
        task = _("Colour the picture.") if puzzle.page.ink.any() else _("Draw a picture.")
        instruction = task if puzzle.is_blank else ""
        room = paper.page(puzzle.page.title or _("Colouring"), instruction, landscape=width > height * 1.15)
        place = room.fit(width / height)
        paper.picture(puzzle.image(), place)
        # The page's edge closes the areas that reach it.
        paper.box(place, "#000000", outline=2)


SHEETS = ColouringSheets()
