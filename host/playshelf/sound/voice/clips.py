"""Finds the recorded clips that say a piece of text."""

from __future__ import annotations

import contextlib
import os
import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playshelf.folders import package_folder
from playshelf.translation import SOURCE_LANGUAGE, closest_language

WORD_GAP = 0.05
PART_GAP = 0.16
SENTENCE_GAP = 0.4

_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "=": "equals", "×": "times"}
_MOST_JOINED_WORDS = 7
_LONGEST_SLUG = 32


@dataclass(frozen=True)
class Clip:
    file: Path
    gap: float
    """The seconds of silence between it and whatever follows."""


def clip_folders(packages: Sequence[str], language: str) -> list[Path]:
    """The folders of clips that exist: a package's voice/ for English, and voice/<code>/ for other languages."""
    code = language.replace("-", "_")
    names = [""] if closest_language(code, [SOURCE_LANGUAGE]) else [code, code.partition("_")[0].lower()]
    folders: list[Path] = []
    for package in packages:
        with contextlib.suppress(ImportError, ValueError):
            folders += [package_folder(package) / "voice" / name for name in names]
    return list(filter(os.path.isdir, dict.fromkeys(folders)))


def sentences(text: str) -> list[str]:
    """The text cut at sentence ends, leaving out pieces with nothing to say."""
    pieces = re.split(r"(?<=[.!?…])\s+|\n", text)
    return [piece.strip() for piece in pieces if any(sign.isalnum() for sign in piece)]


def clip_name(text: str) -> str:
    """The clip's file name, for any letter case and end punctuation. Its checksum also avoids "con" and "nul"."""
    plain = " ".join(unicodedata.normalize("NFC", text).casefold().replace("’", "'").split()).rstrip(".!?…,:; ")
    slug = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_SLUG].rstrip("-") or "clip"
    return f"{slug}-{zlib.crc32(plain.encode(errors='replace')):08x}.ogg"


def gap_after(text: str) -> float:
    return SENTENCE_GAP if text.rstrip().endswith((".", "!", "?", "…")) else PART_GAP


def find_clips(text: str, folders: Sequence[Path]) -> list[Clip] | None:
    """The clips for all of it, or None: a change of voice half-way would be harder to follow than a plainer voice."""
    if whole := _file(text, folders):
        return [Clip(whole, gap_after(text))]
    found = []
    for sentence in sentences(text):
        files = [file] if (file := _file(sentence, folders)) else _word_by_word(sentence, folders)
        if not files:
            return None
        found += [*(Clip(each, WORD_GAP) for each in files[:-1]), Clip(files[-1], gap_after(sentence))]
    return found


def _word_by_word(sentence: str, folders: Sequence[Path]) -> list[Path] | None:
    """Joins clips for the likes of "2 plus 3" and "capital B" only. Prose joined this way sounds like a list."""
    words = [_SIGNS.get(word, word) for word in re.findall(r"[+=×−]|[^\s+=×−]+", sentence.rstrip(".!?…"))]
    if len(words) > _MOST_JOINED_WORDS or not re.search(r"\d|\s[A-Z]\W*$", sentence):
        return None
    files = []
    while words:
        for count in range(len(words), 0, -1):
            if file := _file(" ".join(words[:count]), folders):
                files.append(file)
                del words[:count]
                break
        else:
            return None
    return files


def _file(text: str, folders: Sequence[Path]) -> Path | None:
    name = clip_name(text)
    return next(filter(os.path.isfile, (folder / name for folder in folders)), None)
