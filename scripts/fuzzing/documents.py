"""Spoils the text inside spreadsheets and documents, so that the zip round it still opens."""

from __future__ import annotations

import zipfile
from pathlib import Path
from random import Random

from fuzzing.spoiling import spoil

_ROWS = [["Week 3"], ["English", "French"], ["cat", "chat"], ["pupil", "élève"], ["ice cream", "glace"]]
_BODIES = ("word/document.xml", "xl/worksheets/0.xml", "content.xml")


def spoilt_document(folder: Path, random: Random) -> Path:
    import office  # It lives with the tests, which are put on the path when the fuzzer starts.

    suffix = random.choice((".xlsx", ".ods", ".docx", ".rtf"))
    path = office.WRITERS[suffix](folder / f"list{suffix}", _ROWS)
    if suffix == ".rtf":
        path.write_bytes(spoil(path.read_text(), random).encode())
        return path
    with zipfile.ZipFile(path) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    return office.zipped(path, parts | {name: spoil(parts[name].decode(), random) for name in _BODIES if name in parts})
