"""Games that are kept: the one to carry on with, the last one recorded, and those saved under a picture."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from playshelf import N_, Host
from playshelf.turns import Match
from playshelf_tabletop.lineup import Lineup, read_seats
from playshelf_tabletop.rules import TableRules

UNFINISHED, RECORDED = "game", "recorded"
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
class Saved:
    match: Match[Any, Any]
    level: int
    recorded: bool


def rules_for(lineup: Lineup, level: int) -> TableRules[Any, Any]:
    rules = lineup.configuration.rules()
    rules.level = level
    return rules


def keep(host: Host, name: str, game: Saved) -> None:
    host.storage.save(name, {**game.match.save(), "level": game.level, "recorded": game.recorded})


def forget(host: Host, name: str) -> None:
    if host.storage.load(name):
        host.storage.save(name, {})


def fetch(host: Host, name: str, lineup: Lineup) -> Saved | None:
    """None if there is none, or it does not fit these rules and players."""
    stored = host.storage.load(name)
    if not isinstance(level := stored.get("level"), int) or level < 1 or not lineup.allows(read_seats(stored)):
        return None
    try:
        match = Match.resume(rules_for(lineup, level), stored, lineup.computers)
    except ValueError:
        return None
    return Saved(match, level, stored.get("recorded") is True)
