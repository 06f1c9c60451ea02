"""Items that two kinds both read, as a word list is also a set of cards. They are kept once, in one kind's folder."""

from __future__ import annotations

import filecmp
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError

log = logging.getLogger(__name__)


def is_shared(kind: ContentKind[Any], source: Source) -> bool:
    try:
        return bool(kind.shares_with) and kind.is_shared(source)
    except ContentError:
        return False
    except Exception:
        log.exception("%s failed on %s", kind.name, source)
        return False


def folder_for(kind: ContentKind[Any], source: Source) -> Path:
    """Where in the library this item of that kind is to be kept."""
    return data_folder() / "library" / (kind.shares_with if is_shared(kind, source) else kind.name)


def lender_of(kind: ContentKind[Any], source: Source) -> str:
    """The name of the other kind, if the item lies in its folder."""
    is_there = kind.shares_with and source.path and source.path.parent == data_folder() / "library" / kind.shares_with
    return kind.shares_with if is_there else ""


def copies_of_list(source: Source) -> list[Source]:
    """The same list in other kinds' folders, as in a library that was filled when each kind took its own."""
    library, path = data_folder() / "library", source.path
    if path is None or path.parent.parent != library or source.suffix not in (".txt", ".csv", ".tsv"):
        return []
    with suppress(OSError):
        namesakes = (folder / path.name for folder in library.glob("[!.]*") if folder != path.parent)
        return [Source(each) for each in namesakes if each.is_file() and filecmp.cmp(path, each, shallow=False)]
    return []


def borrowed_by(kind: ContentKind[Any]) -> list[Source]:
    """Without those that it has a copy of, as in a library that was filled when each kind took its own."""

    def has_copy(item: Source) -> bool:
        with suppress(OSError):
            return item.path is not None and filecmp.cmp(item.path, library / kind.name / item.name, shallow=False)
        return False

    library = data_folder() / "library"
    with suppress(ContentError):
        items = Source(library / kind.shares_with).children() if kind.shares_with else []
        return [item for item in items if not has_copy(item) and is_shared(kind, item)]
    return []
