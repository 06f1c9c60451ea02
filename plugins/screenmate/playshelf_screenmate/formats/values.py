"""Reads what stands after the `=` of a line in mypet.ini. A bad value raises `ContentError`."""

from __future__ import annotations

import re
import unicodedata

from playshelf import ContentError, Translator
from playshelf_screenmate.pet import Chance, Dislike, Frame

_ = Translator(__name__)

LONGEST_LIST = 1000
_NUMBER = "([0-9]{1,6})"
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_YES, _NO = ("yes", "true", "on", "1", "oui"), ("no", "false", "off", "0", "non")


def words(value: str) -> str:
    """Without its quotes, as in Windows. A name may hold a `#`, so only one between spaces begins a comment."""
    if quoted := re.fullmatch(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)\s*(?:[#;].*)?""", value):
        return (quoted[1] or quoted[2] or quoted[3] or "").strip()
    return re.split(r"\s[#;]\s", value, maxsplit=1)[0].strip()


def whole(value: str, low: int, high: int) -> int:
    text = _plain(value)
    if re.fullmatch("[-+]? ?[0-9]{1,9}", text) and low <= (number := int(text.replace(" ", ""))) <= high:
        return number
    raise _bad(value, _("Write a whole number from {low} to {high}.").format(low=low, high=high))


def decimal(value: str, low: float, high: float) -> float:
    text = _plain(value).replace(",", ".")
    if re.fullmatch(r"[0-9]{1,9}\.?|[0-9]{0,9}\.[0-9]+", text) and low <= float(text) <= high:
        return float(text)
    raise _bad(value, _("Write a number from {low} to {high}.").format(low=low, high=high))


def switch(value: str) -> bool:
    if (text := _plain(value)) not in _YES + _NO:
        raise _bad(value, _("Write yes or no."))
    return text in _YES


def colour(value: str) -> tuple[int, int, int]:
    match = re.fullmatch(" ?[, ] ?".join([_NUMBER] * 3), _plain(value))
    if not match or max(map(int, match.groups())) > 255:
        raise _bad(value, _("Write red, green and blue from 0 to 255, such as 0,255,255."))
    return int(match[1]), int(match[2]), int(match[3])


def frames(value: str) -> tuple[Frame, ...]:
    mend = _("Write image numbers with commas between them, such as 1,2,r2.")
    return tuple(Frame(int(item[2]), bool(item[1])) for item in _items(value, f"(r ?)?{_NUMBER}", mend))


def chances(value: str) -> tuple[Chance, ...]:
    mend = _("Write each action with its chance, such as 1-70,r2-30.")
    items = _items(value, f"(r ?)?{_NUMBER} ?- ?{_NUMBER}(?: ?%)?", mend)
    return tuple(Chance(int(item[2]), int(item[3]), bool(item[1])) for item in items)


def dislikes(value: str) -> tuple[Dislike, ...]:
    mend = _("Write an action and a number of actions to wait, such as 4-10 or 4-10:2.")
    items = _items(value, f"(?:r ?)?{_NUMBER} ?- ?{_NUMBER}(?: ?: ?(?:r ?)?{_NUMBER})?", mend)
    return tuple(Dislike(int(item[1]), int(item[2]), int(item[3] or item[1])) for item in items)


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"


def _items(value: str, pattern: str, mend: str) -> list[re.Match[str]]:
    parts = [part.strip() for part in _plain(value).split(",") if part.strip()]
    if not parts:
        raise _bad(value, mend)
    if len(parts) > LONGEST_LIST:
        raise ContentError(
            value, _("This list has more than {most} entries.").format(most=LONGEST_LIST), _("Shorten it.")
        )
    items = []
    for part in parts:
        if not (match := re.fullmatch(pattern, part)):
            raise _bad(part, mend)
        items.append(match)
    return items


def _plain(value: str) -> str:
    """Without its comment, and with the wide digits and long dashes of other keyboards made ordinary."""
    text = unicodedata.normalize("NFKC", value).translate(_DASHES).lower()
    # A semicolon before a digit is a mistyped comma, and must not silently cut the list short.
    return " ".join(words(re.split(r"#|//|;(?! ?r?[0-9])", text, maxsplit=1)[0].strip()).split())


def _bad(value: str, mend: str) -> ContentError:
    return ContentError(value, _("“{value}” cannot be used here.").format(value=shortened(value)), mend)
