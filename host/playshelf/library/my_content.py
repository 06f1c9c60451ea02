"""The library as a parent sees it, where a folder that was added is one thing: listing and removing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from playshelf.library import albums, library, removals, shared_items
from playshelf.library.drafts import draft_moves
from playshelf.library.removals import Removal
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind


@dataclass(frozen=True)
class Item:
    kind: ContentKind[Any]
    source: Source

    @property
    def key(self) -> str:
        return f"{shared_items.lender_of(self.kind, self.source) or self.kind.name}/{self.source.name}"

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


def entries(kinds: Iterable[ContentKind[Any]]) -> list[Entry]:
    """The library's entries, newest first. No item is opened, so this stays quick with thousands."""
    unique = {kind.name: kind for kind in kinds}
    offers = ((kind, offer) for kind in unique.values() for offer in library.offers(kind, ()))
    found = (Item(kind, offer.source) for kind, offer in offers if offer.lender not in unique)
    items = {item.key: item for item in found}
    things, gathered = [], set[str]()
    for id, album in albums.read().get("albums", {}).items():
        if held := tuple(items[key] for key in album["items"] if key in items):
            things.append(Entry(held, id, album["name"]))
            gathered.update(album["items"])
    things += [Entry((item,)) for key, item in items.items() if key not in gathered]
    added = library.when_added()
    return sorted(things, key=lambda thing: max(added(item.source) for item in thing.items), reverse=True)


def remove(thing: Entry) -> Removal:
    """Removes the whole entry or none of it. What another album holds too stays in the library."""
    others = [album for id, album in albums.read().get("albums", {}).items() if thing.album and id != thing.album]
    shared = {key for album in others for key in album["items"]}
    items, folder = [item for item in thing.items if item.key not in shared], removals.new_folder()
    paths = dict.fromkeys(path for item in items for path in library.own_files(item.source, item.kind))
    moves = [(path, removals.place_in(folder, path)) for path in paths] + draft_moves(paths, folder)
    keys = [item.key for item in items]
    removal = Removal(folder, thing.name, removals.REMOVED, moves, albums.known_of(keys, thing.album))
    removals.carry_out(removal, then=lambda: albums.forget(keys, thing.album))
    return removal
