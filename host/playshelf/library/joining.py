"""Turns the copies of one photo or sound into links, in a home from 0.1.0 or one that was copied by hand."""

from __future__ import annotations

import logging
from contextlib import suppress
from pathlib import Path

from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.library.twins import Twins, identity, replace_with_link
from playshelf.media.names import readable
from playshelf.problems import ContentError
from playshelf.store.disk import locked
from playshelf.store.leftovers import drafts_in

_MARKS = ".joined", ".joined-link"
"""Two links to one empty file. Copying the home makes them two files, as it does the photos, so it is joined again."""
_File = tuple[int, ...]
log = logging.getLogger(__name__)


def join_copies_once() -> None:
    """Slow the first time, so it is for a worker. What a kill or a fault leaves undone is done the next time."""
    mark, link = (data_folder() / name for name in _MARKS)
    with suppress(OSError):
        if mark.samefile(link):
            return
    if not (data_folder() / "library").is_dir():
        return
    try:
        with drafts_in(data_folder()) as drafts:
            (first := Path(drafts, "mark")).touch()
            (second := Path(drafts, "link")).hardlink_to(first)  # A disk without links is spared the reading.
            if _join_all(Path(drafts, "spare")):
                first.replace(mark)
                second.replace(link)
    except (OSError, ContentError) as error:
        log.info("The library's copies were not joined: %s", error)


def _join_all(spare: Path) -> bool:
    """Whether all that could be joined was."""
    joins, is_done = _plan(Twins()), True
    _note_times([copy for copy, _twin, _files in joins])
    for copy, twin, files in joins:
        try:
            with locked(data_folder()):
                # Either may have been saved afresh since they were compared.
                if (identity(copy), identity(twin)) == files:
                    replace_with_link(copy, twin, spare)
                else:
                    is_done = False
        except OSError as error:
            is_done = False
            log.info("%s was not joined: %s", copy, error)
    return is_done


def _plan(twins: Twins) -> list[tuple[Path, Path, tuple[_File, _File]]]:
    """Each copy, the twin that is to stand for it, and which files those were when they were compared."""
    joins, library = [], data_folder() / "library"
    for paths in twins.alike():
        files: dict[Path, _File] = {}
        for path in paths:
            with suppress(OSError):
                files[path] = identity(path)
        while len(set(files.values())) > 1:
            # A loose photo keeps its file, and so its time.
            twin = min(files, key=lambda path: (path.parent.parent != library, path))
            kept = files.pop(twin)
            for copy in twins.of(twin):
                if (file := files.pop(copy, kept)) != kept and file[0] == kept[0]:
                    joins.append((copy, twin, (file, kept)))
    return joins


def _note_times(copies: list[Path]) -> None:
    """Joining changes the time of a file and of its folder, and the shelf is in the order of those."""
    library, added = data_folder() / "library", {}
    for kind, name in {copy.relative_to(library).parts[:2] for copy in copies if library in copy.parents[1:]}:
        with suppress(OSError):
            added[readable(f"{kind}/{name}")] = (library / kind / name).stat().st_mtime
    albums.recall({"added": added}, {})
