"""Between a task of set work and the content that it names. Nothing here runs a plugin's code unless given a kind."""

from __future__ import annotations

import os
import re
from typing import Any

from playshelf.children.set_work import Task
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.plugins.discovery import Catalogue
from playshelf.problems import ContentError
from playshelf.translation import Translator

_PART = r"[^./\\\0][^/\\\0]*"
"""A task may come from another computer, and must not lead out of its folder."""


def key_for(source: Source, package: str = "") -> str:
    """As `Task.content` has it. Empty for what is neither in the library nor came with `package`."""
    return source.name if package else albums.key_of(source)


def task_for(activity: str, kind: ContentKind[Any], source: Source, level: int = 0, package: str = "") -> Task:
    """Content that is filed under a level brings its own."""
    from playshelf.library.library import Offer, level_of

    level = 0 if level_of(kind, source) else level
    return Task(activity, key_for(source, package), level, package, Offer(source).own_title(kind))


def source_of(task: Task, catalogue: Catalogue) -> Source | None:
    """None if it names no content, or that is not here."""
    if not re.fullmatch(_PART if task.package else f"{_PART}/{_PART}", task.content):
        return None
    packs = [pack for pack in catalogue.packs if pack.package == task.package and pack.activity in ("", task.activity)]
    for folder in [pack.folder for pack in packs] if task.package else [data_folder() / "library"]:
        if (path := folder / task.content).is_relative_to(folder) and os.path.exists(path):  # noqa: PTH110  No errors.
            try:
                return Source(path)
            except ContentError:
                return None
    return None


def title_of(task: Task, source: Source | None) -> str:
    """What its content is called now."""
    if task.package:
        return Translator(task.package)(task.title[:1].upper() + task.title[1:]) if source else task.title
    return (source.given_name if source else "") or task.title
