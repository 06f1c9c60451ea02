"""Remembers how far a child has got with each picture that is not yet coloured."""

from __future__ import annotations

import zlib

from playshelf import Host
from playshelf_colouring.formats.dot_picture import DotPicture

_STORE = "joined"


def dot_reached(host: Host, picture: DotPicture) -> int:
    """Counted from 0, which is also the answer for a picture that was never begun."""
    dot = host.storage.load(_STORE).get(_key(picture))
    return dot if type(dot) is int and 0 <= dot < len(picture.points) else 0


def remember_dot(host: Host, picture: DotPicture, dot: int) -> None:
    before = host.storage.load(_STORE)
    after = {key: reached for key, reached in (before | {_key(picture): dot}).items() if reached}
    if after != before:
        host.storage.save(_STORE, after)


def _key(picture: DotPicture) -> str:
    """By its dots, so that a picture which is renamed carries on, and one which is traced anew does not."""
    return f"{zlib.crc32(repr(picture.fractions).encode()):08x}"
