"""A list while it is being edited, and the changes that can be made to it."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from playshelf import Translator, language
from playshelf.media import ListReading, Source
from playshelf_wordsearch.editor.intake import Intake
from playshelf_wordsearch.formats import LISTS, fault_of, readings_of
from playshelf_wordsearch.words import Word

_ = Translator(__name__)


def _picture_of(word: Word, language: str, *, stated: bool) -> str | None:
    """From the dictionary. "Pain" is bread in a list that states no language, but this one's meaning comes first."""
    by_language = LISTS.dictionary_pictures
    return ChainMap(by_language.get(language, {}), *([] if stated else by_language.values())).get(word.letters)


@dataclass(frozen=True, kw_only=True)
class Draft:
    title: str = ""
    words: tuple[Word, ...] = ()
    language: str = ""
    """Decides which picture a word of two languages gets. Empty for the language in use."""
    stated_languages: tuple[str, str] = ("", "")
    """Those that were chosen, or that the file gave: of the words, and of their partners."""
    half_typed: str = ""
    """The word that has not been entered yet."""
    readings: Sequence[tuple[ListReading, Intake]] = field(default=(), compare=False, repr=False)
    """The ways in which the list that was opened can be read."""

    @cached_property
    def faults(self) -> dict[int, str]:
        """Why a word cannot be used, by its place in the list."""
        faults, seen = {}, set()
        for index, word in enumerate(self.words):
            if not word.text:
                faults[index] = _("A card has no word. Type one, or remove the card.")
            elif fault := fault_of(word.text):
                faults[index] = fault
            elif word.spelling in seen:
                faults[index] = _("“{word}” is in the list twice. Change or remove one.").format(word=word.text)
            else:
                seen.add(word.spelling)
        return faults

    @cached_property
    def usable(self) -> tuple[Word, ...]:
        return tuple(word for index, word in enumerate(self.words) if index not in self.faults)

    def word_for(self, text: str) -> Word:
        """With the dictionary's picture, if it has one."""
        word = Word.of(" ".join(text.split()))
        return replace(word, picture=_picture_of(word, self.spoken_in, stated=bool(self.stated_languages[0])))

    @property
    def spoken_in(self) -> str:
        return self.stated_languages[0] or self.language or language()

    @property
    def partners_spoken_in(self) -> str:
        return self.stated_languages[1] or language()

    def with_languages(self, words: str, partners: str) -> Draft:
        """Pictures that came by themselves follow, so that a Spanish "pie" is not left with a pie."""
        new = replace(self, stated_languages=(words.partition("_")[0], partners.partition("_")[0]))
        if new.stated_languages[0] == self.stated_languages[0]:
            return new

        def follow(word: Word) -> Word:
            chosen = word.picture != self.word_for(word.text).picture
            return word if chosen else replace(word, picture=new.word_for(word.text).picture)

        return replace(new, words=tuple(map(follow, self.words)))

    def typed(self, line: str) -> list[Word]:
        """One line is one word, like "fish and chips", unless it is plainly several."""
        whole, pieces = self.word_for(line), [self.word_for(piece) for piece in line.split()]
        if not fault_of(whole.text) and (whole.picture or not all(piece.picture for piece in pieces)):
            return [whole]
        return [self.word_for(text) for text in readings_of(line)[0].words] or [whole]

    def with_words(self, words: Iterable[Word], *, with_pictures: bool = False) -> Draft:
        """A word that is there already is not added again, but `with_pictures` it takes the newcomer's."""
        kept = list(self.words)
        places = {_identity(word): index for index, word in enumerate(kept)}
        for word in words:
            index = places.setdefault(_identity(word), len(kept))
            if index == len(kept):
                kept.append(word)
            elif with_pictures and (isinstance(word.picture, Source) or not kept[index].picture):
                kept[index] = replace(kept[index], picture=word.picture, sound=word.sound or kept[index].sound)
        return replace(self, words=tuple(kept))

    def with_sounds(self, sounds: Iterable[Source]) -> Draft:
        """Each goes to the word that it is named for, which is added if it is not there."""
        draft = self
        for sound in sounds:
            word = replace(self.word_for(LISTS.word_for(sound)), sound=sound)
            draft = draft.with_words([word])
            index = list(map(_identity, draft.words)).index(_identity(word))
            draft = draft.with_word(index, replace(draft.words[index], sound=sound))
        return draft

    def with_word(self, index: int, word: Word) -> Draft:
        return replace(self, words=(*self.words[:index], word, *self.words[index + 1 :]))

    def respelt(self, index: int, text: str) -> Draft:
        """A picture that came by itself follows the spelling. One that was chosen stays."""
        old, new = self.words[index], self.word_for(text)
        chosen = old.picture != self.word_for(old.text).picture
        new = replace(new, picture=old.picture if chosen else new.picture, sound=old.sound, partner=old.partner)
        # Two words that are each other's partners stay so.
        words = (
            replace(each, partner=new.text) if (each.text, each.partner) == (old.partner, old.text) else each
            for each in self.words
        )
        return replace(self, words=tuple(words)).with_word(index, new)

    def without(self, index: int) -> Draft:
        return replace(self, words=self.words[:index] + self.words[index + 1 :])


def _identity(word: Word) -> object:
    if not word.text:
        return word.picture or word.sound
    return word.text if fault_of(word.text) else word.spelling
