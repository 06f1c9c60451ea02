"""Remembers what has been worked out about a library folder of hundreds of files, until the folder changes."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from playshelf.library import albums
from playshelf.media.listing import Listing, list_folder

Result = TypeVar("Result")

_LARGE = 200
_known: WeakKeyDictionary[Listing, dict[type, tuple[object, object, Any]]] = WeakKeyDictionary()
"""A folder has the same `Listing` for as long as nothing enters or leaves it."""


def listing_if_large(folder: Path) -> Listing | None:
    """None too if it holds folders, since what is in those may change unnoticed."""
    try:
        listing = list_folder(folder)
    except OSError:
        return None
    if listing in _known or (len(entries := listing.in_order) >= _LARGE and not any(e.is_folder for e in entries)):
        return listing
    return None


def remembered(folder: Path, asker: object, answer: Callable[[], Result]) -> Result:
    """Any other folder is looked at afresh each time. The result is shared, and must not be changed."""
    if (listing := listing_if_large(folder)) is None:
        return answer()
    known, notes = _known.setdefault(listing, {}), albums.read() or None
    last = known.get(type(asker))
    if last is None or last[0] is not asker or last[1] is not notes:
        known[type(asker)] = last = asker, notes, answer()
    result: Result = last[2]
    return result
