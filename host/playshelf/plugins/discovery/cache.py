"""What discovery keeps between runs. Each file is replaced whole, and one that is damaged counts as empty."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import threading
import zlib
from pathlib import Path
from typing import Any

from playshelf.contract import spec
from playshelf.folders import cache_folder, data_folder
from playshelf.plugins.discovery.answer import Answer, from_data, to_data
from playshelf.plugins.discovery.entries import Entry, entry_points, file_time
from playshelf.version import __version__

FORMAT = 1

Claim = tuple[str, str]
"""An activity's id, and the key of a plugin that offered it."""


class Cache:
    def __init__(self, entries: list[Entry], distributions: list[str]) -> None:
        folder = cache_folder() / "discovery"
        self._answers_file = folder / f"answers-{_digest(sys.prefix)}.json"
        # Apart from the answers, because it must outlast every change of host and plugin.
        self._arrivals_file = _arrivals_file()
        self._entries = entries
        self._host = f"{__version__} {sys.hexversion} {file_time(spec.__file__)}"
        self._neighbours = _digest(sorted(distributions))

    def answers(self) -> dict[Entry, Answer]:
        """The cached answers that still hold."""
        kept, answers = _read(self._answers_file), {}
        for entry in self._entries:
            with contextlib.suppress(ValueError, TypeError, LookupError):
                stamp, neighbours, data = kept[entry.key]
                answer, is_alike = from_data(data), neighbours == self._neighbours
                # Installing or removing something else, such as a library, may mend a plugin or break its imports.
                if stamp == self._stamp(entry) and (is_alike or not answer.fault):
                    answers[entry] = answer._replace(thorough=answer.thorough and is_alike)
        return answers

    def keep_answers(self, answers: dict[Entry, Answer]) -> None:
        # Read again, because another copy of the program may have added to it.
        kept = _read(self._answers_file)
        for entry, answer in answers.items():
            kept[entry.key] = [self._stamp(entry), self._neighbours, to_data(answer)]
        _write(self._answers_file, {entry.key: kept[entry.key] for entry in self._entries if entry.key in kept})

    def arrivals(self) -> list[Claim]:
        """Every claim ever seen, oldest first."""
        return [(activity, key) for activity, key in _read(self._arrivals_file).get("claims", [])]

    def keep_arrivals(self, claims: list[Claim]) -> None:
        """Also notes which came late: all but the first answers of the plugins that this home began with."""
        stored = _read(self._arrivals_file)
        kept = [(activity, key) for activity, key in stored.get("claims", [])]
        if set(claims) <= set(kept):
            return
        # Where children have played and the cache has gone, only the host's own plugins are known to be old.
        is_used = (data_folder() / "children").exists()
        first = [] if kept else [entry.key for entry in self._entries if entry.bundled or not is_used]
        awaited, known = set(stored.get("awaited", first)), {activity for activity, _key in kept}
        late = [activity for activity, key in claims if activity not in known and key not in awaited]
        values = {
            "claims": list(dict.fromkeys(kept + claims)),
            "awaited": sorted(awaited - {key for _activity, key in claims}),
            "late": list(dict.fromkeys(stored.get("late", []) + late)),
        }
        _write(self._arrivals_file, values)

    def _stamp(self, entry: Entry) -> str:
        return f"{self._host} {entry.stamp}"


def late_arrivals() -> list[str]:
    """The ids of the activities that were added after this home first saw the shelf."""
    return list(_read(_arrivals_file()).get("late", []))


def _arrivals_file() -> Path:
    return cache_folder() / "discovery" / "arrivals.json"


def cached_entry_points(distributions: list[str]) -> list[Entry]:
    kept = _read(file := cache_folder() / "discovery" / f"entries-{_digest(sys.prefix)}.json")
    entries = entry_points(distributions, known := {folder: kept[folder] for folder in distributions if folder in kept})
    if known != kept:
        _write(file, known)
    return entries


def _digest(value: object) -> str:
    return f"{zlib.crc32(ascii(value).encode()):08x}"


def _heading(body: bytes) -> bytes:
    return f'{{"format": {FORMAT}, "crc": {zlib.crc32(body)}, "kept":'.encode()


def _read(file: Path) -> dict[str, Any]:
    with contextlib.suppress(OSError, ValueError):
        heading, _newline, body = file.read_bytes().removesuffix(b"}\n").partition(b"\n")
        if heading == _heading(body):
            return dict(json.loads(body))
    return {}


def _write(file: Path, values: dict[str, Any]) -> None:
    body = json.dumps(values).encode()
    draft = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(b"%s\n%s}\n" % (_heading(body), body))
        draft.replace(file)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
