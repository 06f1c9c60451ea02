"""Keeps the words that a family has recorded, one file for each: `recordings/LANGUAGE/WORD-CHECKSUM.ogg`."""

from __future__ import annotations

import os
import re
import unicodedata
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.portable.held_files import patiently
from playshelf.portable.names import plain_name
from playshelf.store.disk import sync_folder, write_whole

NAMES = "names"
"""The folder of those that serve every language."""
_LONGEST_SLUG = 32
_ROUND_A_WORD = ' .!?…,:;¡¿"“”«»'


def recordings_folder() -> Path:
    return data_folder() / "recordings"


def plain_words(text: str) -> str:
    """The same for any letter case, spacing and punctuation round it. Accents count: "pêche" is not "péché"."""
    words = unicodedata.normalize("NFC", text.lower()).replace("’", "'").replace("\ufe0f", "").split()
    return " ".join(words).strip(_ROUND_A_WORD) or " ".join(words)


def file_name(text: str) -> str:
    """Short and in ASCII whatever the text, so that every disk keeps it as it is."""
    import hashlib

    plain = plain_words(text)
    letters = unicodedata.normalize("NFKD", plain).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:_LONGEST_SLUG].rstrip("-") or "word"
    return f"{slug}-{hashlib.sha256(plain.encode(errors='surrogatepass')).hexdigest()[:16]}.ogg"


def find_recording(text: str, language: str = "") -> Path | None:
    """That of this language, or else the one that serves all."""
    files = (_folder(language) / file_name(text), _folder("") / file_name(text))
    return next(filter(os.path.isfile, files), None)


def keep_recording(text: str, language: str, ogg: bytes) -> None:
    """With no language it serves all. Raises OSError, and then the earlier one stands."""
    write_whole(_folder(language) / file_name(text), ogg)


def remove_recording(text: str, language: str = "") -> None:
    """Removes the one that `find_recording` gives. Raises OSError."""
    if file := find_recording(text, language):
        _delete(file)


def erase_name(name: str) -> None:
    """Also what a kill left half written. A word of a list that is spelt alike stays. Raises OSError."""
    for pattern in (file_name(name), f".{file_name(name)}.*"):
        for file in list(_folder("").glob(pattern)):
            _delete(file)


def _delete(file: Path) -> None:
    patiently(file.unlink, missing_ok=True)
    sync_folder(file.parent)


def _folder(language: str) -> Path:
    """Regions share one: a family has one way to say a word. "con" and the like are devices on Windows."""
    code = re.match(r"[a-z]{2,3}(?![a-z])", language.strip().lower())
    return recordings_folder() / (plain_name(code[0]) if code else NAMES)
