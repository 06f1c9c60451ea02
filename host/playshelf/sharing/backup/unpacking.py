"""Unpacks what a restore brings into a hidden folder, where each photo or sound is one file with several links."""

from __future__ import annotations

import os
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import versions
from playshelf.library.twins import Twins
from playshelf.portable.held_files import patiently
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.layout import Report
from playshelf.sharing.backup.reader import Backup
from playshelf.store.disk import if_possible, sync_folder


class Unpacker:
    def __init__(self, backup: Backup, plan: Plan, drafts: Path, report: Report) -> None:
        self._backup, self._plan, self._drafts, self._report = backup, plan, drafts, report
        self._twins, self._written = Twins(), dict[str, Path]()
        self._done, self._total = 0, sum(map(len, plan.arrivals.values()))

    def unpack(self) -> dict[Path, Path]:
        """Gives each draft with its place."""
        moves = {}
        for number, (place, members) in enumerate(self._plan.arrivals.items()):
            moves[draft := self._drafts / str(number)] = place
            for name, inside in members.items():
                (target := draft / inside).parent.mkdir(parents=True, exist_ok=True)
                if name.startswith("data/library/") and (versions.is_media(name) or name.lower().endswith(".zip")):
                    self._share(name, target)
                else:
                    self._write(name, target)
                self._done += 1
            if draft.is_dir():
                sync_folder(draft)
                _date(draft, max(map(self._backup.time, members)))  # The library is shown newest first.
        return moves

    def _share(self, name: str, target: Path) -> None:
        """A twin that is here may differ in its bytes, since it may still say where it was taken."""
        digest = self._backup.digest(name)
        self._report(self._done, self._total)
        with suppress(OSError):
            namesakes = self._by_name.get(versions.unnumbered(name.rpartition("/")[2]), ())
            twins = (path for path in namesakes if versions.file_digest(path) == digest)
            if twin := self._written.get(digest) or next(twins, None):
                target.hardlink_to(self._written.setdefault(digest, twin))
                return
        self._write(name, target)
        self._twins.share(target)
        self._written[digest] = target

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Listed before any arrives. To compare each photo with all the others would mean reading the whole library."""
        found = defaultdict[str, list[Path]](list)
        for path in (Path(each) for paths in self._twins.by_size.values() for each in paths):
            if data_folder() / "library" in path.parents:
                found[versions.unnumbered(path.name)].append(path)
        return found

    def _write(self, name: str, target: Path) -> None:
        with target.open("wb") as file:
            for piece in self._backup.pieces(name):
                self._report(self._done, self._total)
                file.write(piece)
            file.flush()
            os.fsync(file.fileno())
        _date(target, self._backup.time(name))


def _date(path: Path, time: int) -> None:
    if_possible(lambda: patiently(os.utime, path, ns=(time, time)))
