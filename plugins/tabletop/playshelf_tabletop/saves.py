"""Games that are kept: the last one recorded, those saved under a picture, and the state to resume."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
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
    rules: Mapping[str, Any] = field(default_factory=dict)
    """Those of its step. It may be loaded or watched at any other."""
    step: str = ""
    """That step's id, if it has rules."""

    def as_data(self) -> dict[str, Any]:
        rules = {"rules": dict(self.rules), "step": self.step} if self.rules else {}
        return {**self.match.save(), "level": self.level, "recorded": self.recorded, **rules}


def read(stored: Mapping[str, Any], lineup: TableLineup) -> SavedGame | None:
    """The stored game, or None if there is none or it does not fit these rules and players."""
    if not isinstance(level := stored.get("level"), int) or level < 1:
        return None
    if not isinstance(rules := stored.get("rules", {}), dict):
        return None
    try:
        match = lineup.resume(lineup.rules(level, rules), stored)
        return SavedGame(match, level, stored.get("recorded") is True, rules, str(stored.get("step", "")))
    except ValueError:
        return None
