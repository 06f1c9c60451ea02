"""The library as a parent sees it, where a folder that was added is one thing: listing, renaming and removing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playshelf.library import albums, library
from playshelf.library.drafts import draft_moves, follow_items
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError
from playshelf.store.disk import move_all, numbered, write_errors
from playshelf.store.store import Data
from playshelf.translation import _


@dataclass(frozen=True)
class Item:
    kind: ContentKind[Any]
    source: Source

    @property
    def key(self) -> str:
        return f"{self.kind.name}/{self.source.name}"

    @property
    def title(self) -> str:
        return library.Offer(self.source).title(self.kind)


@dataclass(frozen=True)
class Entry:
    """One item, or an album of them."""

    items: tuple[Item, ...]
    album: str = ""
    album_name: str = ""

    @property
    def name(self) -> str:
        return self.album_name or self.items[0].title or self.items[0].source.stem

    @property
    def wholes(self) -> list[Item]:
        """The items that go by its name: the sets made of the whole folder, and not each photo in it."""
        if len(self.items) == 1:
            return list(self.items)
        sets = [item for item in self.items if item.source.is_folder]
        return [each for each in sets if _bare(self.name) in (_bare(each.title), _bare(each.source.stem))]


def _bare(name: str) -> str:
    """The name without the number that tells it from a namesake."""
    return re.sub(r" \(\d+\)$", "", albums.tidy(name.replace("_", " "))).casefold()


@dataclass(frozen=True)
class Removal:
    name: str
    moves: list[tuple[Path, Path]]
    forgotten: Data


def entries(kinds: Iterable[ContentKind[Any]]) -> list[Entry]:
    """The library's entries, newest first. No item is opened, so this stays quick with thousands."""
    unique = {kind.name: kind for kind in kinds}.values()
    found = (Item(kind, offer.source) for kind in unique for offer in library.offers(kind, ()))
    items = {item.key: item for item in found}
    things, gathered = [], set[str]()
    for id, album in albums.read().get("albums", {}).items():
        if held := tuple(items[key] for key in album["items"] if key in items):
            things.append(Entry(held, id, album["name"]))
            gathered.update(album["items"])
    things += [Entry((item,)) for key, item in items.items() if key not in gathered]
    return sorted(things, key=lambda thing: max(library.added(item.source) for item in thing.items), reverse=True)


def rename(thing: Entry, name: str) -> None:
    albums.rename(thing.album, [item.key for item in thing.wholes], name)


def remove(thing: Entry) -> Removal:
    """Removes the whole entry or none of it. What another album holds too stays in the library."""
    others = [album for id, album in albums.read().get("albums", {}).items() if thing.album and id != thing.album]
    shared = {key for album in others for key in album["items"]}
    items, folder, name = [item for item in thing.items if item.key not in shared], library.removed_folder(), thing.name
    paths = dict.fromkeys(path for item in items for path in library.own_files(item.source, item.kind))
    moves = [(path, folder / path.parent.name / path.name) for path in paths] + draft_moves(paths, folder)
    with write_errors(name, _("It could not be removed.")):
        move_all(moves)
    try:
        return Removal(name, moves, albums.forget([item.key for item in items], thing.album))
    except ContentError:
        with write_errors(name, _("It could not be put back.")):
            move_all([(aside, home) for home, aside in moves])
        raise


def put_back(removal: Removal) -> None:
    """If one of its file names has been taken meanwhile, that file and its namesakes are numbered."""
    homes = {home: home for home, _aside in removal.moves}
    for taken in [home for home in homes if home.exists()]:
        namesakes = [home for home in homes if (home.parent, home.stem) == (taken.parent, taken.stem)]
        stems = numbered(taken.stem)
        stem = next(stem for stem in stems if not any(home.with_stem(stem).exists() for home in namesakes))
        homes |= {home: home.with_stem(stem) for home in namesakes}
    with write_errors(removal.name, _("It could not be put back.")):
        move_all([(aside, homes[home]) for home, aside in removal.moves])
    follow_items(homes)
    for folder in {aside.parent for _home, aside in removal.moves}:
        with suppress(OSError):
            folder.rmdir()
            folder.parent.rmdir()
    keys = {f"{old.parent.name}/{old.name}": f"{new.parent.name}/{new.name}" for old, new in homes.items()}
    albums.recall(removal.forgotten, keys)
