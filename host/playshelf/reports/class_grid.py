"""Children against one week's items, the hardest first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from playshelf.children.events import ANSWER, TIME
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.resets import Resets
from playshelf.play.tasks import source_of
from playshelf.plugins.discovery import Catalogue
from playshelf.reports.content_items import items_of
from playshelf.reports.items import Item, Sort, in_order, item_of
from playshelf.reports.standing import Standing, item_in, spelling_among, standings_in
from playshelf.reports.weeks import Week
from playshelf.store.journal_sums import Query, Sum

_LONGEST_LIST = 60
"""Longer content is a topic to dip into. Only what was answered of it is shown."""


@dataclass(frozen=True)
class GridRow:
    item: Item
    text: str
    standings: Mapping[str, Standing]
    """By child, at the week's end. Those who had never answered it are not there."""
    is_set: bool

    @property
    def missed(self) -> list[Standing]:
        return [each for each in self.standings.values() if each.missed]


@dataclass(frozen=True)
class ClassGrid:
    children: Sequence[Child]
    week: Week
    rows: Sequence[GridRow]
    seconds: Mapping[str, float]
    """By child, in that week."""

    @property
    def missed(self) -> list[Standing]:
        """One for each row that anyone misses, but for pictures."""
        rows = (row for row in self.rows if row.missed and row.item.sort != Sort.PICTURE)
        return [max(row.missed, key=lambda each: each.last_at) for row in rows]

    @property
    def missers(self) -> dict[Item, list[Child]]:
        return {
            row.item: [child for child in self.children if (its := row.standings.get(child.id)) and its.missed]
            for row in self.rows
        }

    @property
    def known(self) -> list[Standing]:
        return [next(iter(row.standings.values())) for row in self.rows if row.standings and not row.missed]


def grid_of(household: Household, catalogue: Catalogue, children: Sequence[Child], week: Week) -> ClassGrid:
    """Slow, so for a worker. Raises `ContentError` if the journal cannot be read."""
    journal, covered, ids = household.journal, Resets(household.journal).covered, {child.id for child in children}
    answered = journal.sums(Query(ANSWER, since=week.start, before=week.end, covered=covered))
    answered = [each for each in answered if each.child in ids]
    set_items = {item_of(text): text for text in _set_for(household, catalogue, children, week)}
    items = {*map(item_in, answered), *set_items}
    spellings = {
        text for text in journal.items(ANSWER) if item_of(text) in items or item_of(text, picture=True) in items
    }
    earlier = journal.sums(Query(ANSWER, items=spellings, before=week.start, covered=covered)) if spellings else []
    sums_of = defaultdict[str, list[Sum]](list)
    for each in (*answered, *earlier):
        sums_of[each.child].append(each)
    standings = {id: standings_in(sums_of[id]) for id in ids}

    def row(item: Item) -> GridRow:
        its = {child.id: standings[child.id][item] for child in children if item in standings[child.id]}
        text = spelling_among([each.text for each in its.values()] or [set_items[item]])
        return GridRow(item, text, its, item in set_items)

    seconds = Counter[str]()
    for day in journal.sums(Query(TIME, items=week.days, covered=covered)):
        seconds[day.child] += round(day.total)
    return ClassGrid(children, week, sorted(map(row, items), key=_hardest_first), seconds)


def _hardest_first(row: GridRow) -> tuple[object, ...]:
    """By how many children miss it, and then by how few know it. Pictures come last, being a matter of memory."""
    wrong = sum(each.wrong for each in row.missed)
    knowing = len(row.standings) - len(row.missed) if row.missed else 0
    return row.item.sort == Sort.PICTURE, -len(row.missed), knowing, -wrong, not row.standings, in_order(row.item)


def _set_for(household: Household, catalogue: Catalogue, children: Sequence[Child], week: Week) -> Iterator[str]:
    """The items of the work that any of them has, unless it was set after that week."""
    works = (work for work in household.work.all if week.end is None or work.set_on <= week.days[-1])
    tasks = {work.task for work in works if any(household.work.is_for(work, child) for child in children)}
    for task in tasks:
        if (source := source_of(task, catalogue)) and (installed := catalogue.find(task.activity)):
            texts = items_of(installed, source)
            yield from texts if len(texts) <= _LONGEST_LIST else ()
