"""What the library's files cannot say: which items came in together, and the names that a grown-up gave them.

An item is known by its key, KIND/FILE. A new name moves no file, so all that refers to the item still finds it.
"""

from __future__ import annotations

import zlib
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.store.notices import Notices
from playshelf.store.store import Data, Store, StrictStore, typed

FILE = "albums.toml"
LONGEST_NAME = 60


def key_of(source: Source) -> str:
    """The item's key, or "" if it is not in the library."""
    inside = source.path is not None and source.path.parent.parent == data_folder() / "library"
    return f"{source.path.parent.name}/{source.name}" if inside and source.path else ""


def read() -> Data:
    """`names` by key, and `albums` by id, each with a `name` and the keys of its `items`. Not to be changed."""
    path = data_folder() / FILE
    try:
        facts = path.stat()
    except OSError:
        return {}
    return _remembered(path, facts.st_ino, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=1)
def _remembered(path: Path, *version: int) -> Data:
    return Store(path, Notices(), check).read()


def look_over(notices: Notices) -> None:
    """Tells of damage, which `read` mends without a word."""
    Store(data_folder() / FILE, notices, check).read()


def check(data: Data) -> None:
    for name in data.get("names", {}).values():
        typed(name, str)
    for album in data.get("albums", {}).values():
        typed(album["name"], str)
        for key in typed(album["items"], list):
            typed(key, str)


def given_name(source: Source) -> str:
    names: Mapping[str, str] = read().get("names", {})
    return names.get(key_of(source), "") if names else ""


def tidy(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]


def gather(name: str, items: Mapping[str, str]) -> None:
    """Notes that these came in together, each with its given name or none. A folder added again joins its album."""

    def change(data: Data) -> None:
        data["names"] = names | data.get("names", {})
        if len(items) > 1:
            known = data.setdefault("albums", {})
            again = (id for id, album in known.items() if _is_added_again(album, name, items))
            id = next(again, f"{zlib.crc32(ascii([name, *items]).encode()):08x}")
            album = known.setdefault(id, {"name": tidy(name), "items": []})
            album["items"] = list(dict.fromkeys([*items, *album["items"]]))

    names = {key: tidy(given) for key, given in items.items() if given}
    if names or len(items) > 1:
        _store().update(change)


def _is_added_again(album: Data, name: str, items: Collection[str]) -> bool:
    held = set(album["items"])
    return held == set(items) or (album["name"] == tidy(name) and not held.isdisjoint(items))


def rename(album: str, keys: Collection[str], name: str) -> None:
    def change(data: Data) -> None:
        data.setdefault("names", {}).update(dict.fromkeys(keys, tidy(name)))
        data.get("albums", {}).get(album, {}).update(name=tidy(name))

    _store().update(change)


def forget(keys: Collection[str], album: str = "") -> Data:
    """Gives what was forgotten, for `recall`."""

    def change(data: Data) -> None:
        data["names"] = {key: name for key, name in data.get("names", {}).items() if key not in gone}
        for each in data.get("albums", {}).values():
            each["items"] = [key for key in each["items"] if key not in gone]
        data["albums"] = {id: each for id, each in data.get("albums", {}).items() if each["items"] and id != album}

    gone, before = set(keys), read()
    names = {key: name for key, name in before.get("names", {}).items() if key in gone}
    albums = {id: each for id, each in before.get("albums", {}).items() if id == album or gone & set(each["items"])}
    if names or albums:
        _store().update(change)
    return {"names": names, "albums": albums}


def recall(forgotten: Data, moved: Mapping[str, str]) -> None:
    if any(forgotten.values()):
        _store().update(lambda data: merge(data, forgotten, moved))


def merge(ours: Data, theirs: Data, moved: Mapping[str, str]) -> None:
    """`moved` gives the new keys of those of their items that had to take another file name. Our names stand."""
    for key, name in theirs.get("names", {}).items():
        ours.setdefault("names", {}).setdefault(moved.get(key, key), name)
    for id, album in theirs.get("albums", {}).items():
        own = ours.setdefault("albums", {}).setdefault(id, {"name": album["name"], "items": []})
        own["items"] = list(dict.fromkeys([*own["items"], *(moved.get(key, key) for key in album["items"])]))


def follow(old: str, new: str, *, retitled: bool) -> None:
    """An editor has saved an item afresh. A title typed there takes the place of a given name."""
    forgotten = forget([old])
    if retitled:
        forgotten["names"] = {}
    recall(forgotten, {old: new})


def _store() -> StrictStore:
    return StrictStore(data_folder() / FILE, check)
