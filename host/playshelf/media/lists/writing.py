"""Writes one reading of a list as a table that can be read in no other way."""

from __future__ import annotations

import csv
import io
from itertools import compress

from playshelf.media.lists.languages import language_line
from playshelf.media.lists.list_reading import ListReading


def written_list(reading: ListReading, title: str) -> bytes:
    """A CSV file of its entries and languages, for `read_list` and for spreadsheets."""
    entries = reading.paired_entries
    has_pictures = reading.has_picture_column or any(entry.picture for entry in entries)
    has_partners = any(entry.partner for entry in entries)
    wanted = {"word": True, "match": has_partners or not has_pictures, "picture": has_pictures, "sound": True}
    header = list(compress(wanted, wanted.values()))
    languages = [reading.language, reading.partner_language if has_partners else ""]
    above = [f"Title: {title}", *([language_line(languages)] if reading.language else [])]
    table = csv.writer(text := io.StringIO())
    table.writerows([*([line, *[""] * (len(header) - 1)] for line in above), header])
    rows = (compress([each.text, each.partner, each.picture, each.sound], wanted.values()) for each in entries)
    # A spreadsheet would take a cell that begins with one of these for a formula.
    table.writerows([f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell for cell in row] for row in rows)
    # Excel takes a file for UTF-8 only if it has the mark.
    return text.getvalue().encode("utf-8-sig", "replace")
