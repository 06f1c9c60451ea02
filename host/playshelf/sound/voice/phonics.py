"""A language's letter sounds, and the sounds of its words, from the `[phonics]` table of its locale file."""

from __future__ import annotations

import logging
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any

from playshelf.contract.sound import LetterSound
from playshelf.translation import _

_WORD = re.compile(r"[^\s\-‐]+")
_NEVER = "(?!)"
_LONGEST = 60
"""Longer text is no word, and is not put to the patterns."""

log = logging.getLogger(__name__)


class Phonics:
    """It says nothing of a word that is neither in its table nor regular."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.examples: dict[str, str] = dict(each.split(":") for each in table.get("sounds", "").split())
        """A word for each sound, in the order of teaching."""
        self.doubtful = set(table.get("doubtful", "").split())
        self._by_accent = set(table.get("by_accent", "").split())
        self._vowels = set(table.get("vowels", "").split())
        self._shown: dict[str, str] = dict(table.get("shown", {}))
        self._also: dict[str, str] = dict(table.get("also", {}))
        self._parts = {name: parts.split() for name, parts in table.get("parts", {}).items()}
        self._regular = re.compile(table.get("regular", _NEVER))
        self._regular_start = re.compile(table.get("regular_start", _NEVER))
        self._rules = [(re.compile(pattern), str(name)) for pattern, name in table.get("rules", ())]
        lines = (line.split() for line in table.get("words", "").splitlines())
        self._words = {line[0]: line[1:] for line in lines if line[1:]}

    def name_of(self, sound: LetterSound) -> str:
        """The one name of a sound that has several spellings: "k" for "c" and "ck"."""
        name = unicodedata.normalize("NFC", sound.name.lower())
        return self._also.get(name, name)

    def shown(self, name: str) -> str:
        return self._shown.get(name, name)

    def sounds_of(self, text: str) -> tuple[LetterSound, ...]:
        found: list[LetterSound] = []
        for word in _WORD.finditer(text):
            sounds = self._read(word[0])[0]
            if not sounds or not all(sound.places for sound in sounds):
                return ()
            found += [replace(each, places=tuple(word.start() + at for at in each.places)) for each in sounds]
        return tuple(found)

    def first_sound(self, text: str) -> LetterSound | None:
        if not (found := _WORD.search(text)):
            return None
        word = found[0].lower()
        if sounds := self._read(word)[0]:
            first: LetterSound | None = sounds[0]
        else:
            is_regular = word not in self.doubtful and self._regular_start.match(word)
            first = self._by_rule(word, 0) if is_regular else None
        return first and replace(first, places=tuple(found.start() + at for at in first.places))

    def rhyme(self, one: str, other: str) -> bool | None:
        endings = self._ending(one), self._ending(other)
        if endings[0] is None or endings[1] is None:
            return None
        (onset, rime), (other_onset, other_rime) = endings[0], endings[1]
        if rime == other_rime:
            is_sure = onset != other_onset and (one.lower() in self._by_accent) == (other.lower() in self._by_accent)
            return True if is_sure else None
        return None if self._last_syllable(rime) == self._last_syllable(other_rime) else False

    def _ending(self, text: str) -> tuple[list[str], list[str]] | None:
        """The consonants before the last stressed vowel, and all from that vowel on."""
        sounds, stress = self._read(["", *_WORD.findall(text)][-1])
        names = [(at, part) for at, each in enumerate(sounds) for part in self._parts.get(each.name, [each.name])]
        vowel = next((n for n, (at, name) in enumerate(names) if at >= stress and name in self._vowels), None)
        if vowel is None:
            return None
        plain = [name for _at, name in names]
        return list(takewhile(lambda name: name not in self._vowels, plain[:vowel][::-1])), plain[vowel:]

    def _last_syllable(self, rime: list[str]) -> list[str]:
        return rime[max(at for at, name in enumerate(rime) if name in self._vowels) :]

    def _read(self, word: str) -> tuple[list[LetterSound], int]:
        """Its sounds, and the number of the last that is stressed."""
        size, word = len(word), word.lower()
        if len(word) != size or size > _LONGEST or word in self.doubtful:
            return [], 0
        if word in self._words:
            return self._listed(word)
        sounds: list[LetterSound] = []
        at = 0 if self._regular.fullmatch(word) else size
        while at < size:
            if not (sound := self._by_rule(word, at)):
                return [], 0
            sounds.append(sound)
            at += len(sound.letters)
        return sounds, max((n for n, each in enumerate(sounds) if each.name in self._vowels), default=0)

    def _by_rule(self, word: str, at: int) -> LetterSound | None:
        fitting = ((found[0], name) for pattern, name in self._rules if (found := pattern.match(word, at)))
        letters, name = next(fitting, (word[at], word[at]))
        is_known = letters and name in self.examples
        return LetterSound(name, letters, tuple(range(at, at + len(letters)))) if is_known else None

    def _listed(self, word: str) -> tuple[list[LetterSound], int]:
        """An entry is like `c:k 'a_e:ai k`: letters and their sound, with ' for stress and _ for a letter between."""
        free, sounds, stress = list(range(len(word))), [], 0
        for number, entry in enumerate(self._words[word]):
            stress = number if entry.startswith("'") else stress
            letters, colon, name = entry.lstrip("'").rpartition(":")
            letters = letters if colon else name
            places = tuple(at for at, letter in zip(free, letters, strict=False) if letter != "_")
            free = [at for at in free if at not in places]
            sounds.append(LetterSound(name, letters, places))
        return sounds, stress


_read_already: dict[str, tuple[object, Phonics]] = {}


def phonics_of(language: str) -> Phonics:
    """An empty one if the language has no table, or one that cannot be read."""
    table = _.table(language).get("phonics")
    if language not in _read_already or _read_already[language][0] is not table:
        try:
            phonics = Phonics(table or {})
        except (AttributeError, TypeError, ValueError, re.error) as error:
            log.warning("The [phonics] table of the language %r cannot be used: %s", language, error)
            phonics = Phonics({})
        _read_already[language] = table, phonics
    return _read_already[language][1]
