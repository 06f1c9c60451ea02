"""A word, and a list of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from playshelf_wordsearch.letters import alphabet_for, capital, is_turkish, letters_of, lower_case

if TYPE_CHECKING:
    from playshelf.media import Source

SHORTEST, LONGEST = 2, 20
"""In letters. The longest word is also the side of the largest grid."""


@dataclass(frozen=True)
class Word:
    text: str
    """As the list shows it."""
    letters: tuple[str, ...]
    """In lower case, one a cell, without spaces, hyphens and apostrophes."""
    picture: Source | str | None = None
    """A file or an emoji."""
    sound: Source | None = None
    turkish: bool = False
    """Its list pairs i with İ, and ı with I."""
    partner: str = ""
    """What its list sets beside it, which Pairs matches it with."""

    @classmethod
    def of(cls, text: str, picture: Source | str | None = None, sound: Source | None = None) -> Word:
        return cls(text, letters_of(text), picture, sound)

    @property
    def spelling(self) -> tuple[str, ...]:
        """The same for two words that differ only in case, spaces and signs."""
        # KIR and KİR are two words, whatever their list turns out to be.
        if "İ" in self.text and not self.turkish:
            return ("İ", *letters_of(self.text, turkish=True))
        return tuple("σ" if letter == "ς" else letter for letter in self.letters)

    def shown(self, capitals: bool) -> str:
        """To go beside a grid. In lower case a name keeps its capital, but a word typed in capitals does not."""
        if capitals:
            return "".join(capital(sign, self.turkish) for sign in self.text)
        return lower_case(self.text, self.turkish) if self.text.isupper() else self.text


@dataclass(frozen=True)
class WordList:
    """It is sorted once, here, so that dealing costs the same from any size of list."""

    title: str
    words: tuple[Word, ...]
    language: str = ""
    """Empty if it is not known."""
    stated_languages: tuple[str, str] = field(default=("", ""), compare=False, kw_only=True)
    """Those that its file gives, of its words and of their partners."""
    passed_over: tuple[str, ...] = field(default=(), compare=False, kw_only=True)
    """The text of its file that is neither its title nor one of its words."""
    turkish: bool = field(init=False, repr=False, compare=False)
    alphabet: tuple[str, ...] = field(init=False, repr=False, compare=False)
    """What fills the cells that no word uses."""
    _by_length: tuple[Word, ...] = field(init=False, repr=False, compare=False)
    _with_pictures: tuple[Word, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        turkish = is_turkish("".join(word.text for word in self.words), self.language)
        object.__setattr__(self, "turkish", turkish)
        if any(word.turkish != turkish for word in self.words):
            words = (replace(word, letters=letters_of(word.text, turkish), turkish=turkish) for word in self.words)
            object.__setattr__(self, "words", tuple(words))
        usable = sorted((word for word in self.words if SHORTEST <= _length(word) <= LONGEST), key=_length)
        letters = (letter for word in usable for letter in word.letters)
        object.__setattr__(self, "alphabet", alphabet_for(letters, turkish))
        object.__setattr__(self, "_by_length", tuple(usable))
        object.__setattr__(self, "_with_pictures", tuple(word for word in usable if word.picture))

    def up_to(self, letters: int, *, with_pictures: bool = False) -> tuple[Sequence[Word], int]:
        """Words from the shortest on, and how many of them have at most so many letters. Nothing is copied."""
        words = self._with_pictures if with_pictures else self._by_length
        return words, bisect_right(words, letters, key=_length)


def _length(word: Word) -> int:
    return len(word.letters)
