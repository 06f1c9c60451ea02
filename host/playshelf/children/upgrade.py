"""Takes a home from format 1 to format 2. Each step can be taken twice, so after a kill the next start finishes."""

from __future__ import annotations

import errno
import logging
import os
from pathlib import Path

from playshelf.children import migration
from playshelf.children.content_rules import ContentRules
from playshelf.children.migration import FIRST, LEDGER, REMOVED, RESETS
from playshelf.children.profiles import FILE, children_in
from playshelf.folders import data_folder
from playshelf.portable.held_files import patiently
from playshelf.problems import ContentError
from playshelf.store.disk import delete, locked, move, unused_path
from playshelf.store.journal import Journal
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, StrictStore, typed
from playshelf.translation import _

log = logging.getLogger(__name__)
_OLD_FOLDERS = ("scores", "set-aside")


def upgrade(journal: Journal, notices: Notices) -> None:
    """On a disk that refuses, all stays as it is and is shown from memory."""
    files = _old_files(notices)  # This tells of damage, which a strict store mends without a word.
    try:
        with locked(data_folder() / "children"):
            _upgrade(journal, notices)
    except (OSError, ContentError) as error:
        log.warning("The home could not be migrated", exc_info=True)
        text = _("Playshelf could not bring its files up to date, and will try again when it next starts.")
        notices.once("upgrade", f"{text} {error}")
        if FIRST in Store(data_folder() / FILE, notices, children_in).read().get("children", {}):
            journal.shown_only = migration.convert(files, "").events


def _upgrade(journal: Journal, notices: Notices) -> None:
    data, home = data_folder(), os.urandom(8).hex()
    ledger = StrictStore(data / LEDGER, _check_ledger).update(lambda ledger: ledger.setdefault("home", home))
    files = _old_files(None) | {LEDGER: ledger}
    first = migration.new_id(FIRST, home := ledger["home"])

    journal.add(migration.convert(files, home).events)
    journal.rename_child(FIRST, first)  # She may have played on while an earlier try failed.
    if not ContentRules(notices).rename_child(FIRST, first):
        raise OSError(errno.EIO, os.strerror(errno.EIO), str(data / "shown"))

    def convert(children: Data) -> None:
        converted = migration.convert(files | {FILE: children}, home).children
        children.clear()
        children.update(converted, upgrading=True)

    (children := StrictStore(data / FILE, children_in)).update(convert)
    _move_into(data / "children" / FIRST, data / "children" / first)
    for aside in data.glob(f"removed/*/children/{FIRST}"):
        _move_into(aside, aside.with_name(first))
    for name in _OLD_FOLDERS:
        _delete(data / name)
    children.update(lambda children: children.pop("upgrading", None))


def _old_files(notices: Notices | None) -> dict[str, Data]:
    """Without `notices`, one that cannot be read raises."""
    scores = sorted(f"scores/{path.name}" for path in (data_folder() / "scores").glob("*.toml"))
    checks = {data_folder() / name: (name, migration.check_for(name)) for name in (FILE, REMOVED, RESETS, *scores)}
    return {
        name: (Store(path, notices, check) if notices else StrictStore(path, check)).read()
        for path, (name, check) in checks.items()
        if check
    }


def _delete(folder: Path) -> None:
    """It leaves its place in one step, so that no file is found without its spare. Damaged copies are kept."""
    for damaged in folder.glob("*.damaged-*"):
        move(damaged, unused_path(folder.with_name(f"{folder.name}-{damaged.name}")))
    hidden = folder.with_name(f".{folder.name}.migrated")
    delete(hidden)
    if folder.is_dir():
        delete(move(folder, hidden))


def _move_into(start: Path, end: Path) -> None:
    """`end` is there only if she played between two tries. Then what she did since stands, and the rest is kept."""
    if not start.exists():
        return
    if not end.exists():
        move(start, end)
    elif start.is_dir() and end.is_dir():
        for part in list(start.iterdir()):
            _move_into(part, end / part.name)
        patiently(start.rmdir)
    else:
        move(start, unused_path(end.with_name(f"{end.name}.older")))


def _check_ledger(data: Data) -> None:
    typed(data.get("home", ""), str)
    for pairs in data.get("children", {}).values():
        for id in pairs.values():
            typed(id, str)
