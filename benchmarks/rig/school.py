"""A room of computers that share a class, and what a teacher and her children do on them."""

from __future__ import annotations

import datetime
import hashlib
import io
import os
import random
import sqlite3
import tomllib
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PIL import Image

from playshelf.children.events import ANSWER, SCORE, TIME, WON
from playshelf.children.household import Household
from playshelf.children.set_work import Task
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.sharing.classroom import joining
from playshelf.sharing.classroom.sync import Outcome, Sync
from playshelf.store.disk import write_whole
from playshelf.store.event import Event
from rig.figures import NotMeasured

PHRASE = "purple otters sing loudly"
_DAYS_BETWEEN_SYNCS = 10
_FIRST_DAY = datetime.datetime(2025, 9, 1, 9)
_SITTINGS = (20, 2, 8), (20, 1, 7)
"""A child's answers, games and minutes in the morning and in the afternoon, each at a computer drawn by lot."""
_ABSENCES = (0.1, 0.3), (0.5, 0.7), (0.8, 1)
"""For these shares of the year, each of the last three computers is played on and does not reach the folder."""
_ACTIVITIES = "pairs", "wordsearch", "slide"
_GROUPS = "Reds", "Blues", "Greens", "Yellows"
_PHOTOS_A_WEEK = 5
_MOST_ROUNDS = 8

Answer = tuple[str, int, str, int]
"""Its child, its moment, its item and its value: all but the id, so that one which was doubled shows."""


