"""All that a restore will change, and how that is put into words."""

from __future__ import annotations

import copy
import datetime
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playshelf.folders import data_folder
from playshelf.library.versions import REPLACED
from playshelf.store.disk import numbered
from playshelf.store.event import Event
from playshelf.store.store import Change, StrictStore
from playshelf.translation import _

Merges = list[tuple[StrictStore, Change]]
_MOST_NAMES = 12


class Namesake(NamedTuple):
    """A child in the backup who has only her name in common with one who is here."""

    id: str
    name: str
    picture: str
    played: int | None
    """None for a child of a class, whose records are not read before joining."""
    picture_here: str
    played_here: int


@dataclass
class Plan:
    """The steps are taken in the order of these fields. A restore may stop after any of them, and be run again."""

    made: datetime.datetime
    joins: list[Event] = field(default_factory=list)
    first_merges: Merges = field(default_factory=list)
    discards: list[Path] = field(default_factory=list)
    asides: dict[Path, Path] = field(default_factory=dict)
    """What makes way for a later version, and where it goes."""
    arrivals: dict[Path, dict[str, str]] = field(default_factory=dict)
    """For each new file or folder, its members of the zip, each with its path inside it."""
    merges: Merges = field(default_factory=list)
    events: Callable[[], Iterator[Event]] = lambda: iter(())

    versions: dict[Path, str] = field(default_factory=dict)
    """Those of the items that arrive."""
    edited_here: list[Path] = field(default_factory=list)
    """Items whose last change is not in the journal yet."""
    erased_too: set[tuple[str, str]] = field(default_factory=set)
    """The kinds and versions of those that stay away because another version of them was erased here."""
    namesakes: list[Namesake] = field(default_factory=list)
    """Those who are kept apart."""
    new_children: list[str] = field(default_factory=list)
    kept_apart: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    _in_the_bin: set[Path] = field(default_factory=set)

    @property
    def changes(self) -> bool:
        return bool(self.first_merges or self.arrivals or self.merges or self.counts["events"])

    def merge(self, merges: Merges, store: StrictStore, change: Change, topic: str = "") -> None:
        """Adds the change, unless it would make no difference."""
        before = store.read()
        change(after := copy.deepcopy(before))
        if after != before:
            merges.append((store, change))
            self.counts[topic] += 1

    def places_in_the_bin(self, place: Path, why: str = "backup") -> Iterator[Path]:
        """Where this may go in `removed/`, laid out as for any removal. A name that is taken costs another folder."""
        inside = place.relative_to(data_folder()).as_posix() if data_folder() in place.parents else place.name
        for folder in numbered(f"{why} {self.made:%Y-%m-%d %H.%M.%S}"):
            yield data_folder() / "removed" / folder / inside.removeprefix("library/")

    def make_way(self, place: Path) -> None:
        self.asides[place] = self.into_the_bin(place, REPLACED)

    def into_the_bin(self, place: Path, why: str = "backup") -> Path:
        places = self.places_in_the_bin(place, why)
        free = next(each for each in places if not (each.exists() or each in self._in_the_bin))
        self._in_the_bin.add(free)
        return free

    def lines(self) -> list[tuple[str, str]]:
        """A picture and a few words for each thing that changes, worded to be shown before or after the restore."""
        count = self.counts
        apart = _("Kept apart from the child here of the same name: {names}").format(names=_listed(self.kept_apart))
        lines = [
            ("🧒", len(self.new_children), _("Children: {names}").format(names=_listed(self.new_children))),
            ("👥", len(self.kept_apart), apart),
            ("🤝", count["joined"], _("Children joined to their namesakes here: {count}")),
            ("🗑️", count["removed children"], _("Removed children, who go in the bin: {count}")),
            ("⭐", count["games"], _.plural("{count} game played", "{count} games played", count["games"])),
            ("📖", count["children"] + count["records"], _("Children's progress and choices, joined to those here")),
            ("📌", count["set work"], _("Set work: {count}")),
            ("🏆", count["scores"], _.plural("{count} high score", "{count} high scores", count["scores"])),
            ("🔄", count["resets"], _("Scores were reset before this backup. Undo reset brings them back")),
            ("🎨", count["work"], _.plural("{count} piece of work", "{count} pieces of work", count["work"])),
            ("💾", count["saved"], _.plural("{count} saved game", "{count} saved games", count["saved"])),
            ("🖼️", count["library"], _.plural("{count} item of content", "{count} items of content", count["library"])),
            ("🎤", count["recordings"], _.plural("{count} recording", "{count} recordings", count["recordings"])),
            ("🏷️", count["albums"], _("The names and groups in My content")),
            ("⚙️", count["settings"], _("Settings that were never chosen here")),
            ("📄", count["other"], _("Other files: {count}")),
            ("✏️", count["edited"], _("Edited elsewhere, and taking the place of the version here: {count}")),
            ("👯", count["both"], _("Different here and in the backup, so both are kept: {count}")),
            ("📦", count["aside"], _("Older versions and saved games, which go in the bin: {count}")),
        ]
        return _shown(lines) or _shown([("📖", self.changes, _("Notes of what was edited or erased"))])

    def left_out(self) -> list[tuple[str, str]]:
        """The same, for what is in the backup and does not come back."""
        count = self.counts
        return _shown(
            [
                ("🚫", count["erased children"], _("Children who were erased, and do not come back: {count}")),
                ("🗑️", count["stay removed"], _("Children who were removed here, and stay in the bin: {count}")),
                ("🗑️", count["gone"], _("Things that were removed or erased here, and stay away: {count}")),
                ("🩹", count["unreadable"], _("Files that could not be read when the backup was made: {count}")),
            ]
        )


def _shown(lines: list[tuple[str, int, str]]) -> list[tuple[str, str]]:
    """Not by `format`, since a child's name may hold braces."""
    return [(icon, text.replace("{count}", str(number))) for icon, number, text in lines if number]


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMES
    rest = f"… {_.plural('And {count} more.', 'And {count} more.', more)}" if more > 0 else ""
    return ", ".join(names[:_MOST_NAMES]) + rest
