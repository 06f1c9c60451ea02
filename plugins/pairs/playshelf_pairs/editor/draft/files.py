"""The pictures and sounds of a draft: what they are called, and how those that are not files yet become PNGs."""

from __future__ import annotations

import io
import itertools
import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from typing import TypeAlias

from PIL import Image

from playshelf.media import Source, load_picture
from playshelf_pairs.card_pictures import repeated
from playshelf_pairs.cards import Picture

_SIDE = 384
_LONGEST_NAME = 60
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Drawn:
    """An emoji, a piece of a sheet, or a picture shown several times. It is rendered only when the set is written."""

    picture: Picture
    count: int = 1

    def png(self) -> bytes:
        stream = io.BytesIO()
        self._image().save(stream, "PNG", compress_level=3)
        return stream.getvalue()

    def _image(self) -> Image.Image:
        if isinstance(self.picture, str) or self.count > 1:
            return repeated(self.picture, self.count, _SIDE, fill=0.86)
        one = load_picture(self.picture, _SIDE) if isinstance(self.picture, Source) else self.picture
        # PNG readers ignore the shape of pixels, so tall ones are stretched here.
        return one.resize((one.width, round(one.height / one.info.get("aspect", 1))), Image.Resampling.NEAREST)


File: TypeAlias = Source | Drawn


def contents(file: File) -> bytes | Source:
    if isinstance(file, Drawn):
        return file.png()
    # A zip that lies in a set is only a file to keep, though a Source would take it for a folder.
    return file.path.read_bytes() if file.is_folder and file.path else file


def as_file(picture: Picture, count: int = 1) -> File:
    return picture if isinstance(picture, Source) and count == 1 else Drawn(picture, count)


def folded(name: str) -> str:
    """The same for two names that a set's reader, or a disk, would take for one."""
    return unicodedata.normalize("NFC", name.strip().replace("\\", "/").removeprefix("./")).casefold()


def free_name(file: File, stem: str, taken: Container[str], *, skin: bool) -> str:
    """A name that suits any disk and a line of Cards.txt. Only a skin's begins with z_. `taken` holds folded names."""
    suffix = re.sub(r"[^.\w]", "", file.suffix) if isinstance(file, Source) else ".png"
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*;&=]', " ", stem or (file.stem if isinstance(file, Source) else ""))
    stem = re.sub(r"^(?:[zZ]_|[.~ ])+", "", " ".join(stem.split()))[:_LONGEST_NAME].strip(". ")
    if not stem or _KEPT_BY_WINDOWS.fullmatch(stem):
        # A camera's kind of name, since those are never shown or spoken.
        stem = f"{stem}_" if stem else "IMG_0001"
    stem = f"z_{stem}" if skin else stem
    names = itertools.chain([stem + suffix], (f"{stem} ({number}){suffix}" for number in itertools.count(2)))
    return next(name for name in names if folded(name) not in taken)
