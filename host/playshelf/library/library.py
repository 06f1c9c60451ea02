"""The family's own content: plain copies, in one folder for each kind, which a parent may also fill by hand."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.library.copying import copy_gathered, copy_loose
from playshelf.library.drafts import draft_moves
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError, Problem
from playshelf.store.disk import move_all, unused_path, write_errors
from playshelf.translation import Translator, _


@dataclass(frozen=True)
class Offer:
    """One item in the requester. `package` names the catalogue that translates a bundled item's title."""

    source: Source
    package: str = ""

    def title(self, kind: ContentKind[Any]) -> str:
        return (not self.package and albums.given_name(self.source)) or self.own_title(kind)

    def own_title(self, kind: ContentKind[Any]) -> str:
        """The item's own title, ignoring any name that a grown-up has given it."""
        try:
            title = kind.title(self.source)
        except ContentError:
            title = self.source.title
        return Translator(self.package)(title[:1].upper() + title[1:]) if self.package else title


def library_folder(kind: ContentKind[Any]) -> Path:
    return data_folder() / "library" / kind.name


def in_library(source: Source) -> bool:
    """Whether it is Playshelf's own copy, in the library or among a child's work."""
    # Not all of the data folder, which also holds plugins, and on Windows the cache with an editor's trials.
    own = ((data_folder() / name).resolve() for name in ("library", "children"))
    return source.path is not None and any(map(source.path.parent.resolve().is_relative_to, own))


def offers(kind: ContentKind[Any], packs: Iterable[tuple[Path, str]], works: Path | None = None) -> list[Offer]:
    """A child's work, then the family's own, each newest first, and then what each (folder, package) holds."""
    folders = filter(None, [works, library_folder(kind)])
    own = [item for folder in folders for item in sorted(_items(folder, kind), key=added, reverse=True)]
    return [*map(Offer, own), *(Offer(item, package) for folder, package in packs for item in _items(folder, kind))]


def first_choice(
    offers: Iterable[Offer], kind: ContentKind[Any], last_time: object = None, level: int = 1
) -> Offer | None:
    """Picks an item of that level: the one used last time, or else the first that came with a plugin."""

    def misfit(offer: Offer) -> tuple[bool, ...]:
        return level_of(kind, offer.source) not in (None, level), offer.source.name != last_time, not offer.package

    ranked = sorted(offers, key=misfit)
    return next((offer for offer in ranked if playable(kind, offer.source)), None)


def read_checked(kind: ContentKind[Any], source: Source) -> tuple[Any | None, list[Problem]]:
    """The content, or None if there was an error, and every problem."""
    problems: list[Problem] = []
    try:
        content = kind.read(source, problems)
    except ContentError as error:
        return None, [*problems, error.problem()]
    return (None if any(problem.severity == "error" for problem in problems) else content), problems


def level_of(kind: ContentKind[Any], source: Source) -> int | None:
    try:
        return kind.level(source)
    except ContentError:
        return None


def playable(kind: ContentKind[Any], source: Source) -> bool:
    """What is broken counts as playable, so that it shows as broken and says why."""
    try:
        return kind.playable(source)
    except ContentError:
        return True


def keep(source: Source, kind: ContentKind[Any]) -> Source:
    """Copies it in, whole or not at all, and returns the copy. What is there already is not copied again."""
    folder = library_folder(kind)
    with write_errors(source, _("It could not be copied to {folder}.").format(folder=folder)):
        folder.mkdir(parents=True, exist_ok=True)
        if kind.kept_as_folder and not source.is_folder:
            return copy_gathered(source, kind.sidecars(source), folder, kind.title(source) or source.stem)
        return copy_loose(source, kind.sidecars(source), folder)


def remove(source: Source, kind: ContentKind[Any]) -> None:
    """Moves an item out of the library, to a folder from which a parent can still fetch it."""
    set_aside(source, kind, with_drafts=True)
    with contextlib.suppress(ContentError):
        albums.forget([albums.key_of(source)])


def set_aside(source: Source, kind: ContentKind[Any], *, with_drafts: bool = False) -> None:
    folder, paths = removed_folder(), own_files(source, kind)
    with write_errors(source, _("It could not be removed.")):
        move_all([(path, folder / path.name) for path in paths] + (draft_moves(paths, folder) if with_drafts else []))


def removed_folder() -> Path:
    return unused_path(data_folder() / "removed" / time.strftime("%Y-%m-%d %H.%M.%S"))


def own_files(source: Source, kind: ContentKind[Any]) -> list[Path]:
    """The item and its namesakes. Sidecars with other names may serve another item too."""
    namesakes = [each for each in kind.sidecars(source) if each.stem.casefold() == source.stem.casefold()]
    return [part.path for part in (source, *namesakes) if part.path and in_library(part)]


def _items(folder: Path, kind: ContentKind[Any]) -> list[Source]:
    try:
        children = Source(folder).children()
    except ContentError:
        return []
    return [child for child in children if claimed(kind, child)]


def claimed(kind: ContentKind[Any], source: Source) -> bool:
    """What is too broken even to be asked about is offered too, so that it shows as broken and says why."""
    try:
        return kind.claims(source)
    except ContentError:
        return True


def added(source: Source) -> float:
    with contextlib.suppress(OSError):
        return source.path.stat().st_mtime if source.path else 0
    return 0
