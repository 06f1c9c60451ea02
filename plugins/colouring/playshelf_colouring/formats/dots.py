"""Dot pictures as a kind of content: our own folders, and Kids Only's pictures as drafts."""

from __future__ import annotations

import math
import re
import zlib
from contextlib import suppress
from dataclasses import replace

from PIL import Image, ImageDraw, ImageFont

from playshelf import N_, ContentError, ContentKind, Problem, Translator, in_language
from playshelf.media import PICTURE, Source, file_beside, fit_picture, text_font_file
from playshelf_colouring.formats.dot_picture import FEWEST, DotPicture, level_of
from playshelf_colouring.formats.dots_file import FILE, DotsFile, as_toml, own_size
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.formats.work import as_png, is_work, read_work
from playshelf_colouring.page import read_page

_ = Translator(__name__)

_counts: dict[int, int] = {}
"""By the hash of a file's text. Each listing asks for every picture's, twice."""

_UNJOINED = "unjoined.png"
_COVERS = "#FFC2DC", "#90CFFF", "#B8E68C", "#FFD966", "#D9B8FF", "#80E0D0", "#FFBD73"
_DRAWER = re.compile(r"dot2dotfiles[0-3]", re.IGNORECASE)


class DotPictures(ContentKind[DotPicture]):
    name = "dot-pictures"
    caption = N_("Pictures")

    def claims(self, source: Source) -> bool:
        """Out of its drawer, a Kids Only picture with `.data` may be ours or I Spy's. In the library it is ours."""
        if _is_iff(source) and (source.parent.name == self.name or file_beside(source, ".data")):
            return True
        return self.owns(source)

    def owns(self, source: Source) -> bool:
        with suppress(ContentError):
            return source.find(FILE) is not None if source.is_folder else _in_drawer(source)
        return False

    def volunteers(self, source: Source) -> bool:
        return self.owns(source)

    def starts_from(self, source: Source) -> bool:
        return PICTURE.claims(source)

    def level(self, source: Source) -> int | None:
        count = _count(source)
        return level_of(count) if count and count >= FEWEST else None

    def playable(self, source: Source) -> bool:
        """A broken one is no draft: it is offered, so that it can say what is wrong with it."""
        count = _count(source)
        return count is None or count >= FEWEST

    def read(self, source: Source, problems: list[Problem]) -> DotPicture:
        dots = read_dots(source, problems)
        if not dots.playable:
            if _is_iff(dots.picture) and self.claims(dots.picture):
                cause = _("Only the picture of a Kids Only dot to dot can be read, so its points must be marked again.")
            else:
                cause = _("This picture has fewer than {fewest} dots, so it is a draft.").format(fewest=FEWEST)
            problems.append(ContentError(str(source), cause, _("Open it in the Dot to Dot editor.")).problem("warning"))
        return replace(dots, work=read_work(source, problems)) if is_work(source) else dots

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        if is_work(source):
            return PAGES.thumbnail(source, size)
        file = dots_file(source)
        return _preview(DotsFile(file, []), size) if file else PICTURE.thumbnail(source, size)

    def cover_title(self, source: Source) -> str:
        """What she has joined and coloured is no secret."""
        return "" if is_work(source) or not self.level(source) else _("Mystery")

    def cover_thumbnail(self, source: Source, size: int) -> Image.Image:
        return _cover(
            _count(source) or 0, _COVERS[zlib.crc32(source.name.encode(errors="replace")) % len(_COVERS)], size
        )

    def describe(self, content: DotPicture) -> dict[str, object]:
        return {
            "title": dict(content.title),
            "picture": content.picture.relative,
            "size": list(content.size),
            "closed": content.closed,
            "points": [list(point) for point in content.points],
            "level": level_of(len(content.points)) if content.playable else None,
            "draft": not content.playable,
        }

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if file := dots_file(source):
                return in_language(DotsFile(file, []).title()) or source.title
        return source.title

    def is_unfinished_work(self, source: Source) -> bool:
        return PAGES.is_unfinished_work(source)

    def sidecars(self, source: Source) -> list[Source]:
        return [file for suffix in (".data", ".icon") if (file := file_beside(source, suffix))]


