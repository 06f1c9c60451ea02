"""Resamples a picture to suit a box."""

from __future__ import annotations

from PIL import Image, ImageFilter

Size = tuple[int, int]
Box = tuple[float, float, float, float]

_LEAST_HEIGHT = 0.75
"""How much of an upright picture is shown, from the top. A head may be anywhere in that."""
_BACKDROP_PIXELS = 48


def fit_picture(image: Image.Image, width: float, height: float, cover: bool = False) -> Image.Image:
    """A new RGBA picture with square pixels: the largest inside the box, or with `cover` cropped to fill it.

    A crop is central, but an upright picture keeps its top three quarters, with blurred sides if that is too narrow.
    """
    box = whole_pixels(width, height)
    aspect = image.info.get("aspect", 1)
    shape = image.width * aspect, image.height
    if not cover:
        return resampled(image, size_inside(shape, box))
    left, top, right, bottom = middle(shape, box)
    if shape[1] > shape[0] + 1 and top >= 1:
        return _from_the_top(image, box, bottom - top)
    return resampled(image, box, (left / aspect, top, min(right / aspect, image.width), bottom))


def _from_the_top(image: Image.Image, box: Size, filling: float) -> Image.Image:
    """`filling` is how many of its rows would fill the box."""
    shown = image.height * _LEAST_HEIGHT
    # A sliver of blur would look like a fault.
    if filling > shown * 0.98:
        return resampled(image, box, (0, 0, image.width, filling))
    sharp = resampled(image, whole_pixels(box[0] * filling / shown, box[1]), (0, 0, image.width, shown))
    if sharp.getchannel("A").getextrema() == (255, 255):
        small = sharp.convert("RGB").resize((_BACKDROP_PIXELS, _BACKDROP_PIXELS), Image.Resampling.BOX)
        result = resampled(small.filter(ImageFilter.GaussianBlur(3)), box)
    else:
        result = Image.new("RGBA", box)
    result.paste(sharp, ((box[0] - sharp.width) // 2, 0))
    return result


def whole_pixels(width: float, height: float) -> Size:
    return max(1, round(width)), max(1, round(height))


def size_inside(shape: tuple[float, float], box: Size) -> Size:
    """The largest size of that shape which fits the box."""
    scale = min(box[0] / shape[0], box[1] / shape[1])
    return whole_pixels(shape[0] * scale, shape[1] * scale)


def middle(shape: tuple[float, float], box: Size) -> Box:
    """The largest central part that has the box's proportions."""
    scale = max(box[0] / shape[0], box[1] / shape[1])
    left, top = max(0, shape[0] - box[0] / scale) / 2, max(0, shape[1] - box[1] / scale) / 2
    return left, top, shape[0] - left, shape[1] - top


def resampled(image: Image.Image, size: Size, part: Box | None = None) -> Image.Image:
    """A new RGBA picture of that size, with nothing in its `info`."""
    if image.mode != "RGBA" and (image.mode not in ("RGB", "L") or "transparency" in image.info):
        image = image.convert("RGBA")
    if size != image.size or part not in (None, (0, 0, *size)):
        # Premultiplied, so that the colour of clear pixels does not bleed into the edges.
        image = image.convert("RGBa") if image.mode == "RGBA" else image
        # Lanczos is the sharper when reducing, but draws haloes round enlarged lines.
        method = Image.Resampling.LANCZOS if size[1] < image.height else Image.Resampling.BICUBIC
        image = image.resize(size, method, part, reducing_gap=3)
    result = image.convert("RGBA")
    result.info = {}
    return result
