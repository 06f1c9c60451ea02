"""Erases one child, the whole class, or all that is in the bin. Each child is then whole, or in no byte of any file."""

from __future__ import annotations

import json
import statistics
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from PIL import Image

from playshelf import ScoreTable
from playshelf.children.activity_storage import ActivityStorage
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.library import content_bin, library
from playshelf.library.drafts import INDEX, drafts_folder
from playshelf.media import PICTURE, PICTURE_FOLDER, Source
from playshelf.sound.voice.recordings import keep_recording
from rig.killed import reading
from rig.killed.killer import BEGUN, Killer, Tell

_CLASS = ["Quillon", "Wrenna", "Xanthe", "Yorick", "Zebedee", "Ottoline"]
"""Whatever is a child's holds her name, so one search finds all of it."""
_IN_THE_BIN = _CLASS[-2:]
_WAYS = {"one": _CLASS[:1], "year": _CLASS, "bin": _IN_THE_BIN}
_BINNED = "binned"


def run(killer: Killer) -> None:
    killer.finish(partial(_fill, killer.folder))
    killer.keep_home("before")
    children = reading.toml(killer.data / "children.toml")["children"]
    ids = {entry["name"]: id for id, entry in children.items()}
    before, whole = _things(killer.data, ids), reading.files(killer.data)
    killer.warm_up(partial(_erase, "bin"))
    spans = {way: killer.span_of(partial(_erase, way), "before") for way in _WAYS}
    killer.spans = [statistics.median(spans.values())]
    ways = cycle(_WAYS)
    while killer.kills < killer.wanted:
        killer.go_back_to("before")
        _told, landed = killer.kill(partial(_erase, way := next(ways)), spans[way])
        killer.part_way += landed and reading.files(killer.data) != whole
        shown = killer.start_again(_names) or []
        gone, now = [name for name in _CLASS if name not in shown], _things(killer.data, ids)
        killer.expect(gone == _WAYS[way] or (landed and not gone), f"{way}: {gone} are gone")
        for name in _CLASS:
            if name in gone:
                killer.expect(not (left := _traces(killer.home, name)), f"{way}: {name} is still in {left}")
                killer.expect(not now[name], f"{way}: there is still {list(now[name])[:3]}")
            else:
                killer.expect_same(now[name], before[name], f"{way}: {name} is not whole")
        killer.expect_same(now["library"], before["library"], f"{way}: the library has changed")
        for thing in (key for key in before if key.startswith(_BINNED) and now.get(key) != before[key]):
            left = _traces(killer.home, thing)
            killer.expect(way == "bin" and not left, f"{way}: {thing} is neither whole nor gone: {left}")
        killer.expect(landed or way != "bin" or not _traces(killer.home, _BINNED), "the bin is not empty")


def _fill(folder: Path, _tell: Tell) -> None:
    household, table = Household(), ScoreTable(id="time")
    everyone = household.children.add_class(_CLASS)
    for child, friend in zip(everyone, [*everyone[1:], everyone[0]], strict=True):
        name, own = child.name, ActivityStorage(household.stores, child.id, "toy")
        for number in range(400):
            household.journal.note("answer", child=child.id, activity="toy", item=f"{name} {number}", value=1)
        household.journal.note("won", child=child.id, activity="toy")
        household.scoreboard.enter("toy", table, 1, 5, child)
        household.scoreboard.enter("toy", table, 1, 6, Child("", name, "🐼"))
        for number in range(4):
            work = own.keep_work(f"{name} {number}", {f"{part}.txt": name.encode() for part in "abc"})
        assert work
        library.remove(work, PICTURE_FOLDER)
        own.save("own", {"note": f"by {name}"})
        own.save("players", {"seats": [friend.name], "state": json.dumps({"turn": friend.name})})
        household.content_rules.change("toy", [child.id], lambda rule: rule.showing(["cat.png"], False))
        keep_recording(name, "", name.encode())
        (draft := drafts_folder() / "toy" / child.id[:6]).joinpath("files").mkdir(parents=True)
        (draft / INDEX).write_text(json.dumps({"from": f"children/{child.id}/toy/work/{name} 0"}))
        for number in range(20):
            (draft / "files" / f"{number}.txt").write_text(name)
    for number in range(8):
        Image.new("RGB", (64, 48), (number, 0, 0)).save(
            photo := folder / f"{_BINNED if number > 2 else 'kept'}{number}.png"
        )
        kept = library.keep(Source(photo), PICTURE)
        if number > 2:
            library.remove(kept, PICTURE)
    household.children.remove(everyone[-2:])


def _erase(way: str, tell: Tell) -> None:
    """As the Bin page does it."""
    household, content = Household(), content_bin.waiting() if way == "bin" else []
    children = [child for child in (*household.children.all, *household.children.removed) if child.name in _WAYS[way]]
    tell(BEGUN)
    household.erase(children)
    content_bin.erase(content)


def _names(household: Household) -> list[str]:
    return [child.name for child in (*household.children.all, *household.children.removed)]


def _things(data: Path, ids: dict[str, str]) -> dict[str, dict[Any, Any]]:
    """Each child's files, entry and events; the library; and each photo in the bin.

    Removed work is the bin's to erase too, and a seat in a friend's game is given to an animal, so neither is compared.
    """
    files, events, entries = reading.files(data), reading.events(data), reading.toml(data / "children.toml")["children"]
    things: dict[str, dict[Any, Any]] = {"library": reading.files(data / "library")}
    for path in (path for path in files if _BINNED in path):
        things[Path(path).stem] = {path: files[path]}
    for name, id in ids.items():
        hers = (path for path in files if id[:6] in path or name.lower() in path)
        things[name] = {path: "players" in path or files[path] for path in hers if not path.startswith("removed/")}
        things[name] |= {(e["run"], e["number"]): e for e in events if e["child"] == id or name in e["facts"]}
        things[name] |= entries.get(id, {})
    return things


def _traces(home: Path, word: str) -> list[str]:
    mark = word.lower().encode()
    found = (
        p for p in home.rglob("*") if mark in p.name.lower().encode() + (p.read_bytes().lower() if p.is_file() else b"")
    )
    return [path.relative_to(home).as_posix() for path in found][:3]
