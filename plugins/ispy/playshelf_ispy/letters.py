"""The letter that a name begins with, and whether a beginner would hear it there. The rules are in locale/."""

from __future__ import annotations

import re
import unicodedata

from playshelf import Translator

_ = Translator(__name__)
_LIGATURES = {"œ": "o", "æ": "a"}


def first_letter(name: str, language: str) -> str:
    """In lower case and without its accent, passing over an article: "l'Éléphant" gives "e"."""
    letter = bare_name(name, language)[:1]
    plain = unicodedata.normalize("NFD", letter)[:1]
    # In other scripts a marked letter is a letter of its own, as й is.
    return plain if plain.isascii() else _LIGATURES.get(letter, letter)


def sounds_as_usual(name: str, language: str) -> bool:
    """Whether its first letter makes the sound that is taught first. In a language with no rules, any letter does."""
    word, irregular = bare_name(name, language), _.table(language).get("irregular")
    return word[:1].isalpha() and not (irregular and re.match(irregular, word, re.VERBOSE))


def bare_name(name: str, language: str) -> str:
    word = re.sub(r"^[\W_]+", "", unicodedata.normalize("NFC", name).lower())
    return re.sub(rf"^(?:{_.table(language).get('articles', '')})(?=\w)", "", word)
