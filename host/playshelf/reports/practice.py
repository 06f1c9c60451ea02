"""Puts practice lists in the library, and sets them in every activity that can play them."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playshelf.children.household import Household
from playshelf.children.name_order import by_name
from playshelf.children.profiles import Child
from playshelf.children.set_work import Task, Work
from playshelf.library import library
from playshelf.media import Source
from playshelf.play.tasks import task_for
from playshelf.plugins.discovery import Catalogue
from playshelf.portable.names import plain_name
from playshelf.reports.content_items import items_of
from playshelf.reports.items import Item, item_of
from playshelf.reports.practice_lists import PracticeList
from playshelf.store.disk import write_errors
from playshelf.store.scratch import scratch_folder
from playshelf.translation import _


@dataclass(frozen=True)
class Practice:
    lists: Sequence[tuple[PracticeList, Sequence[str], Sequence[Child]]]
    """Those that could be played, each with the activities that it was set in, and for whom."""
    new_work: Sequence[Work]
    """Without what was set already."""


def set_practice(
    household: Household, catalogue: Catalogue, lists: Sequence[PracticeList], missers: Mapping[Item, Sequence[Child]]
) -> Practice:
    """Each list is for those who miss something in it. For a worker. Raises `ContentError` if the disk refuses."""
    made, users = list[tuple[PracticeList, Sequence[str], Sequence[Child]]](), catalogue.content_users()
    to_set = list[tuple[list[Task], list[Child]]]()
    for each in lists:
        file = scratch_folder() / plain_name(f"{each.title} {datetime.date.today().isoformat()}.csv")
        with write_errors(file.parent, _("It could not be saved there.")):
            file.write_bytes(each.as_csv())
        players = [(installed.spec, kind) for installed, kind in users if items_of(installed, Source(file))]
        children = by_name({child for asking in each.missed for child in missers[item_of(asking.text)]})
        if tasks := [task_for(spec.id, kind, library.keep(Source(file), kind)) for spec, kind in players]:
            to_set.append((tasks, children))
            made.append((each, [task.activity for task in tasks], children))
    before = {work.id for work in household.work.all}
    work = [each for tasks, whom in to_set for each in household.work.add(*tasks, children=[c.id for c in whom])]
    return Practice(made, [each for each in work if each.id not in before])
