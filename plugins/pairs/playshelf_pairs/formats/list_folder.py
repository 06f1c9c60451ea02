"""A list in a folder of its own, with its pictures and sounds, as the editors save one."""

from __future__ import annotations

from dataclasses import replace

from playshelf.media import PICTURE, SOUND, ListReading, Source, read_list
from playshelf_pairs.formats.keys import DESCRIPTORS
from playshelf_pairs.formats.memorize import game_file
from playshelf_pairs.formats.reading import file_in

LIST_FILES = "words.csv", "words.txt"


def list_in(folder: Source) -> Source | None:
    """None if the folder is a set of another format, or has pictures that its list has no word for."""
    if not (file := file_in(folder, *LIST_FILES)) or file_in(folder, *DESCRIPTORS) or game_file(folder):
        return None
    if pictures := {child.name.casefold() for child in folder.children() if PICTURE.claims(child)}:
        pictures -= {entry.picture.casefold() for entry in with_named_files(read_list(file)[0], folder).entries}
    return None if pictures else file


def with_named_files(reading: ListReading, folder: Source) -> ListReading:
    """A word also has the picture and the sound that are named for it, and a file may be given without its ending."""
    pictures, sounds = (
        {child.stem.casefold(): child.name for child in folder.children() if kind.claims(child)}
        for kind in (PICTURE, SOUND)
    )
    entries = (
        replace(
            entry,
            picture=pictures.get((entry.picture or entry.text).casefold(), entry.picture),
            sound=sounds.get((entry.sound or entry.text).casefold(), entry.sound),
        )
        for entry in reading.entries
    )
    return replace(reading, entries=tuple(entries))
