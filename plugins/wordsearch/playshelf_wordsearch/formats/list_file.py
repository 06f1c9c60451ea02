"""Reads a list's file, with the pictures and sounds beside it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from playshelf import ContentError, Problem, Translator
from playshelf.media import ListEntry, ListReading, Source, emoji_picture, is_emoji, is_picture, is_sound, read_list
from playshelf_wordsearch.formats.collecting import WordCollector, fault_of
from playshelf_wordsearch.formats.named_pictures import pictures_in, word_for
from playshelf_wordsearch.letters import letters_of
from playshelf_wordsearch.words import Word, WordList

_ = Translator(__name__)
OWN_NAMES = ("words.csv", "words.txt")


def own_list(folder: Source) -> Source | None:
    return next((file for name in OWN_NAMES if (file := folder.find(name)) and not file.is_folder), None)


def list_title(file: Source, fallback: str) -> str:
    title = read_list(file, start_only=True)[0].title
    return fallback if title is None else title


def readings_of(source: Source | str) -> list[ListReading]:
    """Those that differ in their words. What a word is paired with is not played here."""
    different: dict[tuple[str, ...], ListReading] = {}
    for reading in read_list(source):
        different.setdefault(tuple(reading.words), reading)
    return list(different.values())


def read_file(file: Source, problems: list[Problem], folder: Source | None = None) -> WordList:
    """By its likeliest reading, with a warning for each other one that is plausible."""
    likeliest, *others = readings_of(file)
    words = words_of(likeliest, file, problems, folder)
    mend = _("If that is wrong, open the list in the editor and choose another reading.")
    for doubt in dict.fromkeys(reading.doubt for reading in others if reading.doubt):
        problems.append(ContentError(str(file), doubt, mend).problem("warning"))
    return words


def words_of(reading: ListReading, file: Source, problems: list[Problem], folder: Source | None = None) -> WordList:
    """In a `folder` of its own, a word also has the picture and the sound that are named for it."""
    if reading.is_prose:
        cause = _("This file holds sentences, not a list of words.")
        raise ContentError(str(file), cause, _("Write one word on each line, or put commas between the words."))
    words = WordCollector(file, problems)
    beside = _FileFinder(file.parent, words, folder is not None, problems)
    for entry in reading.paired_entries:
        words.add(beside.word(entry), entry.line)
    title = (folder or file).title if reading.title is None else reading.title
    partners = (entry.partner for entry in reading.entries if entry.partner)
    finished = words.finished(title, lend_pictures=not reading.has_picture_column, language=reading.language)
    passed_over = tuple(dict.fromkeys([*reading.passed_over, *partners]))
    stated = reading.language, reading.partner_language
    return (
        replace(finished, passed_over=passed_over, stated_languages=stated) if passed_over or any(stated) else finished
    )


class _FileFinder:
    """Finds the files that go with a list's words."""

    def __init__(self, folder: Source, words: WordCollector, by_name: bool, problems: list[Problem]) -> None:
        self._folder, self._words = folder, words
        pictures = pictures_in(folder, problems) if by_name else []
        self._named = {letters_of(word_for(picture)): picture for picture in reversed(pictures)}
        self._by_name = by_name

    def word(self, entry: ListEntry) -> Word:
        letters = letters_of(entry.text)
        picture: Source | str | None = self._named.get(letters)
        sound = None
        try:
            picture = self._picture(entry.picture) if entry.picture else picture
        except ContentError as error:
            self._words.warn(error.problem().message, entry.line)
        try:
            sound = self._sound(entry.sound) if entry.sound else None
        except ContentError as error:
            self._words.warn(error.problem().message, entry.line)
        if sound is None and isinstance(picture, Source):
            sound = self._first_sound(picture.stem)
        if sound is None and self._by_name:
            sound = self._first_sound(entry.text)
        text = entry.text
        if isinstance(picture, Source) and not fault_of(name := picture.current_name(text)):
            text, letters = name, letters_of(name)
        return Word(text, letters, picture, sound, partner=entry.partner)

    def _picture(self, name: str) -> Source | str:
        if is_emoji(name):
            emoji_picture(name, 1)
            return name
        file = next(filter(is_picture, self._stems.get(name.casefold(), ())), None) or self._folder.member(name)
        if not is_picture(file):
            cause = _("“{name}” is not a picture that Playshelf can read.").format(name=name)
            raise ContentError(str(file), cause, _("Save it as PNG or JPEG."))
        return file

    def _sound(self, name: str) -> Source:
        file = self._first_sound(name) or self._folder.member(name)
        if not is_sound(file):
            cause = _("“{name}” is not a sound that Playshelf can read.").format(name=name)
            raise ContentError(str(file), cause, _("Save it as WAV, Ogg, MP3 or FLAC."))
        return file

    def _first_sound(self, stem: str) -> Source | None:
        return next(filter(is_sound, self._stems.get(stem.casefold(), ())), None)

    @cached_property
    def _stems(self) -> dict[str, list[Source]]:
        stems: dict[str, list[Source]] = {}
        with suppress(ContentError):
            for file in self._folder.children():
                stems.setdefault(file.stem.casefold(), []).append(file)
        return stems
