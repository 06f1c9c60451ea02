"""Naming what is in the library, and making the games that named photos allow, such as a word search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import albums, library, photo_names
from playshelf.library.my_content import Entry, Item
from playshelf.library.sorting import Kind, says_yes
from playshelf.library.twins import Twins
from playshelf.library.writing import write_folder
from playshelf.media import PICTURE, Source, sound_beside
from playshelf.portable.names import plain_name
from playshelf.problems import ContentError
from playshelf.store.disk import write_errors
from playshelf.store.leftovers import drafts_in
from playshelf.translation import _


def has_photos(items: Iterable[Item]) -> bool:
    """Quick: whether there is anything for `photos_in` to find."""
    return any(next(_photos_of(item), None) for item in items)


def _photos_of(item: Item) -> Iterator[Source]:
    with suppress(ContentError):
        if not item.source.is_folder:
            yield from filter(PICTURE.claims, [item.source])
        elif not says_yes(item.kind.owns, item.source):
            yield from filter(PICTURE.claims, item.source.children())


def photos_in(items: Iterable[Item]) -> list[Source]:
    """Those that a grown-up may name, each once. A set in a game's own format names its pictures itself."""
    photos = [photo for item in sorted(items, key=lambda item: item.source.is_folder) for photo in _photos_of(item)]
    distinct: dict[tuple[int, bytes], list[Source]] = {}
    for photo in photos:
        with suppress(ContentError):
            alike = distinct.setdefault((photo.size, photo.head(512)), [])
            if not any(_is_same(photo, other) for other in alike):
                alike.append(photo)
    firsts = {photo for alike in distinct.values() for photo in alike}
    return [photo for photo in dict.fromkeys(photos) if photo in firsts]


def _is_same(one: Source, other: Source) -> bool:
    with suppress(OSError):
        if one.path and other.path and one.path.samefile(other.path):
            return True
    return one.head(-1) == other.head(-1)


def rename(thing: Entry, name: str, kinds: Sequence[Kind]) -> None:
    if len(thing.items) == 1 and PICTURE.claims(photo := thing.items[0].source):
        photo_names.rename(photo, name, twins := Twins())
        make_new_games(thing.items, kinds, twins)
    else:
        albums.rename(thing.album, [item.key for item in thing.wholes], name)


def make_new_games(items: Iterable[Item], kinds: Sequence[Kind], twins: Twins) -> list[Item]:
    """Offers the albums of these items to each kind that has no set of them yet. Gives the new items."""
    by_name, made = {kind.name: kind for kind in kinds}, []
    keys, gathered = {item.key: item for item in items}, set[str]()
    for id, album in albums.read().get("albums", {}).items():
        if not keys.keys().isdisjoint(album["items"]):
            gathered.update(album["items"])
            thing = Entry(tuple(_items(album["items"], by_name)), id, album["name"])
            wanted = [kind for kind in by_name.values() if kind.name not in album.get("without", ())]
            made += _make(thing, wanted, twins)
    for key, item in keys.items():
        if key not in gathered and item.source.is_folder:
            made += _make(Entry((item,)), list(by_name.values()), twins)
    return made


def _items(keys: Iterable[str], kinds: dict[str, Kind]) -> Iterable[Item]:
    for key in keys:
        with suppress(ContentError, KeyError):
            yield Item(kinds[key.partition("/")[0]], Source(data_folder() / "library" / key))


def _make(thing: Entry, kinds: list[Kind], twins: Twins) -> list[Item]:
    photos, made = photos_in(thing.items), []
    if not any(photo.given_name for photo in photos):
        return []
    has_a_set = {item.kind.name for item in thing.items if item.source.is_folder}
    with write_errors(thing.name, _("It could not be saved there.")), drafts_in(data_folder() / "library") as drafts:
        files = {file.name: file for photo in photos for file in (photo, sound_beside(photo)) if file}
        write_folder(path := Path(drafts, plain_name(thing.name)), files, to_keep=False)
        folder = Source(path)
        # A kind that would take them unnamed has had its chance.
        kinds = [kind for kind in kinds if kind.name not in has_a_set and not _wants(kind, folder)]
        named = photo_names.given_to(files).items()
        albums.lend(folder, {file.name: given for name, given in named if (file := folder.find(name))})
        try:
            for kind in kinds:
                if _wants(kind, folder) and library.read_checked(kind, folder)[0] is not None:
                    made.append(item := Item(kind, library.keep(folder, kind, twins)))
                    thing = _joined(thing, item, photo_names.as_added(item.source, folder, twins))
        finally:
            albums.lend(folder, {})
    return made


def _wants(kind: Kind, folder: Source) -> bool:
    return says_yes(kind.claims, folder) and says_yes(kind.volunteers, folder)


def _joined(thing: Entry, item: Item, names: photo_names.Names) -> Entry:
    facts = photo_names.under(item.key, names)
    if thing.album:
        albums.extend(thing.album, [item.key], facts)
    else:
        albums.gather(thing.name, [*(each.key for each in thing.items), item.key], facts)
    return replace(thing, items=(*thing.items, item))
