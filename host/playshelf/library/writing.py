"""Writing what an editor made: into the library, as a draft to try, or as a file to give away."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL.Image import Image

from playshelf.folders import data_folder, exports_folder
from playshelf.library import albums, copying, export_label, library, photo_names, removals, shared_items, versions
from playshelf.library.drafts import drafts_folder
from playshelf.library.twins import Twins
from playshelf.media import Source
from playshelf.media.content_kind import ContentKind
from playshelf.media.private import without_metadata
from playshelf.portable.names import ITEM_ROOM, plain_name, plain_paths
from playshelf.problems import ContentError
from playshelf.store.disk import locked, move, numbered, sync_folder, unused_path, write_errors, write_whole
from playshelf.store.leftovers import drafts_in
from playshelf.translation import _

Contents = Mapping[str, bytes | Source]
_LONGEST_NAME = 80


def save(name: str, files: Contents, kind: ContentKind[Any], replacing: Source | None) -> Source:
    """The new item is in the library before the one that it replaces leaves it, so a kill never leaves neither."""
    folder, twins = library.library_folder(kind), Twins()
    before = versions.note(replacing.path) if replacing and replacing.path and _still_in_library(replacing) else ""
    with _writing_in(folder), drafts_in(folder) as drafts:
        write_folder(draft := Path(drafts, "item"), files, twins=twins)
        names = photo_names.as_saved(Source(draft), _laid_out(files), twins)
        if (item := item_in(Source(draft), kind)).path and not item.is_folder:
            draft, names = item.path, {}
        (folder := shared_items.folder_for(kind, Source(draft))).mkdir(exist_ok=True)
        if replacing and shared_items.lender_of(kind, replacing) and folder.name == kind.name:
            replacing, before = None, ""  # The other kind cannot read what it has become, and must not lose it.
        with locked(data_folder()):
            replaced = replacing if replacing and _still_in_library(replacing) else None
            titles = (library.Offer(replaced).own_title(kind), replaced.given_name) if replaced else ()
            target = move(draft, _free(folder, name, draft.suffix))
            if replaced:
                # A copy would show beside the edited list, unless this has become something that only one kind reads.
                copies = shared_items.copies_of_list(replaced) if kind.shares_with in ("", folder.name) else []
                try:
                    library.set_aside(replaced, kind, removals.OLDER_VERSION)
                except ContentError:
                    move(target, draft)
                    raise
                for copy in copies:
                    with suppress(ContentError):
                        library.set_aside(copy, kind, removals.OLDER_VERSION)
                target = _under_best_name(target, name)
        sync_folder(folder)
    if before:
        versions.note_edit(before, target)
    saved = Source(target)
    with suppress(ContentError):
        # A given name that the editor wrote back must go on standing for every language's title.
        retitled = not replaced or library.Offer(saved).own_title(kind) not in titles
        old, new = albums.key_of(replaced) if replaced else "", albums.key_of(saved)
        albums.follow(old, new, photo_names.under(new, names), retitled=retitled)
    return saved


def item_in(folder: Source, kind: ContentKind[Any] | None) -> Source:
    """What an editor's files are as an item: their folder, or the only file if the kind claims that and no folder."""
    files = folder.children()
    if kind and len(files) == 1 and files[0].path and not (files[0].is_folder or library.claimed(kind, folder)):
        return Source(files[0].path) if library.claimed(kind, files[0]) else folder
    return folder


def write_item(place: Path, name: str, files: Contents, kind: ContentKind[Any] | None) -> Source:
    """For a trial, in an empty folder."""
    write_folder(folder := place / plain_name(name[:_LONGEST_NAME]), files, to_keep=False)
    if (item := item_in(Source(folder), kind)).is_folder or not item.path:
        return item
    with _writing_in(folder):
        return Source(item.path.replace(folder / (_file_name(name) + item.path.suffix)))


def _still_in_library(source: Source) -> bool:
    """Another copy of the program may have removed it, or saved it under another name."""
    return library.in_library(source) and source.path is not None and source.path.exists()


def export(name: str, files: Contents, kind: ContentKind[Any] | None = None) -> Path:
    """A zip, unless the item is a single file."""
    folder = exports_folder()
    with _writing_in(folder), drafts_in(folder, ".export-") as drafts:
        if len(files) == 1 and not (item := write_item(Path(drafts), "item", files, kind)).is_folder:
            return export_file(name, item.suffix, without_metadata(item.read_bytes()))
        with zipfile.ZipFile(draft := Path(drafts, "item.zip"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            if names := photo_names.given_to(_laid_out(files)):
                archive.writestr(export_label.FILE, export_label.written_label("", [], names))
            for path, content in _laid_out(files).items():
                data = content if isinstance(content, bytes) else content.read_bytes()
                archive.writestr(path, without_metadata(data))
        move(draft, target := _free(folder, name, ".zip"))
    return target


def export_file(name: str, suffix: str, data: bytes) -> Path:
    with _writing_in(folder := exports_folder()):
        write_whole(target := _free(folder, name, suffix), data)
    return target


def plain_png(picture: Image) -> bytes:
    data, plain = io.BytesIO(), picture.copy()
    plain.info.clear()
    plain.save(data, "PNG")
    return data.getvalue()


def write_folder(folder: Path, files: Contents, *, to_keep: bool = True, twins: Twins | None = None) -> None:
    """What is not to be kept is linked where it can be, because an album may be a gigabyte."""
    twins = twins or Twins()
    with _writing_in(folder):
        for path, content in _laid_out(files).items():
            (target := folder / path).parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True)  # Writing through a link would change the original.
            if to_keep:
                copying.store_file(content, target, twins)
            elif not _linked(content, target):
                copying.copy_file(content, target, synced=False)


def _linked(content: bytes | Source, target: Path) -> bool:
    """A draft's files may be linked into the library later, so none of them may be a link to someone's original."""
    with suppress(OSError):
        if isinstance(content, Source) and content.path:
            file = content.path.resolve()
            if file.is_relative_to(data_folder().resolve()) or not target.is_relative_to(drafts_folder()):
                target.hardlink_to(file)
                return True
    return False


def _laid_out(files: Contents) -> Contents:
    inside = {_inside(path): content for path, content in files.items()}
    return {plain: inside[path] for path, plain in plain_paths(inside, ITEM_ROOM - _LONGEST_NAME).items()}


def _inside(path: str) -> str:
    parts = [part for part in path.replace("\\", "/").split("/") if part not in ("", ".")]
    if not parts or ".." in parts:
        raise ValueError(f"{path!r} is not a path inside the item")
    return "/".join(parts)


def _free(folder: Path, name: str, suffix: str) -> Path:
    return unused_path(folder / (_file_name(name) + suffix))


def _under_best_name(item: Path, name: str) -> Path:
    """The item that it replaces may have held a name with a lower number."""
    suffix = "" if item.is_dir() else item.suffix
    places = (item.with_name(each + suffix) for each in numbered(_file_name(name)))
    with suppress(OSError):  # It is saved, whatever it is called.
        return move(item, next(place for place in places if place == item or not place.exists()))
    return item


def _file_name(name: str) -> str:
    return plain_name(name.replace(".", " ").strip()[:_LONGEST_NAME].strip())


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    with write_errors(folder, _("It could not be saved there.")):
        folder.mkdir(parents=True, exist_ok=True)
        yield
