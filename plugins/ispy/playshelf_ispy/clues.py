"""The kinds of clue: which can truly be given for a thing, and which things answer one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random
from typing import Protocol

from playshelf import LetterSound
from playshelf.media import dictionary
from playshelf_ispy.letters import bare_name, first_letter, sounds_as_usual
from playshelf_ispy.likeness import MOTORS, SORTS
from playshelf_ispy.sayings import NOISES, RIDDLES
from playshelf_ispy.sight import Sight
from playshelf_ispy.teasers import TEASERS


class Kind(StrEnum):
    PICTURE = "picture"
    NAME = "name"
    NOISE = "noise"
    RIDDLE = "riddle"
    SOUND = "sound"
    LETTER = "letter"
    LAST_SOUND = "last sound"
    LAST_LETTER = "last letter"
    BLEND = "blend"
    SPELT = "spelt"
    WORD = "word"
    RHYME = "rhyme"
    JUMBLED = "jumbled"
    GAPS = "gaps"
    TEASER = "teaser"


_INSTEAD = {
    Kind.SOUND: Kind.LETTER,
    Kind.LAST_SOUND: Kind.LAST_LETTER,
    Kind.BLEND: Kind.SPELT,
    Kind.RHYME: Kind.JUMBLED,
    Kind.TEASER: Kind.JUMBLED,
    Kind.GAPS: Kind.WORD,
    Kind.JUMBLED: Kind.WORD,
    Kind.SPELT: Kind.WORD,
}
"""What is asked where a kind cannot be. After these comes the name, which always can."""

_CLEAR_ENDINGS = {*"bdfgklmnpst", "sh", "ch", "th", "ng"}
_BEGINS_WITH = {"qu": "k"}
_ENDS_WITH = {"x": "s", "ul": "l"}
"""Sounds that are taught as one and heard as two."""
_SAYINGS = {Kind.NOISE: NOISES, Kind.RIDDLE: RIDDLES, Kind.TEASER: TEASERS}
_RESPELT = (("(?<=[^aeiou])e(?=s?$)|gh|(?<=m)b$", ""), ("x", "ks"), ("ck", "k"), ("[cz]$", "s"), (r"(.)\1", r"\1"))
"""Brings the ends of words that may rhyme to one spelling."""


class Phonics(Protocol):
    """The part of the host's voice that knows how words sound."""

    def sounds_of(self, word: str, language: str = "") -> tuple[LetterSound, ...]: ...

    def first_sound(self, word: str, language: str = "") -> LetterSound | None: ...

    def rhyme(self, one: str, other: str, language: str = "") -> bool | None: ...


@dataclass(frozen=True)
class Clue:
    kind: Kind
    text: str
    """The letter, word, noise or riddle. Noises and riddles are not yet translated."""
    sounds: tuple[LetterSound, ...] = ()
    picture: str = ""
    """That of the word to rhyme with."""


