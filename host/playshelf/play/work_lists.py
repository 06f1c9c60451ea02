"""Word lists as set work: putting a new one in the library, and the words of one that is set."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from playshelf.children.set_work import Task
from playshelf.library.intake import Intake
from playshelf.library.list_language import list_of
from playshelf.library.my_content import Item
from playshelf.media import ListReading, read_list, written_list
from playshelf.media.content_kind import ContentKind
from playshelf.media.lists.entries import ListEntry
from playshelf.play.tasks import source_of
from playshelf.plugins.discovery import Catalogue
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.store.disk import write_errors
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _

Kinds = Sequence[ContentKind[Any]]


def reading_of(words: Sequence[str], language: str = "") -> ListReading:
    return ListReading(entries=tuple(ListEntry(line, word) for line, word in enumerate(words, 1)), language=language)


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


def words_of(task: Task, catalogue: Catalogue) -> list[str]:
    """As its list has them. Empty if its content is no list, or is not here. It reads a file, so it may be slow."""
    with suppress(ContentError):
        if (source := source_of(task, catalogue)) and (file := list_of(source)):
            return list(dict.fromkeys(entry.text for entry in read_list(file)[0].entries))
        installed = next((each for each in catalogue.activities if each.spec.id == task.activity), None)
        if source and installed and (kind := installed.kind()):
            # A list in a plugin's own format, as `check --json` gives it.
            words = kind.describe(kind.read(source, [])).get("words")
            entries = [each for each in words if isinstance(each, dict)] if isinstance(words, list) else []
            return list(dict.fromkeys(str(each["word"]) for each in entries if "word" in each))
    return []
