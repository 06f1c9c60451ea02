"""`playshelf add` takes a folder of named photos and a list, into a library that has some of the photos already."""

from __future__ import annotations

import random
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from playshelf.cli import main
from rig.killed import reading
from rig.killed.killer import BEGUN, Killer, Tell

_NAMES = "ant bee cat dog eel fox goat hen ibis jay kiwi lion mole newt owl pig"


def run(killer: Killer) -> None:
    for album, names in {"Earlier": "cat dog rat seal", "Zoo": _NAMES}.items():
        (killer.folder / album).mkdir()
        for name in names.split():
            grain = random.Random(name + album * (name == "dog")).randbytes(320 * 240 * 3)  # Two dogs, but one cat.
            Image.frombytes("RGB", (320, 240), grain).save(killer.folder / album / f"{name}.jpg")
    (killer.folder / "Week 1.txt").write_text("sun\nmoon\nstar\nrain\nsnow\nwind\n")
    add = partial(_add, [killer.folder / "Zoo", killer.folder / "Week 1.txt"])
    killer.warm_up(add)
    killer.finish(partial(_add, [killer.folder / "Earlier"]))
    killer.keep_home("before")
    before, albums_before = _items(killer.data), _albums(killer.data)
    span = killer.span_of(add, "before")
    after, albums = _items(killer.data), _albums(killer.data)
    stored = {checksum for item in after.values() for checksum in item.values()}
    killer.expect(set(reading.files(killer.folder / "Zoo").values()) <= stored, "unkilled, it leaves photos out")
    while killer.kills < killer.wanted:
        killer.go_back_to("before")
        _told, landed = killer.kill(add, span)
        killer.part_way += landed and bool(reading.leftovers(killer.data) or _items(killer.data) not in (before, after))
        if killer.kills % 2:  # Or else the next start is the command itself.
            killer.start_again()
            folders = [name for name in reading.leftovers(killer.data) if not name.endswith(".draft")]
            killer.expect(not folders, f"the start left {folders}")
        found = _items(killer.data)
        killer.expect_same(found, {key: after.get(key) for key in found} | before, "an item is not whole")
        killer.expect(albums_before.items() <= _albums(killer.data).items(), "an earlier album has changed")
        killer.finish(add)
        killer.expect_same(_items(killer.data), after, "added again")
        killer.expect_same(_albums(killer.data), albums, "albums, added again")
        killer.expect(not (twice := reading.stored_twice(killer.data)), f"stored twice: {twice}")
        killer.expect(not (left := reading.leftovers(killer.data)), f"left over: {left}")


def _add(paths: list[Path], tell: Tell) -> None:
    tell(BEGUN)
    assert main(["add", *map(str, paths)]) == 0


def _items(data: Path) -> dict[str, dict[str, str]]:
    """The files of each item, by KIND/NAME."""
    items: dict[str, dict[str, str]] = {}
    for path, checksum in reading.files(data / "library").items():
        items.setdefault("/".join(path.split("/")[:2]), {})[path] = checksum
    return items


def _albums(data: Path) -> dict[Any, Any]:
    """Each album and each name. The times at which they came are not compared."""
    notes = reading.toml(data / "albums.toml")
    return {(table, key): each for table in ("albums", "names") for key, each in notes.get(table, {}).items()}
