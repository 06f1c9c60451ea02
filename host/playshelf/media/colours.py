"""Brings a decoded picture's colours to the screen's: 8 bits of sRGB."""

from __future__ import annotations

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_BITS, _PHOTOMETRIC, _SAMPLE_FORMAT = 258, 262, 339
"""Tags of a TIFF."""
_WHITE_IS_ZERO, _UNSIGNED = 0, 1
_FLOAT_HEADROOM = 8
"""White is 1 in a picture of floats, and highlights may be this much brighter."""
_STEPS = range(0, 256, 15)


def eight_bit(image: Image.Image) -> Image.Image:
    """The picture as L, RGB, RGBA or CMYK, in the colour space that its profile describes."""
    if image.mode.startswith(("I", "F")):
        return _from_deep_grey(image)
    if image.mode == "La":
        image = image.convert("LA")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if image.mode == "1" else "RGB")


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """An `eight_bit` picture as L, RGB or RGBA. A profile that does not fit is ignored."""
    transform = _to_srgb(profile) if profile else None
    if transform and transform.input_mode == "L" and image.mode != "CMYK":
        greys = list(transform.apply(Image.frombytes("L", (256, 1), bytes(range(256)))).getchannel("G").tobytes())
        return image.point(greys * 3 + list(range(256)) if image.mode == "RGBA" else greys * len(image.mode))
    if transform and transform.input_mode == "CMYK" == image.mode:
        return transform.apply(image)
    if transform and transform.input_mode == "RGB" and image.mode in ("RGB", "RGBA"):
        converted = transform.apply(image.convert("RGB") if image.mode == "RGBA" else image)
        if image.mode == "RGBA":
            converted.putalpha(image.getchannel("A"))
        return converted
    return image.convert("RGB") if image.mode == "CMYK" else image


def changes_colours(profile: bytes | None) -> bool:
    return bool(profile and _to_srgb(profile))


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes) -> ImageCmsTransform | None:
    """None if the profile is damaged, or is sRGB under another name, whose pixels then stay exactly as they are."""
    from PIL import ImageCms

    if (mode := {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20])) is None:
        return None
    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    if mode != "RGB":
        return transform
    cube = bytes(level for red in _STEPS for green in _STEPS for blue in _STEPS for level in (red, green, blue))
    samples = Image.frombytes("RGB", (len(cube) // 3, 1), cube)
    return transform if max(ImageChops.difference(samples, transform.apply(samples)).tobytes()) > 2 else None


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which turns a 16-bit scan white."""
    import numpy as np

    tags, stored = getattr(image, "tag_v2", {}), np.asarray(image)
    if image.mode == "I" and tags.get(_SAMPLE_FORMAT, (_UNSIGNED,))[0] == _UNSIGNED:
        stored = stored.view(np.uint32)
    levels = np.nan_to_num(stored.astype(np.float32))
    top = float(levels.max())
    white: float
    if image.mode == "I" and (bottom := float(levels.min())) < 0:  # Signed values have no agreed black.
        levels, white = levels - bottom, max(1, round(top - bottom))
    elif image.mode.startswith("I;16"):
        white = 2 ** tags.get(_BITS, (16,))[0] - 1
    elif image.mode == "F" and top <= _FLOAT_HEADROOM:
        white = 1
    else:  # Programs put any range into 32 bits.
        fullest = np.iinfo(stored.dtype).max if image.mode == "I" else top
        white = next((most for most in (1, 255, 65535) if top <= most), fullest)
    grey = Image.fromarray((levels * (255 / white)).round().clip(0, 255).astype(np.uint8))
    if tags.get(_PHOTOMETRIC) == _WHITE_IS_ZERO:
        grey = ImageChops.invert(grey)
    if "transparency" not in image.info:
        return grey
    return Image.merge("RGBA", [grey] * 3 + [Image.fromarray(levels != image.info["transparency"]).convert("L")])
