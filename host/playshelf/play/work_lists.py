"""Puts a word list in the library, so that it can be set as work."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playshelf.library.intake import Intake
from playshelf.library.my_content import Item
from playshelf.media import ListReading, written_list
from playshelf.media.content_kind import ContentKind
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.store.disk import write_errors
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _

Kinds = Sequence[ContentKind[Any]]


def kinds_taking(reading: ListReading, title: str, kinds: Kinds) -> list[Item]:
    """What the list would become, with nothing kept yet. Raises `ContentError` if no kind can use it."""
    intake = Intake(kinds, for_anyone=True)
    (batch,) = intake.sort_out([file := _written(reading, title)])
    problems = intake.preview(batch)
    if not batch.wanted:
        raise ContentError(file.name, problems[0].message if problems else _("No activity can use these words."))
    return [Item(kind, source) for kind, source in batch.wanted]


def keep_list(reading: ListReading, title: str, kinds: Kinds) -> list[Item]:
    """Adds it to the library, for each kind that can use it. Raises `ContentError` if that is none."""
    intake = Intake(kinds, for_anyone=True).run([file := _written(reading, title)])
    if not intake.kept:
        why = intake.problems[0].message if intake.problems else _("No activity can use these words.")
        raise ContentError(file.name, why)
    return [Item(each.kind, each.source) for each in intake.kept]


def _written(reading: ListReading, title: str) -> Path:
    with write_errors(title, _("It could not be saved there.")):
        file = scratch_folder() / plain_name(f"{title.replace('.', ' ').strip() or 'words'}.csv")
        file.write_bytes(written_list(reading, title))
    return file
