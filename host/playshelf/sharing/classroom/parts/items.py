"""The library's items, the children's work and the recordings. Their bytes travel apart, as shared files.

A topic holds manifests by version, and an edit takes one out and puts one in. So two that were made at the same time
are both there. The lowest keeps the name, and the other becomes an item of its own.
"""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from playshelf.children.household import Household
from playshelf.folders import data_folder
from playshelf.library import albums, versions
from playshelf.portable.names import folded, plain_paths
from playshelf.sharing.classroom.parts import displacing
from playshelf.sharing.classroom.parts.manifest import Manifest, stem_of
from playshelf.sharing.classroom.parts.part import (
    Change,
    Part,
    Topics,
    childrens_folders,
    digest_of_value,
    entries_in,
    folders_in,
    is_folder,
    is_plain,
    stamp_of,
)
from playshelf.sharing.classroom.parts.shared_files import SharedFiles
from playshelf.sharing.classroom.replica import Agreed, Replica
from playshelf.sharing.classroom.topic import Values
from playshelf.store.disk import locked, move, sync_folder
from playshelf.store.leftovers import drafts_in

_FOLDER = re.compile(rf"(library|recordings)/[^/]+|children/\w+/[^/]+/{versions.WORK}")
"""Nothing is written anywhere else, so no plugin can arrive."""
_UNLIMITED = 10_000

Entries = dict[str, Path]
"""The files and folders of one stem, by names that every system can store."""


