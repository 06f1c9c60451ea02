"""A child's progress and high scores taken together: reading them, resetting them and writing them as CSV."""

from __future__ import annotations

from collections.abc import Mapping

from playshelf.children.events import SCORE, date_of
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.progress import COUNTED, Progress, progress_in, total
from playshelf.children.resets import Resets
from playshelf.children.scoreboard import Table, show_value
from playshelf.children.spreadsheet import as_csv, as_text
from playshelf.translation import _


class Records:
    """A child's are worked out when they are first asked for, and then remembered. So make another after a change."""

    def __init__(self, household: Household) -> None:
        self._children, self._board, self._journal = household.children, household.scoreboard, household.journal
        self._resets = Resets(self._journal)
        self._progress: dict[str, dict[str, Progress]] = {}

    def progress(self, child: Child) -> Mapping[str, Progress]:
        """By activity."""
        if child.id not in self._progress:
            found = progress_in(self._journal, self._resets, child=child.id)
            self._progress[child.id] = {activity: done for (_child, activity), done in sorted(found.items())}
        return self._progress[child.id]

    def total(self, child: Child) -> Progress:
        return total(self.progress(child).values())

    def in_activity(self, activity: str) -> list[tuple[Child, Progress]]:
        found = progress_in(self._journal, self._resets, activity=activity)
        return [(child, found[child.id, activity]) for child in self._children.all if (child.id, activity) in found]

    def played(self) -> list[str]:
        """The activities in which any child has progress."""
        ids, stands, found = {child.id for child in self._children.all}, self._resets.stands, list[str]()
        for kind in COUNTED:
            for activity in set(self._journal.activities(kind)).difference(found):
                if self._journal.find(kind, lambda e: e.child in ids and stands(e), activity=activity, most=1):
                    found.append(activity)
        return sorted(found)

    def activities(self, child: Child) -> list[str]:
        scored = [activity for activity in self._board.activities() if self.best(child, activity)]
        return list(dict.fromkeys([*self.progress(child), *scored]))

    @property
    def any_scores(self) -> bool:
        return bool(self._journal.find(SCORE, self._resets.stands, most=1))

    def best(self, child: Child, activity: str) -> str:
        """The child's best scores in words, level by level."""
        return " · ".join(_in_words(*best) for best in self._board.best(child, activity, self._resets))

    def reset(self, child: Child | None) -> None:
        """Clears one child's records, or everyone's, until `undo_reset`. Raises `ContentError` if it cannot."""
        self._resets.reset(child.id if child else "")

    def last_reset(self) -> tuple[str, str] | None:
        """The last reset's date, and the child's name or "" for everyone."""
        names = {child.id: child.name for child in (*self._children.all, *self._children.removed)}
        return next(((date_of(each), names.get(each.child, "")) for each in self._resets.in_force[-1:]), None)

    def undo_reset(self) -> None:
        self._resets.undo()

    def as_csv(self, titles: Mapping[str, str]) -> bytes:
        rows: list[list[object]] = [
            [_("Name"), _("Activity"), _("Played"), _("Won"), _("Score"), _("Points"), _("Best")]
        ]
        for child in self._children.all:
            for activity in self.activities(child) or [""]:
                done, best = self.progress(child).get(activity, Progress()), self.best(child, activity)
                names = as_text(child.name), as_text(titles.get(activity, activity))
                rows.append([*names, done.played, done.won, done.score, done.points, best])
        return as_csv(rows)


def _in_words(table: Table, value: float) -> str:
    shown = show_value(value, table.unit)
    if table.level is None:
        return _("Best: {score}").format(score=shown)
    return _("Best at level {number}: {score}").format(number=table.level, score=shown)
