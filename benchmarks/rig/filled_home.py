"""A script that fills PLAYSHELF_HOME with so many children, photos, answers and games."""

from __future__ import annotations

import itertools
import random
import sys
from collections.abc import Iterator, Sequence

from PIL import Image

from playshelf.children.events import ANSWER, SCORE, WON
from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.store.event import Event
from playshelf.store.store import StrictStore

_BEGINNING = 1_700_000_000_000


def add_photos(count: int) -> None:
    """Named, in albums of fifty, and of many sizes, as photos are."""
    (folder := data_folder() / "library" / "pictures").mkdir(parents=True)
    for number in range(count):
        colour = number % 256, number // 256 * 12, 160
        Image.new("RGB", (320, 240), colour).save(folder / f"IMG_{number:04}.jpg", comment=b" " * (number + 1))
    keys = [f"pictures/IMG_{number:04}.jpg" for number in range(count)]
    notes = {
        "albums": {f"{at:08x}": {"name": f"Album {at}", "items": keys[at : at + 50]} for at in range(0, count, 50)},
        "names": {key: f"Photo {number}" for number, key in enumerate(keys)},
        "added": {key: _BEGINNING // 1000 + number for number, key in enumerate(keys)},
    }
    StrictStore(data_folder() / albums.FILE, albums.check).replace(notes)


def history(children: Sequence[str], answers: int, games: int) -> Iterator[Event]:
    """Runs of a thousand events, a minute apart. Every game is won, and has a score."""
    dice, count = random.Random(0), itertools.count()

    def event(kind: str, child: str, activity: str, level: int, item: str, value: float, **facts: object) -> Event:
        run, number = divmod(at := next(count), 1000)
        return Event(run + 1, number + 1, _BEGINNING + at * 60_000, kind, child, activity, level, item, value, facts)

    for game in range(games):
        played = dice.choice(children), dice.choice(["slide", "pairs", "wordsearch"]), dice.randint(1, 3)
        for _answer in range(answers // games):
            yield event(ANSWER, *played, f"word {dice.randrange(500)}", int(dice.random() < 0.8))
        yield event(WON, *played, f"{game:016x}", 0)
        seconds = round(dice.uniform(20, 400), 2)
        yield event(SCORE, *played, f"time/{played[2]}", seconds, unit="seconds", lower_is_better=True, length=10)


def main(children: int, photos: int, answers: int, games: int) -> None:
    household = Household()
    everyone = household.children.add_class([f"Child {number}" for number in range(1, children + 1)])
    household.children.shared_settings(everyone)[0]["language"] = "en"
    household.children.show(everyone, ["ludo"], False)
    add_photos(photos)
    household.journal.add(history([child.id for child in everyone], answers, games))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
