"""The kind of content that Colouring plays: any outline picture, or a child's saved work."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from playshelf import N_, ContentError, ContentKind, Problem, Translator, load_picture
from playshelf.media import PICTURE, ContentTopic, Source, emoji_picture, file_beside, fit_picture, picture_size
from playshelf_colouring.formats.work import Work, is_finished, is_work, read_work, work_origin, work_title
from playshelf_colouring.outline.colours import outline_colours, outline_photo
from playshelf_colouring.outline.grids import Grey, grown, line_width, stretched
from playshelf_colouring.outline.pen import (
    ink_of,
    looks_drawn,
    looks_flat_coloured,
    may_be_drawn,
    on_bare_paper,
    on_white,
)
from playshelf_colouring.page import Page, is_blank_paper, is_outlined_by_colours, read_page
from playshelf_colouring.painting import Painting
from playshelf_colouring.paints import WHITE, nearest_paint
from playshelf_colouring.topics import TOPIC_OF, TOPICS, is_mosaic

_ = Translator(__name__)

_BUNDLED = Path(__file__).parents[1] / "content" / "pages"
_COLOURS_AT = 450
_DRAWER = "colourpadfiles"
_OTHER_GAMES = ".card", ".deck", ".tile"
"""Kids Only's pictures for its other activities, which are often outlines too."""
_GLANCE = 960
_FINER = 3
"""A thumbnail's lines are found at this many times its size."""
_THUMBNAIL_LINE = 1.3


class PageKind(ContentKind[Work]):
    name = "colouring-pages"
    caption = N_("Pictures")
    takes_pdf = True
    topics = TOPICS

    def claims(self, source: Source) -> bool:
        return is_work(source) or (PICTURE.claims(source) and not _is_backdrop(source))

    def owns(self, source: Source) -> bool:
        drawer = str(source).replace("\\", "/").split("/")[-2]
        return is_work(source) or (drawer.lower().removesuffix(".zip") == _DRAWER and self.claims(source))

    def volunteers(self, source: Source) -> bool:
        try:
            if self.owns(source) or is_outlined_by_colours(source):
                return True
            if source.suffix in _OTHER_GAMES or _is_plainly_a_photo(source):
                return False
            picture = on_bare_paper(load_picture(source, _GLANCE))
        except ContentError:
            return False
        if looks_flat_coloured(picture) or not looks_drawn(picture):
            return False
        return bool(np.mean(ink_of(picture) > 128) > 0.001)

    def read(self, source: Source, problems: list[Problem]) -> Work:
        if is_work(source):
            return read_work(source, problems)
        page = read_page(source, problems)
        if not (page.ink.any() or is_blank_paper(source)):
            cause = _("No lines were found in this picture, so the page is blank.")
            mend = _("Dark lines on plain paper work best.")
            problems.append(ContentError(str(source), cause, mend).problem("warning"))
        return Work(
            page, origin=source.stem, colours=_own_colours(source, page) if is_outlined_by_colours(source) else ()
        )

    def cover_title(self, source: Source) -> str:
        return _("Mystery") if is_mosaic(source.stem) and not is_work(source) else ""

    def cover_thumbnail(self, source: Source, size: int) -> Image.Image:
        """Its lines alone give nothing away."""
        return self.thumbnail(source, size)

    def thumbnail(self, source: Source, size: int) -> Image.Image:
        if is_work(source):
            return _work_thumbnail(source, size)
        if is_blank_paper(source):
            return _paper_thumbnail(size)
        if file_beside(source, ".icon"):
            return on_white(PICTURE.thumbnail(source, size)).convert("RGBA")
        image = load_picture(source, size * _FINER if is_outlined_by_colours(source) else size * (_FINER + 1))
        lines = Image.fromarray(255 - _bold(_quick_ink(source, image), size)).convert("RGBA")
        lines.info["aspect"] = image.info.get("aspect", 1)
        return fit_picture(lines, size, size)

    def describe(self, content: Work) -> dict[str, object]:
        page = content.page
        facts = {"title": page.title, "width": page.size[0], "height": page.size[1], "regions": page.regions}
        return facts | ({"marks": len(content.marks)} if content.name else {})

    def title(self, source: Source) -> str:
        with suppress(ContentError):
            if is_work(source):
                return work_title(source)
        return source.title

    def topic(self, source: Source) -> ContentTopic | None:
        return TOPIC_OF.get(source.stem) if source.path and source.path.parent.parent == _BUNDLED else None

    def is_unfinished_work(self, source: Source) -> bool:
        return is_work(source) and not is_finished(source)

    def began_as(self, source: Source) -> str:
        with suppress(ContentError):
            if is_work(source):
                return work_origin(source)
        return ""

    def sidecars(self, source: Source) -> list[Source]:
        return PICTURE.sidecars(source)


