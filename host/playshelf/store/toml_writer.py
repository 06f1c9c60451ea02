"""Spells out a file's data as TOML, redoing only the tables that differ from the last time."""

from __future__ import annotations

import datetime
import json
import marshal
from typing import Any

_MANY = 20
"""With fewer entries than this, a table or a list is not worth taking apart."""


class TomlWriter:
    """At 300 children, spelling out all of them for a change to one would take longer than the rest of a click."""

    def __init__(self) -> None:
        self._known: dict[bytes, str] = {}
        self.reads_back = False
        """Whether reading the last text gives the very data that it was made from. A tuple comes back as a list."""

    def text_of(self, data: dict[str, Any]) -> str:
        known, self._known, self.reads_back = self._known, {}, True
        tables = {name: value for name, value in data.items() if isinstance(value, dict) and _is_large(value)}
        parts = [self._entries({name: value for name, value in data.items() if name not in tables})]
        for name, table in tables.items():
            if all(isinstance(value, dict) for value in table.values()):
                parts += [self._remembered({name: {key: value}}, known) for key, value in table.items()]
            elif not any(isinstance(value, dict) or _holds_tables(value) for value in table.values()):
                parts.append(self._dumps({name: {}}) + self._entries(table))
            else:
                parts.append(self._dumps({name: table}))
        return "\n".join(parts)

    def _remembered(self, part: dict[str, Any], known: dict[bytes, str]) -> str:
        try:
            key = marshal.dumps(part, 2)  # Unlike ==, it tells 1 from True.
        except ValueError:
            return self._dumps(part)
        text = known.get(key) or self._dumps(part)
        if self.reads_back:
            self._known[key] = text
        return text

    def _entries(self, table: dict[str, Any]) -> str:
        lists = {name: text for name, value in table.items() if (text := _long_list(value))}
        lines = [self._dumps({name: []}).removesuffix("[]\n") + text for name, text in lists.items()]
        return "".join(lines) + self._dumps({name: value for name, value in table.items() if name not in lists})

    def _dumps(self, part: dict[str, Any]) -> str:
        import tomli_w

        text = tomli_w.dumps(part)
        self.reads_back = self.reads_back and _is_plain(part)
        return text


def _is_large(table: dict[str, Any]) -> bool:
    return len(table) >= _MANY or any(isinstance(value, list) and len(value) >= _MANY for value in table.values())


def _holds_tables(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], dict)


def _long_list(value: object) -> str:
    """A list of printable text is the same in JSON, whose writer is fifty times as fast."""
    if type(value) is not list or len(value) < _MANY or set(map(type, value)) != {str}:
        return ""
    if not "".join(value).isprintable():
        return ""
    lines = json.dumps(value, ensure_ascii=False, separators=(",\n    ", ""))[1:-1]
    return f"[\n    {lines},\n]\n"


def _is_plain(value: Any) -> bool:
    if type(value) is dict:
        return all(map(_is_plain, value.values()))
    if type(value) is list:
        return all(map(_is_plain, value))
    return type(value) in (str, int, float, bool, datetime.date)
