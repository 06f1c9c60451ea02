"""The refusals that several readers of pictures, sounds and documents share."""

from __future__ import annotations

from playshelf.problems import ContentError
from playshelf.translation import _

MOST_PIXELS = 120_000_000
MOST_JPEG_PIXELS = 240_000_000
"""A JPEG can be decoded at half its size or less, which takes a quarter of the memory."""
_LONGEST_SIDE = 100_000
LONGEST_SOUND = 600
LARGEST_MPEG_SOUND = 200_000_000
"""In bytes. An MP3 or M4A is read whole before it is decoded."""
_RATES = range(1000, 384_001)


def check_pixels(count: int, file: str, most: int = MOST_PIXELS) -> None:
    if count > most:
        raise too_many_pixels(file, most)


def check_sides(size: tuple[int, int], file: str, most: int) -> None:
    """Refuses a picture that is too large or too long: each row costs time and memory, however short it is."""
    check_pixels(size[0] * size[1], file, most)
    if max(size) > _LONGEST_SIDE:
        raise ContentError(file, _("This picture is more than 100,000 pixels long."), _("Save a smaller copy of it."))


def too_many_pixels(file: str, most: int) -> ContentError:
    cause = _("This picture is larger than {most} megapixels.").format(most=most // 1_000_000)
    return ContentError(file, cause, _("Save a smaller copy of it."))


def damaged_picture(file: str) -> ContentError:
    return ContentError(file, _("This picture is damaged or cut short."), _("Copy it or save it again."))


def check_length(frames: int, rate: int, file: str) -> None:
    if rate not in _RATES:
        raise damaged_sound(file)
    if frames > LONGEST_SOUND * rate:
        raise ContentError(file, _("This sound is longer than 10 minutes."), _("Save a shorter part of it."))


def damaged_sound(file: str) -> ContentError:
    return ContentError(file, _("This sound is damaged, or of an unusual kind."), _("Save it again as WAV or Ogg."))


def locked_document(file: str) -> ContentError:
    return ContentError(file, _("This document is locked with a password."), _("Save a copy without the password."))
