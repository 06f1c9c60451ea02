"""Turns what format 1 kept about children into format 2, for a home and for a backup alike.

Counters, scores and resets become events whose ids are worked out from what they say. So a home and its backups give
the same events, however often they are read.
"""

from __future__ import annotations

import copy
import datetime
import hashlib
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from playshelf.children.animals import ANIMALS
from playshelf.children.events import BEST, JOINED, RESET, SCORE, TALLY
from playshelf.children.profiles import FILE, children_in
from playshelf.children.resets import as_fact
from playshelf.store.event import Event
from playshelf.store.store import Change, Data, typed

FIRST = "first"
"""The id that every computer's first child had."""
REMOVED, RESETS, LEDGER = "set-aside/children.toml", "set-aside/scores.toml", "backups.toml"
_SCORES = r"scores/([a-z][^/]*)\.toml"
_COUNTS = ("played", "won", "score", "points")
_USUAL_LENGTH = 10


class Converted(NamedTuple):
    children: Data
    """For children.toml."""
    events: list[Event]


def check_for(name: str) -> Change | None:
    """The check of a file that `convert` reads, by its path within the data folder. None for any other."""
    if re.fullmatch(_SCORES, name):
        return lambda data: _check_tables(data.get("tables", {}))
    return {FILE: _check_children, REMOVED: _check_children, RESETS: _check_resets}.get(name)


def new_id(id: str, home: str) -> str:
    """A child's id in format 2. `home` is the mark of the computer, as its ledger and its backups give it."""
    return f"{_run('child', home):016x}"[-12:] if id == FIRST else id


def convert(files: Mapping[str, Data], home: str) -> Converted:
    """`files` are by their paths within the data folder, and have passed their checks. A `home` of "" changes no id."""
    return _Conversion(files, home).run()


def joined(child: str, other: str) -> Event:
    """Says that `other` is this child's id elsewhere. Whoever says so, it is the same event."""
    return Event(_run(JOINED, *sorted((child, other))), 0, 0, JOINED, child, item=other)


