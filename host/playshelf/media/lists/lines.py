"""Settles how a list's lines are written: with labels or clues, with spaces between words, or as a sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from playshelf.media.lists.cells import (
    JOINING,
    is_file,
    is_marked,
    is_one_name,
    is_phrase,
    is_sum,
    is_text,
    parts_of,
    tidied,
    unmarked,
)
from playshelf.media.lists.table import Row
from playshelf.media.lists.ways import Way
from playshelf.translation import _

_COLON = re.compile(r"(.*?[^\W_][^:]*?)\s*[:：](?![\\/\d])\s*(.*)", re.DOTALL)
_DASH = re.compile(r"\s[-–—]\s|\s*(?:[-=]>|[=→⇒])\s*")


def split_at_colon(row: Row) -> tuple[str, Row] | None:
    """What stands before a colon in its first cell of text, and the row without that."""
    for place, cell in enumerate(row.cells):
        if is_text(cell):
            if (":" in cell or "：" in cell) and (found := _COLON.fullmatch(unmarked(cell)[:2000])):
                return found[1], Row(row.line, (*row.cells[:place], found[2], *row.cells[place + 1 :]))
            break
    return None


def labels(rows: Sequence[Row]) -> list[Way[bool]]:
    """Whether a colon follows the name of a group, as in "Pets: cat, dog", and not a word, as in "cat: a pet"."""
    splits = [(label, _parts(rest)) for label, rest in filter(None, map(split_at_colon, rows))]
    if not (splits := [(label, parts) for label, parts in splits if parts]):
        return [Way(False)]
    example = splits[0][0]
    doubt = _("“{text}” was taken for a word, and may be a heading.").format(text=example)
    as_labels = Way(True, _("Words after the colon"), doubt)
    doubt = _("“{text}” was taken for a heading, and may belong in the list.").format(text=example)
    as_words = Way(False, _("Words before the colon"), doubt)
    if 2 * sum(any(map(_is_clue, parts)) for _label, parts in splits) >= len(splits):
        return [as_words, Way(True, as_labels.caption)]
    is_named = all(not label.islower() for label, _parts in splits)
    is_grouped = any(len(parts) > 1 or " " in parts[0] for _label, parts in splits)
    if (is_named and is_grouped) or all(re.search(r"\d", label) for label, _parts in splits):
        return [as_labels, Way(False, as_words.caption)]
    is_lower = all(part.islower() for _label, parts in splits for part in parts)
    return [as_labels, as_words] if is_grouped or (is_named and is_lower) else [as_words, as_labels]


def _is_clue(part: str) -> bool:
    words = part.lower().split()
    return is_phrase(part) and JOINING.isdisjoint(words) and (is_one_name(part) or part.endswith("?"))


def _parts(row: Row) -> list[str]:
    return [tidied(part) for cell in row.filled for part in parts_of(cell) if is_text(part)]


def instructions(rows: Sequence[Row], is_typed: bool) -> set[int]:
    """The lines that are sentences among words, such as "Learn these by Friday." In a table they are outside it."""
    lines = {
        row.line for row in rows if " " in row.filled[0] and (is_typed or len(row.cells) == 1) and _is_sentence(row)
    }
    return lines if 2 * len(lines) <= len(rows) else set()


def _is_sentence(row: Row) -> bool:
    first, text = row.filled[0], " ".join(row.filled)
    if not first[0].isupper() or ":" in text or _DASH.search(text):
        return False
    if len(row.filled) == 1:
        return text.endswith("!") or (text.endswith((".", "?")) and first.count(" ") > 1)
    return text.endswith((".", "!")) and first.count(" ") > 2 and not first.endswith(("?", "."))


def split_at_dash(row: Row) -> Row | None:
    """ "cat - chat" or "cat = a pet" as two cells, and "cat - dog - pig" as three. A clue may hold commas."""
    question, _equals, answer = map(str.strip, row.filled[0].partition("="))
    if answer and len(row.filled) == 1 and is_sum(question):
        return Row(row.line, (question, answer))
    texts = [place for place, cell in enumerate(row.cells) if is_text(cell)]
    if not texts or not _DASH.search(first := unmarked(row.cells[texts[0]])):
        return None
    rest = [row.cells[place] for place in texts[1:]]
    *words, last = _DASH.split(first)
    if not all([*words, last]) or len(parts_of(words[0])) > 1 or any(map(_DASH.search, rest)):
        return None
    return Row(row.line, (*words, ", ".join([last, *rest]), *(cell for cell in row.filled if is_file(cell))))


def headings(rows: Sequence[Row]) -> list[Way[frozenset[int]]]:
    """The lines that name groups, with no colon: unnumbered, or capitalised after a gap."""
    lone = [(row, below) for row, below in pairwise(rows) if len(row.filled) == 1 and is_text(row.filled[0])]
    marked = [is_marked(row.filled[0]) for row in rows]
    if 2 * sum(marked) >= len(rows) > 0:
        first = marked.index(True)
        found = [row for row, below in lone if not is_marked(row.filled[0]) and is_marked(below.filled[0])]
        found = found if any(row.line > rows[first].line for row in found) else []
    else:
        after_gaps = {below.line for row, below in pairwise(rows) if below.line > row.line + 1}
        found = [
            row
            for row, below in lone
            if row.filled[0][0].isupper()
            and below.filled[0].islower()
            and (row.line in after_gaps or row is rows[0] or len(_parts(below)) > 1)
        ]
        found = found if len(after_gaps) + 1 < len(rows) else []  # Every line is after a gap.
    found = [row for row in found if ":" not in row.filled[0]]
    if not any(row is not rows[0] for row in found):
        return [Way(frozenset())]
    names = ", ".join(row.filled[0] for row in found)
    doubt = _("“{text}” was taken for a heading, and may belong in the list.").format(text=names)
    lines = frozenset(row.line for row in found)
    return [Way(lines, _("Skip the headings")), Way(frozenset(), _("Keep the headings"), doubt)]


def spaces(texts: Sequence[str]) -> list[Way[bool]]:
    """Whether spaces part words, as in "cat dog pig", or stand inside them, as in "ice cream"."""
    several = [text for text in texts if " " in text and not re.search(r"[.?!\d]", text)]
    if not several:
        return [Way(False)]
    loose = [text for text in several if not is_one_name(text)]
    long = [text for text in several if text.count(" ") > 1 and (text[1:].islower() or text.isupper())]
    example = (long or loose or several)[0]
    doubt = _("“{text}” was taken for one word, and may be several.").format(text=example)
    apart = Way(True, _("Split at spaces"), doubt)
    doubt = _("“{text}” was taken for several words, and may be one.").format(text=example)
    whole = Way(False, _("Keep the spaces"), doubt)
    if 2 * len(long) >= len(texts) and (len(texts) == 1 or 2 * len(loose) >= len(several)):
        return [apart, whole]
    is_plausible = 2 * len(loose) > len(texts) or any(text.count(" ") > 1 for text in loose)
    return [whole, apart if is_plausible else Way(True, apart.caption)]


def joined(texts: Sequence[str]) -> list[str] | None:
    """The texts of one line, with the last parted at its "and", if it has one as a list in a sentence does."""
    words = texts[-1].split() if len(texts) > 1 else []
    place = next((place for place, word in enumerate(words[:-1]) if word.lower() in JOINING), None)
    if place is None:
        return None
    return [*texts[:-1], *filter(None, (" ".join(words[:place]), " ".join(words[place + 1 :])))]


def sentences(lines: Sequence[Sequence[str]]) -> list[Way[bool]]:
    """Whether "fish and horse" at the end of a line of words is two of them."""
    for texts in lines:
        if parted := joined(texts):
            doubt = _("“{text}” was taken for several words, and may be one.").format(text=texts[-1])
            whole = Way(False, _("Keep “{text}”").format(text=texts[-1]), doubt)
            return [Way(True, _("Split “{text}”").format(text=texts[-1])), *([whole] * (len(parted) > len(texts)))]
    return [Way(False)]
