"""Changes the text of `mypet.ini` a line at a time, so that comments, order and unknown sections stay as they were."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from playshelf_screenmate.formats.script_reader import key_of
from playshelf_screenmate.pet import Chance, Dislike, Frame

_SECTION = re.compile(r"\s*\[([^\]]*)")
_ENTRY = re.compile(r"(\s*([^#;/=＝\s][^=＝]*)[=＝][ \t]*)(.*)")
_REMARK = re.compile(r"\s*(#|//|;(?! ?r?[0-9])).*")
_WORDS = re.compile(r"application name|name.*|bitmap.*|(hold )?cursor|treat")
"""Keys in whose values a # may be meant."""
_READ = ("", "animation", "action", "actions", "playshelf")
"""The reader takes any of its keys from any of these sections."""


class Entry(NamedTuple):
    """`section` and `key` are as `plain` gives them."""

    line: int
    section: str
    key: str
    value: str


@lru_cache(maxsize=4096)
def plain(key: str) -> str:
    return key_of(key) or key.strip().lower()


def number_in(key: str) -> int | None:
    """The action that a key such as `x_step5` belongs to."""
    found = re.fullmatch(r"\D+([0-9]{1,6})", key)
    return int(found[1]) if found else None


@lru_cache(maxsize=4)
def entries(text: str) -> tuple[Entry, ...]:
    """The lines that the reader would look at."""
    return tuple(_entries(text))


def _entries(text: str) -> Iterator[Entry]:
    section = ""
    for number, line in enumerate(text.split("\n"), start=1):
        if heading := _SECTION.match(line):
            section = plain(heading[1])
        elif section in _READ and (entry := _ENTRY.match(line)):
            key = plain(entry[2])
            yield Entry(number, section, key, entry[3].removesuffix(_remark(key, entry[3])).strip())


def with_value(text: str, section: str, key: str, value: object) -> str:
    """None takes the key out. A key that was given twice is then given once."""
    lines, found = text.split("\n"), [entry for entry in entries(text) if entry.key == plain(key)]
    if value is not None:
        written = " ".join(str(value).splitlines()).strip()
        if not found:
            return _with_new(text, section, key, written)
        kept = found.pop(0)
        entry = _ENTRY.match(lines[kept.line - 1])
        assert entry
        lines[kept.line - 1] = entry[1] + written + _remark(kept.key, entry[3])
    gone = {entry.line for entry in found}
    # A line that stood alone takes one of the blank lines round it along.
    gone |= {line - 1 for line in gone if 1 < line < len(lines) and lines[line - 2] == lines[line] == ""}
    return "\n".join(line for number, line in enumerate(lines, start=1) if number not in gone)


def with_line(text: str, number: int, line: str | None) -> str:
    lines = text.split("\n")
    lines[number - 1 : number] = [] if line is None else [line]
    return "\n".join(lines)


def spelt(items: Iterable[Frame | Chance | Dislike]) -> str:
    return ",".join(map(_spelt, items))


def encoded(text: str, original: bytes, original_text: str) -> bytes:
    """A line that was not changed keeps its very bytes, since an old file's code page cannot be known."""
    mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else b""
    raw, read = original.removeprefix(mark).splitlines(), original_text.removesuffix("\n").split("\n")
    known = dict(zip(read, raw, strict=True)) if len(raw) == len(read) and b"\0" not in original else {}
    end = b"\n" if b"\n" in original and b"\r" not in original else b"\r\n"
    return mark + end.join(known.get(line, line.encode(errors="replace")) for line in text.split("\n"))


def _spelt(item: Frame | Chance | Dislike) -> str:
    if isinstance(item, Frame):
        return f"{'r' * item.mirrored}{item.image}"
    if isinstance(item, Chance):
        return f"{'r' * item.flips}{item.action}-{item.percent}"
    return f"{item.action}-{item.gap}:{item.since}"


def _remark(key: str, value: str) -> str:
    found = None if _WORDS.fullmatch(key) else _REMARK.search(value)
    return found[0] if found else ""


def _with_new(text: str, section: str, key: str, value: str) -> str:
    """It goes after the other lines of its action, or else last in its section."""
    lines, line = text.split("\n"), f"{key}{' = ' if section == 'Action' else '='}{value}"
    others = [entry for entry in entries(text) if entry.section == plain(section)]
    kin = [entry for entry in others if section == "Action" and number_in(entry.key) == number_in(key)]
    headings = [n for n, each in enumerate(lines, 1) if (it := _SECTION.match(each)) and plain(it[1]) == plain(section)]
    if not headings:
        return f"{text.rstrip()}\n\n[{section}]\n{line}\n".lstrip("\n")
    after = (kin or others)[-1].line if others else headings[-1]
    lines[after:after] = ["", line] if section == "Action" and others and not kin else [line]
    return "\n".join(lines)
