"""Erases children for good. They are first marked in children.toml, so that after a kill the next start finishes."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Collection, Iterable
from itertools import chain
from pathlib import Path

from playshelf.children.activity_storage import ActivityStores
from playshelf.children.content_rules import ContentRules
from playshelf.children.events import JOINED, SCORE, SIGNED
from playshelf.children.mentions import erase_mentions
from playshelf.children.profiles import Child, Children
from playshelf.children.set_work import SetWork
from playshelf.folders import cache_folder, data_folder
from playshelf.library import removals
from playshelf.library.drafts import INDEX, drafts_folder
from playshelf.sound.voice.recordings import NAMES, erase_name, file_name
from playshelf.store.disk import delete, write_errors
from playshelf.store.journal import Journal
from playshelf.store.leftovers import clear_leftovers
from playshelf.translation import _

_CACHES = ("pictures", "*.log", "trial-*", "wrong-tries.toml*")
"""Those that can hold a name, a record or a piece of work. All are made again as needed."""


def finish_erasing(leaving: Collection[Child], children: Children, journal: Journal, stores: ActivityStores) -> None:
    """Each step can be taken twice. Raises `ContentError` if the disk refuses one."""
    ids = _with_other_ids({child.id for child in leaving}, journal)
    names = _names_to_erase(leaving, [*children.all, *children.removed])
    with write_errors(data_folder(), _("Not all could be erased. Playshelf will go on with it when it next starts.")):
        for id in ids:
            stores.forget(id)
        _delete_all(_folders_of(ids))  # First, since it makes room on a full disk.
        _delete_removed_work(ids)
        for name in names:
            erase_name(name)
            _delete_all((data_folder() / "removed").rglob(f"{NAMES}/{file_name(name)}"))
        erase_mentions(names, ids, stores.notices)
        # The next class must not find the last one's work, groups and guests. A computer that only follows another's
        # erasing leaves them, since they may be the next class's by now.
        is_everyone = children.stored.get("children", {}).keys() <= ids and not ids <= journal.erased()
        work = SetWork(stores.notices, children, journal)
        is_off_work = work.forget_all() if is_everyone else work.rename_children(dict.fromkeys(ids, ""))
        if not (is_off_work and all(map(ContentRules(stores.notices).remove_child, ids))):
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        if is_everyone:
            children.forget_groups()
        folded = {name.casefold() for name in names}
        signed = _signed_with(lambda name: is_everyone or name.casefold() in folded, journal)
        # A copy of a format 1 home gives her another id. A restore knows her by these scores, which have number 0.
        migrated = {score.id for score in journal.events(SCORE) if score.child in ids and not score.number}
        journal.erase(ids, signed | migrated)
        clear_leftovers()
        _delete_all(chain.from_iterable(map(cache_folder().glob, _CACHES)))
    children.end_erasing(leaving)


def _with_other_ids(ids: set[str], journal: Journal) -> set[str]:
    """With those that the same children have on other computers."""
    pairs = [{event.child, event.item} for event in journal.events(JOINED)]
    while more := {id for pair in pairs if pair & ids for id in pair} - ids:
        ids = ids | more
    return ids


def _names_to_erase(leaving: Iterable[Child], staying: Iterable[Child]) -> dict[str, str]:
    """Each with the animal that goes in its place. A name that another child has too is that child's as well."""
    taken = {child.name.casefold() for child in staying}
    names = {name: child.picture for child in leaving for name in (child.own_name, *child.former_names)}
    return {name: picture for name, picture in names.items() if name and name.casefold() not in taken}


def _folders_of(ids: Collection[str]) -> list[Path]:
    """Their own, and the drafts that were begun from their work. A draft's index says whose it is, so it goes last."""
    places = [data_folder() / "children", *(data_folder() / "removed").glob("*/children")]
    drafts = [*drafts_folder().glob(f"*/*/{INDEX}"), *(data_folder() / "removed").glob(f"*/drafts/*/{INDEX}")]
    theirs = [index.parent for index in drafts if any(id.encode() in index.read_bytes() for id in ids)]
    parts = [part for draft in theirs for part in draft.iterdir() if part.name != INDEX]
    return [place / id for place in places for id in ids if id.isalnum()] + parts + theirs


def _delete_removed_work(ids: Collection[str]) -> None:
    """A note that is left with nothing to put back goes too, since it holds the work's title."""
    folders = {data_folder() / "children" / id for id in ids}
    for removal in removals.waiting():
        _delete_all(aside for home, aside in removal.moves if not folders.isdisjoint(home.parents))
        if not any(aside.exists() for _home, aside in removal.moves):
            delete(removal.folder)


def _signed_with(is_erased: Callable[[str], bool], journal: Journal) -> set[str]:
    """The ids of the scores that bear such a name though a guest or another child made them, and of their signing."""
    signatures = sorted(journal.events(SIGNED), key=lambda event: event.value)
    named = [*(score for score in journal.events(SCORE) if "name" in score.facts), *signatures]
    bearing = {each.id for each in named if "name" in each.facts and is_erased(each.facts["name"])}
    last_word = {each.item if each.kind == SIGNED else each.id: each.id for each in named}
    scores = {score for score, word in last_word.items() if word in bearing}
    return scores | bearing | {each.id for each in signatures if each.item in scores}


def _delete_all(paths: Iterable[Path]) -> None:
    for path in list(paths):
        delete(path)
