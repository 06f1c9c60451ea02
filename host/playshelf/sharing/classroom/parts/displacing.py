"""Moves what is on this computer out of the way of what the class has."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.library import albums, content_bin, removals, versions
from playshelf.library.drafts import draft_moves
from playshelf.media import Source
from playshelf.store.disk import delete, move, move_all, unused_path
from playshelf.store.store import Data


def remove(paths: Sequence[Path], *, is_replaced: bool, is_rival: bool = False) -> list[Path]:
    """Into the bin, as if it had been done here. Gives the folder made there, if any."""
    if not paths:
        return []
    if paths[0].is_relative_to(data_folder() / "recordings"):
        if is_rival:  # A recording that is made again or removed is not kept, but nobody has chosen between these.
            folder = unused_path(data_folder() / "removed" / time.strftime(f"{versions.REPLACED} %Y-%m-%d %H.%M.%S"))
            move_all((path, removals.place_in(folder, path)) for path in paths)
        for path in paths:
            delete(path)
        return []
    folder, keys = removals.new_folder(), [albums.key_of(Source(path)) for path in paths]
    moves = [(path, removals.place_in(folder, path)) for path in paths]
    moves += [] if is_replaced else draft_moves(paths, folder)
    known = albums.known_of(keys)
    named = [album["name"] for album in known["albums"].values() if len(album["items"]) > 1]
    why = removals.OLDER_VERSION if is_replaced else removals.REMOVED
    removals.carry_out(removals.Removal(folder, next(iter(named), Source(paths[0]).title), why, moves, known))
    return [folder]


def clear_what_is_back() -> None:
    """What another computer has brought back leaves this one's bin too, unless a draft lies with it."""

    def is_back(thing: content_bin.Binned) -> bool:
        moves = thing.removal.moves if thing.removal and not thing.is_older_version else []
        with suppress(OSError):
            if moves and len(moves) == len(thing.items) and all(home.exists() for home, _aside in moves):
                return all(versions.version_at(home) == versions.version_at(aside) for home, aside in moves)
        return False

    content_bin.erase(filter(is_back, content_bin.waiting()), noted=True)


def discard(paths: Sequence[Path], drafts: Path) -> None:
    """Each goes in one step, so that a kill leaves no half of it to be taken for an edit."""
    for number, path in enumerate(paths):
        move(path, drafts / f".old-{number}")


def rename(moves: Mapping[Path, Path], household: Household) -> None:
    """What refers to an item follows it, and does so first, since after a kill only the move is tried again."""
    for old, new in moves.items():
        if key := albums.key_of(Source(old)):
            _follow(key, f"{key.partition('/')[0]}/{new.name}", household)
    for old, new in moves.items():
        if not new.exists():
            move(old, new)
        elif versions.version_at(old, new.name) == versions.version_at(
            new
        ):  # Another computer's copy has come already.
            delete(old)
        else:
            remove([old], is_replaced=True)


def _follow(old: str, new: str, household: Household) -> None:
    if any((known := albums.known_of([old])).values()):
        albums.merge(facts := Data(), known | {"albums": {}}, {old: new})
        albums.follow(old, new, facts, retitled=False)
    for title in {work.task.title for work in household.work.all if work.content == old}:
        household.work.follow_content(old, new, title)
    household.content_rules.copy_choices({old: new, old.partition("/")[2]: new.partition("/")[2]})
