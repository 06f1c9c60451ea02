"""Opens a list's file as tables, whichever program saved it."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from itertools import pairwise

from playshelf.decoding import OF_LISTS, is_unicode
from playshelf.media.file_types import advice_on
from playshelf.media.lists.table import Table, table_of_text
from playshelf.media.reads import note_read
from playshelf.media.source import Source
from playshelf.media.text import LARGEST_TEXT, decode_text, text_encodings
from playshelf.media.things import pictures_by_name
from playshelf.problems import ContentError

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

        if start_only:
            return [replace(table, rows=table.rows[:200]) for table in read_document(file)]
        note_read(str(file))
        return list(read_document(file))
    if file.suffix not in TEXT_SUFFIXES and (advice := advice_on(file.suffix)):
        raise ContentError(str(file), advice)
    data = file.head(LARGEST_TEXT + 1)
    first, *others = text_encodings(data, str(file), OF_LISTS)
    texts = {decode_text(data, str(file), first): first}
    if not is_unicode(first) and len(data) <= _LONGEST_TO_COMPARE:
        for encoding in others:
            texts.setdefault(decode_text(data, str(file), encoding), encoding)
        texts = {text: texts[text] for text in _likeliest_as_words(list(texts))}
    if start_only:
        return [table_of_text(next(iter(texts))[:_GLANCE])]
    note_read(str(file), next(iter(texts.values())))
    return [replace(table_of_text(text), encoding="" if is_unicode(name) else name) for text, name in texts.items()]


def _likeliest_as_words(texts: list[str]) -> list[str]:
    """The readings that are spelt as words are, unlike "LÈa" or "кoшka". The dictionary's words come first."""
    known = set(pictures_by_name())
    texts = [text for text in texts if not any(map(_is_misspelt, text.split()))] or texts
    return sorted(texts, key=lambda text: -len(known.intersection(re.findall(r"\w+", text.lower()))))[:_MOST_ENCODINGS]


def _is_misspelt(text: str) -> bool:
    for word in re.findall(r"[A-Za-z\x80-\U0010ffff]+", text):
        scripts = {unicodedata.name(sign, "?").split()[0] for sign in word if unicodedata.category(sign)[0] in "LM"}
        inner = (letter for before, letter in pairwise(word) if before.isalpha() and not letter.isascii())
        has_stray_capital = any(map(str.isupper, inner)) and not word.isupper()
        if has_stray_capital or ("LATIN" in scripts and len(scripts) > 1):
            return True
    return bool(re.search("[\x80-\x9f\u2500-\u259f\ue000-\uf8ff\ufffd]", text))
