"""Says a word: whole, or sound by sound with its letters lighting in turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from playshelf import Host, LetterSound, Timer, Translator
from playshelf_wordsearch.screen.antics import noise_of
from playshelf_wordsearch.screen.board import HiddenWord

_ = Translator(__name__)

_SECONDS_A_PART = 0.65
_LIT_SECONDS = 0.6
_MOST_SOUNDS = {2: 6, 3: 0}
"""By level."""
_MOST_SPELT = 5


class Sounding:
    """At level 1 any word is sounded out, at level 2 only short ones, and at level 3 none.

    With `spelling`, a short word whose sounds are not known is said by the names of its letters.
    """

    def __init__(self, host: Host, language: str, *, level: int, spelling: bool) -> None:
        self._host, self._language, self._level, self._spelling = host, language, level, spelling
        self._fading: dict[HiddenWord, Timer] = {}

    def say(
        self,
        entry: HiddenWord,
        *before: str | LetterSound,
        each: Callable[[int], object] | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        word, voice = entry.placed.word, self._host.voice
        own = None if voice.is_recorded(word.text, self._language) else word.sound
        voice.say(*before, own or word.text, language=self._language, each=each, then=then)

    def sound_out(self, entry: HiddenWord) -> float:
        """Gives about how many seconds will pass before the whole word is said."""
        parts = self._parts(entry.placed.word.text)
        lights = [*(places for _part, places in parts), range(len(entry.placed.word.text))]
        self.say(
            entry,
            *(part for part, _places in parts),
            each=(lambda number: self._light(entry, lights[number])) if parts else None,
        )
        return len(parts) * _SECONDS_A_PART

    def has_sounds(self, entry: HiddenWord) -> bool:
        """Otherwise its letters are said by their names."""
        word = entry.placed.word
        return len(word.text) == len(word.letters) and bool(self._host.voice.sounds_of(word.text, self._language))

    def sound_letter(
        self,
        entry: HiddenWord,
        at: int,
        *,
        then_word: bool = False,
        lit: bool = True,
        then: Callable[[], object] | None = None,
    ) -> float:
        """Either letter of "sh" makes the sound of both. The word is followed by its noise. Gives the seconds."""
        word = entry.placed.word
        parts = self._parts(word.text) if len(word.text) == len(word.letters) else []
        part, places = next((each for each in parts if at in each[1]), (word.letters[at], (at,)))
        if lit:
            self._light(entry, places)
        if then_word:
            lights = places, range(len(word.text))
            noise = noise_of(word.picture)
            then = partial(self._host.voice.say, _(noise)) if noise else None
            self.say(entry, part, each=lambda number: self._light(entry, lights[number]), then=then)
            return _SECONDS_A_PART * (3 if noise else 1)
        self._host.voice.say(part, language=self._language, then=then)
        return _SECONDS_A_PART

    def say_letter(self, letter: str, like: HiddenWord, then: Callable[[], object]) -> None:
        """One that is in no word: by its sound, if that word's letters are said so."""
        is_sounded = self.has_sounds(like) and letter.isascii() and letter.isalpha()
        self._host.voice.say(LetterSound(letter.lower()) if is_sounded else letter, language=self._language, then=then)

    def _parts(self, text: str) -> list[tuple[str | LetterSound, Sequence[int]]]:
        sounds = self._host.voice.sounds_of(text, self._language)
        if sounds and len(sounds) <= _MOST_SOUNDS.get(self._level, len(sounds)):
            return [(sound, sound.places) for sound in sounds]
        if self._spelling and text.isalpha() and len(text) <= _MOST_SPELT:
            return [(letter, (at,)) for at, letter in enumerate(text)]
        return []

    def _light(self, entry: HiddenWord, places: Sequence[int]) -> None:
        """The light goes out by itself, since nothing says when a line is cut off."""
        if entry in self._fading:
            self._fading[entry].cancel()
        entry.lit, entry.glow = places, 1.0
        self._fading[entry] = self._host.clock.tween(entry, _LIT_SECONDS, ease="even", glow=0.0)
