"""Picture passwords as cards to cut out and hand round."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playshelf.problems import ContentError
from playshelf.store.disk import why_not_written, write_whole
from playshelf.translation import _
from playshelf.ui.drawing.geometry import Rect

_COLUMNS, _ROWS = 2, 5
_GREY = "#888888"


class PasswordCard(NamedTuple):
    name: str
    animal: str
    pictures: Sequence[str]


def write_cards(path: Path, cards: Sequence[PasswordCard], paper_size: str) -> None:
    """Raises `ContentError` if it cannot be saved."""
    from playshelf.printing.pdf import PdfPaper

    paper, cells = PdfPaper(paper_size, _("Picture passwords"), str(path)), list[Rect]()
    for card in cards:
        cells = cells or paper.blank_page().inset(40).cells(_COLUMNS, _ROWS)
        paper.box(cell := cells.pop(0), _GREY, outline=1, dashed=True)
        heading, row = cell.inset(22, 16).cut_top(cell.height * 0.3, 12)
        animal, name = heading.cut_left(heading.height, 14)
        paper.picture(card.animal, animal)
        paper.text(card.name, name, size=30, bold=True, align="left")
        places = row.cells(len(card.pictures), gap=26)
        for number, (picture, place) in enumerate(zip(card.pictures, places, strict=True), 1):
            paper.box(place := place.fit(), _GREY, radius=14, outline=1.5)
            paper.picture(picture, place.inset(10))
            if number < len(places):
                x, y = places[number - 1].right + 13, place.centre[1]
                paper.polygon([(x - 6, y - 9), (x + 7, y), (x - 6, y + 9)], _GREY)
    try:
        write_whole(path, paper.finish())
    except OSError as error:
        raise ContentError(str(path), _("It could not be saved there."), why_not_written(error)) from error
