"""What the library's files cannot say: which items came in together, and the names that a grown-up gave them.

An item is known by its key, KIND/FILE, and a photo in a set by KIND/FILE/PATH. A new name moves no file, so all that
refers to the item still finds it.
"""

from __future__ import annotations

import os
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.media.names import GivenName, readable
from playshelf.media.source import use_given_names
from playshelf.store.notices import Notices
from playshelf.store.store import FORMAT, Data, Store, StrictStore, typed

FILE = "albums.toml"
LONGEST_NAME = 60
_BY_KEY: dict[str, tuple[type, ...]] = {"names": (str,), "written": (str,), "added": (int, float)}
_NO_NAME = GivenName()
_lent: dict[str, Mapping[str, GivenName]] = {}


def key_of(source: Source) -> str:
    """The item's key, or "" if it is not in the library."""
    inside = source.path is not None and source.path.parent.parent == data_folder() / "library"
    return f"{source.path.parent.name}/{source.name}" if inside and source.path else ""


def path_key(source: Source) -> str:
    """The key of an item or of a file in one, or "" if it is not in the library."""
    if "library" not in (place := _slashed(str(source))):
        return ""
    top = _slashed(readable(str(data_folder()))) + "/library/"
    return place.removeprefix(top) if place.startswith(top) else ""


def item_of(key: str) -> str:
    return "/".join(key.split("/", 2)[:2])


def _slashed(path: str) -> str:
    return path.replace(os.sep, "/")


class _Stored:
    """One version of the file."""

    def __init__(self, data: Data) -> None:
        self.data = data

    @cached_property
    def stamps(self) -> dict[str, int]:
        """By item, a checksum of all the names in it."""
        stamps: dict[str, int] = {}
        for key, name in self.data.get("names", {}).items():
            stamps[item_of(key)] = zlib.crc32(ascii((key, name)).encode(), stamps.get(item_of(key), 0))
        return stamps


def read() -> Data:
    """`albums` by id, each with a `name` and the keys of its `items`, and three tables by key. Not to be changed.

    `names` holds the given names. `written` holds what a photo was called when an editor saved it in a set. `added`
    holds when an item came, where its file's time does not say: links to one file share a time.
    """
    return _stored().data


def _stored() -> _Stored:
    path = data_folder() / FILE
    try:
        facts = path.stat()
    except OSError:
        return _Stored({})
    return _remembered(path, facts.st_ino, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=1)
def _remembered(path: Path, *version: int) -> _Stored:
    return _Stored(Store(path, Notices(), check).read())


def look_over(notices: Notices) -> None:
    """Tells of damage, which `read` mends without a word."""
    path = data_folder() / FILE
    # Thousands of names would slow the start, and what equals its spare is as it was written.
    with suppress(OSError):
        stored = path.read_bytes()
        if f"\nformat = {FORMAT}\n".encode() in stored[:64] and stored == path.with_name(f"{FILE}.spare").read_bytes():
            return
    Store(path, notices, check).read()


def check(data: Data) -> None:
    for table, kinds in _BY_KEY.items():
        for value in data.get(table, {}).values():
            typed(value, *kinds)
    for album in data.get("albums", {}).values():
        typed(album["name"], str)
        for each in (*typed(album["items"], list), *typed(album.get("without", []), list)):
            typed(each, str)


def look_up(source: Source) -> GivenName:
    """Where `Source.title` gets its answer."""
    for top, lent in _lent.copy().items():
        if (place := _slashed(str(source))) == top or place.startswith(f"{top}/"):
            return lent.get(place.removeprefix(top).lstrip("/"), _NO_NAME)
    if not (key := path_key(source)):
        return _NO_NAME
    stored = _stored()
    name, written = (stored.data.get(table, {}).get(key, "") for table in ("names", "written"))
    return GivenName(name, written, str(stored.stamps.get(item_of(key), "")) if source.is_folder else ascii(name)[1:-1])


use_given_names(look_up)


def lend(folder: Source, names: Mapping[str, GivenName]) -> None:
    """Names files that are on their way to the library, by their paths in a folder or zip. Empty takes them back."""
    if names:
        _lent[_slashed(str(folder))] = names
    else:
        _lent.pop(_slashed(str(folder)), None)


def has_names() -> bool:
    return bool(_lent or read().get("names"))


def tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]


