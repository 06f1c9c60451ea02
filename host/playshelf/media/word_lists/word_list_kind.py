"""The base of every kind of content that plays the family's word lists."""

from __future__ import annotations

import unicodedata
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from playshelf.media.content_kind import Content, ContentKind
from playshelf.media.lists.files import LIST_SUFFIXES
from playshelf.media.lists.list_reading import ListReading
from playshelf.media.lists.readings import is_list, read_list
from playshelf.media.source import Source
from playshelf.media.things import dictionary
from playshelf.media.word_lists import named_pictures
from playshelf.media.word_lists.listed_words import ListedWord, ListedWords
from playshelf.media.word_lists.word_files import WordFiles
from playshelf.problems import ContentError, Problem
from playshelf.translation import _, language_of

_OWN_NAMES = ("words.csv", "words.txt")
_Found = tuple[ListedWord, Source, int | None]
"""A word, and the file and line that it came from."""


class WordListKind(ContentKind[Content]):
    """Claims, titles and reads a list's file, a folder or zip that holds one, and a folder of named pictures.

    Write `fault_of`, a `read` that calls `read_words`, `thumbnail` and `describe`.
    """

    icon = "🔤"

    @abstractmethod
    def fault_of(self, text: str) -> str:
        """Why your game cannot use this word, as a sentence to warn with. Empty if it can."""

    def key_of(self, text: str) -> Hashable:
        """The same for two texts that are one word to your game. By default they may differ in letter case."""
        return " ".join(unicodedata.normalize("NFC", text).casefold().split())

    def read_words(self, source: Source, problems: list[Problem], reading: ListReading | None = None) -> ListedWords:
        """By that reading, or else by the likeliest, with a warning for each other one that is plausible."""
        if (file := self.list_in(source)) is None:
            named = ((word, picture, None) for word, picture in named_pictures.named_words(source, problems))
            words, left_out = self._kit_usable(named, problems)
            title, language = named_pictures.folder_title(source), self._kit_languages(words)[0]
            return ListedWords(
                title=title, words=tuple(words.values()), language=language, left_out=left_out, file=source
            )
        reading, *others = [reading] if reading else self.list_readings(file)
        if reading.is_prose:
            cause = _("This file holds sentences, not a list of words.")
            raise ContentError(str(file), cause, _("Write one word on each line, or put commas between the words."))
        words, left_out = self._kit_usable(self._kit_entries(reading, file, source.is_folder, problems), problems)
        mend = _("If that is wrong, open the list in the editor and choose another reading.")
        for doubt in dict.fromkeys(other.doubt for other in others if other.doubt):
            problems.append(ContentError(str(file), doubt, mend).problem("warning"))
        language, lender = (reading.language,) * 2 if reading.language else self._kit_languages(words)
        pictures = {} if reading.has_picture_column else self.dictionary_pictures
        lent = pictures.get(lender) or pictures.get(lender.partition("_")[0], {})
        for key in words.keys() & lent.keys():
            words[key] = replace(words[key], picture=words[key].picture or lent[key])
        partners = (entry.partner for entry in reading.entries if entry.partner)
        return ListedWords(
            title=source.title if reading.title is None else reading.title,
            words=tuple(words.values()),
            language=language,
            left_out=left_out,
            file=file,
            passed_over=tuple(dict.fromkeys([*reading.passed_over, *partners])),
            stated_languages=(reading.language, reading.partner_language),
        )

    def list_in(self, source: Source) -> Source | None:
        """The file itself, a folder's `words.csv` or `words.txt`, or a zip's one list under any name."""
        if not source.is_folder:
            return source
        own = next((file for name in _OWN_NAMES if (file := source.find(name)) and not file.is_folder), None)
        if own or source.suffix != ".zip":
            return own
        if len(lists := list(filter(is_list, source.children()))) != 1:
            return None
        # Pictures that are named for other words are a list of their own, as they are in a folder.
        names = {self.word_for(child).casefold() for child in source.children() if child != lists[0]}
        is_apart = named_pictures.has_named_pictures(source, self.fault_of) and not any(
            entry.picture or entry.text.casefold() in names for entry in read_list(lists[0], start_only=True)[0].entries
        )
        return None if is_apart else lists[0]

    def word_for(self, picture: Source) -> str:
        """Its name without numbering. Empty if that is a camera's or a program's."""
        return named_pictures.word_for(picture)

    @cached_property
    def dictionary_pictures(self) -> Mapping[str, dict[Hashable, str]]:
        """The picture dictionary's emoji, by language and then by `key_of` their names."""
        pictures: dict[str, dict[Hashable, str]] = {}
        for thing in (thing for topic in dictionary() for thing in topic.things):
            for code, name in thing.names.items():
                pictures.setdefault(code, {})[self.key_of(name)] = thing.picture
        return pictures

    def claims(self, source: Source) -> bool:
        """A document that is broken is claimed, so that reading it says why."""
        try:
            if not source.is_folder:
                return source.name.lower() in _OWN_NAMES or is_list(source)
            return (
                self.list_in(source) is not None
                or named_pictures.has_named_pictures(source, self.fault_of)
                or named_pictures.is_drawer(source)
            )
        except ContentError:
            return source.suffix in LIST_SUFFIXES

    def volunteers(self, source: Source) -> bool:
        """Kids Only's drawers of drawings are other games'."""
        return not source.stem.lower().startswith(("colourpadfiles", "dot2dotfiles", "ispyfiles"))

    def title(self, source: Source) -> str:
        """The one that the list states, or else its file's or folder's."""
        with suppress(ContentError):
            if file := self.list_in(source):
                title = read_list(file, start_only=True)[0].title
                return source.title if title is None else title
        return named_pictures.folder_title(source)

    def list_readings(self, source: Source | str) -> list[ListReading]:
        """Those of a file or of pasted text that differ in their words, and not only in their partners."""
        different: dict[tuple[str, ...], ListReading] = {}
        for reading in read_list(source):
            different.setdefault(tuple(reading.words), reading)
        return list(different.values())

    def sidecars(self, source: Source) -> list[Source]:
        """The pictures and sounds that a lone list names."""
        with suppress(ContentError):
            words = () if source.is_folder or self.owns(source) else self.read_words(source, []).words
            files = (file for word in words for file in (word.picture, word.sound))
            return list(dict.fromkeys(file for file in files if isinstance(file, Source)))
        return []

    def _kit_entries(
        self, reading: ListReading, file: Source, by_name: bool, problems: list[Problem]
    ) -> Iterator[_Found]:
        """A word follows its photo, if a grown-up has renamed that."""
        files = WordFiles(file, problems, self.key_of, by_name=by_name)
        for entry in reading.paired_entries:
            word = files.word(entry)
            if isinstance(word.picture, Source) and not self.fault_of(name := word.picture.current_name(word.text)):
                word = replace(word, text=name)
            yield word, file, entry.line or None

    def _kit_usable(
        self, found: Iterable[_Found], problems: list[Problem]
    ) -> tuple[dict[Hashable, ListedWord], tuple[str, ...]]:
        """The words by key, and what is left out. One that comes again may bring the files that it lacked."""
        words: dict[Hashable, ListedWord] = {}
        left_out = []
        for word, file, line in found:
            if fault := self.fault_of(word.text):
                problems.append(Problem(severity="warning", file=str(file), line=line, message=fault))
                left_out.append(word.text)
            elif (first := words.setdefault(key := self.key_of(word.text), word)) is not word:
                words[key] = ListedWord(
                    first.text, first.picture or word.picture, first.sound or word.sound, first.partner or word.partner
                )
        return words, tuple(left_out)

    def _kit_languages(self, words: Mapping[Hashable, ListedWord]) -> tuple[str, str]:
        """The one that the words are likely in, if any, and the one whose pictures they borrow."""
        known = {code: len(words.keys() & pictures.keys()) for code, pictures in self.dictionary_pictures.items()}
        players, most = language_of(known), max(known.values())
        best = [code for code, count in known.items() if count == most and 2 * count >= len(words)]
        return best[0] if len(best) == 1 else "", best[0] if best and players not in best else players
