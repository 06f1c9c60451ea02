"""Tells what stands above a list's words: a title, and a header that names the columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from playshelf.media.lists.cells import has_letters, is_marked, is_text, parts_of, tidied
from playshelf.media.lists.languages import codes_by_name
from playshelf.media.lists.lines import split_at_dash
from playshelf.media.lists.table import Row
from playshelf.media.lists.ways import Way, may_be_heading, may_be_word
from playshelf.translation import _

_COLUMNS = {
    "word": r"((spelling|sight|key|vocabulary) ?)?words?( ?list)?|spellings?|vocab(ulary|ulaire)?|terms?|mots?"
    r"|answers?|réponses?|solutions?|front|recto|(first|given|fore) ?names?|prénoms?",
    "picture": r"(pictures?|images?|photos?|emojis?|illustrations?)( ?(file|name))*|file ?(name)?|fichier",
    "sound": r"sounds?|sons?|audio",
    "partner": r"clues?|hints?|d[eé]finitions?|meanings?|indices?|questions?|riddles?|devinettes?|translations?"
    r"|traductions?|back|verso|match(es)?|opposites?|contraires?",
    "example": r"sentences?|examples?|exemples?|phrases?",
    "other": r"#|no\.?|nr\.?|n°|num(ber|éro)?|id|notes?|level|week|category|topic|tags?"
    r"|scores?|marks?|dates?|pupils?|students?|élèves?|look|say|cover|write|check"
    r"|(last|family|sur) ?names?|nom de famille|group|groupe|class|classe|part of speech|word class|type"
    r"|(mon|tues|wednes|thurs|fri)day|(lun|mar|mercre|jeu|vendre)di",
    "name": r"names?|noms?|text|texte|items?",
}
STATED_TITLE = re.compile(r"(?:title|titre)\s*[:=]\s*(.*)", re.IGNORECASE | re.DOTALL)
OF_A_TITLE = re.compile(
    r"\b(words|spellings?|vocabulary|word ?(list|search)|mots|vocabulaire|dictée|liste de)\b|\w\s+\d|:$", re.IGNORECASE
)
_MOST_ROWS_ABOVE = 6
_MOST_TITLE_LINES = 3


@dataclass(frozen=True)
class Top:
    rows: int = 0
    """How many rows are not words."""
    title: str | None = None
    header: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    """What the header says of each column: a key of `_COLUMNS`, "language", or nothing."""


def tops(rows: Sequence[Row], file_title: str) -> list[Way[Top]]:
    top = Top()
    if rows and (stated := STATED_TITLE.fullmatch(rows[0].filled[0])):
        top = Top(1, ", ".join(filter(None, [stated[1], *rows[0].filled[1:]])))
    start = top.rows
    for index in range(start, min(len(rows), _MOST_ROWS_ABOVE)):
        row, below = rows[index], rows[index + 1 :]
        odds = _odds_of_header(row, below)
        if odds and all(_stands_above(each, row, below, file_title) for each in rows[start:index]):
            above = replace(top, rows=index, title=_title(rows[start]) if top.title is None and index else top.title)
            header = replace(above, rows=index + 1, header=row.cells, roles=_roles(row))
            return _weighed(header, above, odds, row)
    while top.rows < min(len(rows), start + _MOST_TITLE_LINES):
        row = rows[top.rows]
        odds = _odds_of_title(row, rows[top.rows + 1 :], file_title)
        titled = Top(top.rows + 1, _title(row) if top.title is None else top.title)
        if odds < _SURE:
            is_open = top.title is None and odds
            return _weighed(titled, top, odds, row) if is_open else [Way(top)]
        # A further line is taken off only if it is plainly no word, as a date is.
        if top.title is not None and not re.search(r"\d|\s.*\s", _title(row)):
            break
        top = titled
    return [Way(top)]


_POSSIBLE, _LIKELY, _SURE = 1, 2, 3


def _weighed(without: Top, within: Top, odds: int, row: Row) -> list[Way[Top]]:
    text = ", ".join(row.filled)
    is_top = Way(without, _("Skip the first line"), may_be_heading(text))
    is_word = Way(within, _("Keep the first line"), may_be_word(text) if odds < _SURE else "")
    return [is_word, is_top] if odds == _POSSIBLE else [is_top, is_word] if odds == _LIKELY else [is_top]


def _title(row: Row) -> str:
    return ", ".join(row.filled).strip(' :"')


def _roles(row: Row) -> tuple[str, ...]:
    names = [re.sub(r"[\s_]+", " ", re.sub(r"\(.*\)|\d+$", "", cell[:80].lower())).strip(' :*"') for cell in row.cells]
    roles = [next((role for role, pattern in _COLUMNS.items() if re.fullmatch(pattern, name)), "") for name in names]
    if "word" not in roles and "picture" in roles:
        roles = ["word" if role == "name" else role for role in roles]
    if "word" not in roles and {"look", "cover", "write"} <= set(names):  # A sheet for practising spellings.
        roles[names.index("look")] = "word"
    if len(row.filled) > 1 and sum(map(bool, roles)) < len(row.filled):
        roles = [
            role or ("language" if len(name) > 4 and name in codes_by_name() else "")
            for role, name in zip(roles, names, strict=True)
        ]
    return tuple(roles)


def _odds_of_header(row: Row, below: Sequence[Row]) -> int:
    words = [tidied(cell) for each in below for cell in each.filled if is_text(cell)]
    if len(row.filled) == 1:
        return _odds_of_lone_header(row.filled[0], words) if "word" in _roles(row) else 0
    is_over_columns = 2 * sum(len(each.filled) > 1 for each in below) >= len(below) > 0
    if not is_over_columns and not re.search("(?i)word|mot|spelling|term|vocab|name|nom|cover", "".join(row.cells)):
        return 0
    known = [role for role in _roles(row) if role]
    is_set_apart = all(cell[0].isupper() for cell in row.filled if has_letters(cell)) and any(
        _most([cell[:1].islower() for cell in column if is_text(cell)])
        for column in zip(*(each.cells for each in below if len(each.filled) > 1), strict=False)
    )
    if len(known) > 1 and ({"word", "language"} & set(known)) and (is_over_columns or "picture" in known):
        return _SURE if len(known) == len(row.filled) or is_set_apart or "picture" in known else _LIKELY
    if "word" in known and len(known) > 1 and 2 * len(known) > len(row.filled):
        return _SURE
    if not is_over_columns:
        return 0
    if is_set_apart and sum(map(has_letters, row.filled)) > 1:
        return _SURE if known or all(map(OF_A_TITLE.search, row.filled)) else _LIKELY
    if not words and all(map(is_text, row.filled)):  # It stands over sums.
        return _SURE
    is_capitalised = all(cell[0].isupper() for cell in row.filled)
    if is_capitalised and ("word" in known or all(map(OF_A_TITLE.search, row.filled))):
        return _LIKELY
    return _POSSIBLE if "word" in known or (is_capitalised and len(below) > 1 and all(map(is_text, row.filled))) else 0


def _odds_of_lone_header(text: str, words: list[str]) -> int:
    """ "Word" is itself on many a spelling list, and there it looks like the rest: word, work, worm."""
    if not words:
        return 0
    if not text.isalpha() or not _most([_case(word) == _case(text) for word in words], share=0.5):
        return _SURE
    pairs = {"".join(pair) for pair in pairwise(text.lower())}
    is_alike = _most([any(pair in word.lower() for pair in pairs) for word in words], share=0.5)
    return _LIKELY if re.fullmatch("(?i)words?|mots?|spellings|vocabula.*", text) and not is_alike else _POSSIBLE


def _stands_above(row: Row, header: Row, below: Sequence[Row], file_title: str) -> bool:
    if len(header.filled) == 1:
        return _odds_of_title(row, below, file_title) > _POSSIBLE
    return len(row.filled) < len(header.filled) or any(map(OF_A_TITLE.search, row.filled))


def _odds_of_title(row: Row, below: Sequence[Row], file_title: str) -> int:
    """How likely the row is to be a title, by how far it stands apart from the rows below."""
    text = ", ".join(row.filled)
    is_explained = split_at_dash(row) and _most([bool(split_at_dash(each)) for each in below], share=0.5)
    if (
        not (below and has_letters(text))
        or is_explained
        or re.search(r":\s*[^\W\d]", text)
        or (text.endswith(":") and _has_more_labels(below))
    ):
        return 0
    marked = [is_marked(each.filled[0]) for each in below]
    if len(row.filled) == 1 and (all(marked) or (any(marked) and is_marked(text))):
        return 0 if is_marked(row.filled[0]) else _SURE
    words = [tidied(part) for each in below for part in parts_of(each.filled[0])]
    if len(row.filled) > 1 and not all(map(OF_A_TITLE.search, row.filled)):
        is_wordy = any(map(OF_A_TITLE.search, row.filled)) and not text.islower()
        is_over_numbers = all(marked) and not is_marked(row.filled[0])
        return _SURE if is_over_numbers or (is_wordy and all(len(each.filled) == 1 for each in below)) else 0
    if len(words) > 1 and _most([_case(word) == "upper" for word in words]) and _case(text) != "upper":
        return _SURE  # As in Tux Typing's lists.
    if (OF_A_TITLE.search(text) and not (text.isalpha() and text.islower())) or text.lower() == file_title.lower():
        is_alike = _most([_case(word) == _case(text) for word in words]) and text.isalpha()
        return _POSSIBLE if is_alike else _SURE
    is_set_off = below[0].line > row.line + 1 and len(below) > 1 and below[1].line == below[0].line + 1
    if is_set_off or (len(row.filled) == 1 and all(len(each.filled) > 1 for each in below)):
        is_sure = _case(text) in ("title", "upper") and (is_set_off or len(below[0].filled) > 2)
        return _SURE if is_sure else 0 if text.islower() else _LIKELY
    if len(words) > 1 and _case(text) in ("title", "upper") and _most([word.islower() for word in words]):
        # One capital may be a name's, or a word processor's doing. A plural is likelier to name the rest.
        return _LIKELY if " " in text or text.isupper() or text.endswith(("s", "x")) else _POSSIBLE
    return _LIKELY if " " in text and _case(text) == "none" and _most([" " not in word for word in words]) else 0


def _has_more_labels(rows: Sequence[Row]) -> bool:
    """A line over the first of several labels is the title of them all."""
    labels = [row.filled[-1].endswith(":") for row in rows]
    return any(labels) and not labels[0]


def _case(text: str) -> str:
    text = text.replace("ß", "")
    return "upper" if text.isupper() else "lower" if text.islower() else "none" if text.lower() == text else "title"


def _most(answers: Sequence[bool], share: float = 0.8) -> bool:
    return sum(answers) >= share * len(answers) > 0
