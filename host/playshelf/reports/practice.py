"""Puts practice lists in the library, and sets them in every activity that can play them."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from playshelf.children.groups import Group
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.set_work import Task, Work
from playshelf.library import library
from playshelf.media import Source
from playshelf.play.tasks import task_for
from playshelf.plugins.discovery import Catalogue
from playshelf.portable.names import plain_name
from playshelf.reports.content_items import items_of
from playshelf.reports.practice_lists import PracticeList
from playshelf.store.disk import write_errors
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _


@dataclass(frozen=True)
class Practice:
    lists: Sequence[tuple[PracticeList, Sequence[str]]]
    """Those that could be played, each with the activities that it was set in."""
    new_work: Sequence[Work]
    """Without what was set already."""


def set_practice(
    household: Household, catalogue: Catalogue, lists: Sequence[PracticeList], whom: Child | Group | None
) -> Practice:
    """`whom` is None for everyone. Slow, so for a worker. Raises `ContentError` if the disk refuses."""
    tasks, made, users = list[Task](), list[tuple[PracticeList, Sequence[str]]](), catalogue.content_users()
    for each in lists:
        file = scratch_folder() / plain_name(f"{each.title} {datetime.date.today().isoformat()}.csv")
        with write_errors(file.parent, _("It could not be saved there.")):
            file.write_bytes(each.as_csv())
        players = [(installed.spec, kind) for installed, kind in users if items_of(installed, Source(file))]
        for spec, kind in players:
            tasks.append(task_for(spec.id, kind, library.keep(Source(file), kind)))
        if players:
            made.append((each, [spec.id for spec, _kind in players]))
    if not tasks:
        return Practice([], [])
    before = {work.id for work in household.work.all}
    children, groups = ([whom.id] if isinstance(whom, kind) else [] for kind in (Child, Group))
    work = household.work.add(*tasks, children=children, groups=groups, everyone=whom is None)
    return Practice(made, [each for each in work if each.id not in before])
