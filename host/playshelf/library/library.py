"""The family's own content: plain copies, in one folder for each kind, which a parent may also fill by hand."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from playshelf.folders import data_folder
from playshelf.library import albums, large_folders, removals, shared_items
from playshelf.library.copying import copy_gathered, copy_loose, copy_unpacked
from playshelf.library.drafts import draft_moves
from playshelf.library.pack import Pack
from playshelf.library.twins import Twins
from playshelf.media import PICTURE, SOUND, Source
from playshelf.media.content_kind import ContentKind
from playshelf.problems import ContentError, Problem
from playshelf.store.disk import write_errors
from playshelf.translation import Translator, _


@dataclass(frozen=True)
class Offer:
    """One item in the requester. `package` names the catalogue that translates a bundled item's title."""

    source: Source
    package: str = ""
    lender: str = field(default="", compare=False)
    """The name of another kind, if the item lies in that one's folder."""
    pack: Pack | None = field(default=None, compare=False)

    @property
    def is_own(self) -> bool:
        """Whether it came with the plugin of the activity that it is offered to."""
        return bool(self.package) and not (self.pack and self.pack.foreign)

    def title(self, kind: ContentKind[Any]) -> str:
        return (not self.package and self.source.given_name) or self.own_title(kind)

    def own_title(self, kind: ContentKind[Any]) -> str:
        """The title that its kind finds for it. One that is written in the item goes before a given name here."""
        try:
            title = kind.title(self.source)
        except ContentError:
            title = self.source.title
        return Translator(self.package)(title[:1].upper() + title[1:]) if self.package else title


def offer_for(kind: ContentKind[Any], offer: Offer) -> Offer:
    """The offer with its `lender`, which tells it from a namesake in the kind's own folder."""
    return replace(offer, lender=shared_items.lender_of(kind, offer.source))


def library_folder(kind: ContentKind[Any]) -> Path:
    return data_folder() / "library" / kind.name


def in_library(source: Source) -> bool:
    """Whether it is Playshelf's own copy, in the library or among a child's work."""
    # Not all of the data folder, which also holds plugins, and on Windows the cache with an editor's trials.
    own = ((data_folder() / name).resolve() for name in ("library", "children"))
    return source.path is not None and any(map(source.path.parent.resolve().is_relative_to, own))


def offers(kind: ContentKind[Any], packs: Iterable[Pack], works: Path | None = None) -> list[Offer]:
    """A child's work, then the family's own, each newest first, and then what each pack holds."""

    def family() -> list[Offer]:
        return [Offer(item) for item in _newest_first(folder) if claimed(kind, item)]

    folder, added = library_folder(kind), when_added()
    work = sorted(_items(works, kind), key=added, reverse=True) if works else []
    own = large_folders.remembered(folder, kind, family)
    if borrowed := [Offer(item, lender=kind.shares_with) for item in shared_items.borrowed_by(kind)]:
        own = sorted([*own, *borrowed], key=lambda offer: added(offer.source), reverse=True)
    bundled = (
        Offer(item, pack.package, pack=pack)
        for pack in packs
        for item in _items(pack.folder, kind)
        if pack.kind in ("", kind.name) or shared_items.is_shared(kind, item)
    )
    return [*map(Offer, work), *own, *bundled]


def _newest_first(folder: Path) -> list[Source]:
    def look() -> list[Source]:
        return sorted(Source(folder).children(), key=when_added(), reverse=True)

    try:
        return large_folders.remembered(folder, None, look)
    except ContentError:
        return []


def look_ahead() -> None:
    """For a worker: goes through the large folders, so that the first click which lists one need not."""
    for folder in filter(large_folders.listing_if_large, (data_folder() / "library").glob("[!.]*")):
        _newest_first(folder)


def first_choice(
    offers: Iterable[Offer], kind: ContentKind[Any], last_time: object = None, level: int = 1
) -> Offer | None:
    """Picks an item of that level: the one used last time, or else the first that came with the activity."""

    def misfit(offer: Offer) -> tuple[bool, ...]:
        return level_of(kind, offer.source) not in (None, level), offer.source.name != last_time, not offer.is_own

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


def keep(source: Source, kind: ContentKind[Any], twins: Twins | None = None) -> Source:
    """Copies it in, whole or not at all, and returns the copy. What is there already is not copied again."""
    folder, twins = shared_items.folder_for(kind, source), twins or Twins()
    with write_errors(source, _("It could not be copied to {folder}.").format(folder=folder)):
        folder.mkdir(parents=True, exist_ok=True)
        if kind.kept_as_folder and not source.is_folder:
            return copy_gathered(source, kind.sidecars(source), folder, kind.title(source) or source.stem, twins)
        if _is_worth_unpacking(source, kind, twins) and (
            unpacked := copy_unpacked(source, folder, twins, partial(_reads_the_same, kind, source))
        ):
            return unpacked
        return copy_loose(source, kind.sidecars(source), folder, twins)


def _is_worth_unpacking(source: Source, kind: ContentKind[Any], twins: Twins) -> bool:
    """What lies in a zip cannot be linked. A zip that the library already has as it is stays so."""
    if not (source.suffix == ".zip" and source.path) or kind.sidecars(source):
        return False
    if any(twin.parent == shared_items.folder_for(kind, source) for twin in twins.of(source)):
        return False
    return any(PICTURE.claims(file) or SOUND.claims(file) for file in source.walk())


def _reads_the_same(kind: ContentKind[Any], archive: Source, folder: Source) -> bool:
    """A kind may know its own by the zip's extension, or read a zip in a way of its own."""

    def reading(source: Source) -> object:
        return kind.claims(source), kind.title(source), kind.describe(kind.read(source, []))

    albums.lend(folder, {file.relative: albums.look_up(file) for file in archive.walk() if file.given_name})
    try:
        return reading(archive) == reading(folder)
    except Exception:
        return False
    finally:
        albums.lend(folder, {})


def remove(source: Source, kind: ContentKind[Any]) -> None:
    """Moves an item out of the library, to a folder from which it can be put back."""
    set_aside(source, kind, removals.REMOVED)
    with contextlib.suppress(ContentError):
        albums.forget([albums.key_of(source)])


def set_aside(source: Source, kind: ContentKind[Any], why: str) -> None:
    """An older version leaves its drafts behind: one of them is being saved."""
    folder, paths = removals.new_folder(), own_files(source, kind)
    moves = [(path, removals.place_in(folder, path)) for path in paths]
    moves += draft_moves(paths, folder) if why == removals.REMOVED else []
    title = Offer(source).title(kind) or source.stem
    removals.carry_out(removals.Removal(folder, title, why, moves, albums.known_of([albums.key_of(source)])))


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


def when_added() -> Callable[[Source], float]:
    """Gives a function that says when an item came. That is its file's time, unless another is noted."""
    noted = albums.read().get("added", {})

    def added(source: Source) -> float:
        if not source.path:
            return 0
        if noted and (time := noted.get(f"{source.path.parent.name}/{source.name}")):
            return float(time)
        with contextlib.suppress(OSError):
            return source.path.stat().st_mtime
        return 0

    return added
