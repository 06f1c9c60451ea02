"""What one cell holds: its words, without their numbers, bullets, blanks and notes."""

from __future__ import annotations

import re
import unicodedata

from playshelf.media.file_types import PICTURE_SUFFIXES, SOUND_SUFFIXES

_BETWEEN_WORDS = re.compile(r"[\t;,|\n•]|_{2,}|\.{4,}|…{2,}|(?<=\D)\s(?=\d{1,3}[.)]\s*\w)|(?<=[^\W\d]) {3,}(?=\w)")
_MARKER = re.compile(
    r"(?:[(\[#]?\d{1,5}\s*[.):\]°–-]+|\d{1,5}\s|\(?[a-zA-Z]\)\s|[a-z]\.\s|\[[ xX]?\]"
    r"|[-–—*+>•◦‣▪●○■□☐✓·\uf0a7\uf0b7])\s*"
)
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SUM = re.compile(r"\d+( *[-+−×÷*x/] *\d+)+( *=)? *\??")
_QUOTES = '"“”„«»'
_PICTURES = (*PICTURE_SUFFIXES, ".card")
JOINING = frozenset({"and", "or", "&", "et", "ou", "und", "oder", "y", "e", "en", "и"})
"""What stands before the last item of a list in a sentence."""
_SMALL_WORD = re.compile("an?|the|to|i[tsnl]|of|l[eao]s?|une?|des?|du|der|die|das|eine?|el|una|os?|as|het")


def parts_of(cell: str) -> list[str]:
    """One cell may hold several words, parted in another way than the cells are, or only by numbers or blanks."""
    if cell.isalpha():
        return [cell]
    parts = _BETWEEN_WORDS.split(cell)
    return [
        each
        for part in parts
        for each in ([part] if is_file(part) else re.split(r"(?<!\d)/|/(?!\d)", part))
        if each.strip()
    ]


def is_marked(cell: str) -> bool:
    """Whether it begins with a number or a bullet."""
    return cell.isdecimal() or bool(_MARKER.match(cell))


def unmarked(cell: str) -> str:
    """The cell without its number or bullet."""
    marker = _MARKER.match(cell := cell.strip())
    return cell[marker.end() :] if marker else cell


def without_notes(cell: str) -> tuple[str, list[str]]:
    """Splits "cat (noun)" or "forward(s)" into its text and its notes. What is all in brackets is no note."""
    text = unmarked(cell)
    notes = [] if is_file(text) else _NOTE.findall(text)
    if notes and not has_letters(_NOTE.sub("", text)):
        return re.sub(r"[()\[\]]", " ", text), []
    return (_NOTE.sub("", text) if notes else cell), list(filter(has_letters, notes))


def tidied(part: str) -> str:
    """The text without its number, bullet, quotes, stars, closing full stop and spare spaces."""
    if part.isalpha():
        return part
    text = unmarked(re.sub(r" (n|v|adj|adv|prep)\.$", "", " ".join(part.split()))).strip(f"{_QUOTES} *†✓✔")
    if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’":
        text = text[1:-1]
    return text.removesuffix(".") if text.count(".") == 1 else text.rstrip(" …").removesuffix("...")


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_text(cell: str) -> bool:
    """Whether the cell is none of: a number, a sum, a bullet, an emoji, a file's name."""
    return has_letters(unmarked(f"{cell} ")) and not (
        is_file(cell) or is_sum(cell) or re.fullmatch(r"\(?[a-zA-Z]\)", cell)
    )


def is_sum(cell: str) -> bool:
    """Whether it is such as `2 + 2` or `6 x 3 =`."""
    return bool(_SUM.fullmatch(cell)) and not re.fullmatch(r"\d+([-/])\d+\1\d+", cell)  # Such as a date.


def is_phrase(text: str) -> bool:
    """Whether it reads as a clue or a question, not as a word or a name such as "ice cream"."""
    words = tidied(text).lower().split()
    return len(words) > 2 or text.endswith("?") or (len(words) == 2 and words[0] in ("a", "an", "it", "they", "you"))


def is_one_name(text: str) -> bool:
    """Whether a little word holds it together, as in "le chat" or "fish and chips"."""
    return any(word in JOINING or _SMALL_WORD.fullmatch(word) for word in text.lower().split())


def is_file(text: str) -> bool:
    return is_picture_name(text) or is_sound_name(text)


def is_picture_name(text: str) -> bool:
    return "." in text and text.strip(' "').lower().endswith(_PICTURES)


def is_sound_name(text: str) -> bool:
    return "." in text and text.strip(' "').lower().endswith(SOUND_SUFFIXES)


def is_emoji(text: str) -> bool:
    """Whether it is meant as one. Playshelf may still have no drawing of it."""
    if text.isascii() or (len(text) > 2 and has_letters(text)) or _MARKER.fullmatch(text):
        return False
    return "\ufe0f" in text or any(unicodedata.category(sign) in ("So", "Cn") for sign in text)