DOTS = DotPictures()


def dots_file(source: Source) -> Source | None:
    """Its `dots.toml`, from which the names of its other files are counted."""
    if source.is_folder:
        return source.as_root().find(FILE)
    return source.as_root() if source.suffix == ".toml" else None


def read_dots(source: Source, problems: list[Problem]) -> DotPicture:
    """A lone picture is a dot picture with no points yet."""
    if file := dots_file(source):
        return _read_listed(DotsFile(file, problems), (source if source.is_folder else source.parent).title)
    if source.is_folder:
        mend = _("Open a picture in the Dot to Dot editor to make a dot picture.")
        raise ContentError(str(source), _("There is no dots.toml here."), mend)
    picture = ((source.suffix == ".data" and file_beside(source, ".iff")) or source).as_root()
    title = {"": picture.title} if picture.title else {}
    return DotPicture(title=title, picture=picture, page=read_page(picture, problems), size=own_size(picture))


def files_beside_work(dots: DotPicture) -> dict[str, bytes]:
    """What makes a folder of saved colouring a dot picture too."""
    listing = as_toml(dots.title, _UNJOINED, "", dots.size, dots.points, dots.closed)
    return {_UNJOINED: as_png(255 - dots.page.ink), FILE: listing.encode()}


def _read_listed(file: DotsFile, name: str) -> DotPicture:
    file.check()
    picture, size = file.picture(), file.size()
    points, closed = file.points(size)
    return DotPicture(
        title=file.title() or ({"": name} if name else {}),
        picture=picture,
        page=read_page(picture, file.problems),
        size=size,
        points=points,
        closed=closed,
        original=file.original(),
    )


def _count(source: Source) -> int | None:
    """How many dots it has, or None if it is broken."""
    with suppress(ContentError):
        if file := dots_file(source):
            if (count := _counts.get(key := hash(file.read_text()))) is None:
                reader = DotsFile(file, [])
                count = len(reader.points(reader.size())[0])
                if "size" in reader.top:  # Otherwise it depends on the picture too.
                    _counts[key] = count
            return count
        return None if source.is_folder else 0
    return None


def _preview(file: DotsFile, size: int) -> Image.Image:
    """Joined already. Drawn large, to come out smooth."""
    file.check()
    image, (width, height) = PAGES.thumbnail(file.picture(), size * 2), file.size()
    listed, closed = file.points((width, height))
    points = [(x / width * image.width, y / height * image.height) for x, y in listed]
    pen, radius = ImageDraw.Draw(image), size * (0.034, 0.027, 0.02)[level_of(len(points)) - 1]
    if len(points) > 1:
        pen.line(points + points[:closed], "#E85A9B", max(1, size // 44), "curve")
    for x, y in points:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), "#B3195B")
    return fit_picture(image, size, size)


def _cover(dots: int, colour: str, size: int) -> Image.Image:
    """A question mark of dots, over the number that the picture has."""
    side = size * 3
    image = Image.new("RGBA", (side, side), colour)
    pen, turns = ImageDraw.Draw(image), [math.radians(turn) for turn in range(-90, 136, 45)]
    hook = [*((0.5 + 0.135 * math.sin(turn), 0.3 - 0.125 * math.cos(turn)) for turn in turns), (0.5, 0.45), (0.5, 0.53)]
    pen.line([(x * side, y * side) for x, y in hook], "#FFFFFF", max(1, side // 28), "curve")
    for x, y in [*hook, (0.5, 0.64)]:
        pen.circle((x * side, y * side), side * 0.03, "#3A2E4D")
    font = ImageFont.truetype(text_font_file(), max(1, side // 7))
    font.set_variation_by_axes([650])
    pen.circle((side * 0.76, side * 0.74), side * 0.12, "#FFFFFF")
    pen.text((side * 0.76, side * 0.74), str(dots), "#3A2E4D", font, "mm")
    return image.reduce(3)


def _is_iff(source: Source) -> bool:
    return source.suffix == ".iff" and not source.is_folder


def _in_drawer(source: Source) -> bool:
    return _is_iff(source) and _DRAWER.fullmatch(source.parent.name) is not None
