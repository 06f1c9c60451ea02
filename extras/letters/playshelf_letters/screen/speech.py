"""Says letters and words, which may be in another language than the player's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from playshelf import LetterSound, Voice
from playshelf.media import Source
from playshelf_letters.words import Word

Part = str | Source | LetterSound


def sound_of(voice: Voice, letter: str, example: Word, language: str) -> str | LetterSound:
    """The sound that it has in its example, or else its name."""
    sounds = [voice.first_sound(example.text, language), *voice.sounds_of(example.text, language)]
    return next((each for each in sounds if each and each.letters.startswith(letter.lower())), letter.upper())


def name_of(voice: Voice, word: Word, language: str) -> str | Source:
    return word.sound if word.sound and not voice.is_recorded(word.text, language) else word.text


def ask(voice: Voice, prompt: str, language: str, *parts: Part) -> None:
    """The prompt is in the player's language. The parts are the question, so they are said with spoken help off."""
    voice.say(prompt, then=partial(voice.say, *parts, language=language, essential=True))


def saying(
    voice: Voice, language: str, *parts: Part, each: Callable[[int], object] | None = None
) -> Callable[[Callable[[], None]], object]:
    """For a script to yield."""
    return lambda then: voice.say(*parts, language=language, essential=True, each=each, then=then)
