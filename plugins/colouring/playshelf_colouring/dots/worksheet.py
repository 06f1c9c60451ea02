"""Dot to Dot on paper: the dots to join with a pencil, or the picture as it was coloured."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from playshelf import ContentError, Game, Paper, Settings, Translator, Worksheet
from playshelf.ui import Rect
from playshelf_colouring.dots.counting import count_for
from playshelf_colouring.dots.labels import SIZES, place_labels, plate_for
from playshelf_colouring.formats.dot_picture import DotPicture, Point
from playshelf_colouring.painting import Painting
from playshelf_colouring.worksheet import SHEETS as COLOURED

_ = Translator(__name__)

_ON_PAPER = 0.75
"""Print is sharper than a screen, and nearer the eye."""
_BLACK = "#000000"


@dataclass(frozen=True)
class DotSheet:
    picture: DotPicture
    title: str
    names: tuple[str, ...]
    size: float
    colour: str


class DotSheets(Worksheet[DotSheet | Painting]):
    one_to_an_item = True

    def deal(self, game: Game, settings: Settings) -> DotSheet:
        picture: DotPicture = game.content
        if not picture.playable:
            cause = _("This picture has no dots yet.")
            raise ContentError(str(picture.picture), cause, _("Open it in the Dot to Dot editor."))
        labels = count_for(game, settings["labels"] == "letters").names
        return DotSheet(picture, game.title, labels, SIZES[settings["size"]] * _ON_PAPER, settings["colour"])

    def describe(self, puzzle: DotSheet | Painting) -> dict[str, object]:
        if isinstance(puzzle, Painting):
            return COLOURED.describe(puzzle)
        places = zip(puzzle.names, puzzle.picture.fractions, strict=True)
        dots = [{"label": name, "x": round(x, 4), "y": round(y, 4)} for name, (x, y) in places]
        return {"title": puzzle.title, "closed": puzzle.picture.closed, "dots": dots}

    def draw(self, puzzle: DotSheet | Painting, paper: Paper) -> None:
        if isinstance(puzzle, Painting):
            COLOURED.draw(puzzle, paper)
            return
        picture, ends = puzzle.picture, {"first": puzzle.names[0], "last": puzzle.names[-1]}
        if picture.closed:
            task = _("Join the dots from {first} to {last}, and back to {first}. Then colour the picture.")
        else:
            task = _("Join the dots from {first} to {last}. Then colour the picture.")
        # Its title would give the picture away.
        place, dots = _lay_out(picture, paper, _("Dot to Dot"), task.format(**ends))
        labels = place_labels(dots, puzzle.names, place[2:], puzzle.size, closed=picture.closed, ink=picture.page.ink)
        for dot, (x, y) in enumerate(dots):
            x, y, box = place.x + x, place.y + y, Rect(*labels.boxes[dot]).moved(place.x, place.y)
            if dot in labels.far:
                paper.line(x, y, *box.centre, "#999999", 0.5)
            paper.box(box, plate_for(puzzle.colour), radius=4)
            paper.text(puzzle.names[dot], box.inset(-12), size=labels.size, colour=puzzle.colour, bold=True)
            paper.circle(x, y, labels.radius * (0.8 if dot else 0.6), _BLACK)
            if not dot:
                paper.circle(x, y, labels.radius * 1.35, _BLACK, outline=1.2)

    def draw_answers(self, puzzle: DotSheet | Painting, paper: Paper) -> None:
        if isinstance(puzzle, DotSheet):
            place, dots = _lay_out(puzzle.picture, paper, puzzle.title or _("Dot to Dot"))
            for (x1, y1), (x2, y2) in pairwise(dots + dots[: puzzle.picture.closed]):
                paper.line(place.x + x1, place.y + y1, place.x + x2, place.y + y2, _BLACK, 4)


def _lay_out(picture: DotPicture, paper: Paper, title: str, task: str = "") -> tuple[Rect, list[Point]]:
    """Starts a page with the permanent lines. Gives where they lie, and the dots from their top left."""
    place = paper.page(title, task, name=bool(task), landscape=picture.shape > 1.15).fit(picture.shape)
    paper.picture(picture.page.image(), place)
    paper.box(place, _BLACK, outline=2)
    return place, [(x * place.width, y * place.height) for x, y in picture.fractions]


SHEETS = DotSheets()