class _Conversion:
    def __init__(self, files: Mapping[str, Data], home: str) -> None:
        self._files, self._home = files, home
        self._data = data = copy.deepcopy(files.get(FILE, {}))
        here = data.get("children") or {FIRST: {"name": "", "picture": next(iter(ANIMALS))}}
        aside = copy.deepcopy(files.get(REMOVED, {}).get("children", {}))
        entries = here | {id: entry | {"removed": ""} for id, entry in aside.items() if id not in here}
        self._entries: dict[str, Data] = {}
        for id, entry in entries.items():
            self._entries.setdefault(self._id(id), entry)
        self._played: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        """All that each child had played of each activity, with what was reset."""

    def _id(self, id: str) -> str:
        return new_id(id, self._home) if self._home else id

    def run(self) -> Converted:
        tables = ((re.fullmatch(_SCORES, name), data) for name, data in self._files.items())
        standing = [event for name, data in tables if name for event in self._scores(name[1], data.get("tables", {}))]
        events = list(standing)
        for number, reset in enumerate(self._files.get(RESETS, {}).get("resets", [])):
            events += self._reset(number, reset, {event.run for event in standing})
        for id, entry in self._entries.items():
            events += self._tallies(id, entry.pop("progress", {}), 0)
        for home, pairs in self._files.get(LEDGER, {}).get("children", {}).items():
            ids = ((self._id(ours), new_id(theirs, home)) for theirs, ours in pairs.items())
            events += [joined(ours, theirs) for ours, theirs in ids if ours != theirs and ours in self._entries]
        if "playing" in self._data:
            self._data["playing"] = self._id(str(self._data["playing"]))
        return Converted(self._data | {"children": self._entries}, list({e[:2]: e for e in events}.values()))

    def _reset(self, number: int, reset: Data, standing: set[int]) -> list[Event]:
        at, progress = _moment(reset["date"]), reset["progress"]
        covered = [event for id, counts in progress.items() for event in self._tallies(self._id(id), counts, at)]
        covered += [event for activity, tables in reset["scores"].items() for event in self._scores(activity, tables)]
        up_to = as_fact({event.run: event.number for event in covered if event.run not in standing})
        child = self._id(next(iter(progress), "")) if reset["name"] else ""
        return [*covered, Event(_run(RESET, reset["id"]), 0, at, RESET, child, value=number, facts={"up_to": up_to})]

    def _tallies(self, child: str, progress: Data, at: int) -> Iterator[Event]:
        """Tallies of one child and activity share a run, and the more that was played the higher the number."""
        for activity, counts in progress.items():
            (so_far := self._played[child, activity]).update({key: counts.get(key, 0) for key in _COUNTS})
            rest = so_far["won"] + so_far["score"] + so_far["points"]
            number = _within(so_far["played"], 1 << 30) << 32 | _within(rest, 1 << 32)
            facts = {key: so_far[key] for key in _COUNTS}
            yield Event(_run(TALLY, child, activity), number, at, TALLY, child, activity, facts=facts)

    def _scores(self, activity: str, tables: Data) -> Iterator[Event]:
        for key, table in tables.items():
            lines, level = table["entries"], _within(int(key.partition("/")[2] or 0), 1 << 30)
            about = {"unit": table["unit"], "lower_is_better": table["lower_is_better"]}
            about["length"] = max(_USUAL_LENGTH, len(lines))
            for place, line in enumerate(lines):
                own = self._entries.get(child := self._id(line["child"]), {})
                facts = about | {part: line[part] for part in ("name", "picture") if line[part] != own.get(part)}
                at = _moment(line["date"]) + place  # So equal scores of one day keep their order.
                yield Event(
                    _run(SCORE, line["id"]), 0, at, SCORE, child, activity, level, key, _value(line["value"]), facts
                )
            listed = {(line["child"], line["value"]) for line in lines}
            for id, value in table.get("best", {}).items():
                if id and (id, value) not in listed:
                    run = _run(BEST, child := self._id(id), activity, key, float(value))
                    yield Event(run, 0, 0, BEST, child, activity, level, key, _value(value), about)


def _run(*parts: object) -> int:
    return int.from_bytes(hashlib.blake2b(ascii(parts).encode(), digest_size=8).digest()) >> 1


def _within(number: int, limit: int) -> int:
    return max(0, min(number, limit - 1))


def _value(value: float) -> float:
    return max(-(2**62), min(value, 2**62))


def _moment(date: str) -> int:
    """Noon of that day."""
    with suppress(ValueError, OverflowError, OSError):
        noon = datetime.datetime.combine(datetime.date.fromisoformat(date), datetime.time(12))
        return _within(int(noon.timestamp()), 10**11) * 1000
    return 0


def _check_children(data: Data) -> None:
    children_in(data)
    for entry in data.get("children", {}).values():
        _check_progress(entry.get("progress", {}))


def _check_progress(progress: Any) -> None:
    for counts in progress.values():
        for key in _COUNTS:
            typed(counts.get(key, 0), int)


def _check_tables(tables: Any) -> None:
    for key, table in tables.items():
        int(key.partition("/")[2] or 0)
        typed(table["unit"], str)
        typed(table["lower_is_better"], bool)
        for line in typed(table["entries"], list):
            for part in ("id", "name", "picture", "child", "date"):
                typed(line[part], str)
        for value in (*table.get("best", {}).values(), *(line["value"] for line in table["entries"])):
            if not math.isfinite(typed(value, int, float)):
                raise ValueError(value)


def _check_resets(data: Data) -> None:
    for reset in data.get("resets", []):
        for key in ("id", "date", "name"):
            typed(reset[key], str)
        for progress in reset["progress"].values():
            _check_progress(progress)
        for tables in reset["scores"].values():
            _check_tables(tables)
