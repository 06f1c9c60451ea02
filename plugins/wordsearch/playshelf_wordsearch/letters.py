"""Turns text into the letters of a grid, one a cell, and knows the alphabets that fill the rest."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

_ALPHABETS = {
    "LATIN": "abcdefghijklmnopqrstuvwxyz",
    "CYRILLIC": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "HEBREW": "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "ARMENIAN": "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ",
    "GEORGIAN": "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
}
_TURKISH = "abcçdefgğhıijklmnoöprsştuüvyz"
_TURKISH_CASE = ("tr", "az")
"""The languages in which i goes with İ, and ı with I."""
_RIGHT_TO_LEFT = ("HEBREW", "ARABIC")
# Unicode counts these as letters: two apostrophes, and the stroke that stretches an Arabic word.
_NO_CELL = "ʼʻـ"
_LIGATURES = {ord(sign): unicodedata.normalize("NFKC", sign) for sign in "ﬀﬁﬂﬃﬄﬅﬆ"}
_CELL = r"(?:\X(?<=[\u0a4d\u0ccd]|\u0dca\u200d)(?=\p{L}))*\X"
"""What a reader takes for one letter. Unicode's rule for conjuncts leaves out Gurmukhi, Kannada and Sinhala."""
_JOINER = "\u200d"
_TONOS = "\u0301"


def letters_of(text: str, turkish: bool = False) -> tuple[str, ...]:
    """In lower case, without spaces and signs. A letter with its accent or vowel sign is one, as is a conjunct."""
    text = lower_case(unicodedata.normalize("NFC", text), turkish)
    if (text.isalpha() and max(text) < "\u02b0") or text.isascii():
        return tuple(filter(str.isalpha, text))
    import regex

    cells = (cell for cell in regex.findall(_CELL, text.translate(_LIGATURES)) if cell[0].isalpha())
    return tuple("".join(filter(_is_written, cell)).rstrip(_JOINER) for cell in cells if cell[0] not in _NO_CELL)


def _is_written(sign: str) -> bool:
    """Hebrew and Arabic word searches have no vowel signs."""
    return sign.isalpha() or sign == _JOINER or (is_mark(sign) and script(sign) not in (*_RIGHT_TO_LEFT, "VARIATION"))


def lower_case(text: str, turkish: bool = False) -> str:
    # Python's lower case of İ is two characters.
    return (text.replace("I", "ı") if turkish else text).replace("İ", "i").lower()


def is_turkish(text: str, language: str = "") -> bool:
    """Whether its i keeps the dot as a capital. With no language given, its letters tell."""
    if language:
        return language.replace("_", "-").partition("-")[0].lower() in _TURKISH_CASE
    signs = set(unicodedata.normalize("NFC", text))
    letters = {lower_case(sign) for sign in signs if sign.isalpha()}
    # Turkish has no q, w or x, but Azerbaijani has q and x, and ə with them.
    foreign = letters - set(_TURKISH + "âîû" + ("əqx" if "ə" in letters else ""))
    return not foreign and bool("İ" in signs or letters & set("ığşə") or ("ç" in letters and letters & set("öü")))


def is_mark(sign: str) -> bool:
    return unicodedata.category(sign).startswith("M")


@lru_cache(4096)
def capital(letter: str, turkish: bool = False) -> str:
    """Still one letter: ß gives ẞ and not SS. One with no single capital, such as ŉ, stays as it is."""
    if turkish and letter == "i":
        return "İ"
    if script(letter) == "GREEK":  # A word in capitals has no accent.
        letter = unicodedata.normalize("NFC", unicodedata.normalize("NFD", letter).replace(_TONOS, ""))
    upper = "ẞ" if letter == "ß" else unicodedata.normalize("NFC", letter.upper())
    # Georgian has capitals only for headings, and few fonts draw them.
    return upper if len(upper) == len(letter) and script(letter) != "GEORGIAN" else letter


def alphabet_for(letters: Iterable[str], turkish: bool = False) -> tuple[str, ...]:
    """The whole alphabet of the script that most of them are in, then those that it lacks."""
    counts = Counter(letters)
    scripts: Counter[str] = Counter()
    for letter, count in counts.items():
        scripts[script(letter)] += count
    own = _ALPHABETS.get(scripts.most_common(1)[0][0], "") if scripts else _ALPHABETS["LATIN"]
    return tuple(dict.fromkeys([*(_TURKISH if turkish else own), *sorted(counts)]))


def reads_leftwards(letter: str) -> bool:
    return script(letter) in _RIGHT_TO_LEFT


def script(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]
