"""Writes one reading of a list as a table that can be read in no other way."""

from __future__ import annotations

import csv
import io

from playshelf.media.lists.readings import ListReading


def written_list(reading: ListReading, title: str) -> bytes:
    has_pictures = reading.has_picture_column or any(entry.picture for entry in reading.entries)
    width = 4 if has_pictures else 3
    table = csv.writer(text := io.StringIO())
    table.writerows([[f"Title: {title}", "", "", ""][:width], ["word", "match", "sound", "picture"][:width]])
    rows = ([entry.text, entry.partner, entry.sound, entry.picture][:width] for entry in reading.entries)
    # A spreadsheet would take a cell that begins with one of these for a formula.
    table.writerows([f" {cell}" if cell.startswith(("=", "+", "-", "@")) else cell for cell in row] for row in rows)
    # Excel takes a file for UTF-8 only if it has the mark.
    return text.getvalue().encode("utf-8-sig", "replace")
