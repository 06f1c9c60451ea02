"""Opens an enlarged home of 0.1.0, with up to three kills in a row. It must then say what the old files said."""

from __future__ import annotations

import random
import shutil
from collections import Counter
from dataclasses import astuple
from itertools import cycle
from pathlib import Path
from typing import Any

import tomli_w

from playshelf.children.household import Household
from playshelf.children.records import Records
from playshelf.shell.housekeeping import do_chores
from rig.killed import reading
from rig.killed.killer import BEGUN, Killer, Tell

_OLD = Path(__file__).parents[3] / "tests" / "homes" / "0.1.0"
_GAMES = ("pairs", "slide", "wordsearch", "ispy")
_COUNTS = ("played", "won", "score", "points")


def run(killer: Killer) -> None:
    shutil.copytree(_OLD, killer.home)
    _enlarge(killer.data)
    killer.keep_home("before")
    right, old = _as_the_old_files_say(killer.data), reading.files(killer.data)
    work, content = _work(killer.data), reading.files(killer.data / "library")
    killer.warm_up(_start)
    # Joining takes the longer, so every other kill is kept to what comes before it.
    spans = cycle([killer.span_of(lambda _tell: Household(), "before"), killer.span_of(_start, "before")])
    del killer.spans[:-3]
    while killer.kills < killer.wanted:
        killer.go_back_to("before")
        for _kill in range(min(killer.dice.randint(1, 3), killer.wanted - killer.kills)):
            if not killer.kill(_start, next(spans))[1]:
                break
            killer.part_way += reading.files(killer.data) != old and not (killer.data / ".joined-link").exists()
        killer.expect_same(killer.start_again(_as_the_product_says) or {}, right, "it differs from 0.1.0")
        killer.expect_same(_work(killer.data), work, "a child's files differ")
        killer.expect_same(reading.files(killer.data / "library"), content, "the library differs")
        killer.expect(not (twice := reading.stored_twice(killer.data / "library")), f"stored twice: {twice[:3]}")
        left = reading.leftovers(killer.data) + [
            name for name in ("scores", "set-aside") if (killer.data / name).exists()
        ]
        killer.expect(not left, f"left over: {left}")


def _start(tell: Tell) -> None:
    tell(BEGUN)
    do_chores(Household())


def _enlarge(data: Path) -> None:
    """Adds 30 children, a removed one who has played, a reset of everyone and then of one, and 40 photos thrice."""
    dice = random.Random(0)

    def progress() -> dict[str, Any]:
        return {game: {"played": dice.randint(5, 9), "won": dice.randint(1, 5), "score": 50} for game in _GAMES}

    def tables(ids: list[str], levels: range) -> dict[str, Any]:
        def line(id: str, value: int) -> dict[str, Any]:
            who = {"name": everyone[id]["name"], "picture": everyone[id]["picture"], "child": id}
            return {"id": dice.randbytes(6).hex(), "value": value, "date": "2026-12-01", **who}

        lines = {level: map(line, dice.choices(ids, k=3), sorted(dice.sample(range(9, 9999), 3))) for level in levels}
        return {f"time/{n}": {"unit": "seconds", "lower_is_better": True, "entries": list(lines[n])} for n in levels}

    def write(name: str, values: dict[str, Any]) -> None:
        for file in (data / name, data / f"{name}.spare"):
            file.write_text(f"# Kept by Playshelf.\n{tomli_w.dumps({'format': 1} | values)}# End.\n", "utf-8")

    here, aside = reading.toml(data / "children.toml"), reading.toml(data / "set-aside/children.toml")
    everyone = here["children"]
    everyone |= {f"{n:08x}": {"name": f"Child {n}", "picture": "🐸", "progress": progress()} for n in range(30)}
    aside["children"]["0000dead"] = {"name": "Dee", "picture": "🐼", "progress": progress()}
    write("children.toml", here)
    write("set-aside/children.toml", aside)
    resets = [
        {
            "id": dice.randbytes(6).hex(),
            "date": "2026-12-02",
            "name": name,
            "progress": {id: progress() for id in ids},
            "scores": {game: tables(ids, range(2, 4)) for game in _GAMES},
        }
        for name, ids in {"": list(everyone), "Ada": ["first"]}.items()
    ]
    write("set-aside/scores.toml", {"resets": resets})
    for game in _GAMES:
        stored = reading.toml(data / f"scores/{game}.toml")["tables"]
        write(f"scores/{game}.toml", {"tables": stored | tables(list(everyone), range(2, 6))})
    cat = (data / "library/pictures/cat.png").read_bytes()
    for number in range(40):
        photo = cat + dice.randbytes(50_000)
        for folder in ("pictures", "card-sets/Farm", "word-lists/Farm"):
            (data / "library" / folder / f"photo {number}.png").write_bytes(photo)


def _as_the_old_files_say(data: Path) -> dict[str, Any]:
    """Each child's progress and each table: now, and after each Undo reset."""
    here = reading.toml(data / "children.toml")["children"]
    aside = reading.toml(data / "set-aside/children.toml")["children"]
    said: dict[str, Any] = {"playing": here[reading.toml(data / "children.toml")["playing"]]["name"]}
    said |= {"children": [each["name"] for each in here.values()], "removed": [each["name"] for each in aside.values()]}
    now = {
        "progress": {id: entry.get("progress", {}) for id, entry in (here | aside).items()},
        "scores": {file.stem: reading.toml(file)["tables"] for file in data.glob("scores/*.toml")},
    }
    counts: dict[str, Counter[str]] = {}
    lines: dict[str, list[Any]] = {}
    for undone, layer in enumerate([now, *reversed(reading.toml(data / "set-aside/scores.toml")["resets"])]):
        for id, progress in layer["progress"].items():
            for game, done in progress.items():
                counts.setdefault(f"{(here | aside)[id]['name']} {game}", Counter()).update(done)
        for game, tables in layer["scores"].items():
            for key, table in tables.items():
                lines.setdefault(f"{game} {key}", []).extend([each["value"], each["name"]] for each in table["entries"])
        said |= {f"{undone} {key}": [count[name] for name in _COUNTS] for key, count in counts.items()}
        said |= {f"{undone} {key}": sorted(each) for key, each in lines.items()}
    return said


def _as_the_product_says(household: Household) -> dict[str, Any]:
    children, board = household.children, household.scoreboard
    said: dict[str, Any] = {"playing": children.playing.name}
    said |= {"children": [each.name for each in children.all], "removed": [each.name for each in children.removed]}
    for undone in range(3):
        records = Records(household)
        for child in (*children.all, *children.removed):
            said |= {f"{undone} {child.name} {game}": astuple(done) for game, done in records.progress(child).items()}
        for game in board.activities():
            for key, table in board.tables(game).items():
                said[f"{undone} {game} {key}"] = sorted([each.value, each.name] for each in table.entries)
        records.undo_reset()
    return said


def _work(data: Path) -> dict[str, str]:
    """The files in the children's folders, under the children's names."""
    names = {id: entry["name"] for id, entry in reading.toml(data / "children.toml")["children"].items()}
    files = ((*path.partition("/"), checksum) for path, checksum in reading.files(data / "children").items())
    return {f"{names.get(id, id)}/{rest}": checksum for id, _slash, rest, checksum in files}
