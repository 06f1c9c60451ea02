"""What the menu shows of a child's play. It is imported and read on a worker, after the first frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.children.events import LOST, WON
from playshelf.children.gallery import Gallery
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.contract.spec import ActivitySpec
from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.play.ladder import level_set_for, place_of
from playshelf.play.saved_game import saved_game_in
from playshelf.shell.common.sticker_picture import sticker_picture
from playshelf.ui import Drawable

_LATEST = 3


@dataclass(frozen=True)
class ChildSummary:
    stickers: list[Drawable]
    unplaced: int
    painting: Source | None
    places: dict[str, tuple[int, int] | None]
    """By activity: her step, from 1, and how many there are."""
    waiting: set[str]
    """The activities in which a game waits."""


def summary_of(household: Household, child: Child, specs: Sequence[ActivitySpec]) -> ChildSummary:
    stickers, gallery = household.stickers.of(child), Gallery.of(child.id, household.notices)
    gallery.write()
    return ChildSummary(
        stickers=[sticker_picture(each.picture) for each in stickers[-_LATEST:]],
        unplaced=sum(not each.place for each in stickers),
        painting=next(iter(gallery.pictures(1)), None),
        places={spec.id: place_of(household, child.id, spec) for spec in specs},
        waiting={spec.id for spec in specs if _has_a_game_waiting(household, child, spec)},
    )


def _has_a_game_waiting(household: Household, child: Child, spec: ActivitySpec) -> bool:
    only_level = level_set_for(household, child, spec)
    for file in (data_folder() / "children" / child.id / "_games").glob(f"[1-9]-{spec.id}.toml"):
        game = saved_game_in(household.stores.store(child.id, "_games", file.stem).read().get("values", {}))
        if game and game.fits and 1 <= game.level <= spec._last_level and only_level in (0, game.level):
            ends = (household.journal.find(kind, activity=spec.id, item=game.id, most=1) for kind in (WON, LOST))
            if not any(ends):
                return True
    return False
