"""Plans which of a backup's events join the journal, and under which child."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from playshelf.children.events import BEST, JOINED, LOST, RESET, SCORE, UNDO, WON
from playshelf.folders import data_folder
from playshelf.library import versions
from playshelf.sharing.backup import erased_names
from playshelf.sharing.backup.changes import Plan
from playshelf.sharing.backup.layout import Report
from playshelf.sharing.backup.matching import Matching
from playshelf.sharing.backup.reader import Backup
from playshelf.store.event import Event
from playshelf.store.journal import Journal
from playshelf.store.journal_file import ERASED, batches

_TOPICS = {WON: "games", LOST: "games", SCORE: "scores"}
_NOT_PROGRESS = (JOINED, ERASED, BEST, versions.EDITED, versions.ERASED_CONTENT)
_USUAL_LINE = 100


def plan_records(
    plan: Plan, backup: Backup, events: list[Event], journal: Journal, children: Matching, report: Report
) -> None:
    """`events` are the backup's, but for answers and hints. This reads and checks them all."""
    runs_here = cache(journal.last_numbers)

    def covers_any(reset: Event) -> bool:
        return any(int(run, 16) in runs_here() for run in reset.facts["up_to"])

    # Format 1 kept no trace of an undo, so a reset of what is known here was undone, or made on another copy.
    refused = {each[:2] for each in (*filter(covers_any, backup.old_resets), *_not_for_here(events, journal, children))}
    # Resets go first, so that a restore which stops half way never shows games that one of them covers.
    taken = sorted((each for each in events if each[:2] not in refused), key=lambda e: e.kind not in (RESET, UNDO))
    plan.events = lambda: _as_ours(chain(taken, backup.answers()), children)
    undone = {event.item for event in events if event.kind == UNDO}
    total = backup.journal_size // _USUAL_LINE + 1
    for batch in batches(plan.events()):
        plan.counts["events read"] += len(batch)
        report(min(plan.counts["events read"], total), total)
        for event in journal.unknown(batch):
            plan.counts["events"] += 1
            if event.kind == RESET:
                plan.counts["resets"] += event.id not in undone and covers_any(event)
            elif event.kind not in _NOT_PROGRESS:
                plan.counts[_TOPICS.get(event.kind, "records")] += 1


def _not_for_here(events: list[Event], journal: Journal, children: Matching) -> Iterator[Event]:
    yield from erased_names.bearing(events, children.erased_names)
    # A restore erases nothing. An erasure that is not carried out here must not travel on as if it had been.
    if erased := list(journal.unknown(event for event in events if event.kind == ERASED)):
        scores = {score.id for score in journal.events(SCORE) if not (score.number or "name" in score.facts)}
        yield from (e for e in erased if children.own_id(e.item) or not scores.isdisjoint(e.facts.get("events", ())))
    erasures = list(journal.unknown(event for event in events if event.kind == versions.ERASED_CONTENT))
    for kind in {event.activity for event in erasures}:
        here = {versions.version_at(path) for path in _items_of(kind)}
        yield from (event for event in erasures if event.activity == kind and event.item in here)


def _items_of(kind: str) -> list[Path]:
    if kind == versions.WORK:
        return list((data_folder() / "children").glob(f"*/*/{versions.WORK}/[!.]*"))
    return [path for path in (data_folder() / "library").glob("*/[!.]*") if kind in ("", path.parent.name)]


def _as_ours(events: Iterable[Event], children: Matching) -> Iterator[Event]:
    ids = {id: own for id, own in children.ids.items() if id != own}
    for event in events:
        if event.child in children.erased:
            continue
        if own := ids.get(event.child):
            is_turned = event.kind == JOINED and event.item == own
            event = event._replace(child=own, item=event.child if is_turned else event.item)
        yield event
