"""Gathers a list's words one by one, and says why any is left out."""

from __future__ import annotations

import unicodedata
from dataclasses import replace
from functools import cache

from playshelf import ContentError, Problem, Translator, language_of
from playshelf.media import Source, dictionary
from playshelf_wordsearch.letters import letters_of
from playshelf_wordsearch.words import LONGEST, SHORTEST, Word, WordList

_ = Translator(__name__)
_LEFT_OUT_OF_THE_GRID = " -‐‑–'’‘`´.·!?¡¿׳״־་"
_MOST_QUOTED = 60


def is_spelt(text: str) -> bool:
    """Whether it is only letters, and what may stand between the letters of a word."""
    return text.isalpha() or all(
        sign in _LEFT_OUT_OF_THE_GRID or unicodedata.category(sign) == "Cf" or unicodedata.category(sign)[0] in "LM"
        for sign in text
    )


def fault_of(text: str) -> str:
    """Why it cannot be hidden in a grid, and the mend. Empty if it can."""
    length = len(letters_of(text))
    if not length or not is_spelt(text):
        message = _("“{word}” has digits or signs, and a grid holds only letters. Spell it out, or remove it.")
    elif length < SHORTEST:
        message = _("“{word}” has only one letter, so it cannot be hidden. Use a longer word.")
    elif length > LONGEST:
        message = _("“{word}” has {length} letters, and the largest grid fits {most}. Use a shorter word.")
    else:
        return ""
    return message.format(
        word=text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…", length=length, most=LONGEST
    )


class WordCollector:
    def __init__(self, source: Source, problems: list[Problem]) -> None:
        self._source, self._problems = source, problems
        self._words: dict[tuple[str, ...], Word] = {}

    def warn(self, message: str, line: int | None = None, file: Source | None = None) -> None:
        self._problems.append(Problem(severity="warning", file=str(file or self._source), line=line, message=message))

    def add(self, word: Word, line: int | None = None, file: Source | None = None) -> None:
        """A word that comes again counts once, and may bring the picture or sound that it lacked."""
        if fault := fault_of(word.text):
            self.warn(fault, line, file)
        elif (first := self._words.setdefault(spelling := word.spelling, word)) is not word:
            self._words[spelling] = replace(
                first,
                picture=first.picture or word.picture,
                sound=first.sound or word.sound,
                partner=first.partner or word.partner,
            )

    def finished(self, title: str, *, lend_pictures: bool = False, language: str = "") -> WordList:
        """Unless it is given, the language is that in which the dictionary knows half of the words.

        The dictionary can lend them its pictures.
        """
        if not self._words:
            cause = _("There are no words here that can be hidden in a grid.")
            mend = _("Write one word on each line of a text file, or name each picture in a folder for its word.")
            raise ContentError(str(self._source), cause, mend)
        words = list(self._words.values())
        by_language = dictionary_pictures()
        if language:
            lent = by_language.get(language, {}) if lend_pictures else {}
            words = [replace(word, picture=word.picture or lent.get(word.letters)) for word in words]
            return WordList(title, tuple(words), language)
        known = {code: sum(word.letters in pictures for word in words) for code, pictures in by_language.items()}
        best = max(known, key=known.__getitem__)
        is_known = 2 * known[best] >= len(words)
        if lend_pictures:
            lent = by_language[best if is_known else language_of(by_language)]
            words = [replace(word, picture=word.picture or lent.get(word.letters)) for word in words]
        is_tied = list(known.values()).count(known[best]) > 1
        return WordList(title, tuple(words), best if is_known and not is_tied else "")


@cache
def dictionary_pictures() -> dict[str, dict[tuple[str, ...], str]]:
    """By language, then by letters."""
    pictures: dict[str, dict[tuple[str, ...], str]] = {}
    for thing in (thing for topic in dictionary() for thing in topic.things):
        for code, name in thing.names.items():
            pictures.setdefault(code, {})[letters_of(name)] = thing.picture
    return pictures
