"""Finds the strings that chance must not spell. Every language's list counts, since a class may speak any."""

from __future__ import annotations

import codecs
import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from playshelf import Translator
from playshelf_wordsearch.letters import letters_of, script

_ACCENTED = ("LATIN", "GREEK", "CYRILLIC")
_BARE = {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ς": "σ"} | dict(zip("ךםןףץأإآ", "כמנפצااا", strict=True))
_LETTERS = re.compile("[^ ]{2,}")
_private_signs = map(chr, count(0xF0000))


@cache
def plain(letter: str) -> str:
    """One character for a cell, the same whatever its accents."""
    if script(letter) in _ACCENTED:
        letter = unicodedata.normalize("NFD", letter)[0]
    return _BARE.get(letter, letter) if len(letter) == 1 else next(_private_signs)


class RudeWords:
    """Those of one script, filed by how they begin."""

    def __init__(self, name: str) -> None:
        # Two Latin letters are no word, but two syllables are, or two consonants of Arabic.
        self._shortest = shortest = 3 if name == "LATIN" else 2
        starts: dict[str, set[str]] = {}
        for entry in _entries():
            # Without its signs, "a$$" would ban what is left of it.
            if _script_of(entry[0]) == name and not any(sign in "0123456789$@*!&+.#(|" for sign in entry):
                word = "".join(map(plain, letters_of(entry)))
                if len(word) >= shortest:
                    starts.setdefault(word[:shortest], set()).add(word)
        self._starts = {start: tuple(sorted(words)) for start, words in starts.items()}

    def within(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each begins and ends, in text that is made of `plain` letters and spaces."""
        starts, shortest = self._starts, self._shortest
        places = (at for run in _LETTERS.finditer(text) for at in range(run.start(), run.end() - shortest + 1))
        for at in [at for at in places if text[at : at + shortest] in starts]:
            if text.startswith(words := starts[text[at : at + shortest]], at):
                yield from ((at, at + len(word)) for word in words if text.startswith(word, at))


rude_words = cache(RudeWords)
_script_of = lru_cache(4096)(script)


@cache
def _entries() -> frozenset[str]:
    """Read from the packages' files. Their own filters look for whole words in sentences, and are slow to load."""
    own = " ".join(table.get("rude", "") for table in Translator(__name__).tables().values())
    entries = codecs.decode(own, "rot13").split()
    for file in (_folder("badwords") / "resource" / "words").glob("*.txt"):
        entries += file.read_text(encoding="utf-8").splitlines()
    for file in (_folder("glin_profanity") / "data" / "dictionaries").glob("*.json"):
        entries += json.loads(file.read_bytes()).get("words", ())
    return frozenset(filter(None, entries))


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent
