"""Finds the words, pictures and sounds in what was opened, dropped or browsed for. It runs off the main thread."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from playshelf import ContentError, Problem, Translator
from playshelf.media import (
    LIST_SUFFIXES,
    PICTURE,
    PICTURE_FOLDER,
    SOUND,
    ListReading,
    Source,
    load_picture,
    load_sound,
    sound_beside,
)
from playshelf_wordsearch.formats import LISTS, readings_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)


@dataclass
class Intake:
    title: str = ""
    language: str = ""
    stated_languages: tuple[str, str] = ("", "")
    words: list[Word] = field(default_factory=list)
    sounds: list[Source] = field(default_factory=list)
    """Those that came by themselves. Each is named for its word."""
    problems: list[Problem] = field(default_factory=list)
    readings: list[tuple[ListReading, Intake]] = field(default_factory=list)
    """Of a list that came by itself: what each of its readings gives, the likeliest first."""


def find_words(sources: Sequence[Source]) -> Intake:
    intake = Intake()
    for source in sources:
        try:
            if len(sources) == 1 and (file := _list_of(source)):
                return _by_readings(file, source if source.is_folder else None)
            _take(source, intake)
        except ContentError as error:
            intake.problems.append(error.problem())
    return intake


def _list_of(source: Source) -> Source | None:
    return LISTS.list_in(source) if source.is_folder else source if source.suffix in LIST_SUFFIXES else None


def _by_readings(file: Source, folder: Source | None) -> Intake:
    intakes = []
    for number, reading in enumerate(readings_of(file)):
        problems: list[Problem] = []
        try:
            found = LISTS.read(folder or file, problems, reading)
        except ContentError:
            if not number:
                raise
        else:
            intake = Intake(found.title, found.language, found.stated_languages, list(found.words), problems=problems)
            intakes.append((reading, intake))
    return replace(intakes[0][1], readings=intakes)


def _take(source: Source, intake: Intake) -> None:
    if PICTURE.claims(source):
        load_picture(source, 64)
        intake.words += _named([source])
    elif SOUND.claims(source):
        load_sound(source)
        intake.sounds.append(source)
    elif source.suffix in LIST_SUFFIXES or LISTS.claims(source):
        found = LISTS.read(source, intake.problems)
        intake.title, intake.language = intake.title or found.title, intake.language or found.language
        intake.words += found.words
    elif source.is_folder and (pictures := _pictures_in(source, intake.problems)):
        intake.words += _named(pictures)
    elif source.is_folder and (sounds := [file for file in source.children() if SOUND.claims(file)]):
        inside = find_words(sounds)
        intake.sounds += inside.sounds
        intake.problems += inside.problems
    else:
        mend = _("Use a picture, a folder of pictures, or a list of words.")
        raise ContentError(str(source), _("There are no words or pictures in this."), mend)


def _named(pictures: Iterable[Source]) -> list[Word]:
    """A photo with a camera's name gives a card with no word, for the teacher to type one."""
    return [Word.of(LISTS.word_for(picture), picture, sound_beside(picture)) for picture in pictures]


def _pictures_in(folder: Source, problems: list[Problem]) -> list[Source]:
    with suppress(ContentError):
        return PICTURE_FOLDER.read(folder, problems)
    return []
