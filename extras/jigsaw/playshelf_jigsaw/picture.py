"""Makes any picture fit to be cut, with nothing cropped: opaque, with square pixels, and not too long or tall."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw, ImageFilter
from playshelf.media import fit_picture

_TALLEST, _WIDEST, _WIDEST_OF_TWO = 0.5, 4, 3
_GROUND = "#8FD3FF", "#FFC2DC", "#B8E68C", "#FFE08A"


def shape_for(picture: Image.Image, pieces: int) -> float:
    """The jigsaw's width over its height."""
    own = float(picture.width * picture.info.get("aspect", 1) / picture.height)
    return min(max(own, _TALLEST), _WIDEST if pieces > 2 else _WIDEST_OF_TWO)


def printed(picture: Image.Image, width: int, height: int) -> Image.Image:
    """All of the picture, in RGB at just that size."""
    fitted = fit_picture(picture, width, height)
    if width - fitted.width <= 3 and height - fitted.height <= 3:
        fitted = fitted.resize((width, height))
    is_opaque = fitted.getchannel("A").getextrema() == (255, 255)
    if is_opaque and fitted.size == (width, height):
        return fitted.convert("RGB")
    ground = _blurred(fitted) if is_opaque else _spotted(width / height)
    whole = ground.resize((width, height), Image.Resampling.BICUBIC)
    whole.paste(fitted, ((width - fitted.width) // 2, (height - fitted.height) // 2), fitted)
    return whole


def _blurred(picture: Image.Image) -> Image.Image:
    return picture.convert("RGB").resize((48, 48), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(2))


def _spotted(aspect: float) -> Image.Image:
    """No two parts of it look alike, so a piece with none of the picture on it can still be placed."""
    corners = Image.frombytes("RGB", (2, 2), bytes.fromhex("".join(_GROUND).replace("#", "")))
    ground = corners.resize((round(1400 * aspect**0.5), round(1400 / aspect**0.5)), Image.Resampling.BILINEAR)
    pen, random = ImageDraw.Draw(ground, "RGBA"), Random(0)
    for _spot in range(130):
        x, y, radius = random.uniform(0, ground.width), random.uniform(0, ground.height), random.uniform(20, 70)
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=random.choice((*_GROUND, "#FFFFFF")) + "90")
    return ground
