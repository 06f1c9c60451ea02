"""Worksheets for several children: one each, at the level that is hers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from playshelf.children.events import WON
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.resets import Resets
from playshelf.children.set_work import Task
from playshelf.contract.game import Game
from playshelf.contract.spec import ActivitySpec
from playshelf.contract.storage import Settings
from playshelf.contract.worksheets import Worksheet
from playshelf.play.last_choices import last_choices


def tasks_of(household: Household, child: Child, activity: str) -> list[Task]:
    """What she has been set in it, the latest first."""
    return [work.task for work in reversed(household.work.for_child(child)) if work.activity == activity]


def level_for(household: Household, child: Child, spec: ActivitySpec, content: str = "") -> int:
    """That of her set work, with this content if she has such; or her last choice; or her highest win; or 1."""
    levels = range(1, len(spec.levels) + 1)
    tasks = sorted(tasks_of(household, child, spec.id), key=lambda task: task.content != content)
    known = [*(task.level for task in tasks), last_choices(household, child.id, spec.id).get("level")]
    if level := next((level for each in known for level in levels if level == each), 0):
        return level
    wins = household.journal.find(WON, Resets(household.journal).stands, child=child.id, activity=spec.id)
    return max((win.level for win in wins if win.level in levels), default=1)


def deal_each(
    worksheet: Worksheet[Any],
    children: Sequence[Child],
    game_for: Callable[[Child], Game],
    settings: Settings,
    *,
    same: bool,
) -> list[Any]:
    """With `same`, those who have the same level and content get the same puzzle."""
    puzzles, dealt = [], dict[object, Any]()
    for number, child in enumerate(children):
        game = game_for(child)
        seed = game.seed + (0 if same or worksheet.one_to_an_item else number)
        if (key := (game.level, game.source, seed)) not in dealt:
            dealt[key] = worksheet.deal(replace(game, seed=seed, carry_on=False, saved_state=None), settings)
        puzzles.append(dealt[key])
    return puzzles
