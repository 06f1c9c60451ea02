"""A file of KEY=VALUE lines that can be changed one key at a time, leaving every other line as it was written."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from playshelf.media import Source
from playshelf_pairs.formats.keys import VERSION, VERSION_KEY
from playshelf_pairs.formats.lines import read_lines, split_line


@lru_cache(maxsize=16384)
def _key_of(line: str) -> str:
    """Empty for a line that sets nothing."""
    return split_line(0, line.strip()).key


@dataclass(frozen=True)
class KeyFile:
    """Keys match in any letter case."""

    lines: tuple[str, ...] = ()
    first_counts: bool = False
    """Of two lines with one key, the game takes the first in Cards.txt and the last in Games.txt."""

    @classmethod
    def read(cls, source: Source) -> KeyFile:
        """Blank lines and indents stay. Only the quotes and padding that a spreadsheet added go."""
        read = {line.number: line.text for line in read_lines(source)}
        raw = enumerate(source.read_text().removesuffix("\n").split("\n"), start=1)
        return cls(
            tuple(text if text.strip() == read.get(number, "") else read.get(number, "") for number, text in raw)
        )

    @cached_property
    def _places(self) -> dict[str, int]:
        places: dict[str, int] = {}
        for place, line in enumerate(self.lines):
            if (key := _key_of(line).lower()) and not (self.first_counts and key in places):
                places[key] = place
        return places

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """As they are spelt, without the version."""
        return tuple(_key_of(self.lines[at]) for key, at in self._places.items() if key != VERSION_KEY.lower())

    def __contains__(self, key: str) -> bool:
        return key.lower() in self._places

    def __getitem__(self, key: str) -> str:
        """Empty if it is not there."""
        return self.lines[self._places[key.lower()]].partition("=")[2].strip() if key in self else ""

    def with_values(self, values: Mapping[str, str], near: str = "") -> KeyFile:
        """New keys follow the last key that starts with `near`, or else end the file."""
        lines, new = list(self.lines), []
        for key, value in values.items():
            if key not in self:
                new.append(f"{key}={value}")
            elif self[key] != value:
                place = self._places[key.lower()]
                lines[place] = f"{_key_of(lines[place])}={value}"
        kin = [place + 1 for key, place in self._places.items() if near and key.startswith(near.lower())]
        end = max(kin, default=len(lines))
        return replace(self, lines=(*lines[:end], *new, *lines[end:]))

    def without(self, unwanted: Callable[[str], object]) -> KeyFile:
        """`unwanted` is given each key in lower case."""
        kept = (line for line in self.lines if not ((key := _key_of(line)) and unwanted(key.lower())))
        return replace(self, lines=tuple(kept))

    def renamed(self, new_key: Callable[[str], str]) -> KeyFile:
        lines = (line.replace(key, new_key(key), 1) if (key := _key_of(line)) else line for line in self.lines)
        return replace(self, lines=tuple(lines))

    def saved(self) -> bytes:
        """With the line ends that Notepad and Easy MEMO expect."""
        if VERSION_KEY in self:
            lines = self.with_values({VERSION_KEY: VERSION}).lines
        else:
            lines = (f"{VERSION_KEY}={VERSION}", *self.lines)
        return "".join(f"{line}\r\n" for line in lines).encode()
