"""A child's set work as her shelf shows it: what can be played on this computer, and what she has done."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.set_work import Task
from playshelf.media import Source
from playshelf.play.launch import Launch
from playshelf.play.tasks import source_of, title_of
from playshelf.plugins.discovery import Catalogue, Installed
from playshelf.translation import _

_MOST_DONE = 4
"""So many ticks stay on the shelf. Older ones make room."""
_MARKS = "🔴", "🟦", "💜", "🔶", "🌈", "🍀", "🌸", "💧", "⚡", "🔺"


@dataclass(frozen=True)
class ShelfWork:
    task: Task
    installed: Installed
    source: Source | None
    title: str
    done: bool
    mark: str = ""
    """A shape that tells its content from her other work's, for a child who cannot read the title."""

    @property
    def launch(self) -> Launch:
        return Launch(source=self.source, level=self.task.level or None, intro=False, as_work=True)


def why_not_shown(task: Task, installed: Installed | None, source: Source | None) -> str:
    """For a grown-up. Empty if it can be played."""
    if installed is None:
        return _("Not shown: its activity is not on this computer, or is turned off.")
    if task.content and not (source and installed.spec.content):
        return _("Not shown: its content was removed, or has not reached this computer.")
    if task.level > installed.spec._last_level:
        return _("Not shown: the activity has no such level here.")
    return ""


def shelf_work(household: Household, catalogue: Catalogue, child: Child) -> list[ShelfWork]:
    """What is to do and then what is done, each in the order in which it was set. A task set twice stands once."""
    if not (hers := household.work.for_child(child)):
        return []
    activities, done = {each.spec.id: each for each in catalogue.activities}, household.work.done_of(child)
    found: dict[object, ShelfWork] = {}
    for work in hers:
        task, installed, source = work.task, activities.get(work.activity), source_of(work.task, catalogue)
        if installed and not why_not_shown(task, installed, source):
            before = found.pop(task.game, None)
            is_done = work.id in done and (before is None or before.done)
            found[task.game] = ShelfWork(task, installed, source, title_of(task, source), is_done)
    old = [each for each in found.values() if each.done][:-_MOST_DONE]
    return sorted(_marked(each for each in found.values() if each not in old), key=lambda each: each.done)


def _marked(works: Iterable[ShelfWork]) -> list[ShelfWork]:
    """Content has the same mark from day to day, unless earlier work of hers has taken it."""
    marks, marked = {"": ""}, []
    for work in works:
        if (content := work.task.content) not in marks:
            first = zlib.crc32(content.encode(errors="replace")) % len(_MARKS)
            free = (mark for mark in _MARKS[first:] + _MARKS[:first] if mark not in marks.values())
            marks[content] = next(free, _MARKS[first])
        marked.append(replace(work, mark=marks[content]))
    return marked
