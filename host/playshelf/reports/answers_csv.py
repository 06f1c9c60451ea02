"""Every answer as a row for a spreadsheet."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from playshelf.children.events import ANSWER
from playshelf.children.household import Household
from playshelf.children.profiles import Child
from playshelf.children.resets import Resets
from playshelf.children.spreadsheet import as_csv, as_text
from playshelf.reports.charts import Names, name_of
from playshelf.reports.items import item_of
from playshelf.store.disk import write_errors, write_whole
from playshelf.store.journal_sums import moment_of
from playshelf.translation import _

_SHOWN_AS_IT_IS = re.compile(r"0|[1-9][0-9]{0,8}|[0-9]+(( ?[+×÷] ?| − )[0-9]+)+")
"""No spreadsheet makes a date, a formula or other digits of these."""


def write_answers(
    path: Path,
    household: Household,
    children: Sequence[Child],
    names: Names,
    progress: Callable[[int], object] = lambda _done: None,
) -> None:
    """Slow, so for a worker. Raises `ContentError` if the journal cannot be read, or the file saved."""
    household.journal.items(ANSWER)  # `find` would take a journal that cannot be read for an empty one.
    data = as_csv(_rows(household, children, names, progress))
    with write_errors(path, _("It could not be saved there.")):
        write_whole(path, data)


def _rows(
    household: Household, children: Sequence[Child], names: Names, progress: Callable[[int], object]
) -> Iterator[Sequence[object]]:
    yield _("Name"), _("Group"), _("Date"), _("Time"), _("Activity"), _("Level"), _("Sort"), _("Item"), _("Correct")
    resets, heading = Resets(household.journal), lru_cache(lambda sort: sort.heading)
    for number, child in enumerate(children, 1):
        group = household.groups.of(child)
        who = as_text(child.name), as_text(group.name if group else "")
        answers = household.journal.find(ANSWER, resets.stands, child=child.id)
        for answer in sorted(answers, key=moment_of):
            sort = item_of(answer.item, picture=answer.facts.get("picture") is True).sort
            where = _cell(name_of(names, answer.activity)[0]), answer.level
            yield *who, *_when(answer.at), *where, heading(sort), _cell(answer.item), int(bool(answer.value))
        progress(number)


def _when(at: int) -> list[str]:
    try:
        return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(at // 1000)).split()
    except (OSError, OverflowError):  # Windows knows no date after the year 3000.
        return ["", ""]


@lru_cache(maxsize=4096)
def _cell(text: str) -> str:
    return text if _SHOWN_AS_IT_IS.fullmatch(text) else as_text(text)
