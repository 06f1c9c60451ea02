"""Reads every bundled colouring page and dot picture, of which the tests read only a sample."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import numpy as np

import playshelf_colouring
from playshelf import Problem
from playshelf.media import Source
from playshelf.ui import Rect
from playshelf_colouring.dots.labels import SIZES, place_labels
from playshelf_colouring.dots.rules import names
from playshelf_colouring.formats.dot_picture import DotPicture
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.page import read_page
from rig.desk import Desk
from rig.figures import Figure

_CONTENT = Path(playshelf_colouring.__file__).parent / "content"
_AREAS = {"1": range(5, 14), "2": range(14, 20), "3": range(20, 30), "4": range(30, 50), "5": range(50, 101)}
_WIDTHS = 620, 1250
"""The narrowest and the widest that a page is shown."""


def measure(_desk: Desk) -> Iterator[Figure]:
    pages, folders = sorted(_CONTENT.glob("pages/[1-5]*/*.svg")), sorted(_CONTENT.glob("dots/*"))
    yield _faults("Pages in the wrong grade, faint or inky", {file.stem: _is_sound(file) for file in pages})
    closes, labelled = {}, {}
    for folder in folders:
        problems: list[Problem] = []
        picture = DOTS.read(Source(folder), problems)
        closes[folder.name] = not problems and picture.joined().regions > picture.page.regions
        settings = product(_WIDTHS, SIZES.values(), (False, True))
        labelled[folder.name] = all(_labels_fit(picture, *setting) for setting in settings)
    yield _faults("Dot pictures that close no new area", closes)
    yield _faults("Dot pictures with a label out of place", labelled)


def _faults(what: str, sound: dict[str, bool]) -> Figure:
    faulty = [name for name in sound if not sound[name]]
    return Figure(what, len(faulty), "", 0.5, ", ".join(faulty) or f"{len(sound)} read")


def _is_sound(file: Path) -> bool:
    problems: list[Problem] = []
    page = read_page(Source(file), problems)
    return not problems and page.regions in _AREAS[file.parent.name[0]] and 0.02 < float(np.mean(page.ink > 128)) < 0.2


def _labels_fit(picture: DotPicture, width: float, size: float, letters: bool) -> bool:
    """Each is on the page, beside its own dot, and clear of the other labels and of every dot."""
    height = width / picture.shape
    dots = [(x * width, y * height) for x, y in picture.fractions]
    labels = place_labels(dots, names(len(dots), letters), (width, height), size, closed=picture.closed)
    boxes = [Rect(*box) for box in labels.boxes]
    return (
        not labels.far
        and all(min(x, y, width - x - across, height - y - down) > -1e-6 for x, y, across, down in boxes)
        and all(_gap(box, dot) < size * 1.5 for box, dot in zip(boxes, dots, strict=True))
        and all(_gap(box, dot) > labels.radius for box, dot in product(boxes, dots))
        and not any(math.prod(one.overlap(other)[2:]) for one, other in combinations(boxes, 2))
    )


def _gap(box: Rect, dot: tuple[float, float]) -> float:
    x, y = dot
    return math.hypot(max(box.x - x, 0, x - box.x - box.width), max(box.y - y, 0, y - box.y - box.height))