def _own_colours(source: Source, page: Page) -> tuple[str, ...]:
    """For each area, the paint that is nearest to the commonest colour that it was drawn in."""
    picture = on_white(load_picture(source, _COLOURS_AT)).convert("RGBA")
    colours = np.asarray(picture).view("<u4")[..., 0] & 0xFFFFFF
    bare = stretched(page.ink, picture.size) < 128
    areas = stretched(page.labels, picture.size).astype(np.int64)
    pairs, counts = np.unique((areas << 24 | colours)[bare], return_counts=True)
    commonest = {pair >> 24: pair & 0xFFFFFF for pair in pairs[np.argsort(counts, kind="stable")].tolist()}
    paints = {colour: nearest_paint(colour.to_bytes(3, "little")) for colour in set(commonest.values())}
    return tuple(paints[commonest[area]] if area in commonest else WHITE for area in range(page.regions))


def _paper_thumbnail(size: int) -> Image.Image:
    paper, crayon = Image.new("RGBA", (size, size), "white"), emoji_picture("🖍️", max(1, size // 2))
    paper.alpha_composite(crayon, (size // 4, size // 4))
    return paper


def _is_plainly_a_photo(source: Source) -> bool:
    """A camera's JPEG decodes far faster at a quarter or an eighth of its size, and that rules out most."""
    if source.suffix not in (".jpg", ".jpeg") or (longest := int(max(picture_size(source)))) < 2 * _GLANCE:
        return False
    return not may_be_drawn(on_white(load_picture(source, longest // (8 if longest > 3500 else 4))))


def _work_thumbnail(source: Source, size: int) -> Image.Image:
    """A finished picture wears the star of Done!, which tells it from the copies that were painted on."""
    work = read_work(source, [])
    picture = fit_picture(Painting(work.page, work.marks).image(size * _FINER).convert("RGBA"), size, size)
    if is_finished(source):
        # Within the middle square, since a tile crops the sides.
        side = min(picture.size)
        star = emoji_picture("🌟", max(1, side * 3 // 10))
        picture.alpha_composite(star, ((picture.width - side) // 2, (picture.height - side) // 2 + side // 16))
    return picture


def _is_backdrop(source: Source) -> bool:
    """Tux Paint shows `reef-back.png` behind `reef.png`. With no such partner, it may be the back of something."""
    if not source.stem.lower().endswith("-back"):
        return False
    with suppress(ContentError):
        return any(source.parent.find(source.stem[: -len("-back")] + suffix) for suffix in (".png", ".svg"))
    return False


def _quick_ink(source: Source, image: Image.Image) -> Grey:
    """The page's lines, without the work of finding its areas."""
    if is_outlined_by_colours(source):
        return outline_colours(image)
    picture = on_bare_paper(image)
    if looks_flat_coloured(picture):
        return outline_colours(picture.convert("RGBA"), inked_up_to=1)
    return ink_of(picture) if looks_drawn(picture) else outline_photo(picture, picture.size)


def _bold(ink: Grey, size: int) -> Grey:
    """Thick enough to be seen at `size` pixels, unless the lines are so many that they would run together."""
    lines = ink >= 96
    width = max(1.0, line_width(lines))
    wanted = min(_THUMBNAIL_LINE * max(ink.shape) / size, width * 0.25 / max(0.001, float(lines.mean())))
    steps = round((wanted - width) / 2)
    return np.maximum(ink, grown(lines, steps) * np.uint8(255)) if steps > 0 else ink


PAGES = PageKind()
