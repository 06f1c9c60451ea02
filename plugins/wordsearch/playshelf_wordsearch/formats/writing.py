"""Turns a list into the files of a folder that reads back the same."""

from __future__ import annotations

from collections.abc import Iterable

from playshelf.media import ListEntry, ListReading, Source, written_list
from playshelf_wordsearch.words import Word


def files_for(title: str, words: Iterable[Word], languages: tuple[str, str] = ("", "")) -> dict[str, bytes | Source]:
    """By name: words.csv, which a spreadsheet opens, and the pictures and sounds that it names."""
    files: dict[str, bytes | Source] = {}

    def kept(file: Source | str | None, word: Word) -> str:
        if not isinstance(file, Source):
            return file or ""
        # Named for the word, since two photos from different folders may have one name. Windows forbids "con" and
        # "nul" as names, hence the number.
        suffix = file.suffix if file.suffix[1:].isalnum() else ""
        name = f"{len(files) + 1}-{''.join(word.letters)[:40]}{suffix}"
        files[name] = file
        return name

    entries = tuple(
        ListEntry(line, word.text, word.partner, kept(word.picture, word), kept(word.sound, word))
        for line, word in enumerate(words)
    )
    reading = ListReading(
        entries=entries, has_picture_column=True, language=languages[0], partner_language=languages[1]
    )
    return {"words.csv": written_list(reading, " ".join(title.split())), **files}
