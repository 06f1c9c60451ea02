"""Restores a backup: all is unpacked out of sight and moved into place, and then the journal takes in its events."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import versions
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.sharing.backup.changes import Merges, Plan
from playshelf.sharing.backup.layout import Report
from playshelf.sharing.backup.plan import make_plan, part_of
from playshelf.sharing.backup.reader import Backup
from playshelf.sharing.backup.unpacking import Unpacker
from playshelf.store.disk import if_possible, move, not_saved, sync_folder
from playshelf.store.event import Event
from playshelf.store.journal import Journal
from playshelf.store.leftovers import clear_leftovers, drafts_in
from playshelf.store.notices import Notices
from playshelf.translation import _


class PartlyRestored(ContentError):
    """The children and the files are in place, but the journal has not taken every event."""


def restore(path: Path, report: Report, same: Collection[str] = ()) -> Plan:
    """Gives what was done. `same` are the ids of the namesakes who are the children here of their names.

    The plan is made afresh, since play may have gone on in another window. The journal comes last, because its events
    say which edits this computer has heard of: after a kill, the next restore finds the same work left to do.
    """
    clear_leftovers()
    with Backup(path) as backup:
        plan, journal = make_plan(backup, part_of(report, 0, 0.4), same), Journal(Notices())
        if plan.changes:
            try:
                data_folder().mkdir(parents=True, exist_ok=True)
                with drafts_in(data_folder(), ".restoring-") as drafts:
                    moves = Unpacker(backup, plan, drafts, part_of(report, 0.4, 0.7)).unpack()
                    _note(plan, journal)
                    _put_in_place(plan, moves, drafts)
            except OSError as error:
                raise not_saved(data_folder(), error) from error
            for place, version in plan.versions.items():
                versions.note_edit("", place, version)
            if plan.counts["events"]:
                try:
                    journal.add(_reported(plan, part_of(report, 0.7, 1)))
                except ContentError as error:
                    cause = _("Not all its games and scores could be saved. Restore it again to finish.")
                    raise PartlyRestored(str(path), cause, error.mend) from error
    return plan


def _reported(plan: Plan, report: Report) -> Iterator[Event]:
    for number, event in enumerate(plan.events()):
        if not number % 1000:
            with suppress(Exception):  # The files are in place, so it is too late to stop.
                report(number, plan.counts["events read"])
        yield event


def _note(plan: Plan, journal: Journal) -> None:
    """Records the edits, erasures and joins that the plan found, which a restore after a kill could not find again."""
    for item in plan.edited_here:
        versions.note(item)
    for kind, version in plan.erased_too:
        journal.note(versions.ERASED_CONTENT, activity=kind, item=version)
    journal.add(plan.joins)


def _put_in_place(plan: Plan, moves: dict[Path, Path], drafts: Path) -> None:
    """If anything fails, all is moved back."""
    with ExitStack() as undo:
        _merge(plan.first_merges, drafts / "first", undo)
        discards = [(path, drafts / f"discarded-{number}") for number, path in enumerate(plan.discards)]
        for start, end in [*discards, *plan.asides.items(), *moves.items()]:
            end.parent.mkdir(parents=True, exist_ok=True)
            _move_anywhere(start, end)
            undo.callback(if_possible, _move_anywhere, end, start)
        _merge(plan.merges, drafts / "last", undo)
        undo.pop_all()
    for folder in {end.parent for end in (*plan.asides.values(), *moves.values())}:
        sync_folder(folder)


def _merge(merges: Merges, copies: Path, undo: ExitStack) -> None:
    copies.mkdir()
    for number, (store, change) in enumerate(merges):
        for file in (store.path, store.path.with_name(f"{store.path.name}.spare")):
            if file.exists():
                patiently(shutil.copy2, file, before := copies / f"{number}{file.suffix}")
                undo.callback(if_possible, patiently, shutil.move, before, file)
            else:
                undo.callback(if_possible, patiently, file.unlink)
        store.update(change)


def _move_anywhere(start: Path, end: Path) -> None:
    """A library may be a link to another disk. There too, an item is whole or absent."""
    if end.exists():  # Another copy of the program has just made it.
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(end))
    try:
        move(start, end)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        with drafts_in(end.parent, ".restoring-") as arriving, drafts_in(start.parent, ".restoring-") as leaving:
            (shutil.copytree if start.is_dir() else shutil.copy2)(start, arriving / "item")
            move(arriving / "item", end)
            move(start, leaving / "item")