class Clues:
    """Makes and judges the clues of one game. Without `phonics`, as on paper, none is about sounds."""

    def __init__(self, language: str, seed: int, phonics: Phonics | None = None) -> None:
        self._language, self._seed, self._phonics = language, seed, phonics
        self._made: dict[tuple[Kind, str, str], Clue | None] = {}
        self._has_sounds = False
        """Whether the voice has been found to say this language's sounds, which is slow to ask."""

    def nearest(self, kind: Kind, sight: Sight) -> tuple[int, Clue]:
        """A true clue, after how many kinds had to be passed over."""
        passed = 0
        while (clue := self.of(kind, sight)) is None:
            kind, passed = _INSTEAD.get(kind, Kind.NAME), passed + 1
        return passed, clue

    def of(self, kind: Kind, sight: Sight) -> Clue | None:
        if (key := (kind, sight.name, sight.english)) not in self._made:
            self._made[key] = self._by_sound(kind, sight) or self._by_writing(kind, sight)
        return self._made[key]

    def _by_writing(self, kind: Kind, sight: Sight) -> Clue | None:
        word, text = sight.word, ""
        match kind:
            case Kind.PICTURE | Kind.NAME | Kind.WORD:
                text = sight.name
            case Kind.NOISE:
                text = sight.noise
            case Kind.RIDDLE:
                text = next((riddle for riddle, answers in RIDDLES.items() if sight.english in answers), "")
            case Kind.LETTER if sight.letter.isalpha():
                text = sight.letter
            case Kind.LAST_LETTER if word.isalpha():
                text = _last_letter(word)
            case Kind.SPELT if word.isalpha() and 2 <= len(word) <= 5:
                text = word
            case Kind.JUMBLED if word.isalpha() and 4 <= len(word) <= 7 and len(set(word)) > 2:
                text = _jumbled(word, Random(f"{self._seed} {word}"))
            case Kind.GAPS if word.isalpha() and 5 <= len(word) <= 7:
                # No two are side by side, where they would look like one.
                random = Random(f"{self._seed} {word}")
                gaps = random.sample(range(random.randrange(2), len(word), 2), 2 + len(word) // 7)
                text = "".join("_" if at in gaps else letter for at, letter in enumerate(word))
            case Kind.TEASER:
                text = next((teaser for teaser, answers in TEASERS.items() if sight.english == answers[0]), "")
        return Clue(kind, text) if text else None

    def _by_sound(self, kind: Kind, sight: Sight) -> Clue | None:
        if self._phonics is None or sight.language != self._language:
            return None
        word, phonics = sight.word, self._phonics
        match kind:
            case Kind.SOUND if sounds_as_usual(word, self._language):
                first = self.first_sound(sight)
                if first and first.letters[:1] == word[0] and first.name in (sight.letter, "k", "qu"):
                    return Clue(kind, sight.letter, (first,))
            case Kind.LAST_SOUND if word.isalpha():
                # The letters that are shown must end the word too, which leaves out "cake".
                last = self.last_sound(sight)
                if last and last.name in _CLEAR_ENDINGS and last.name[0] in last.letters + "k":
                    return Clue(kind, last.letters, (last,)) if word.endswith(last.letters) else None
            case Kind.BLEND:
                sounds = phonics.sounds_of(word, self._language)
                if 2 <= len(sounds) <= 4 and len(word) <= 5 and "".join(each.letters for each in sounds) == word:
                    return Clue(kind, word, sounds)
            case Kind.RHYME if word.isalpha() and len(word) <= 6:
                for other, picture in self._short_words.get(_ending(word), ()):
                    if phonics.rhyme(word, other, self._language):
                        self._has_sounds = self._has_sounds or bool(self.last_sound(sight))
                        return Clue(kind, other, picture=picture) if self._has_sounds else None
        return None

    @cached_property
    def _short_words(self) -> dict[str, list[tuple[str, str]]]:
        """With their pictures, by their endings, which saves trying every pair for a rhyme."""
        words = {each.names[self._language]: each.picture for topic in dictionary() for each in topic.things}
        short = [word for word in words if word.isalpha() and len(word) <= 6]
        by_ending: dict[str, list[tuple[str, str]]] = {}
        for word in Random(self._seed).sample(short, len(short)):
            by_ending.setdefault(_ending(word), []).append((word, words[word]))
        return by_ending

    def first_sound(self, sight: Sight, name: str = "") -> LetterSound | None:
        word = bare_name(name or sight.name, sight.language)
        return self._phonics.first_sound(word, sight.language) if self._phonics else None

    def last_sound(self, sight: Sight, name: str = "") -> LetterSound | None:
        word = (name or sight.name).split()[-1]
        sounds = self._phonics.sounds_of(word, sight.language) if self._phonics else ()
        return sounds[-1] if sounds else None

    def answer(self, clue: Clue, sight: Sight) -> str:
        """The name by which this thing fits the clue, or nothing."""
        if clue.kind in _SAYINGS:
            fitting = _SAYINGS[clue.kind][clue.text]
            if clue.kind is Kind.NOISE and "car" in fitting:
                fitting = (*fitting, *MOTORS)
            english = (sight.english, *sight.thing.also.get("en", ()))
            return sight.name if any(word in fitting for word in english) else ""
        names = sight.names
        if clue.kind in (Kind.RHYME, Kind.LAST_SOUND) and sight.language == "en":
            # A ship is a boat, and so rhymes with goat.
            names += tuple(name for name, sorts in SORTS.items() if sight.english in sorts)
        return next((name for name in names if self._fits(clue, sight, name)), "")

    def _fits(self, clue: Clue, sight: Sight, name: str) -> bool:
        """A name whose sounds are not known is judged by its spelling."""
        word = bare_name(name, sight.language)
        match clue.kind:
            case Kind.SOUND if first := self.first_sound(sight, name):
                return clue.sounds[0].name in (first.name, _BEGINS_WITH.get(first.name))
            case Kind.SOUND:
                letters = (clue.text, *("ck" if clue.sounds[0].name == "k" else ""))
                return first_letter(name, sight.language) in letters and sounds_as_usual(name, sight.language)
            case Kind.LETTER:
                return first_letter(name, sight.language) == clue.text
            case Kind.LAST_SOUND if last := self.last_sound(sight, name):
                return clue.sounds[0].name in (last.name, _ENDS_WITH.get(last.name))
            case Kind.LAST_SOUND:
                return word.endswith(clue.text)
            case Kind.LAST_LETTER:
                return _last_letter(word) == clue.text
            case Kind.RHYME:
                return bool(self._phonics and self._phonics.rhyme(word, clue.text, sight.language))
            case Kind.GAPS:
                return bool(re.fullmatch(clue.text.replace("_", "."), word))
            case Kind.JUMBLED:
                return sorted(word) == sorted(clue.text)
        return word == bare_name(clue.text, sight.language)

    def is_arguable(self, clue: Clue, sight: Sight) -> bool:
        """Whether a thing that is no answer cannot be called a wrong one either."""
        if clue.kind is not Kind.RHYME or self._phonics is None:
            return False
        return self._phonics.rhyme(sight.word, clue.text, sight.language) is None


def _jumbled(word: str, random: Random) -> str:
    """The best of a few shuffles: that which keeps fewest neighbours together, even when it is read round a ring."""
    shuffles: list[str] = []
    while len(shuffles) < 5:
        if (text := "".join(random.sample(word, len(word)))) not in word * 2:
            shuffles.append(text)
    return min(shuffles, key=lambda text: sum(one + other in text * 2 for one, other in pairwise(word)))


@lru_cache(maxsize=2048)
def _ending(word: str) -> str:
    """The consonants after its last vowel. It goes by spelling, because asking the voice for sounds reads the disk."""
    for pattern, plain in _RESPELT:
        word = re.sub(pattern, plain, word)
    return re.split("[aeiouwy]", word)[-1]


def _last_letter(word: str) -> str:
    return first_letter(word[-1:], "")
