"""Checks that an editor's work comes back as it was, unsaved or saved."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from playshelf.library.writing import write_item
from playshelf.media import Source
from playshelf.play.editing.draft_editor import DraftEditor
from playshelf.play.editing.draft_store import is_there
from playshelf.play.editing.draft_values import fields_of
from playshelf.problems import ContentError
from playshelf.testing.driver import Driver
from playshelf.translation import _


def draft_faults(driver: Driver, activity_id: str) -> Iterator[str]:
    """Opens a fresh editor in place of the one on screen, if that is a `DraftEditor` with unsaved work."""
    if not (isinstance(editor := driver.activity, DraftEditor) and editor.under_way):
        return
    draft, source = editor.draft, editor.source
    for path, content in editor.write_unsaved(draft).items():
        if not isinstance(content, bytes | Source):
            yield _("write must give bytes or a Source for {path}.").format(path=path)
            return
    if editor.draft_classes and not editor.is_empty(draft):
        yield from _saving_faults(editor, draft)
    driver._do(driver._shell.edit, driver._installed(activity_id), source)
    if not driver.activity.under_way:
        yield _("Unsaved work did not come back: read failed on what write gave. With --debug, the log says why.")
    elif place := next(_differences(draft, driver.activity.draft, "draft"), None):
        text = _("Unsaved work came back changed, at {place}. Write and read all of it, or set draft_classes.")
        yield text.format(place=place)


def _saving_faults(editor: DraftEditor[Any], draft: Any) -> Iterator[str]:
    """Unsaved work that is kept field by field never goes through `write`, so that is tried apart."""
    title = editor.title_of(draft) or editor._kit_usual_title
    draft = draft if editor.title_of(draft) else editor.with_title(draft, title)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        item = write_item(Path(scratch), title, editor.write(draft), editor._kit_kind)
        try:
            again = editor.read(item, [])
        except ContentError as error:
            yield _("Saved work did not come back: {why}").format(why=error.problem().message)
            return
        if place := next(_differences(editor.saved_part(draft), editor.saved_part(again), "draft"), None):
            text = _("Saved work came back changed, at {place}. Write and read all of it, or override saved_part.")
            yield text.format(place=place)


def _differences(before: Any, after: Any, place: str) -> Iterator[str]:
    """Files may have moved, and pictures in memory may have changed their mode."""
    ours, theirs = _parts(before), _parts(after)
    if ours is not None and theirs is not None and ours.keys() == theirs.keys():
        for step, part in ours.items():
            yield from _differences(part, theirs[step], place + step)
    elif _contents(before) != _contents(after):
        yield place


def _parts(value: Any) -> dict[str, Any] | None:
    if (fields := fields_of(value)) is not None:
        return {f".{name}": field for name, field in fields.items()}
    if isinstance(value, Mapping | tuple | list):
        return {f"[{key!r}]": part for key, part in (value.items() if isinstance(value, Mapping) else enumerate(value))}
    return None


def _contents(value: Any) -> object:
    if isinstance(value, Source):
        return (value.path or value).read_bytes() if is_there(value) else b""
    return value.convert("RGBA").tobytes() if hasattr(value, "getbands") else value
