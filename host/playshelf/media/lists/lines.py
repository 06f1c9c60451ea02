"""Settles how a list's lines are written: with labels or clues, with spaces between words, or as a sentence."""

from __future__ import annotations

import re
from collections.abc import Sequence

from playshelf.media.lists.cells import (
    JOINING,
    is_file,
    is_one_name,
    is_phrase,
    is_sum,
    is_text,
    parts_of,
    tidied,
    unmarked,
)
from playshelf.media.lists.table import Row
from playshelf.media.lists.ways import Way, may_be_heading, may_be_one_word, may_be_word
from playshelf.translation import _

_COLON = re.compile(r"(.*?[^\W_][^:]*?)\s*[:：](?![\\/\d])\s*(.*)", re.DOTALL)
_GAPPED = re.compile(r"(?=.*\w .*\w .*\w.*\()([^()]*__[^()]*?) *\(([^()]+)\)\.?")
"""A sentence with a gap, and then its answer in brackets."""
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
    splits = [(label, texts_of(rest)) for label, rest in filter(None, map(split_at_colon, rows))]
    if not (splits := [(label, parts) for label, parts in splits if parts]):
        return [Way(False)]
    example = splits[0][0]
    as_labels = Way(True, _("Words after the colon"), may_be_heading(example))
    as_words = Way(False, _("Words before the colon"), may_be_word(example))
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


def texts_of(row: Row) -> list[str]:
    return [tidied(part) for cell in row.filled for part in parts_of(cell) if is_text(part)]


def split_at_dash(row: Row) -> Row | None:
    """ "cat - chat" or "cat = a pet" as two cells, and "cat - dog - pig" as three. A clue may hold commas."""
    question, _equals, answer = map(str.strip, row.filled[0].partition("="))
    if answer and len(row.filled) == 1 and is_sum(question):
        return Row(row.line, (question, answer))
    if "__" in row.filled[0] and (gapped := _GAPPED.fullmatch(unmarked(", ".join(row.filled))[:500])):
        return Row(row.line, (gapped[2], gapped[1]))
    if len(row.filled) == 1 and "+" in question and answer.isalpha():  # A word is built: hope + ful = hopeful.
        return Row(row.line, (answer, unmarked(question)))
    texts = [place for place, cell in enumerate(row.cells) if is_text(cell)]
    if not texts or not _DASH.search(first := unmarked(row.cells[texts[0]])):
        return None
    rest = [row.cells[place] for place in texts[1:]]
    *words, last = _DASH.split(first)
    if not all([*words, last]) or len(parts_of(words[0])) > 1 or any(map(_DASH.search, rest)):
        return None
    return Row(row.line, (*words, ", ".join([last, *rest]), *(cell for cell in row.filled if is_file(cell))))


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
    whole = Way(False, _("Keep the spaces"), may_be_one_word(example))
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
            whole = Way(False, _("Keep “{text}”").format(text=texts[-1]), may_be_one_word(texts[-1]))
            return [Way(True, _("Split “{text}”").format(text=texts[-1])), *([whole] * (len(parted) > len(texts)))]
    return [Way(False)]
