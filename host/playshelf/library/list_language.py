"""Changes the language that a list in the library states."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from playshelf.folders import data_folder
from playshelf.library import versions, writing
from playshelf.library.copying import paths_from
from playshelf.media import LIST_SUFFIXES, ListReading, Source, read_list, written_list
from playshelf.media.content_kind import ContentKind
from playshelf.media.lists.files import TEXT_SUFFIXES
from playshelf.media.lists.languages import language_line, stated_in
from playshelf.media.text import decode_text
from playshelf.store.disk import locked, write_errors, write_whole
from playshelf.translation import _

_IN_A_FOLDER = "words.csv", "words.txt"


def list_of(item: Source) -> Source | None:
    """The item itself, or the list in its folder."""
    if item.is_folder:
        return next(filter(None, map(item.find, _IN_A_FOLDER)), None)
    return item if item.suffix in LIST_SUFFIXES else None


def set_language(item: Source, kind: ContentKind[Any], reading: ListReading) -> Source:
    """`reading` is the list's likeliest, with other languages. Gives the item, which may have a new name.

    A text file gets one line, and is otherwise as it was. Any other is saved afresh, as by an editor.
    """
    file = list_of(item)
    assert file
    if item.path and file.path and file.suffix in TEXT_SUFFIXES and (text := _with_language_line(file, reading)):
        before = versions.note(item.path)
        with write_errors(item, _("It could not be saved there.")), locked(data_folder()):
            write_whole(file.path, text.encode("utf-8-sig", "replace"))
        versions.note_edit(before, item.path)
        return Source(item.path)
    parts = item.walk() if item.is_folder else kind.sidecars(file)
    files: dict[str, bytes | Source] = {path: part for part, path in paths_from(file, parts).items() if part != file}
    title = reading.title or item.title
    return writing.save(title, files | {_IN_A_FOLDER[0]: written_list(reading, title)}, kind, item)


def _with_language_line(file: Source, reading: ListReading) -> str:
    """Empty if the list would then be read in another way."""
    old = decode_text(file.read_bytes(), str(file), reading.encoding) if reading.encoding else file.read_text()
    lines = [line for line in old.rstrip("\n").split("\n") if not stated_in(re.split("[\t;,|]", line.replace('"', "")))]
    codes: Sequence[str] = reading.language, reading.partner_language if reading.is_pairs else ""
    for order in (codes, codes[::-1]):  # The line follows the columns, and the words may be in the second.
        text = "\n".join([*lines, language_line(order), ""])
        new = read_list(text)[0]
        if (new.entries, new.language) == (reading.entries, reading.language):
            return text
    return ""
