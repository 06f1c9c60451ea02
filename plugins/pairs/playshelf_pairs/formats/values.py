"""Turns the values of a line into numbers, colours and choices. A bad value costs a warning and counts as left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from playshelf import Translator
from playshelf.media import Source
from playshelf_pairs.formats.keys import LANGUAGES, VERSION, VERSION_KEY, Keys, spelling
from playshelf_pairs.formats.lines import Line, read_lines
from playshelf_pairs.formats.reading import Reading

_ = Translator(__name__)
# A French spreadsheet rewrites True and False, and Planche.pla has O for oui.
_YES, _NO = {"true", "vrai", "yes", "oui", "y", "o", "1"}, {"false", "faux", "no", "non", "n", "0"}


@dataclass(frozen=True)
class Values:
    """The values of one line, by the names that the table of keys gives them."""

    reading: Reading
    line: Line
    named: Mapping[str, str]

    def warn(self, message: str) -> None:
        self.reading.warn(self.line.number, message)

    def text(self, name: str = "value") -> str:
        return self.named.get(name, "")

    def picture(self, name: str = "value") -> Source | None:
        return self.reading.picture(self.text(name), self.line.number)

    def sound(self, name: str = "value") -> Source | None:
        return self.reading.sound(self.text(name), self.line.number)

    def number(self, low: int, high: int, name: str = "value") -> int | None:
        """A number that is out of range gives the nearest that is in it."""
        written = re.fullmatch(r"([-+]?[0-9]{1,12})(?:[.,]0*)?", self.text(name))
        if written is None or not low <= int(written[1]) <= high:
            self._refuse(name, _("a whole number from {low} to {high}").format(low=low, high=high))
        return min(max(int(written[1]), low), high) if written else None

    def choice(self, choices: Sequence[str], name: str = "value") -> str | None:
        """The choice that is meant, in lower case."""
        chosen = spelling(self.text(name), choices)
        if chosen is None:
            self._refuse(name, _("one of {choices}").format(choices=", ".join(choices)))
        return chosen.lower() if chosen else None

    def switch(self, spelt: str = "True, False") -> bool | None:
        written = self.text().lower()
        if written in _YES | _NO:
            return written in _YES
        self._refuse("value", _("one of {choices}").format(choices=spelt))
        return None

    def colour(self, name: str = "value") -> str | None:
        """As #RRGGBB, from that or from red,green,blue."""
        written = self.text(name).removeprefix("#")
        # A spreadsheet takes 008000 for a number, and drops its zeros.
        if re.fullmatch("[0-9a-fA-F]{6}|[0-9]{1,5}", written):
            return f"#{written.upper():0>6}"
        parts = re.fullmatch(r"\s*[,;]\s*".join(["([0-9]{1,3})"] * 3), written)
        if parts and max(channels := [int(part) for part in parts.groups()]) <= 255:
            return "#" + bytes(channels).hex().upper()
        self._refuse(name, _("a colour such as FF0000 or 255,0,0"))
        return None

    def _refuse(self, name: str, wanted: str) -> None:
        if written := self.text(name):
            text = _("“{value}” will not do for {key}. Write {wanted}.")
            self.warn(text.format(value=written, key=self.line.key, wanted=wanted))


class Properties:
    """The lines of a file or of a scenario, by key. A key that is not there has no values."""

    def __init__(self, reading: Reading, keys: Keys, lines: Iterable[Line] = ()) -> None:
        self._reading, self._keys = reading, keys
        self._found: dict[str, Values] = {}
        for line in lines:
            self.add(line, line.key)

    def __getitem__(self, key: str) -> Values:
        return self._found.get(key) or Values(self._reading, Line(0, "", key), {})

    def __len__(self) -> int:
        return len(self._found)

    def words(self, start: str) -> dict[str, str]:
        """By language, the texts whose keys are `start` and then US or FR."""
        return {language: text for code, language in LANGUAGES.items() if (text := self[start + code].text())}

    def add(self, line: Line, written: str) -> None:
        key = spelling(written, self._keys)
        if key is None:
            self._reading.warn(line.number, self._unknown(line, written))
            return
        if earlier := self._found.get(key):
            text = _("{key} was already given on line {line}. The later one counts: remove the other.")
            self._reading.warn(line.number, text.format(key=line.key, line=earlier.line.number))
        names = self._keys[key]
        self._found[key] = Values(self._reading, line, dict(zip(names, line.values(len(names)), strict=False)))

    def _unknown(self, line: Line, written: str) -> str:
        by_case = {key.lower(): key for key in self._keys}
        if near := get_close_matches(written.lower()[:40], by_case, n=1, cutoff=0.8):
            return _("The key “{key}” is unknown. Did you mean {near}?").format(key=line.key, near=by_case[near[0]])
        return _("The key “{key}” is unknown. Check its spelling, or remove the line.").format(key=line.key)


def keyed_lines(reading: Reading) -> list[Line]:
    """The file's `key=value` lines. Any other that is not a remark gets a warning."""
    lines = [line for line in read_lines(reading.file) if not line.is_remark]
    for line in lines:
        if not line.key:
            reading.warn(line.number, _("This line was passed over. Write it as name=value, or remove it."))
    return [line for line in lines if line.key]


def versioned_lines(reading: Reading) -> list[Line]:
    """The `key=value` lines without the STRUCT_VERSION line, which may state any version."""
    lines = keyed_lines(reading)
    others = [line for line in lines if not spelling(line.key, [VERSION_KEY])]
    if len(others) == len(lines):
        reading.warn(1, _("The first line should be {line}. Add it.").format(line=f"{VERSION_KEY}={VERSION}"))
    return others
