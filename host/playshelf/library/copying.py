"""Copies an item and its sidecars into a folder, whole or not at all, and under a name that is free."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library.twins import Twins
from playshelf.media import Source
from playshelf.portable.names import ITEM_ROOM, length, plain_name, plain_paths
from playshelf.problems import ContentError
from playshelf.store.disk import locked, move, move_all, numbered, sync_folder
from playshelf.store.leftovers import drafts_in
from playshelf.translation import _

_DRAFT_ROOM = len(".adding-12345678/item")


def copy_loose(source: Source, sidecars: list[Source], folder: Path, twins: Twins) -> Source:
    """Copies an item and its sidecars side by side. Sidecars that share its name are numbered with it."""
    stem = source.name[: len(source.name) - len(_suffix(source))]
    namesakes = [source, *(each for each in sidecars if each.stem.casefold() == stem.casefold())]
    others = [each for each in sidecars if each not in namesakes]
    named = {each: folder / path for each, path in paths_from(source, others).items()}
    whole = plain_name(source.name)
    room = ITEM_ROOM - max(length(whole), _DRAFT_ROOM)
    for part, target in named.items():
        if target.exists() and not _same(part, Source(target), room):
            cause = _("The library already has another file named {name}.").format(name=part.name)
            raise ContentError(str(source), cause, _("Rename that file, and add it again."))
    for name in numbered(Path(whole).stem if _suffix(source) else whole):
        targets = {part: folder / plain_name(name + _suffix(part)) for part in namesakes}
        there = targets[source].exists() and _same(source, Source(targets[source]), room)
        if there or not any(target.exists() for target in targets.values()):
            missing = {part: target for part, target in (targets | named).items() if not target.exists()}
            if missing and not _copied_in(folder, missing, room, twins):
                return copy_loose(source, sidecars, folder, twins)
            break
    return Source(targets[source])


def copy_gathered(source: Source, sidecars: list[Source], folder: Path, title: str, twins: Twins) -> Source:
    """Copies an item and its sidecars into a folder of their own, named after the title."""
    top = _top_of(source, sidecars)
    files = {path: file for part in (source, *sidecars) for path, file in _leaves(part, _path_in(top, part))}
    home = _copy_as_folder(files, folder, plain_name(title), twins, lambda _draft: True)
    assert home
    return home


def copy_unpacked(archive: Source, folder: Path, twins: Twins, is_fit: Callable[[Source], bool]) -> Source | None:
    """Copies what a zip holds into a folder of its name, if that folder `is_fit` to stand for the zip."""
    return _copy_as_folder(_contents(archive), folder, plain_name(archive.stem), twins, is_fit)


def _copy_as_folder(
    files: dict[str, Source], folder: Path, name: str, twins: Twins, is_fit: Callable[[Source], bool]
) -> Source | None:
    room = ITEM_ROOM - len(".adding-12345678/") - length(name)
    with drafts_in(folder) as drafts:
        _copy_all(files, draft := Path(drafts, name), room, twins)
        if not is_fit(Source(draft)):
            return None
        homes = (folder / each for each in numbered(name))
        with locked(data_folder()):
            home = next(home for home in homes if not home.exists() or _same(Source(draft), Source(home), room))
            if not home.exists():
                twins.note(move(draft, home))
    sync_folder(folder)
    return Source(home)


def _top_of(source: Source, sidecars: list[Source]) -> Source:
    """The item's folder or, if it draws on files outside that, the root that they were found from."""
    top = next((each for each in sidecars if not Path(str(each)).is_relative_to(str(source.parent))), None)
    while top and top != top.parent:
        top = top.parent
    return top or source.parent


def _is_file(source: Source) -> bool:
    """A zip on disk is copied as the file that it is."""
    return not source.is_folder or (source.path is not None and source.path.is_file())


def _suffix(source: Source) -> str:
    return Path(source.name).suffix if _is_file(source) else ""


def paths_from(item: Source, sidecars: Iterable[Source]) -> dict[Source, str]:
    """Where each sidecar's copy goes, seen from the item's folder."""
    paths = {each: _path_in(item.parent, each) for each in sidecars}
    plain = plain_paths([item.name, *paths.values()], kept=[item.name] if item.name == plain_name(item.name) else [])
    return {each: plain[path] for each, path in paths.items()}


def _path_in(folder: Source, file: Source) -> str:
    within = str(file).replace("\\", "/").removeprefix(str(folder).replace("\\", "/").rstrip("/") + "/")
    return "/".join(part or "_" for part in within.split("/"))


def _copied_in(folder: Path, targets: dict[Source, Path], room: int, twins: Twins) -> bool:
    """The first one appears last, when all that it needs is there. False if another copy took a name meanwhile."""
    if _linked_in(targets, twins):
        sync_folder(folder)
        return True
    with drafts_in(folder) as drafts:
        moves = [(Path(drafts, str(number)), target) for number, target in enumerate(targets.values())]
        for part, (draft, _target) in zip(targets, moves, strict=True):
            if _is_file(part):
                store_file(part, draft, twins)
            else:
                _copy_all(_contents(part), draft, room, twins)
        with locked(data_folder()):
            if any(target.exists() for target in targets.values()):
                return False
            move_all(reversed(moves))
    for target in targets.values():
        twins.note(target)
    sync_folder(folder)
    return True


def _linked_in(targets: dict[Source, Path], twins: Twins) -> bool:
    """A lone file that has a twin needs no draft, because a link is whole at once."""
    [(part, target), *others] = targets.items()
    if others or not _is_file(part) or not (twin := next(twins.of(part), None)):
        return False
    with locked(data_folder()):
        try:
            target.hardlink_to(twin)
        except OSError:
            return False
    twins.note(target)
    return True


def _contents(folder: Source) -> dict[str, Source]:
    return {path: leaf for child in folder.children() for path, leaf in _leaves(child, child.name)}


def _leaves(source: Source, path: str) -> list[tuple[str, Source]]:
    """The files and the empty folders at or below it, each after its path."""
    inside = {} if _is_file(source) else _contents(source)
    return [(f"{path}/{rest}", leaf) for rest, leaf in inside.items()] or [(path, source)]


def _laid_out(leaves: dict[str, Source], room: int) -> dict[str, Source]:
    return {plain: leaves[path] for path, plain in plain_paths(leaves, room).items()}


def _copy_all(leaves: dict[str, Source], folder: Path, room: int, twins: Twins) -> None:
    folder.mkdir()
    for path, leaf in _laid_out(leaves, room).items():
        (target := folder / path).parent.mkdir(parents=True, exist_ok=True)
        if _is_file(leaf):
            store_file(leaf, target, twins)
        else:
            target.mkdir(exist_ok=True)


def store_file(content: bytes | Source, target: Path, twins: Twins) -> None:
    """Links a photo or sound that is stored already, and copies anything else."""
    if not twins.link(content, target):
        copy_file(content, target)
        twins.note_new(target, content.path if isinstance(content, Source) else None)


def copy_file(content: bytes | Source, target: Path, *, synced: bool = True) -> None:
    target.unlink(missing_ok=True)  # Writing through a link would change its twins.
    with target.open("wb") as copy:
        if isinstance(content, bytes):
            copy.write(content)
        else:
            with content.path.open("rb") if content.path else content.open() as original:
                shutil.copyfileobj(original, copy, 1 << 20)
        if synced:
            copy.flush()
            os.fsync(copy.fileno())


def _same(one: Source, other: Source, room: int) -> bool:
    if not one.is_folder and not other.is_folder:
        return one.size == other.size and one.read_bytes() == other.read_bytes()
    if one.is_folder != other.is_folder:
        return False
    ours, theirs = _contents(one), _contents(other)
    if ours.keys() != theirs.keys():
        ours = _laid_out(ours, room)
    return ours.keys() == theirs.keys() and all(_same(ours[path], theirs[path], room) for path in ours)
