"""Copies an item and its sidecars into a folder, whole or not at all, and under a name that is free."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from playshelf.contract.problems import ContentError
from playshelf.folders import data_folder
from playshelf.media import Source
from playshelf.services.disk import drafts_in, locked, numbered, plain_name, sync_folder
from playshelf.translation import _


def copy_loose(source: Source, sidecars: list[Source], folder: Path) -> Source:
    """Side by side in the folder. Sidecars that share its name are numbered with it."""
    stem = source.name[: len(source.name) - len(_suffix(source))]
    namesakes = [source, *(each for each in sidecars if each.stem.casefold() == stem.casefold())]
    named = {each: folder / path_from(source, each) for each in sidecars if each not in namesakes}
    for part, target in named.items():
        if target.exists() and not _same(part, Source(target)):
            cause = _("The library already has another file named {name}.").format(name=part.name)
            raise ContentError(str(source), cause, _("Rename that file, and add it again."))
    for name in numbered(stem):
        targets = {part: folder / plain_name(name + _suffix(part)) for part in namesakes}
        there = targets[source].exists() and _same(source, Source(targets[source]))
        if there or not any(target.exists() for target in targets.values()):
            missing = {part: target for part, target in (targets | named).items() if not target.exists()}
            if not _copied_in(folder, missing):
                return copy_loose(source, sidecars, folder)
            break
    return Source(targets[source])


def copy_gathered(source: Source, sidecars: list[Source], folder: Path, title: str) -> Source:
    """Into a folder of their own, named after the title."""
    with drafts_in(folder) as drafts:
        draft, top = Path(drafts, "item"), _top_of(source, sidecars)
        for part in (source, *sidecars):
            (target := draft / _path_in(top, part)).parent.mkdir(parents=True, exist_ok=True)
            _copy(part, target)
        homes = (folder / plain_name(name) for name in numbered(title))
        with locked(data_folder()):
            home = next(home for home in homes if not home.exists() or _same(Source(draft), Source(home)))
            if not home.exists():
                draft.rename(home)
    sync_folder(folder)
    return Source(home)


def _top_of(source: Source, sidecars: list[Source]) -> Source:
    """Its own folder, unless it draws on files outside that: then the root that they were found from."""
    top = next((each for each in sidecars if not Path(str(each)).is_relative_to(str(source.parent))), None)
    while top and top != top.parent:
        top = top.parent
    return top or source.parent


def _is_file(source: Source) -> bool:
    """A zip on disk is copied as the file that it is."""
    return not source.is_folder or (source.path is not None and source.path.is_file())


def _suffix(source: Source) -> str:
    return Path(source.name).suffix if _is_file(source) else ""


def path_from(item: Source, sidecar: Source) -> Path:
    """Where a sidecar lies, seen from the item's folder."""
    return _path_in(item.parent, sidecar)


def _path_in(folder: Source, file: Source) -> Path:
    within = str(file).replace("\\", "/").removeprefix(str(folder).replace("\\", "/") + "/")
    return Path(*map(plain_name, within.split("/")))


def _copied_in(folder: Path, targets: dict[Source, Path]) -> bool:
    """The first one appears last, when all that it needs is there. False if another copy took a name meanwhile."""
    with drafts_in(folder) as drafts:
        for number, part in enumerate(targets):
            _copy(part, Path(drafts, str(number)))
        with locked(data_folder()):
            if any(target.exists() for target in targets.values()):
                return False
            for number, target in reversed(list(enumerate(targets.values()))):
                target.parent.mkdir(parents=True, exist_ok=True)
                Path(drafts, str(number)).rename(target)
    sync_folder(folder)
    return True


def _copy(source: Source, target: Path) -> None:
    if not _is_file(source):
        target.mkdir(exist_ok=True)
        for child in source.children():
            _copy(child, target / plain_name(child.name))
    else:
        copy_file(source, target)


def copy_file(content: bytes | Source, target: Path, *, synced: bool = True) -> None:
    with target.open("wb") as copy:
        if isinstance(content, bytes):
            copy.write(content)
        else:
            with content.path.open("rb") if content.path else content.open() as original:
                shutil.copyfileobj(original, copy)
        if synced:
            copy.flush()
            os.fsync(copy.fileno())


def _same(one: Source, other: Source) -> bool:
    if not one.is_folder and not other.is_folder:
        return one.size == other.size and one.read_bytes() == other.read_bytes()
    if one.is_folder != other.is_folder:
        return False
    ours, theirs = one.children(), other.children()
    return [plain_name(child.name) for child in ours] == [child.name for child in theirs] and all(
        map(_same, ours, theirs)
    )
