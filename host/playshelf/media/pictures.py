"""Loads a picture of any supported format, known by its content."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.media.emoji import emoji_file
from playshelf.media.fitting import Size, fit_picture, middle, resampled, size_inside, whole_pixels
from playshelf.media.reads import note_decoded
from playshelf.media.signatures import HEAD, picture_format
from playshelf.media.source import Source, as_source
from playshelf.media.text import LARGEST_TEXT
from playshelf.problems import ContentError
from playshelf.translation import _

if TYPE_CHECKING:
    from PIL.Image import Image

    from playshelf.media.svg import Drawing

_KIDS_ONLY_ICON = (45, 35)
_LEAST_JPEG_SCALE = 1 / 8
decoded_ahead: dict[Source, Image] = {}
"""JPEGs at their smallest. Each serves one later reading that needs no more pixels. Whoever fills it clears it."""


def is_picture(source: Source | str | Path) -> bool:
    """Whether it begins as a picture does. It may still turn out to be damaged."""
    try:
        _format(as_source(source))
    except ContentError:
        return False
    return True


def load_picture(source: Source | str | Path, largest: int | Size | None = None, *, use_profile: bool = True) -> Image:
    """An upright RGBA picture in the file's own pixels, reduced if need be to fit `largest`. An SVG is drawn to fit it.

    Its `info` holds only "aspect" (a pixel's width over its height, if not 1), "original_size" (if it is not that
    size now) and "left_out" (links in an SVG that were not followed). Without `use_profile` its colours are the
    numbers in the file, as is needed to look for an exact one.
    """
    source = as_source(source)
    sides = (largest, largest) if isinstance(largest, int | float) else largest
    box = whole_pixels(*sides) if sides else None
    kind = _format(source)
    if kind == "SVG":
        drawing = _drawing(source)
        own_size = drawing.size
        image = drawing.render(size_inside(drawing.shape, box) if box else own_size)
        if drawing.left_out:
            image.info["left_out"] = drawing.left_out
    else:
        decoded, own_size, aspect = _decode(source, kind, box, cover=False, use_profile=use_profile)
        is_too_big = box is not None and (own_size[0] > box[0] or own_size[1] > box[1])
        wanted = size_inside(own_size, box) if box and is_too_big else own_size
        # A JPEG too large for memory comes at half its size, whatever was asked for.
        image = resampled(decoded, min(wanted, decoded.size))
        if aspect != 1:
            image.info["aspect"] = aspect
    if image.size != own_size:
        image.info["original_size"] = own_size
    return image


def render_picture(source: Source | str | Path, width: float, height: float, cover: bool = False) -> Image:
    """Loads and fits in one step, as `fit_picture` does, decoding no more than that needs."""
    source, box = as_source(source), whole_pixels(width, height)
    kind = _format(source)
    if kind == "SVG":
        drawing = _drawing(source)
        if cover:
            return drawing.render(box, middle(drawing.shape, box))
        return drawing.render(size_inside(drawing.shape, box))
    image, own_size, aspect = _decode(source, kind, box, cover)
    # A picture decoded small has had its sides rounded up, which must not change its proportions.
    image.info = {"aspect": aspect * (own_size[0] * image.height) / (own_size[1] * image.width)}
    return fit_picture(image, *box, cover=cover)


def check_picture(source: Source) -> None:
    """Raises what loading would, as far as that can be told without decoding any pixels."""
    if (kind := _format(source)) == "SVG":
        _drawing(source)
    else:
        _size(source, kind)


def picture_size(source: Source) -> tuple[float, float]:
    """Its own width and height when upright, found without decoding any pixels."""
    return _size(source, _format(source))


def _size(source: Source, kind: str) -> tuple[float, float]:
    from playshelf.media.rasters import Raster

    if kind == "SVG":
        from playshelf.media.svg import quick_shape

        return (source.size <= LARGEST_TEXT and quick_shape(source.read_text())) or _drawing(source).shape
    if kind == "IFF":
        from playshelf.media.iff import IffPicture

        return IffPicture(source.read_bytes(), str(source)).size
    with source.open() as stream:
        return Raster(stream, kind, str(source)).size


def _format(source: Source) -> str:
    head = source.head(HEAD)
    if kind := picture_format(head):
        return kind
    # A long licence may stand before a drawing's first tag.
    if source.suffix == ".svg" and head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"<?xml", b"<!--")):
        return "SVG"
    if not head:
        raise ContentError(str(source), _("This file is empty."), _("Copy it or save it again."))
    is_named_so = source.suffix in (".png", ".jpg", ".jpeg")
    mend = _("Copy it or save it again.") if is_named_so else _("Save it as PNG or JPEG.")
    raise ContentError(str(source), _("This is not a picture that Playshelf can read."), mend)


def _drawing(source: Source) -> Drawing:
    from playshelf.media.svg import Drawing

    if source.size > LARGEST_TEXT:
        raise ContentError(str(source), _("This SVG drawing is larger than 8 MB."), _("Save it as PNG."))
    return Drawing(source.read_text(), str(source))


def _decode(
    source: Source, kind: str, box: Size | None, cover: bool, use_profile: bool = True
) -> tuple[Image, Size, float]:
    """Enough pixels for the box, the file's own size, and the shape of its pixels."""
    if kind == "IFF":
        from playshelf.media.iff import IffPicture

        picture = IffPicture(source.read_bytes(), str(source))
        image, size, aspect = picture.decode(), picture.size, picture.aspect
    else:
        from playshelf.media.rasters import Raster

        with source.open() as stream:
            raster = Raster(stream, kind, str(source), use_profile=use_profile)
            size, aspect = raster.size, 1
            scale = (max if cover else min)(box[0] / size[0], box[1] / size[1]) if box else 1
            ahead = decoded_ahead.pop(source, None) if use_profile and scale <= _LEAST_JPEG_SCALE else None
            image = ahead or raster.decode(scale)
    note_decoded(str(source))
    return image, size, 0.5 if source.suffix == ".icon" and size == _KIDS_ONLY_ICON else aspect


def decode_ahead(source: Source) -> None:
    """For a core that would otherwise wait. Any other format is left alone."""
    from playshelf.media.rasters import Raster

    if _format(source) == "JPEG":
        with source.open() as stream:
            decoded_ahead[source] = Raster(stream, "JPEG", str(source)).decode(_LEAST_JPEG_SCALE)


def emoji_picture(emoji: str, size: int) -> Image:
    """The emoji as Playshelf draws it, `size` pixels each way."""
    if (file := emoji_file(emoji)) is None:
        raise ContentError(emoji, _("There is no picture for this emoji."), _("Choose another one."))
    return render_picture(file, size, size)
