"""File names and paths that Windows, macOS and Linux can all store, and finding a file by the name that it had.

A name that had to be shortened, or told from its twin, ends in a mark such as ~1a2b3c4d: a checksum of the old name.
"""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import count

MARK = "~[0-9a-f]{8}"
ITEM_ROOM = 170
"""For an item's name and the paths in it. Windows allows 259 characters, and its way to the library takes about 80."""
_LONGEST, _SHORTEST = 120, 20
_MOST_BYTES = 220
"""Of a stem, in UTF-8. Linux allows 255 for the whole name, which may yet be numbered."""
_SUFFIX_ROOM = 8
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z0-9]{1,12}$")
_MARKED = re.compile(rf"({MARK})( \(\d+\))?$")


def folded(name: str) -> str:
    """A key that is equal for names that differ only in letter case or in how their accents are stored."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFD", name).casefold()


def plain_name(name: str, longest: int = _LONGEST) -> str:
    """A name that every system can store, and that is not hidden. `longest` counts all but its extension."""
    plain = _FORBIDDEN.sub("_", name).lstrip(".").rstrip(". ") or "_"
    if device := _DEVICE.match(plain):
        plain = f"{device[0]}_{plain[device.end() :]}"
    stem, suffix = _split(plain)
    if _fits(stem, longest):
        return plain
    if marked := _MARKED.search(stem):
        return _marked(stem[: marked.start()], marked[0], longest) + suffix
    return _marked(stem, _long_mark(name), longest) + suffix


def plain_paths(paths: Iterable[str], room: int = ITEM_ROOM, kept: Collection[str] = ()) -> dict[str, str]:
    """Gives each path, written with `/`, one that every system can store and tell from the others.

    They are made to fit `room` characters, if names of 20 allow it. Files and folders in `kept` keep their names.
    """
    below: defaultdict[str, list[str]] = defaultdict(list)
    plain = {}
    for path in (paths := list(paths)):
        name, _slash, rest = path.partition("/")
        below[name] += filter(None, [rest])
    longest = {name: _share(name, inside, room) for name, inside in below.items()}
    for name, new in _told_apart(longest, kept).items():
        plain[name] = new
        if below[name]:
            kept_inside = {path.removeprefix(f"{name}/") for path in kept if path.startswith(f"{name}/")}
            inside = plain_paths(below[name], room - length(new) - 1, kept_inside)
            plain |= {f"{name}/{old}": f"{new}/{path}" for old, path in inside.items()}
    return {path: plain[path] for path in paths}


def length(name: str) -> int:
    """The name's length as Windows counts it, where an emoji is two."""
    return len(name.encode("utf-16-le", "surrogatepass")) // 2


def mark_of(name: str) -> str | None:
    """What a marked name is looked up by."""
    stem, suffix = _split(name)
    return marked[1] + suffix.lower() if (marked := _MARKED.search(stem)) and not marked[2] else None


def marks_for(name: str) -> list[str]:
    """What `mark_of` gives for a file that once had this name: as a twin, as one of twin stems, and as too long."""
    stem, suffix = _split(name.rstrip(". "))
    return [mark + suffix.lower() for mark in (_mark(name), _mark(stem), _long_mark(name))]


def _share(name: str, inside: list[str], room: int) -> int:
    """How long a stem may be. Files of one stem get the same, so that they stay namesakes."""
    if not inside:
        share = room - _SUFFIX_ROOM
    else:
        spare = room - _SUFFIX_ROOM - 1 - max(map(length, inside))
        share = max(spare, room // (2 + max(path.count("/") for path in inside)) - _SUFFIX_ROOM)
    return max(_SHORTEST, min(_LONGEST, share))


def _told_apart(longest: dict[str, int], kept: Collection[str]) -> dict[str, str]:
    """New names for one folder. Of twins, one that is fit keeps its name; the other is marked, with its namesakes."""
    new = {name: name for name in longest if name in kept}
    taken = set(map(folded, new))
    namesakes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name in sorted(longest.keys() - new.keys(), key=lambda name: (plain_name(name) != name, name)):
        namesakes[_split(name.rstrip(". "))[0]][name] = plain_name(name, longest[name])
    for stem, group in namesakes.items():
        has_twin = any(folded(plain) in taken for plain in group.values())
        for name, plain in group.items():
            words, suffix = _split(plain)
            words = _MARKED.sub("", words)
            new[name] = _marked(words, _mark(stem), longest[name]) + suffix if has_twin else plain
            for again in count():
                if folded(new[name]) not in taken:
                    break
                new[name] = _marked(words, _mark(name + "/" * again), longest[name]) + suffix
            taken.add(folded(new[name]))
    return new


def _split(name: str) -> tuple[str, str]:
    return (name[: suffix.start()], suffix[0]) if (suffix := _SUFFIX.search(name)) else (name, "")


def _fits(stem: str, longest: int) -> bool:
    return length(stem) <= longest and len(stem.encode()) <= _MOST_BYTES


def _marked(words: str, mark: str, longest: int) -> str:
    stem, words = words + mark, words.removesuffix("…")[:longest]
    while words and not _fits(stem, longest):
        stem, words = f"{words.rstrip()}…{mark}", words[:-1]
    return stem


def _mark(text: str) -> str:
    return f"~{zlib.crc32(unicodedata.normalize('NFC', text).encode(errors='surrogatepass')):08x}"


def _long_mark(name: str) -> str:
    return _mark(folded(_split(name.rstrip(". "))[0]))
