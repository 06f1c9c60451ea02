"""The `Paper` that worksheets draw on, which makes a PDF."""

from __future__ import annotations

import hashlib
import io
from collections.abc import Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Literal

from fpdf import FPDF
from PIL import Image

from playshelf.media import emoji_picture, fit_picture, render_picture
from playshelf.media.font_choice import is_bundled
from playshelf.media.text_runs import Run, emoji_corner, require_font, runs_of
from playshelf.printing.pages import MARGIN, draw_frame, draw_heading, sheet_name
from playshelf.printing.paper_size import PAPER_MILLIMETRES
from playshelf.translation import language
from playshelf.ui import Drawable, Rect
from playshelf.ui.drawing import lettering
from playshelf.ui.drawing.geometry import Point, sector
from playshelf.ui.drawing.pictures import Thumbnail, symbol_file

_UNITS_A_MILLIMETRE = 4
_POINTS_A_UNIT = 72 / 25.4 / _UNITS_A_MILLIMETRE
_PIXELS_A_UNIT = 3
"""About 300 to the inch."""
_SHAPED_ZOOM = 2
"""Letters that go in as pictures have twice as many."""
_QUARTERS_EDGE, _QUARTERS_GAP = 40, 24


class PdfPaper:
    """Implements `Paper`. `number`, where it is set, is printed on each page, to tell a sheet's answers by."""

    def __init__(self, size: str, title: str, file: str) -> None:
        self.number: int | None = None
        self.four_to_a_page = False
        """For a set's answers. A worksheet draws as on a whole page, and all that it draws is reduced."""
        self._quarters: list[Rect] = []
        self._scale, self._reduction = 1.0, ExitStack()
        self._file = file
        width, height = (side * _UNITS_A_MILLIMETRE for side in PAPER_MILLIMETRES[size])
        self._upright = Rect(0, 0, width, height)
        self._pdf = FPDF(unit=_POINTS_A_UNIT, format=(width, height))
        self._pdf.set_auto_page_break(False)
        self._pdf.set_title(title)
        self._pdf.set_creator("Playshelf")
        self._pdf.set_lang(language())
        self._fonts: dict[str, str] = {}
        self._pictures: dict[Hashable, tuple[bytes, tuple[int, int]]] = {}
        self._shaped: dict[Hashable, tuple[bytes, Rect] | None] = {}

    def finish(self) -> bytes:
        self._reduction.close()
        return bytes(self._pdf.output())

    def blank_page(self, *, landscape: bool = False) -> Rect:
        self._pdf.add_page(orientation="L" if landscape else "P")
        return Rect(0, 0, self._pdf.w, self._pdf.h)

    def page(self, title: str, instruction: str = "", *, name: bool = True, landscape: bool = False) -> Rect:
        if self.four_to_a_page:
            return draw_heading(self, self._next_quarter(landscape), title, instruction, name)
        return draw_frame(self, self.blank_page(landscape=landscape), title, instruction, name, self.number)

    def box(self, rect: Rect, colour: str, *, radius: float = 0, outline: float = 0, dashed: bool = False) -> None:
        rect = rect.inset(outline / 2)
        radius = min(radius, rect.width / 2 - 0.01, rect.height / 2 - 0.01)
        with self._ink(colour, outline, dashed):
            self._pdf.rect(*rect, style="D" if outline else "F", round_corners=radius > 0, corner_radius=max(0, radius))

    def circle(self, x: float, y: float, radius: float, colour: str, *, outline: float = 0) -> None:
        with self._ink(colour, outline):
            self._pdf.ellipse(*Rect.around(x, y, 2 * radius - outline), style="D" if outline else "F")

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 2, *, dashed: bool = False
    ) -> None:
        with self._ink(colour, width, dashed):
            self._pdf.line(x1, y1, x2, y2)

    def polygon(self, points: Iterable[Point], colour: str, *, outline: float = 0) -> None:
        if len(corners := list(points)) > 2:
            with self._ink(colour, outline):
                self._pdf.polygon(corners, style="D" if outline else "F")

    def arc(self, x: float, y: float, radius: float, start: float, end: float, colour: str, width: float = 2) -> None:
        self.polygon(sector(x, y, radius, start, end, radius - width), colour)

    def pie(
        self, x: float, y: float, radius: float, start: float, end: float, colour: str, *, outline: float = 0
    ) -> None:
        self.polygon(sector(x, y, radius, start, end), colour, outline=outline)

    def masked(
        self, picture: Drawable, rect: Rect, points: Iterable[Point], *, outline: float = 0, colour: str = "#000000"
    ) -> None:
        if len(corners := list(points)) < 3:
            return
        # fpdf2 clips only to rectangles and ellipses, so the path is written in PDF's own words.
        pdf = self._pdf
        path = " l ".join(f"{x * pdf.k:.2f} {(pdf.h - y) * pdf.k:.2f}" for x, y in corners).replace(" l ", " m ", 1)
        pdf._out(f"q {path} l h W n")
        self.picture(picture, rect, cover=True)
        pdf._out("Q")
        if outline:
            self.polygon(corners, colour, outline=outline)

    def picture(self, picture: Drawable, rect: Rect, *, cover: bool = False) -> None:
        if isinstance(picture, str) and symbol_file(picture) is None:
            self.text(picture, rect, size=rect.height * 0.7, bold=True)
            return
        density = _PIXELS_A_UNIT * self._scale
        size = max(1, round(rect.width * density)), max(1, round(rect.height * density))
        key = _fingerprint(picture) if isinstance(picture, Image.Image) else picture, size, cover
        if key not in self._pictures:
            image = _rendered(picture, size, cover)
            self._pictures[key] = _encoded(image), image.size
        data, (width, height) = self._pictures[key]
        self._pdf.image(io.BytesIO(data), *rect.fit(width / height))

    def text(
        self,
        text: str,
        rect: Rect,
        *,
        size: float = 26,
        colour: str = "#000000",
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "centre",
    ) -> None:
        require_font(text, self._file)
        room = (round(side * _PIXELS_A_UNIT) for side in rect[2:])
        pixels, lines = lettering.fit(text, *room, max(1, round(size * _PIXELS_A_UNIT)), False)
        size = pixels / _PIXELS_A_UNIT
        step = size * lettering.LINE_HEIGHT
        baseline = rect.centre[1] + (size * lettering.CAP_HEIGHT - step * (len(lines) - 1)) / 2
        for line in lines:
            runs = runs_of(line)
            widths = [self._width(run, pixels, bold) for run in runs]
            x = rect.x + (rect.width - sum(widths)) * {"left": 0, "centre": 0.5, "right": 1}[align]
            for run, width in zip(runs, widths, strict=True):
                if run.file is None:
                    self.picture(run.text, Rect(*emoji_corner(size), size, size).moved(x, baseline))
                elif _is_type(run):
                    self._type(run, x, baseline, size, colour, bold)
                else:
                    self._paste(run, x, baseline, pixels, colour, bold)
                x += width
            baseline += step

    def _next_quarter(self, landscape: bool) -> Rect:
        """Gives a whole page's room, and reduces all that is drawn from now on to fit the next free quarter."""
        self._reduction.close()
        self._quarters = self._quarters or self.blank_page().inset(_QUARTERS_EDGE).cells(2, 2, _QUARTERS_GAP)
        label, quarter = self._quarters.pop(0).cut_top(24, 2)
        self.text(sheet_name(self.number or 1), label, size=17, bold=True, align="left")
        self.line(label.x, label.bottom, label.right, label.bottom, "#BBBBBB", 1)
        width, height = self._upright.inset(MARGIN)[2:]
        room = Rect(0, 0, height, width) if landscape else Rect(0, 0, width, height)
        pdf, scale = self._pdf, min(quarter.width / room.width, quarter.height / room.height)
        # fpdf2 2.8.5 has no `transform`, so the matrix is written as PDF has it: in points, from the bottom left.
        self._reduction.enter_context(pdf.local_context())
        left, bottom = quarter.x * pdf.k, (pdf.h * (1 - scale) - quarter.y) * pdf.k
        pdf._out(f"{scale:.5f} 0 0 {scale:.5f} {left:.2f} {bottom:.2f} cm")
        self._scale = scale
        return room

    def _width(self, run: Run, pixels: int, bold: bool) -> float:
        if not _is_type(run):
            return run.width(pixels, bold) / _PIXELS_A_UNIT
        self._use_font(run, pixels / _PIXELS_A_UNIT)
        return self._pdf.get_string_width(_printable(run.text))

    def _use_font(self, run: Run, size: float) -> None:
        assert run.file
        if run.file not in self._fonts:
            self._fonts[run.file] = f"font{len(self._fonts)}"
            self._pdf.add_font(self._fonts[run.file], fname=run.file)
        self._pdf.set_font(self._fonts[run.file], size=size * _POINTS_A_UNIT)

    def _type(self, run: Run, x: float, baseline: float, size: float, colour: str, bold: bool) -> None:
        self._use_font(run, size)
        *rgb, alpha = _channels(colour)
        # This is most of a word search. A context for each letter would take three times as long.
        if not bold and alpha == 255:
            self._pdf.set_text_color(*rgb)
            self._pdf.text(x, baseline, _printable(run.text))
            return
        # Bold is stroked, because making a bold instance of a variable font takes seconds.
        with self._ink(colour, size * 0.04, text_mode="FILL_STROKE" if bold else "FILL"):
            self._pdf.text(x, baseline, _printable(run.text))

    def _paste(self, run: Run, x: float, baseline: float, pixels: int, colour: str, bold: bool) -> None:
        """Drawn by the code that draws the screen, so the two cannot differ. No system font is embedded."""
        if (key := (run, pixels, colour, bold)) not in self._shaped:
            mask, left, top = run.mask(pixels * _SHAPED_ZOOM, bold)
            image = Image.new("RGBA", mask.size, colour[:7])
            image.putalpha(mask)
            place = Rect(*(side / _PIXELS_A_UNIT / _SHAPED_ZOOM for side in (left, top, *mask.size)))
            self._shaped[key] = (_encoded(image), place) if mask.getbbox() else None
        if ink := self._shaped[key]:
            self._pdf.image(io.BytesIO(ink[0]), *ink[1].moved(x, baseline))

    @contextmanager
    def _ink(self, colour: str, width: float, dashed: bool = False, text_mode: str = "FILL") -> Iterator[None]:
        *rgb, alpha = _channels(colour)
        colours = dict.fromkeys(("draw_color", "fill_color", "text_color"), tuple(rgb))
        opacities = dict.fromkeys(("fill_opacity", "stroke_opacity"), alpha / 255) if alpha < 255 else {}
        joins = {"stroke_cap_style": "ROUND", "stroke_join_style": "ROUND"}
        with self._pdf.local_context(line_width=width or 1, text_mode=text_mode, **colours, **opacities, **joins):
            if dashed:
                self._pdf.set_dash_pattern(dash=8, gap=8)
            yield


def _channels(colour: str) -> tuple[int, ...]:
    return (*bytes.fromhex(colour.removeprefix("#")), 255)[:4]


def _is_type(run: Run) -> bool:
    """Whether it goes in as text, which can be searched and copied."""
    return is_bundled(run.file) and not run.is_shaped


def _printable(text: str) -> str:
    """Python counts French's no-break spaces as unprintable."""
    return "".join(filter(str.isprintable, text.replace("\u00a0", " ").replace("\u202f", " ")))


def _fingerprint(image: Image.Image) -> Hashable:
    """A class set makes the same picture for every sheet. It is encoded once, and none of them is held on to."""
    return image.mode, image.size, bytes(image.getpalette() or ()), hashlib.sha1(image.tobytes()).digest()


def _rendered(picture: Drawable, size: tuple[int, int], cover: bool) -> Image.Image:
    match picture:
        case Image.Image():
            return fit_picture(picture, *size, cover)
        case Thumbnail():
            return fit_picture(picture.make(picture.source, max(size)), *size, cover)
        case str():
            file = symbol_file(picture)
            return render_picture(file, *size) if file else emoji_picture(picture, min(size))
        case _:
            return render_picture(picture, *size, cover)


def _encoded(image: Image.Image) -> bytes:
    """Written afresh, so that a photo's EXIF data stays behind. Line drawings are kept sharp."""
    data, image = io.BytesIO(), image.convert("RGBA")
    if image.getchannel("A").getextrema() == (255, 255) and image.getcolors(4096) is None:
        image.convert("RGB").save(data, "JPEG", quality=90)
    else:
        image.save(data, "PNG", compress_level=1)
    return data.getvalue()
