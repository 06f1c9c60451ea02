"""Opens a TIFF so that Pillow reads it right, or says why it cannot: the file may be sound, and only unusual."""

from __future__ import annotations

from contextlib import suppress
from typing import BinaryIO

from PIL import Image
from PIL import TiffImagePlugin as Tiff

from playshelf.problems import ContentError
from playshelf.translation import _

_MODELS = {2: "RGB", 5: "CMYK", 6: "YCbCr", 8: "Lab", 9: "Lab (ICC)", 10: "Lab (ITU)", 32803: "RAW", 34892: "RAW"}
_COMPRESSIONS = {1, 2, 3, 4, 5, 6, 7, 8, 32771, 32773, 32809, 32946, 34925, 50000}
"""Those that Pillow's wheels can unpack."""
_NATIVE = {"F;32BF": "F;32NF", "I;16BS": "I;16NS", "I;32BS": "I;32NS"}
_PLANES = 2

# Pillow's own reader garbles 16-bit planes and YCbCr.
Tiff.READ_LIBTIFF = True
# Twelve bits are packed alike in both byte orders.
Tiff.OPEN_INFO.setdefault((Tiff.MM, 1, (1,), 1, (12,), ()), ("I;16", "I;12"))


def open_tiff(stream: BinaryIO, file: str) -> Image.Image:
    stream.seek(0)
    image = Tiff.TiffImageFile(stream)
    if image.mode == "LAB" and image.tag_v2.get(Tiff.PLANAR_CONFIGURATION) == _PLANES:
        cause = _("This TIFF picture keeps its Lab colours in separate planes.")
        raise ContentError(file, cause, _("Save it as PNG or JPEG."))
    # libtiff gives the computer's own byte order, which Pillow allows for only in unsigned 16-bit pictures.
    [tile] = image.tile
    if isinstance(tile.args, tuple) and tile.args[0] in _NATIVE:
        image.tile = [tile._replace(args=(_NATIVE[tile.args[0]], *tile.args[1:]))]
    return image


def unusual_tiff(stream: BinaryIO, file: str, *, was_opened: bool) -> ContentError | None:
    """None if it is a kind that can be read, or if not even its tags can be: then it is damaged."""
    mend = _("Save it as PNG or JPEG.")
    with suppress(Exception):
        stream.seek(0)
        header = stream.read(16)
        tags = Tiff.ImageFileDirectory_v2(header if b"+" in header[2:4] else header[:8])
        stream.seek(tags.next)
        tags.load(stream)
        if (compression := tags.get(Tiff.COMPRESSION, 1)) not in _COMPRESSIONS:
            cause = _("This TIFF picture is packed in an unusual way (compression {number}).")
            return ContentError(file, cause.format(number=compression), mend)
        if not was_opened and Tiff.IMAGEWIDTH in tags and (Tiff.STRIPOFFSETS in tags or Tiff.TILEOFFSETS in tags):
            cause = _("This TIFF picture is of an unusual kind: {model}, with {channels} × {bits} bits to a pixel.")
            model = _MODELS.get(tags[Tiff.PHOTOMETRIC_INTERPRETATION], _("grey"))
            channels, bits = tags.get(Tiff.SAMPLESPERPIXEL, 1), tags[Tiff.BITSPERSAMPLE][0]
            return ContentError(file, cause.format(model=model, channels=channels, bits=bits), mend)
    return None
