"""Restores a backup: all is unpacked out of sight, then moved into place, and moved out again if anything fails."""

from __future__ import annotations

import errno
import os
import shutil
from contextlib import ExitStack
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.portable.held_files import patiently
from playshelf.sharing.backup import ledger
from playshelf.sharing.backup.archive import Backup, Report
from playshelf.sharing.backup.plan import Plan, make_plan
from playshelf.store.disk import drafts_in, if_possible, move, not_saved, sync_folder

_DRAFTS = ".restoring-"
_ABANDONED_SECONDS = 3600


def restore(path: Path, report: Report) -> Plan:
    """Gives what was done. The plan is made afresh, since play may have gone on in another window."""
    with Backup(path) as backup:
        plan = make_plan(backup, lambda _done, _total: report(0, 1))
        if plan.changes:
            try:
                data_folder().mkdir(parents=True, exist_ok=True)
                with drafts_in(data_folder(), _DRAFTS, _ABANDONED_SECONDS) as drafts:
                    _put_in_place(plan, _unpack(backup, plan, Path(drafts), report), Path(drafts))
            except OSError as error:
                raise not_saved(data_folder(), error) from error
            ledger.note_children(backup.home, plan.ids)
    return plan


def _unpack(backup: Backup, plan: Plan, drafts: Path, report: Report) -> dict[Path, Path]:
    """Gives each draft with its place."""
    moves, done, total = {}, 0, sum(map(len, plan.arrivals.values()))
    for number, (place, members) in enumerate(plan.arrivals.items()):
        moves[draft := drafts / str(number)] = place
        for name, inside in members.items():
            target = draft / inside
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                for piece in backup.pieces(name):
                    report(done, total)
                    file.write(piece)
                file.flush()
                os.fsync(file.fileno())
            patiently(os.utime, target, ns=(backup.times[name], backup.times[name]))
            done += 1
        newest = max(backup.times[name] for name in members)
        patiently(os.utime, draft, ns=(newest, newest))  # The library is shown newest first.
    return moves


def _put_in_place(plan: Plan, moves: dict[Path, Path], drafts: Path) -> None:
    with ExitStack() as undo:
        for start, end in [*plan.asides.items(), *moves.items()]:
            end.parent.mkdir(parents=True, exist_ok=True)
            _move_anywhere(start, end)
            undo.callback(if_possible, _move_anywhere, end, start)
        for number, (store, change) in enumerate(plan.merges):
            for file in (store.path, store.path.with_name(f"{store.path.name}.spare")):
                if file.exists():
                    patiently(shutil.copy2, file, before := drafts / f"before-{number}{file.suffix}")
                    undo.callback(if_possible, patiently, shutil.move, before, file)
                else:
                    undo.callback(if_possible, patiently, file.unlink)
            store.update(change)
        undo.pop_all()
    for folder in {end.parent for end in moves.values()}:
        sync_folder(folder)


def _move_anywhere(start: Path, end: Path) -> None:
    try:
        move(start, end)
    except OSError as error:
        if error.errno != errno.EXDEV:  # A library may be a link to another disk.
            raise
        shutil.move(start, end)
