"""How much a child has played and won, worked out from the journal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from playshelf.children.events import CREDIT, LOST, TALLY, WON
from playshelf.children.resets import Resets
from playshelf.store.event import Event
from playshelf.store.journal import Journal

COUNTED = (WON, LOST, CREDIT, TALLY)


@dataclass(frozen=True)
class Progress:
    played: int = 0
    """To the end."""
    won: int = 0
    score: int = 0
    points: int = 0
    """By the game's own way of counting, where it keeps a sum."""


def total(parts: Iterable[Progress]) -> Progress:
    return Progress(*map(sum, zip(*((p.played, p.won, p.score, p.points) for p in parts), strict=True)))


def progress_in(journal: Journal, resets: Resets, **where: str) -> dict[tuple[str, str], Progress]:
    """By child and activity, for the `child` or the `activity` that is named."""
    counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for kind in (WON, LOST, CREDIT):
        if resets.in_force:
            standing = journal.find(kind, resets.stands, sign=0, most=None, **where)
            rows = [(event.child, event.activity, event.value, 1) for event in standing]
        else:
            rows = journal.counts(kind, **where)
        for child, activity, value, times in rows:
            count = counts[child, activity]
            count["points" if kind == CREDIT else "score"] += round(value) * times
            count["played"] += times * (kind != CREDIT)
            count["won"] += times * (kind == WON)
    tallies: defaultdict[tuple[str, str], list[Event]] = defaultdict(list)
    for event in journal.find(TALLY, sign=0, most=None, **where):
        tallies[event.child, event.activity].append(event)
    for key, its in tallies.items():
        # Each tally holds all the games of the ones before it, so only the last counts, less the last that was reset.
        its.sort(key=lambda tally: (tally.number, tally.run))
        covered = [tally for tally in its if not resets.stands(tally)]
        if not covered or its[-1].number > covered[-1].number:
            counts[key].update(its[-1].facts)
            counts[key].subtract(covered[-1].facts if covered else {})
    return {
        key: Progress(count["played"], max(0, count["won"]), count["score"], count["points"])
        for key, count in counts.items()
    }
