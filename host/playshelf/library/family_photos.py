"""Lists every photo in the library once, whether it lies loose or inside an item."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from playshelf.folders import data_folder
from playshelf.library import library
from playshelf.media import PICTURE, Source
from playshelf.media.file_types import PICTURE_SUFFIXES, SOUND_SUFFIXES
from playshelf.problems import ContentError

_CAMERA_SUFFIXES = (".jpg", ".jpeg", ".heic", ".heif")
_COMPARED_BYTES = 1 << 16


def family_photos() -> list[Source]:
    """The loose ones, newest first, and then those inside albums and other items. For a worker."""
    by_size: dict[int, list[Source]] = {}
    photos = []
    for photo in _every_copy():
        with suppress(ContentError, OSError):
            alike = by_size.setdefault(photo.size, [])
            if not any(_is_same(photo, other) for other in alike):
                alike.append(photo)
                photos.append(photo)
    return photos


def has_photos() -> bool:
    return next(_every_copy(), None) is not None


def _is_same(photo: Source, other: Source) -> bool:
    if photo.path and other.path and photo.path.samefile(other.path):
        return True
    return photo.head(_COMPARED_BYTES) == other.head(_COMPARED_BYTES) and photo.head(-1) == other.head(-1)


def _every_copy() -> Iterator[Source]:
    yield from (offer.source for offer in library.offers(PICTURE, ()))
    for folder in sorted((data_folder() / "library").glob("[!.]*")):
        with suppress(ContentError):
            for item in Source(folder).children() if folder.is_dir() and folder.name != PICTURE.name else ():
                with suppress(ContentError):
                    yield from _photos_in(item)


def _photos_in(item: Source) -> list[Source]:
    """Of anything but an album only what a camera makes, which leaves out card backs and sprite sheets."""
    files = list(item.walk()) if item.is_folder else [item]
    is_album = all(file.suffix in PICTURE_SUFFIXES or file.suffix in SOUND_SUFFIXES for file in files)
    return [file for file in files if file.suffix in (PICTURE_SUFFIXES if is_album else _CAMERA_SUFFIXES)]
