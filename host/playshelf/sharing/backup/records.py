"""Plans which of a backup's events join the journal, and under which child."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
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
    refused = {event[:2] for event in _not_for_here(backup, events, journal, children)}
    plan.events = partial(_as_ours, backup, children, refused)
    undone = {event.item for event in events if event.kind == UNDO}
    total = backup.journal_size // _USUAL_LINE + 1
    for batch in batches(plan.events()):
        plan.counts["events read"] += len(batch)
        report(min(plan.counts["events read"], total), total)
        for event in journal.unknown(batch):
            plan.counts["events"] += 1
            if event.kind == RESET:
                plan.counts["resets"] += event.id not in undone and _covers_any(event, journal)
            elif event.kind not in _NOT_PROGRESS:
                plan.counts[_TOPICS.get(event.kind, "records")] += 1


def _not_for_here(backup: Backup, events: list[Event], journal: Journal, children: Matching) -> Iterator[Event]:
    # Format 1 kept no trace of an undo, so a reset of what is known here was undone, or made on another copy.
    yield from (reset for reset in backup.old_resets if _covers_any(reset, journal))
    yield from erased_names.bearing(events, children.erased_names)
    # A restore erases nothing. An erasure that is not carried out here must not travel on as if it had been.
    yield from (event for event in events if event.kind == ERASED and children.own_id(event.item))
    erasures = list(journal.unknown(event for event in events if event.kind == versions.ERASED_CONTENT))
    for kind in {event.activity for event in erasures}:
        here = {versions.version_at(path) for path in _items_of(kind)}
        yield from (event for event in erasures if event.activity == kind and event.item in here)


def _items_of(kind: str) -> list[Path]:
    if kind == versions.WORK:
        return list((data_folder() / "children").glob(f"*/*/{versions.WORK}/[!.]*"))
    return [path for path in (data_folder() / "library").glob("*/[!.]*") if kind in ("", path.parent.name)]


def _covers_any(reset: Event, journal: Journal) -> bool:
    return not journal.last_numbers().keys().isdisjoint(int(run, 16) for run in reset.facts["up_to"])


def _as_ours(backup: Backup, children: Matching, refused: set[tuple[int, int]]) -> Iterator[Event]:
    ids = {id: own for id, own in children.ids.items() if id != own}
    for event in backup.events():
        if event.child in children.erased or (refused and event[:2] in refused):
            continue
        if own := ids.get(event.child):
            is_turned = event.kind == JOINED and event.item == own
            event = event._replace(child=own, item=event.child if is_turned else event.item)
        yield event
