"""Each child's stickers and where she has put them, worked out from the journal. No reset covers them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from playshelf.children.events import PLACED, STICKER, TALLY
from playshelf.children.profiles import Child
from playshelf.children.sticker_kinds import SCENE_OF, SCENES
from playshelf.store.event import Event
from playshelf.store.journal import Journal

_IN_A_ROW = 3
"""So many come from one scene, before it is the next one's turn."""
_FOR_OLD_WINS = [kind for row in zip_longest(*(scene.kinds for scene in SCENES)) for kind in row if kind]


class Place(NamedTuple):
    """`x` and `y` are thousandths of the scene. A `size` of 0 is the usual one."""

    scene: str
    x: int
    y: int
    size: int = 0


@dataclass(eq=False)
class Sticker:
    id: str
    picture: str
    place: Place | None = None
    turn: float = 0
    """Rises with each of the child's moves, so the last one stands, and lies on top, whatever the clocks say."""


class Stickers:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._owned: dict[str, Counter[str]] = {}
        """As last read, so that the end of a game need not read them all again."""

    def give(self, child: Child, activity: str) -> str:
        """Notes a new sticker, which waits for the journal's next save, and gives its emoji."""
        if child.id not in self._owned:
            self._earned(child)
        owned = self._owned[child.id]
        fewest, count = min(owned[kind] for kind in SCENE_OF), owned.total()
        wanted = [kind for kind in SCENE_OF if owned[kind] == fewest]
        suited = [kind for kind in wanted if SCENE_OF[kind] is SCENES[count // _IN_A_ROW % len(SCENES)]]
        picture = Random(f"{child.id} {count}").choice(suited or wanted)
        owned[picture] += 1
        self._journal.note(STICKER, child=child.id, activity=activity, item=picture)
        return picture

    def of(self, child: Child) -> list[Sticker]:
        """The newest last. Any thread may ask."""
        stickers, scenes = {each.id: each for each in self._earned(child)}, {scene.id for scene in SCENES}
        for move in sorted(self._journal.find(PLACED, child=child.id), key=lambda move: (move.value, move[:2])):
            if sticker := stickers.get(move.item):
                scene, x, y, size = (move.facts[name] for name in Place._fields)
                sticker.place = Place(scene, _within(x), _within(y), size) if scene in scenes else None
                sticker.turn = move.value
        return list(stickers.values())

    def move(self, child: Child, sticker: Sticker, place: Place | None, turn: float) -> Event:
        """Notes its new place, or with None that it was put back. The event waits for the journal's next save."""
        sticker.place = place and place._replace(x=_within(place.x), y=_within(place.y))
        sticker.turn = turn
        scene, x, y, size = sticker.place or Place("", 0, 0)
        return self._journal.note(PLACED, child=child.id, item=sticker.id, value=turn, scene=scene, x=x, y=y, size=size)

    def _earned(self, child: Child) -> list[Sticker]:
        """Format 1 only counted wins. Each gives a sticker, up to one of every kind, the same on every computer."""
        wins = Counter[str]()
        for tally in self._journal.find(TALLY, child=child.id):
            wins[tally.activity] = max(wins[tally.activity], tally.facts["won"])
        stickers = [Sticker(f"old-{number}", kind) for number, kind in enumerate(_FOR_OLD_WINS[: wins.total()])]
        given = sorted(self._journal.find(STICKER, child=child.id), key=lambda event: (event.at, event.number))
        stickers += [Sticker(event.id, event.item) for event in given]
        self._owned[child.id] = Counter(each.picture for each in stickers)
        return stickers


def _within(thousandths: int) -> int:
    return max(0, min(1000, thousandths))
