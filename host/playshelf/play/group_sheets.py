"""Worksheets for several children: one each, at the level that is hers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from playshelf.children.events import WON
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.resets import Resets
from playshelf.children.set_work import Task, is_met_by
from playshelf.contract.game import Game
from playshelf.contract.spec import ActivitySpec
from playshelf.contract.storage import Settings
from playshelf.contract.worksheets import Worksheet
from playshelf.play.ladder import level_set_for
from playshelf.play.last_choices import last_choices


def tasks_of(household: Household, child: Child, activity: str) -> list[Task]:
    """What she has been set in it, the latest first."""
    return [work.task for work in reversed(household.work.for_child(child)) if work.activity == activity]


def is_set_whole(household: Household, child: Child, printed: Task) -> bool:
    """Whether her sheet of this is for set work that asks every item, done or not."""
    return any(task.is_whole and is_met_by(task, printed) for task in tasks_of(household, child, printed.activity))


def level_for(household: Household, child: Child, spec: ActivitySpec, content: str = "") -> int:
    """That of her set work, with this content if she has such; or else her own."""
    tasks = tasks_of(household, child, spec.id)
    levels = (task.level for task in [task for task in tasks if task.content == content] or tasks)
    return next((level for level in levels if 0 < level <= len(spec.levels)), 0) or own_level(household, child, spec)


def own_level(household: Household, child: Child, spec: ActivitySpec) -> int:
    """The one that a grown-up has set for her; or her last choice; or her highest win; or 1."""
    if only := level_set_for(household, child, spec):
        return only
    levels, last = range(1, len(spec.levels) + 1), last_choices(household, child.id, spec.id).get("level")
    if level := next((level for level in levels if level == last), 0):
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
        if (key := (game.level, game.source, game.every_item, seed)) not in dealt:
            plain = replace(game, seed=seed, carry_on=False, saved_state=None, step="", rules={}, missed=())
            dealt[key] = worksheet.deal(plain, settings)
        puzzles.append(dealt[key])
    return puzzles
