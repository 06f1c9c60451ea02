"""What activities have stored for a child, and her unfinished games.

Half of one save and half of another would make no sense, so each is a single value under its own digest. Two that were
made at the same time are then both in the topic, and every computer keeps the one that was saved more often.
"""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import tomli_w

from playshelf.children.mentions import with_names_replaced
from playshelf.folders import data_folder
from playshelf.sharing.backup.saved_games import SLOTS
from playshelf.sharing.classroom.parts.part import (
    Change,
    Part,
    Topics,
    childrens_folders,
    digest_of_value,
    entries_in,
    folders_in,
    is_plain,
    stamp_of,
)
from playshelf.sharing.classroom.topic import Values
from playshelf.store.store import Data, StrictStore

_SLOT = re.compile(rf"[1-{SLOTS}]-(.+)\.toml")
_STORE = re.compile(r"children/\w+/(?!_games/)[^/]+/[^/]+\.toml")
_GAMES = re.compile(r"(children/\w+/_games)/([^/]+)")


class Saves(Part):
    """All the slots of one child's activity have the one path children/CHILD/_games/ACTIVITY."""

    name = "saves"

    def __init__(self, in_use: Callable[[], str]) -> None:
        self._in_use = in_use

    def look(self) -> dict[str, str]:
        stamps = defaultdict[str, str](str)
        for child in childrens_folders():
            for folder in folders_in(child.path):
                files = (each for each in entries_in(folder.path) if is_plain(each.name))
                for file in sorted(files, key=lambda each: each.name):
                    slot = _SLOT.fullmatch(file.name) if folder.name == "_games" else None
                    if slot or (file.name.endswith(".toml") and folder.name != "_games"):
                        path = f"children/{child.name}/{folder.name}/{slot[1] if slot else file.name}"
                        stamps[path] += stamp_of(file.path)
        return stamps

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        saves = [store.read() for store in _stores(path)]
        if not any(saves):
            return {"": None}
        return {"": _values(*(filter(_game_id, saves) if _GAMES.fullmatch(path) else saves))}

    def write(self, change: Change) -> bool:
        if self.child_of(change.path, "") == self._in_use():
            return False
        stores, offered = _stores(change.path), sorted(change.wanted[""].items())
        saves, now = [tomllib.loads(text) for _digest, text in offered], [store.read() for store in stores]
        if _GAMES.fullmatch(change.path):
            read, after = _values(*filter(_game_id, now)), list(_in_slots(now, saves))
        else:
            read, after = _values(*filter(None, now)), [max(saves, key=_count, default=now[0])]
        steps = zip(stores, now, after, strict=True)
        return read == change.here[""] and all(_replace(store, old, new) for store, old, new in steps if old != new)


def with_stand_ins(values: Values, names: Mapping[str, str]) -> Values:
    saves = list(map(tomllib.loads, values.values()))
    return values if (renamed := with_names_replaced(saves, names)) == saves else _values(*renamed)


def _stores(path: str) -> list[StrictStore]:
    if is_plain(path) and (games := _GAMES.fullmatch(path)):
        return [StrictStore(data_folder() / games[1] / f"{n}-{games[2]}.toml") for n in range(1, SLOTS + 1)]
    if is_plain(path) and _STORE.fullmatch(path):
        return [StrictStore(data_folder() / path)]
    raise ValueError(path)


def _values(*saves: Data) -> Values:
    return {digest_of_value(text): text for text in map(tomli_w.dumps, saves)}


def _number(table: Data, key: str) -> float:
    return number if isinstance(number := table.get(key), int | float) else 0


_count = partial(_number, key="saves")


def _game_id(save: Data) -> str:
    values = save.get("values")
    return str(values.get("id", values.get("seed", ""))) if isinstance(values, dict) else ""


def _in_slots(now: list[Data], offered: list[Data]) -> Iterator[Data]:
    """What each slot is to hold. A game stays in the slot that it has, and with too many the oldest goes."""
    best = {_game_id(save): save for save in sorted(filter(_game_id, offered), key=lambda save: _count(save["values"]))}
    kept = sorted(best, key=lambda id: (_number(best[id]["values"], "played_at"), id))[-SLOTS:]
    staying = [best.pop(id, None) if id in kept else None for id in map(_game_id, now)]
    arriving = (best[id] for id in kept if id in best)
    for save, stays in zip(now, staying, strict=True):
        yield stays or next(arriving, {"values": {}} if _game_id(save) else save)


def _replace(store: StrictStore, old: Data, new: Data) -> bool:
    def replace(data: Data) -> None:
        if _values(data) == _values(old):
            data.clear()
            data.update(new)

    return _values(store.update(replace)) == _values(new)
