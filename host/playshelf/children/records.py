"""A child's progress and high scores taken together: reading them, resetting them and writing them as CSV."""

from __future__ import annotations

import csv
import datetime
import io
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from playshelf.children.household import Household
from playshelf.children.profiles import Child, Progress
from playshelf.children.scoreboard import Table, check_share, show_value
from playshelf.folders import data_folder
from playshelf.phrases import decimal_sign
from playshelf.store.store import Data, Store, typed
from playshelf.translation import _

_TRUTHS = {"true", "false", "vrai", "faux"}


class Records:
    """The tables are read once, so make another after a reset."""

    def __init__(self, household: Household) -> None:
        self._children, self._board = household.children, household.scoreboard
        self._tables = {activity: self._board.tables(activity) for activity in self._board.activities()}
        self._resets = Store(data_folder() / "set-aside" / "scores.toml", household.notices, _check)

    def activities(self, child: Child) -> list[str]:
        scored = [activity for activity in self._tables if self.best(child, activity)]
        return list(dict.fromkeys([*child.progress, *scored]))

    @property
    def any_scores(self) -> bool:
        return any(table.best for tables in self._tables.values() for table in tables.values())

    def best(self, child: Child, activity: str) -> str:
        """The child's best scores in words, level by level."""
        tables = sorted(self._tables.get(activity, {}).values(), key=lambda table: (table.level or 0, table.id))
        return " · ".join(_in_words(table, table.best[child.id]) for table in tables if child.id in table.best)

    def reset(self, child: Child | None) -> None:
        """Clears one child's records, or everyone's. What goes is written down first, for `undo_reset`."""
        whose, children = child.id if child else None, [child] if child else self._children.all
        kept = {
            "id": os.urandom(6).hex(),
            "date": datetime.date.today().isoformat(),
            "name": child.name if child else "",
            "progress": {each.id: {id: asdict(done) for id, done in each.progress.items()} for each in children},
            "scores": {activity: self._board.share_of(activity, whose) for activity in self._tables},
        }
        if not self._resets.update_or_refuse(lambda data: data.setdefault("resets", []).append(kept)):
            return
        self._children.clear_progress(children)
        for activity in self._tables:
            self._board.clear(activity, whose)

    def last_reset(self) -> tuple[str, str] | None:
        """The last reset's date, and the child's name or "" for everyone."""
        resets = self._resets.read().get("resets")
        return (resets[-1]["date"], resets[-1]["name"]) if resets else None

    def undo_reset(self) -> None:
        """What was played since is kept, and the old is added to it."""
        for kept in self._resets.read().get("resets", [])[-1:]:
            self._children.add_progress(kept["progress"])
            for activity, share in kept["scores"].items():
                self._board.put_back(activity, share)
            self._forget(kept["id"])

    def _forget(self, id: str) -> None:
        self._resets.update(lambda data: data.update(resets=[each for each in data["resets"] if each["id"] != id]))

    def as_csv(self, titles: Mapping[str, str]) -> bytes:
        """Excel needs the byte order mark to read accents, and splits at semicolons where the comma is decimal."""
        file = io.StringIO()
        writer = csv.writer(file, delimiter=";" if decimal_sign() == "," else ",", quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow([_("Name"), _("Activity"), _("Played"), _("Won"), _("Score"), _("Points"), _("Best")])
        for child in self._children.all:
            for activity in self.activities(child) or [""]:
                done, best = child.progress.get(activity, Progress()), self.best(child, activity)
                names = _as_text(child.name), _as_text(titles.get(activity, activity))
                writer.writerow([*names, done.played, done.won, done.score, done.points, best])
        return file.getvalue().encode("utf-8-sig", errors="replace")


def _in_words(table: Table, value: float) -> str:
    shown = show_value(value, table.unit)
    if table.level is None:
        return _("Best: {score}").format(score=shown)
    return _("Best at level {number}: {score}").format(number=table.level, score=shown)


def _as_text(name: str) -> str:
    """An apostrophe goes before what a spreadsheet might take for a formula, a number or a date, such as "May 2"."""
    bare = re.sub(r" \(\d+\)$", "", name)
    risky = name and (not name[0].isalpha() or any(map(str.isdigit, bare)) or name.casefold() in _TRUTHS)
    return f"'{name}" if risky else name


def _check(data: Data) -> None:
    resets: Sequence[Data] = data.get("resets", [])
    for kept in resets:
        for key, kind in (("id", str), ("date", str), ("name", str), ("progress", dict), ("scores", dict)):
            typed(kept[key], kind)
        for counts in (counts for activities in kept["progress"].values() for counts in activities.values()):
            for count in counts.values():
                typed(count, int)
        for share in kept["scores"].values():
            check_share(share)