class Items(Part):
    """A path is FOLDER/STEM, with the stem in lower case."""

    name = "items"

    def __init__(self, household: Household, replica: Replica, files: SharedFiles, in_use: Callable[[], str]) -> None:
        self._household, self._replica, self._files, self._in_use = household, replica, files, in_use
        self._entries: dict[str, dict[str, str]] = {}
        self._stamps: dict[str, str] = {}
        self.binned: list[Path] = []
        """The folders in the bin that this has made."""

    def look(self) -> dict[str, str]:
        entries, top = defaultdict[str, dict[str, str]](dict), data_folder()
        for folder in _folders():
            listed = {each.name: each for each in entries_in(top / folder)}
            is_fit = all(map(is_plain, listed)) and len(set(map(folded, listed))) == len(listed)
            names = dict(zip(listed, listed, strict=True)) if is_fit else plain_paths(listed, _UNLIMITED)
            for name, each in listed.items():
                entries[f"{folder}/{folded(stem_of(names[name], is_folder=is_folder(each)))}"][names[name]] = each.path
        self._entries, self._stamps = entries, {path: _stamp(its.values()) for path, its in entries.items()}
        return self._stamps

    def read(self, path: str, before: Topics) -> Mapping[str, Values | None]:
        found = {name: file for top, each in self._here(path).items() for name, file in versions.files_in(each, top)}
        files = {plain: found[name] for name, plain in plain_paths(found, _UNLIMITED).items()}
        digests = {name: versions.file_digest(file) for name, file in files.items()}
        self._files.note_own(f"{self.name}:{path}", self.child_of(path, ""), {digests[n]: files[n] for n in files})
        if not files:
            return {} if _place(path)[0].is_dir() else {"": None}
        manifest = Manifest(digests, max(each.stat().st_mtime_ns for each in self._here(path).values()))
        if self._was_leaving(path, manifest, before.get("", {})):
            return before
        return {"": {manifest.version: before.get("", {}).get(manifest.version, manifest.text)}}

    def _was_leaving(self, path: str, left: Manifest, before: Values) -> bool:
        """Whether this is what a kill left of a version that was making way for the class's, and so is no edit."""
        writing = self._replica.agreed(f"{self.name}:{path}")[""].writing if before else None
        if writing is None or writing.keys() & {left.version, *before}:
            return False
        return any(left.is_part_of(Manifest.from_text(text, _place(path)[1])) for text in before.values())

    def batches(self, changes: Sequence[Change]) -> Iterable[Sequence[Change]]:
        """An album that was removed is one thing in the bin."""
        album_of = {key: id for id, album in albums.read().get("albums", {}).items() for key in album["items"]}
        together = defaultdict[object, list[Change]](list)
        for change in changes:
            keys = (f"{each.parent.name}/{each.name}" for each in self._here(change.path).values())
            is_removed = change.path.startswith("library/") and not change.wanted[""]
            together[(is_removed and next(filter(None, map(album_of.get, keys)), "")) or change.path].append(change)
        return together.values()

    def write_together(self, changes: Sequence[Change]) -> bool:
        return self._remove([change.path for change in changes]) if changes[1:] else self.write(changes[0])

    def _remove(self, paths: Sequence[str]) -> bool:
        """All of them into the bin as one thing, or none."""
        with locked(data_folder()):
            if is_free := all(map(self._may_change, paths)):
                leaving = [each for path in paths for each in self._here(path).values()]
                self.binned += displacing.remove(leaving, is_replaced=False)
        return is_free

    def write(self, change: Change) -> bool:
        stem = _place(path := change.path)[1]
        offered = {version: Manifest.from_text(text, stem) for version, text in change.wanted[""].items()}
        # One that only lacks files of another is no rival. A kill between a photo and its sidecar leaves such a one.
        offered = {
            version: each for version, each in offered.items() if not any(map(each.is_part_of, offered.values()))
        }
        own = next((Manifest.from_text(text, stem) for text in change.here[""].values()), None)
        # One that no other computer has heard of gives way, so that theirs need not.
        is_new = own and offered.keys() - {own.version} and own.version not in change.before.get("", {})
        first = min(offered.keys() - {own.version} if own and is_new else offered, default=None)
        keeps_both = not path.startswith("recordings/")
        if own and own.version != first and keeps_both and (own.version in offered or self._has_second(path, own)):
            self._give_way(path, own)
            return False
        others = [each for version, each in offered.items() if version != first and keeps_both]
        if not all(self._has_second(path, each) or self._bring(path, each.under_second_names()) for each in others):
            return False
        if own and own.version == first:
            return True
        if first:
            return self._bring(path, offered[first], own, is_rival=bool(own and own.version in offered))
        return self._remove([path])

    def _here(self, path: str) -> Entries:
        return {name: Path(each) for name, each in self._entries.get(path, {}).items()}

    def _has_second(self, path: str, manifest: Manifest) -> bool:
        """Whether some computer has made an item of its own of it."""
        return self._replica.has_met(f"{self.name}:{_second_path(path, manifest)}")

    def _may_change(self, path: str) -> bool:
        """Nothing is taken from under a game or an editor, nor if it has changed since it was read."""
        is_in_use = self._in_use() and self.child_of(path, "") in ("", self._in_use())
        return not is_in_use and _stamp(self._entries.get(path, {}).values()) == self._stamps.get(path, _stamp([]))

    def _give_way(self, path: str, own: Manifest) -> None:
        names = own.second_names
        if self._may_change(path):
            moves = {each: each.with_name(names[name]) for name, each in self._here(path).items() if name in names}
            displacing.rename(moves, self._household)
            # It is the class's item, and no new one: whatever has become of that since becomes of this.
            if self._has_second(path, own) and not self._here(its_path := _second_path(path, own)):
                second = own.under_second_names()
                self._replica.agree(f"{self.name}:{its_path}", "", Agreed({second.version: second.text}, None, True))

    def _bring(self, path: str, manifest: Manifest, own: Manifest | None = None, *, is_rival: bool = False) -> bool:
        """Puts this version in its place, and `own` out of it."""
        folder, child = _place(path)[0], self.child_of(path, "")
        if not own and all((folder / name).is_file() for name in manifest.files) and manifest.stem != _place(path)[1]:
            return True
        if (own and not self._may_change(path)) or not self._files.has_all(child, manifest.files.values()):
            return False
        folder.mkdir(parents=True, exist_ok=True)
        with drafts_in(data_folder() if child else folder) as draft:
            if not self._files.fetch(child, manifest, draft, linked=path.startswith("library/")):
                return False
            with locked(data_folder()):
                leaving = list(self._here(path).values()) if manifest.stem == _place(path)[1] else []
                is_taken = any((folder / name).exists() for name in manifest.stems) and not leaving
                if is_taken or (leaving and not self._may_change(path)):
                    return False
                is_kept = own and not set(own.files.values()) <= set(manifest.files.values())
                if is_rival or (is_kept and path.startswith("library/")):
                    self.binned += displacing.remove(leaving, is_replaced=True, is_rival=is_rival)
                else:
                    displacing.discard(leaving, draft)
                for name in manifest.stems:
                    move(draft / name, folder / name)
        sync_folder(folder)
        self._files.note_arrived({digest: folder / name for name, digest in manifest.files.items()})
        return True


def _second_path(path: str, manifest: Manifest) -> str:
    return f"{path.rpartition('/')[0]}/{manifest.under_second_names().stem}"


def _folders() -> Iterator[str]:
    for top in ("library", "recordings"):
        yield from (f"{top}/{each.name}" for each in folders_in(data_folder() / top))
    for child in childrens_folders():
        yield from (f"children/{child.name}/{each.name}/{versions.WORK}" for each in folders_in(child.path))


def _place(path: str) -> tuple[Path, str]:
    folder, _slash, stem = path.rpartition("/")
    if not (_FOLDER.fullmatch(folder) and is_plain(folder)):
        raise ValueError(path)
    return data_folder() / folder, stem


def _stamp(paths: Iterable[str]) -> str:
    def below(path: str) -> Iterator[str]:
        for each in entries_in(path):
            yield each.name
            if not is_folder(each):
                yield stamp_of(each.path)
            elif not each.is_symlink():
                yield from below(each.path)
            elif (target := os.path.realpath(each.path)) not in linked:  # A link may lead back to where it is.
                linked.add(target)
                yield from below(each.path)

    linked = set[str]()
    stamps = [[path, *(below(path) if os.path.isdir(path) else [stamp_of(path)])] for path in paths]  # noqa: PTH112
    return digest_of_value(sorted(stamps))
