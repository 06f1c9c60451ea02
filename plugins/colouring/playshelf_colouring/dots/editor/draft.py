"""Reads a picture into memory to be traced, and makes the files that it is saved as."""

from __future__ import annotations

import io
import json
import re
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from PIL import Image, ImageChops

from playshelf import Problem, load_picture
from playshelf.media import Source, fit_picture
from playshelf_colouring.dots.orange import without_orange
from playshelf_colouring.dots.tracing import Trace, orange_line, silhouette
from playshelf_colouring.formats.dot_picture import DotPicture, Point, Words
from playshelf_colouring.formats.dots import dots_file, read_dots
from playshelf_colouring.formats.dots_file import FILE, as_toml
from playshelf_colouring.formats.work import is_work
from playshelf_colouring.outline.pen import on_white

_LARGEST = 1800
_LINES = "lines.png"


@dataclass(frozen=True)
class Draft:
    """All that Undo goes back through. The points are in fractions of the picture."""

    title: Words
    points: tuple[Point, ...]
    closed: bool
    opened: Opened = field(compare=False, repr=False)

    def with_point(self, at: int, point: Point) -> Draft:
        """Moves one, or adds one at the end."""
        return replace(self, points=(*self.points[:at], point, *self.points[at + 1 :]))

    def without_point(self, at: int) -> Draft:
        return replace(self, points=self.points[:at] + self.points[at + 1 :])


@dataclass(frozen=True)
class Opened:
    dots: DotPicture
    shown: Image.Image
    """What is traced over, with square pixels."""
    trace: Trace | None
    cleaned: Image.Image | None
    """Without its orange lines, if it has any."""
    files: dict[str, bytes]
    picture: str
    """The name, among the files, of what is traced over."""
    final: bool
    """There is no original: the picture holds only the lines that stay."""
    as_opened: dict[str, bytes]
    """Every file of the folder, if a dot picture's own was opened."""
    lines: str
    """The name, in that folder, of the picture that the child is given."""
    remarks: str
    """The comment lines of its dots.toml, which may be credits."""

    @property
    def draft(self) -> Draft:
        return Draft(self.dots.title, self.dots.fractions, self.dots.closed, self)

    @cached_property
    def untouched(self) -> dict[str, bytes]:
        """The files that it would be saved as, with no change made."""
        return self.written(self.draft)

    def written(self, draft: Draft) -> dict[str, bytes]:
        """The points keep the measure that they came in, and those that were not moved keep their very place."""
        if self.as_opened and draft == self.draft:
            return self.as_opened
        size, exact = self.dots.size, dict(zip(self.dots.fractions, self.dots.points, strict=True))
        digits = 1 if min(size) >= 100 else 4
        points = [
            exact.get((x, y)) or (round(x * size[0], digits), round(y * size[1], digits)) for x, y in draft.points
        ]
        files, lines = dict(self.files), self.picture if self.final else self.lines
        # Lines may have been touched up by hand, so they are made again only if they depend on dots that changed.
        if not (self.final or (lines in files and (self.cleaned or draft.points == self.draft.points))):
            self._lines(draft).save(drawn := io.BytesIO(), "PNG")
            lines, files[_LINES] = _LINES, drawn.getvalue()
        listing = as_toml(draft.title, lines, "" if self.final else self.picture, size, points, draft.closed)
        return files | {FILE: (self.remarks + listing).encode()}

    def _lines(self, draft: Draft) -> Image.Image:
        """What the child is given: the picture less its orange, or less the edge that the dots now stand for."""
        if self.cleaned:
            return self.cleaned
        lines = self.dots.page.image().convert("L")
        if self.trace and self.trace.followed_by(draft.points):
            return ImageChops.lighter(lines, self.trace.band(lines.size, _edge_width(self.trace, lines)))
        return lines


def open_picture(source: Source, problems: list[Problem]) -> Opened:
    """Its own folder may be replaced when it is saved, so nothing is read later."""
    found: list[Problem] = []
    dots = read_dots(source, found)
    final = dots.playable and dots.original is None
    lines = dots.picture.relative if dots.original else ""
    if dots.original:
        dots = replace(dots, picture=dots.original, page=read_dots(dots.original, []).page)
    # What is said of the picture itself, such as that it is no outline drawing, is plain to see here.
    problems += [problem for problem in found if problem.line]
    picture = dots.page.image().convert("RGBA") if final else load_picture(dots.picture, _LARGEST)
    name = dots.picture.relative if final else "original" + re.sub(r"[^.\w]", "", dots.picture.suffix)
    # Notes and credits in a dot picture's own folder go with it; the neighbours of a loose file do not.
    listing = dots_file(source) if source.is_folder and not is_work(source) else None
    others = [file for file in listing.parent.walk() if file not in (listing, dots.picture)] if listing else []
    files = {file.relative: file.read_bytes() for file in others} | {name: dots.picture.read_bytes()}
    as_opened = {file.relative: file.read_bytes() for file in listing.parent.walk()} if listing else {}
    remarks = "".join(f"{text}\n" for _number, text in listing.lines() if text.startswith("#")) if listing else ""
    line, cleaned = orange_line(picture), None
    if line:
        cleaned = without_orange(picture)
        cleaned.info = {"aspect": picture.info.get("aspect", 1)}
        cleaned = _with_square_pixels(cleaned)
    shown = on_white(fit_picture(picture, _LARGEST, _LARGEST))
    return Opened(dots, shown, line or silhouette(picture), cleaned, files, name, final, as_opened, lines, remarks)


def unsaved_files(draft: Draft) -> dict[str, bytes]:
    """What was opened, and the changes beside it, since drawing the lines afresh at every click would be slow."""
    changes = json.dumps([dict(draft.title), draft.points, draft.closed]).encode()
    return {f"opened/{name}": data for name, data in draft.opened.untouched.items()} | {"changes.json": changes}


def read_unsaved(folder: Source) -> Draft:
    title, points, closed = json.loads(folder.member("changes.json").read_bytes())
    return Draft(title, tuple(map(tuple, points)), closed, open_picture(folder.member("opened").as_root(), []))


def _with_square_pixels(picture: Image.Image) -> Image.Image:
    """A PNG cannot say that its pixels are tall."""
    aspect = picture.info.get("aspect", 1)
    size = round(picture.width * max(1, aspect)), round(picture.height * max(1, 1 / aspect))
    return picture.resize(size, Image.Resampling.NEAREST)


def _edge_width(trace: Trace, lines: Image.Image) -> float:
    """The narrowest band along the edge that holds all of the line drawn there, however bold it is."""
    ink, widths = np.asarray(lines) < 128, np.arange(0.008, 0.06, 0.004)
    held = [np.count_nonzero(ink & (np.asarray(trace.band(lines.size, width)) > 0)) for width in widths]
    # While the band is still inside the line, each step takes in about this much more.
    step = len(trace.path) * max(lines.size) / max(trace.size) * 0.002 * max(lines.size)
    return float(next((widths[at + 1] for at, more in enumerate(np.diff(held)) if more < step / 4), widths[2]))
