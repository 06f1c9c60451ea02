"""Finds the lines among a list's words that are none: instructions, the names of groups, a letter's greetings."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from playshelf.media.lists.cells import is_marked, is_phrase, is_text
from playshelf.media.lists.lines import split_at_colon, split_at_dash, texts_of
from playshelf.media.lists.table import Row
from playshelf.media.lists.titles import OF_A_TITLE, STATED_TITLE
from playshelf.media.lists.ways import Way, may_be_heading, may_be_word
from playshelf.translation import _


def instructions(rows: Sequence[Row], is_typed: bool) -> set[int]:
    """The lines that are sentences, such as "Learn these by Friday.", and a phrase that follows a document's table."""
    lines = {
        row.line for row in rows if " " in row.filled[0] and (is_typed or len(row.cells) == 1) and _is_sentence(row)
    }
    if not is_typed and len(rows) > 2 and len(rows[-1].cells) == 1 < len(rows[-2].cells) and _is_phrase(rows[-1]):
        lines.add(rows[-1].line)
    return lines if 2 * len(lines) <= len(rows) else set()


def _is_sentence(row: Row) -> bool:
    first, text = row.filled[0], " ".join(row.filled)
    if not first[0].isupper() or ":" in text or split_at_dash(row):
        return False
    if len(row.filled) == 1:
        return text.endswith("!") or (text.endswith((".", "?")) and first.count(" ") > 1)
    return text.endswith((".", "!")) and first.count(" ") > 2 and not first.endswith(("?", "."))


def headings(rows: Sequence[Row]) -> list[Way[frozenset[int]]]:
    """The ways to choose headings, by line. A first line that stands apart is left to be taken for the title."""
    groups = _over_groups(rows)
    likely, possible = _unlike_the_words(rows)
    if found := sorted({*groups, *likely}, key=lambda row: row.line):
        return [_skipping(found), Way(frozenset(), _("Keep the headings"), may_be_word(_named(found)))]
    doubt = may_be_heading(_named(possible))
    return [Way(frozenset(), _("Keep the headings")), *([_skipping(possible, doubt)] if possible else [])]


def _skipping(rows: Sequence[Row], doubt: str = "") -> Way[frozenset[int]]:
    return Way(frozenset(row.line for row in rows), _("Skip the headings"), doubt)


def _named(rows: Sequence[Row]) -> str:
    return ", ".join(row.filled[0] for row in rows)


def _over_groups(rows: Sequence[Row]) -> list[Row]:
    """The rows that are unnumbered over numbered lines, or capitalised after a gap."""
    lone = [(row, below) for row, below in pairwise(rows) if len(row.filled) == 1 and is_text(row.filled[0])]
    marked = [is_marked(row.filled[0]) for row in rows]
    if 2 * sum(marked) >= len(rows) > 0:
        found = [row for row, below in lone if not is_marked(row.filled[0]) and is_marked(below.filled[0])]
        found = found if any(row.line > rows[marked.index(True)].line for row in found) else []
    else:
        after_gaps = {below.line for row, below in pairwise(rows) if below.line > row.line + 1}
        found = [
            row
            for row, below in lone
            if row.filled[0][0].isupper()
            and below.filled[0].islower()
            and (row.line in after_gaps or row is rows[0] or len(texts_of(below)) > 1)
        ]
        found = found if len(after_gaps) + 1 < len(rows) else []  # Every line is after a gap.
    found = [row for row in found if ":" not in row.filled[0]]
    return found if any(row is not rows[0] for row in found) else []


def _unlike_the_words(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Capitalised phrases in a list of single words in lower case: likely at its ends, and possible within it."""
    counts = [sum(text.islower() and " " not in text for text in texts_of(row)) for row in rows]
    notes = [row for row in rows if _is_note(row)]
    phrases = [row for row in rows[1:] if _is_phrase(row) and not re.search(r"\d", row.filled[0])]
    lines = [row.line for row, count in zip(rows, counts, strict=True) if count and row not in notes]
    if sum(counts) < 3 or sum(counts) < 2 * (len(notes) + len(phrases)) or 2 * len(notes) > len(lines) or not lines:
        return [], []
    likely = [row for row in phrases if not lines[0] < row.line < lines[-1] or OF_A_TITLE.search(row.filled[0])]
    return [*notes, *likely], [row for row in phrases if row not in likely]


def _is_phrase(row: Row) -> bool:
    text = row.filled[0]
    return len(row.filled) == 1 and " " in text and text[0].isupper() and ":" not in text and not split_at_dash(row)


def _is_note(row: Row) -> bool:
    """Whether the row is a note, such as "Rule: drop the e" or "Sounds: ai / ay"."""
    split = split_at_colon(row) if row.filled[0][0].isupper() and not STATED_TITLE.match(row.filled[0]) else None
    parts = texts_of(split[1]) if split else []
    return bool(parts) and (all(map(is_phrase, parts)) or all(len(part) < 3 or "-" in part[0] for part in parts))