def gather(name: str, items: Collection[str], facts: Data, fresh: Collection[str] = ()) -> None:
    """Notes that these came in together, and the `facts`, which are tables by key. Added again, they join their album.

    The `fresh` ones were not there before, so what is noted under their keys was about other files.
    """

    def change(data: Data) -> None:
        _drop(data, stale)
        merge(data, facts, {})
        if len(items) > 1:
            known = data.setdefault("albums", {})
            again = (id for id, album in known.items() if _is_added_again(album, name, items))
            id = next(again, f"{zlib.crc32(ascii([name, *items]).encode()):08x}")
            album = known.setdefault(id, {"name": tidy(name), "items": []})
            album["items"] = list(dict.fromkeys([*items, *album["items"]]))

    stale = {item_of(key) for table in _BY_KEY for key in read().get(table, {})}.intersection(fresh)
    if stale or any(facts.values()) or len(items) > 1:
        _store().update(change)


def extend(album: str, items: Collection[str], facts: Data) -> None:
    """Adds new items to an album."""

    def change(data: Data) -> None:
        merge(data, facts, {})
        if own := data.get("albums", {}).get(album):
            own["items"] = list(dict.fromkeys([*own["items"], *items]))

    _store().update(change)


def _is_added_again(album: Data, name: str, items: Collection[str]) -> bool:
    held = set(album["items"])
    return held == set(items) or (album["name"] == tidy(name) and not held.isdisjoint(items))


def rename(album: str, keys: Collection[str], name: str) -> None:
    """An empty name gives them back their files' own."""

    def change(data: Data) -> None:
        names = data.get("names", {}) | dict.fromkeys(keys, tidy(name))
        data["names"] = {key: each for key, each in names.items() if each}
        data.get("albums", {}).get(album, {}).update(name=tidy(name))

    _store().update(change)


def known_of(keys: Collection[str], album: str = "") -> Data:
    """All that `forget` would forget, for `recall`."""
    gone, data = set(keys), read()
    known = {
        table: {key: each for key, each in data.get(table, {}).items() if item_of(key) in gone} for table in _BY_KEY
    }
    known["albums"] = {
        id: {"name": each["name"], "items": held}
        for id, each in data.get("albums", {}).items()
        if (held := [key for key in each["items"] if key in gone or id == album])
    }
    return known


def forget(keys: Collection[str], album: str = "") -> None:
    """An album that stays notes in `without` the kinds that it loses, so that naming does not make them again."""

    def change(data: Data) -> None:
        _drop(data, gone)
        for each in data.get("albums", {}).values():
            kinds, each["items"] = kinds_in(each), [key for key in each["items"] if key not in gone]
            if lost := kinds - kinds_in(each):
                each["without"] = sorted(lost.union(each.get("without", ())))
        data["albums"] = {id: each for id, each in data.get("albums", {}).items() if each["items"] and id != album}

    gone = set(keys)
    if any(known_of(gone, album).values()):
        _store().update(change)


def kinds_in(album: Data) -> set[str]:
    return {key.partition("/")[0] for key in album["items"]}


def _drop(data: Data, items: Collection[str]) -> None:
    for table in _BY_KEY.keys() & data.keys():
        data[table] = {key: each for key, each in data[table].items() if item_of(key) not in items}


def recall(known: Data, moved: Mapping[str, str]) -> None:
    if any(known.values()):
        _store().update(lambda data: merge(data, known, moved))


def merge(ours: Data, theirs: Data, moved: Mapping[str, str]) -> None:
    """`moved` gives the new keys of those of their items that had to take another file name. Our names stand."""
    for table in _BY_KEY:
        for key, value in theirs.get(table, {}).items():
            item = item_of(key)
            ours.setdefault(table, {}).setdefault(moved.get(item, item) + key.removeprefix(item), value)
    for id, album in theirs.get("albums", {}).items():
        own = ours.setdefault("albums", {}).setdefault(id, {**album, "items": []})
        own["items"] = list(dict.fromkeys([*own["items"], *(moved.get(key, key) for key in album["items"])]))


def follow(old: str, new: str, facts: Data, *, retitled: bool) -> None:
    """An editor has saved `new`, in the place of `old` if any. A title typed there takes the place of a given name."""

    def change(data: Data) -> None:
        name = "" if retitled else data.get("names", {}).get(old, "")
        _drop(data, {old, new})
        merge(data, facts, {})
        merge(data, {"names": {new: name} if name else {}}, {})
        for album in data.get("albums", {}).values():
            album["items"] = list(dict.fromkeys(new if key == old else key for key in album["items"]))

    if any(facts.values()) or any(known_of({old, new}).values()):
        _store().update(change)


def _store() -> StrictStore:
    return StrictStore(data_folder() / FILE, check)
