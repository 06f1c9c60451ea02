"""Games that are kept: the last one recorded, those saved under a picture, and the state to resume."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from playshelf import N_
from playshelf.turns import Match
from playshelf_tabletop.lineup import TableLineup

RECORDED = "recorded"
BOXES = {
    "apple": ("🍎", N_("Apple")),
    "star": ("⭐", N_("Star")),
    "rocket": ("🚀", N_("Rocket")),
    "flower": ("🌻", N_("Flower")),
    "ball": ("⚽", N_("Ball")),
    "rainbow": ("🌈", N_("Rainbow")),
}
"""The names that a game can be saved under."""


@dataclass(frozen=True)
class SavedGame:
    match: Match[Any, Any]
    level: int
    recorded: bool

    def as_data(self) -> dict[str, Any]:
        return {**self.match.save(), "level": self.level, "recorded": self.recorded}


def read(stored: Mapping[str, Any], lineup: TableLineup) -> SavedGame | None:
    """The stored game, or None if there is none or it does not fit these rules and players."""
    if not isinstance(level := stored.get("level"), int) or level < 1:
        return None
    try:
        return SavedGame(lineup.resume(lineup.rules(level), stored), level, stored.get("recorded") is True)
    except ValueError:
        return None