@dataclass(frozen=True)
class School:
    """It has as many children as computers. The first computer is the teacher's."""

    top: Path
    size: int

    @property
    def folder(self) -> Path:
        return self.top / "drive"

    def home(self, computer: int) -> Path:
        return self.top / f"computer-{computer}"

    def at(self, computer: int) -> Household:
        """This process is that computer from now on."""
        os.environ["PLAYSHELF_HOME"] = str(self.home(computer))
        return Household()

    def share(self) -> None:
        self.folder.mkdir(parents=True)
        household = self.at(0)
        children = household.add_class([f"Child {number}" for number in range(1, self.size + 1)])
        household.groups.put_each({child: _GROUPS[place % len(_GROUPS)] for place, child in enumerate(children)})
        checked(joining.share(self.folder, PHRASE, Sync()))
        with ProcessPoolExecutor(2) as pool:
            list(pool.map(self.join, range(1, self.size)))

    def join(self, computer: int) -> None:
        self.at(computer)
        checked(joining.join(joining.examine(self.folder, PHRASE), [], Sync()))

    def play(self, days: range, *, with_absences: bool = False) -> Counter[Answer]:
        """Two computers sync at a time. Gives the answers that were made."""
        answers = Counter[Answer]()
        with ProcessPoolExecutor(2) as pool:
            for start in range(0, len(days), _DAYS_BETWEEN_SYNCS):
                absences = enumerate(_ABSENCES if with_absences else (), self.size - len(_ABSENCES))
                away = {computer for computer, (begin, end) in absences if begin <= start / len(days) < end}
                play = partial(self._play_and_sync, days[start : start + _DAYS_BETWEEN_SYNCS], away)
                for made in pool.map(play, range(self.size)):
                    answers.update(made)
        return answers

    def settle(self) -> None:
        with ProcessPoolExecutor(2) as pool:
            for _round in range(_MOST_ROUNDS):
                outcomes = list(pool.map(self._sync, range(self.size)))
                if not any(each.has_arrived or each.has_sent or each.awaited for each in outcomes):
                    return
        raise NotMeasured("the computers never came to rest")

    def states(self) -> list[dict[str, Any]]:
        with ProcessPoolExecutor(2) as pool:
            return list(pool.map(state_of, map(self.home, range(self.size))))

    def _sync(self, computer: int) -> Outcome:
        self.at(computer)
        return checked(Sync().run())

    def _play_and_sync(self, days: range, away: set[int], computer: int) -> list[Answer]:
        answers = self.play_at(computer, days)
        if computer not in away:
            self._sync(computer)
        return answers

    def play_at(self, computer: int, days: range) -> list[Answer]:
        """Each day is one run of the program. Only the last child of these days leaves a saved game."""
        household = self.at(computer)
        children, events = sorted(child.id for child in household.children.all), list[Event]()
        for day in days:
            lots = random.Random(day)
            seated = [lots.sample(children, len(children))[computer] for _sitting in _SITTINGS]
            events += _day_of_play(day, seated, random.Random(f"{day} {computer}"))
            if computer == 0 and day % 5 == 0:
                _prepare_week(household, day // 5)
            if day % 20 == computer % 20:
                _paint(seated[0], day)
        household.journal.add(events)
        save_game(household, seated[-1])
        return [(each.child, each.at, each.item, int(each.value)) for each in events if each.kind == ANSWER]


def checked(outcome: Outcome) -> Outcome:
    if outcome.problem:
        raise NotMeasured(f"a sync failed: {outcome.problem}")
    return outcome


def _day_of_play(day: int, seated: list[str], dice: random.Random) -> Iterator[Event]:
    morning = _FIRST_DAY + datetime.timedelta(days=day // 5 * 7 + day % 5)
    run, numbers = dice.getrandbits(63), iter(range(1, 1000))

    def event(kind: str, played: tuple[str, str, int], item: str, value: float, **facts: object) -> Event:
        number = next(numbers)
        return Event(run, number, int(morning.timestamp() + number * 20) * 1000, kind, *played, item, value, facts)

    for child, (answers, games, minutes) in zip(seated, _SITTINGS, strict=True):
        for _game in range(games):
            played = child, dice.choice(_ACTIVITIES), dice.randint(1, 3)
            for _answer in range(answers // games):
                yield event(ANSWER, played, _word(day // 5, dice.randrange(20)), int(dice.random() < 0.8))
            yield event(WON, played, f"{dice.getrandbits(64):016x}", 0)
            seconds = round(dice.uniform(20, 400), 2)
            yield event(SCORE, played, f"time/{played[2]}", seconds, unit="seconds", lower_is_better=True, length=10)
        for _minute in range(minutes):
            yield event(TIME, (child, played[1], 0), morning.date().isoformat(), 60)


def _word(week: int, place: int) -> str:
    return "".join(random.Random(week * 20 + place).choices("abcdefghilmnoprstuw", k=6))


def answer(household: Household, count: int) -> None:
    """By all the children in turn, on twenty words."""
    children = household.children.all
    for number in range(count):
        child, activity = children[number % len(children)].id, _ACTIVITIES[number // 7 % len(_ACTIVITIES)]
        household.journal.note(ANSWER, child=child, activity=activity, item=_word(0, number % 20), value=1)
    household.journal.save()


def save_game(household: Household, child: str) -> None:
    store = household.stores.store(child, "_games", "1-pairs")
    game = store.read().get("values") or {"id": child, "saves": 0}
    store.replace({"values": game | {"saves": game["saves"] + 1, "state": os.urandom(300).hex()}})


def _prepare_week(household: Household, week: int) -> None:
    """A spelling list that is set for two groups, and an album of photos."""
    library, words = data_folder() / "library", f"word-lists/Week {week + 1}.txt"
    write_whole(library / words, "\n".join(_word(week, place) for place in range(20)).encode())
    tasks = (Task(activity, words, title=f"Week {week + 1}") for activity in _ACTIVITIES[:2])
    household.work.remove(*household.work.all[:-2])
    household.work.add(*tasks, groups=[group.id for group in household.groups.all if group.name in _GROUPS[:2]])
    photos = [f"pictures/IMG_{week:02}{number}.jpg" for number in range(_PHOTOS_A_WEEK)]
    for key in photos:
        write_whole(library / key, _picture(key, (640, 480), "JPEG"))
    albums.gather(f"Week {week + 1}", photos, {})


def _paint(child: str, day: int) -> None:
    folder = data_folder() / "children" / child / "colouring" / "work" / f"Painting {day}"
    write_whole(folder / "lines.png", _picture(f"page {day % 10}", (64, 48), "PNG"))
    write_whole(folder / "paint.png", _picture(f"{child} {day}", (96, 72), "PNG"))


def _picture(seed: str, size: tuple[int, int], kind: str) -> bytes:
    noise = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    noise.save(file := io.BytesIO(), kind)
    return file.getvalue()


def answers_in(home: Path) -> Counter[Answer]:
    return Counter(_rows(home, f"SELECT child, at, item, value FROM events WHERE kind = '{ANSWER}'"))


def state_of(home: Path) -> dict[str, Any]:
    """All that is meant to be the same on every computer, read with none of Playshelf's code."""
    data, events = home / "data", hashlib.sha256()
    for row in _rows(home, "SELECT * FROM events ORDER BY run, number"):
        events.update(repr(row).encode())
    state: dict[str, Any] = {"journal": events.hexdigest()}
    for pattern in ("children.toml", "work.toml", "albums.toml", "library/**/*", "children/**/*"):
        for file in data.glob(pattern):
            if file.is_file() and not file.name.startswith(".") and file.suffix != ".spare":
                held = file.read_bytes()
                read = (
                    _filled(tomllib.loads(held.decode())) if file.suffix == ".toml" else hashlib.sha256(held).digest()
                )
                state[str(file.relative_to(data))] = read
    state["children.toml"].pop("playing", None)
    return state


def _filled(table: dict[str, Any]) -> dict[str, Any]:
    """An empty list or table means the same as none."""
    inside = {key: _filled(value) if isinstance(value, dict) else value for key, value in table.items()}
    return {key: value for key, value in inside.items() if value not in ([], {})}


def _rows(home: Path, query: str) -> Iterator[Any]:
    with closing(sqlite3.connect(home / "data" / "journal.sqlite")) as database:
        yield from database.execute(query)
