"""One thing that happened, as the journal holds it and as a line of text."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

_LARGEST = 2**63 - 1
"""SQLite's own limit."""
_LAST_MOMENT = 253_370_764_800_000
"""The year 9999, beyond which Python has no dates."""
_NO_FACTS: Mapping[str, Any] = MappingProxyType({})
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Event(NamedTuple):
    """Each run of the program draws a `run` at random and numbers its events from 1, so the two are an id."""

    run: int
    number: int
    at: int
    """Milliseconds since 1970, by a clock that may be wrong. It is shown, and decides nothing but a tie."""
    kind: str
    child: str = ""
    activity: str = ""
    level: int = 0
    item: str = ""
    value: float = 0
    facts: Mapping[str, Any] = _NO_FACTS

    @property
    def id(self) -> str:
        return f"{self.run:x}-{self.number:x}"

    @property
    def line(self) -> str:
        """A JSON array of its id and then its other fields, in ASCII and with no line end."""
        return _encode([self.id, *self[2:-1], dict(self.facts) if self.facts else {}])

    @classmethod
    def from_line(cls, line: str | bytes) -> Event:
        """Raises ValueError unless it is an event that the journal can hold."""
        try:
            text = line if isinstance(line, str) else line.decode()
            id, at, kind, child, activity, level, item, value, facts = json.loads(text)
            run, number = parts_of(id)
            "".join((kind, child, activity, item)).encode()
            wholes = type(at) is type(level) is int and 0 <= run | number | at | level <= _LARGEST
            fits = type(value) in (int, float) and math.isfinite(value) and abs(value) <= _LARGEST
        except (TypeError, AttributeError, OverflowError, RecursionError) as error:
            raise ValueError(error) from error
        if not (wholes and fits and at < _LAST_MOMENT and isinstance(facts, dict)):
            raise ValueError(f"Not an event: {line[:80]!r}")
        return cls(run, number, at, kind, child, activity, level, item, value, facts)


def parts_of(id: str) -> tuple[int, int]:
    """An event's run and number."""
    run, number = id.split("-")
    return int(run, 16), int(number, 16)
