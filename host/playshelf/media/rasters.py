"""Reads the picture formats that Pillow knows, upright and in true colours."""

from __future__ import annotations

import io
import logging
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from typing import Any, BinaryIO

from PIL import Image

from playshelf.media.colour_codes import coded_profile
from playshelf.media.colours import changes_colours, eight_bit, in_srgb
from playshelf.media.fitting import Size
from playshelf.media.limits import MOST_JPEG_PIXELS, MOST_PIXELS, check_sides, damaged_picture, too_many_pixels
from playshelf.media.signatures import HEAD
from playshelf.problems import ContentError
from playshelf.translation import _

_PLUGINS = {"PNG": "Png", "JPEG": "Jpeg", "GIF": "Gif", "BMP": "Bmp", "WEBP": "WebP", "TIFF": "Tiff", "AVIF": "Avif"}
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = {_TURNS[number] for number in (5, 6, 7, 8)}
_SAVING: dict[str, dict[str, Any]] = {"TIFF": {"compression": "tiff_lzw"}, "AVIF": {"quality": 90, "speed": 9}}
_PNG_NOTES = b"eXIf", b"iTXt", b"zTXt", b"tEXt"
_JPEG_BLOCK = 4 << 20


class Raster:
    """A picture whose header has been read and checked. Its pixels cost nothing until `decode`."""

    def __init__(self, stream: BinaryIO, kind: str, file: str, *, use_profile: bool = True) -> None:
        self._stream, self._kind, self._file = stream, kind, file
        self._most = MOST_JPEG_PIXELS if kind == "JPEG" else MOST_PIXELS
        with self._decoding(was_opened=False):
            _prepare(kind)
            head = stream.read(HEAD)
            late_notes = _png_notes(stream) if kind == "PNG" else {}
            self._image = _open(stream, kind, file)
            check_sides(self._image.size, file, self._most)
            self._image.info.update(late_notes)
            # Pillow turns a TIFF itself, and libheif a HEIC.
            self._turn = None if kind in ("TIFF", "HEIF") else _turn(self._image)
        profile = self._image.info.get("icc_profile")
        profile = profile if profile and isinstance(profile, bytes) else coded_profile(kind, head)
        self._profile = profile if use_profile else None
        width, height = self._image.size
        self.size: Size = (height, width) if self._turn in _SIDEWAYS else (width, height)

    @property
    def is_upright(self) -> bool:
        return self._turn is None

    @property
    def is_srgb(self) -> bool:
        return self._image.mode != "CMYK" and not changes_colours(self._profile)

    def decode(self, scale: float = 1) -> Image.Image:
        """The upright picture as L, RGB or RGBA, in sRGB. It may come smaller, though never below `scale`.

        A JPEG of more than `MOST_PIXELS` comes at half its size at most.
        """
        image: Image.Image = self._image
        with self._decoding(was_opened=True):
            least = math.ceil(image.width * scale), math.ceil(image.height * scale)
            if image.width * image.height > MOST_PIXELS:
                least = min(least[0], image.width // 2), min(least[1], image.height // 2)
            if least < image.size:
                image.draft(None, least)
            if self._kind == "JPEG":  # After each block the thread waits for its turn again, which may take 5 ms.
                vars(image)["decodermaxblock"] = _JPEG_BLOCK
            image.load()
            image = eight_bit(image)
            # A profile costs time by the pixel, so most of those that will not be seen go first.
            if not self.is_srgb and (spare := max(image.size) // (2 * max(least))) > 1:
                image = image.reduce(spare)
            image = in_srgb(image, self._profile)
            return image if self._turn is None else image.transpose(self._turn)

    def saved_again(self) -> bytes:
        """A file of the upright picture in sRGB, and nothing else. HEIC cannot be written, and becomes JPEG or PNG."""
        # A copy is a plain image, without the tags that a TIFF would carry over.
        image, saved, kind = self.decode().copy(), io.BytesIO(), self._kind
        image.info = {}
        if kind == "HEIF":
            kind = "PNG" if image.mode == "RGBA" else "JPEG"
            _prepare(kind)
        image.save(saved, kind, **_SAVING.get(kind, {"quality": 95}))
        return saved.getvalue()

    @contextmanager
    def _decoding(self, *, was_opened: bool) -> Iterator[None]:
        try:
            yield
        except (ContentError, ImportError):
            raise
        except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
            raise too_many_pixels(self._file, self._most) from error
        except MemoryError as error:
            cause = _("There is not enough memory for this picture.")
            raise ContentError(self._file, cause, _("Save a smaller copy of it.")) from error
        except Exception as error:  # Pillow's decoders raise almost anything on damaged data.
            if self._kind == "TIFF":
                from playshelf.media.tiffs import unusual_tiff

                if unusual := unusual_tiff(self._stream, self._file, was_opened=was_opened):
                    raise unusual from error
            raise damaged_picture(self._file) from error


def _open(stream: BinaryIO, kind: str, file: str) -> Image.Image:
    if kind == "TIFF":
        from playshelf.media.tiffs import open_tiff

        return open_tiff(stream, file)
    return Image.open(stream, formats=[kind])


@cache
def _prepare(kind: str) -> None:
    _quieten_pillow()
    if kind == "HEIF":
        import pi_heif

        pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        return
    # Named here, or Pillow would import every plugin it has to find this one.
    import_module(f"PIL.{_PLUGINS[kind]}ImagePlugin")


@cache
def _quieten_pillow() -> None:
    """Silences Pillow's warnings for good, because `warnings.catch_warnings` is not safe among threads."""
    Image.MAX_IMAGE_PIXELS = MOST_JPEG_PIXELS
    warnings.filterwarnings("ignore", module=r"PIL\.")
    logging.getLogger("PIL").addHandler(logging.NullHandler())


def _png_notes(stream: BinaryIO) -> dict[Any, Any]:
    """A PNG's EXIF and XMP, which may stand after the pixels. Pillow would decode all of those to get there."""
    from PIL.PngImagePlugin import PngStream

    chunks = PngStream(stream)
    stream.seek(8)
    with suppress(Exception):
        while (chunk := chunks.read())[0] != b"IEND":
            name, start, length = chunk
            if name in _PNG_NOTES:
                chunks.call(name, start, length)
            stream.seek(start + length + 4)
    return {key: note for key, note in chunks.im_info.items() if str(key).lower().endswith(("exif", "xmp"))}


def _turn(image: Image.Image) -> Image.Transpose | None:
    # Damaged EXIF data costs the rotation, not the photo. PNG's own getexif would decode all the pixels first.
    with suppress(Exception):
        return _TURNS.get(Image.Image.getexif(image).get(_ORIENTATION, 1))
    return None
