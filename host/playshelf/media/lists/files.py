"""Opens a list's file as tables, whichever program saved it."""

from __future__ import annotations

import re
from dataclasses import replace

from playshelf.contract.problems import ContentError
from playshelf.media.file_types import advice_on
from playshelf.media.lists.table import Table, table_of_text
from playshelf.media.reads import note_read
from playshelf.media.source import Source
from playshelf.media.text import LARGEST_TEXT, decode_text, is_unicode, text_encodings

TEXT_SUFFIXES = (".txt", ".csv", ".tsv")
LIST_SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".rtf")
"""The extensions of the files that lists are read from."""
_MOST_ENCODINGS = 3
_GLANCE = 6000
_LONGEST_TO_COMPARE = 100_000
"""In bytes. Of so much text the encoding is not in doubt."""


def read_tables(file: Source, *, start_only: bool = False) -> list[Table]:
    """A workbook gives one for each sheet. Text that is not Unicode gives one for each of its likelier encodings."""
    if file.suffix in LIST_SUFFIXES and file.suffix not in TEXT_SUFFIXES:
        from playshelf.media.lists.documents import read_document

        note_read(str(file))
        return [replace(table, rows=table.rows[:200]) if start_only else table for table in read_document(file)]
    if file.suffix not in TEXT_SUFFIXES and (advice := advice_on(file.suffix)):
        raise ContentError(str(file), advice)
    data = file.head(LARGEST_TEXT + 1)
    first, *others = text_encodings(data, str(file))
    note_read(str(file), first)
    text = decode_text(data, str(file), first)
    if start_only or is_unicode(first):
        return [table_of_text(text[:_GLANCE] if start_only else text)]
    texts = {text: first}
    for encoding in others if len(data) <= _LONGEST_TO_COMPARE else ():
        # Those that give control codes or the sign for an unknown letter are not worth offering.
        if len(texts) < _MOST_ENCODINGS and not re.search("[\x80-\x9f\ufffd]", data.decode(encoding, "replace")):
            texts.setdefault(decode_text(data, str(file), encoding), encoding)
    return [replace(table_of_text(text), encoding=encoding) for text, encoding in texts.items()]
