"""All that is told about one child: time played, activities, set work, and what is known and missed."""

from __future__ import annotations

import datetime
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from playshelf.children.events import ANSWER, TIME
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.progress import Progress, progress_in
from playshelf.children.resets import Resets
from playshelf.children.set_work import Task
from playshelf.play.tasks import source_of, title_of
from playshelf.plugins.discovery import Catalogue
from playshelf.reports.items import Item, Sort, in_order
from playshelf.reports.standing import Standing, standings_in
from playshelf.reports.weeks import Week
from playshelf.store.journal_sums import Query, Sum

_A_WEEK = 7 * 24 * 3600 * 1000


@dataclass(frozen=True)
class ActivityReport:
    id: str
    played: int
    won: int
    seconds: float
    answers: Sequence[Sum]

    @property
    def items(self) -> list[Standing]:
        """Here a picture and its word are one, since they go by one name."""
        found = standings_in(each._replace(facts={}) for each in self.answers)
        return [found[item] for item in sorted(found, key=in_order)]


@dataclass(frozen=True)
class ChildReport:
    child: Child
    group: str | None
    activities: Sequence[ActivityReport]
    """The most played first."""
    seconds: Mapping[Week, float]
    work: Sequence[tuple[str, str, bool]]
    """What is set now, the latest first: its activity, its content's title, and whether it is done."""
    standings: Sequence[Standing]

    @property
    def known(self) -> list[Standing]:
        return [each for each in self.standings if not each.missed and each.item.sort != Sort.PICTURE]

    @property
    def missed(self) -> list[Standing]:
        """Those of the last seven days' play first, and among them the most often wrong."""
        found = [each for each in self.standings if each.missed and each.item.sort != Sort.PICTURE]
        latest = max((each.last_at for each in found), default=0)
        return sorted(found, key=lambda each: ((latest - each.last_at) // _A_WEEK, -each.wrong, each.right))

    @property
    def missers(self) -> dict[Item, list[Child]]:
        return {each.item: [self.child] for each in self.missed}

    def last_weeks(self, count: int) -> list[tuple[Week, float]]:
        """Up to this one, and none from before she began."""
        first = min([Week.now(), *self.seconds])
        weeks = (Week.now().moved(-back) for back in reversed(range(count)))
        return [(week, self.seconds.get(week, 0)) for week in weeks if week >= first]

    def as_json(self) -> dict[str, object]:
        activities = [
            {
                "id": each.id,
                "played": each.played,
                "won": each.won,
                "items": [{"item": item.text, "right": item.right, "wrong": item.wrong} for item in each.items],
            }
            for each in sorted(self.activities, key=lambda each: each.id)
            if each.played or each.answers
        ]
        return {"name": self.child.name, "group": self.group, "activities": activities}


def report_on(household: Household, child: Child, catalogue: Catalogue | None = None) -> ChildReport:
    """Slow, so for a worker. Raises `ContentError` if the journal cannot be read."""
    journal, resets = household.journal, Resets(household.journal)
    answers = journal.sums(Query(ANSWER, child.id, covered=resets.covered))
    answers_of = defaultdict[str, list[Sum]](list)
    for each in answers:
        answers_of[each.activity].append(each)
    by_week, by_activity = Counter[Week](), Counter[str]()
    for day in journal.sums(Query(TIME, child.id, covered=resets.covered)):
        with suppress(ValueError):
            by_week[Week.of(datetime.date.fromisoformat(day.item))] += round(day.total)
            by_activity[day.activity] += round(day.total)
    games = {activity: done for (_child, activity), done in progress_in(journal, resets, child=child.id).items()}
    activities = [
        ActivityReport(id, done.played, done.won, by_activity[id], answers_of[id])
        for id in sorted({*games, *answers_of, *by_activity} - {""})
        for done in [games.get(id, Progress())]
    ]
    activities.sort(key=lambda each: (-each.played, -each.seconds))
    ticked, group, standings = household.work.done_of(child), household.groups.of(child), standings_in(answers)

    def title(task: Task) -> str:
        return title_of(task, source_of(task, catalogue) if catalogue else None)

    return ChildReport(
        child,
        group.name if group else None,
        activities,
        by_week,
        [(work.activity, title(work.task), work.id in ticked) for work in reversed(household.work.for_child(child))],
        [standings[item] for item in sorted(standings, key=in_order)],
    )
