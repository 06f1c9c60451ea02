"""Finds the words, pictures and sounds in what was opened, dropped or browsed for. It runs off the main thread."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from playshelf import ContentError, Problem, Translator
from playshelf.media import LIST_SUFFIXES, PICTURE, SOUND, ListReading, Source, load_picture, load_sound, sound_beside
from playshelf_wordsearch.formats import LISTS, readings_of
from playshelf_wordsearch.formats.kind import list_in
from playshelf_wordsearch.formats.list_file import words_of
from playshelf_wordsearch.formats.named_pictures import pictures_in, word_for
from playshelf_wordsearch.words import Word

_ = Translator(__name__)


@dataclass
class Haul:
    title: str = ""
    language: str = ""
    words: list[Word] = field(default_factory=list)
    sounds: list[Source] = field(default_factory=list)
    """Those that came by themselves. Each is named for its word."""
    problems: list[Problem] = field(default_factory=list)
    readings: list[tuple[ListReading, Haul]] = field(default_factory=list)
    """Of a list that came by itself: what each of its readings gives, the likeliest first."""


def sort_out(sources: Sequence[Source]) -> Haul:
    haul = Haul()
    for source in sources:
        try:
            if len(sources) == 1 and (file := _list_of(source)):
                return _by_readings(file, source if source.is_folder else None)
            _take(source, haul)
        except ContentError as error:
            haul.problems.append(error.problem())
    return haul


def _list_of(source: Source) -> Source | None:
    return list_in(source) if source.is_folder else source if source.suffix in LIST_SUFFIXES else None


def _by_readings(file: Source, folder: Source | None) -> Haul:
    hauls = []
    for number, reading in enumerate(readings_of(file)):
        problems: list[Problem] = []
        try:
            found = words_of(reading, file, problems, folder)
        except ContentError:
            if not number:
                raise
        else:
            hauls.append((reading, Haul(found.title, found.language, list(found.words), problems=problems)))
    return replace(hauls[0][1], readings=hauls)


def _take(source: Source, haul: Haul) -> None:
    if PICTURE.claims(source):
        load_picture(source, 64)
        haul.words += _named([source])
    elif SOUND.claims(source):
        load_sound(source)
        haul.sounds.append(source)
    elif source.suffix in LIST_SUFFIXES or LISTS.claims(source):
        found = LISTS.read(source, haul.problems)
        haul.title, haul.language = haul.title or found.title, haul.language or found.language
        haul.words += found.words
    elif source.is_folder and (pictures := pictures_in(source, haul.problems)):
        haul.words += _named(pictures)
    elif source.is_folder and (sounds := [file for file in source.children() if SOUND.claims(file)]):
        inside = sort_out(sounds)
        haul.sounds += inside.sounds
        haul.problems += inside.problems
    else:
        mend = _("Use a picture, a folder of pictures, or a list of words.")
        raise ContentError(str(source), _("There are no words or pictures in this."), mend)


def _named(pictures: Iterable[Source]) -> list[Word]:
    """A photo with a camera's name gives a card with no word, for the teacher to type one."""
    return [Word.of(word_for(picture), picture, sound_beside(picture)) for picture in pictures]
