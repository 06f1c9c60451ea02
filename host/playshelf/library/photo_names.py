"""Carries a photo's given name to each of its copies: those that are there when it is named, and those made later."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress

from playshelf.folders import data_folder
from playshelf.library import albums
from playshelf.library.twins import Twins
from playshelf.media import PICTURE, Source
from playshelf.media.names import GivenName, title_of
from playshelf.problems import ContentError
from playshelf.store.store import Data

Names = dict[str, GivenName]
"""By path in an item. The item's own path is empty."""


def rename(photo: Source, name: str, twins: Twins) -> None:
    """Names every copy but those that go by a name of their own, as chat.jpg in a French list does beside cat.jpg."""
    same = {"", _own_name(photo), photo.title.casefold()}
    copies = [copy for copy in (*_copies(photo, twins), *_zipped_copies(photo)) if _goes_by(copy) in same]
    albums.rename("", {albums.path_key(copy) for copy in (photo, *copies)}, name)


def as_added(copy: Source, original: Source, twins: Twins) -> Names:
    """The names for a new item's photos: those that they came with, or else those that their twins have."""
    names = Names()
    for file in copy.as_root().walk() if albums.has_names() else ():
        path = file.relative if copy.is_folder else ""
        before = (original.find(path) if original.is_folder else None) if path else original
        given = albums.look_up(before) if before else GivenName()
        if name := given.name or _name_of_twin(file, twins):
            names[path] = GivenName(name, given.written)
    return names


def as_saved(folder: Source, files: Mapping[str, bytes | Source], twins: Twins) -> Names:
    """The names for the photos that an editor has written, each with what the editor knew it as."""
    names = Names()
    for path, before in files.items():
        if isinstance(before, Source) and PICTURE.claims(before) and (file := folder.find(path)):
            name = before.given_name or (_name_of_twin(before, twins) if albums.has_names() else "")
            written = name or albums.look_up(before).written or before.title
            names[file.relative] = GivenName(name, "" if written.casefold() == _own_name(file) else written)
    return names


def given_to(files: Mapping[str, bytes | Source]) -> Names:
    return {path: albums.look_up(file) for path, file in files.items() if isinstance(file, Source) and file.given_name}


def under(item: str, names: Names) -> Data:
    """The names as tables of `albums.toml`, for the item with this key."""
    keyed = {f"{item}/{path}" if path else item: given for path, given in names.items()}
    return {
        "names": {key: given.name for key, given in keyed.items() if given.name},
        "written": {key: given.written for key, given in keyed.items() if given.written},
    }


def _own_name(photo: Source) -> str:
    """Its file's, without the number that tells it from a namesake."""
    title = title_of(photo.stem).casefold()
    words, bracket, number = title.rpartition(" (")
    return words if bracket and number.removesuffix(")").isdecimal() else title


def _goes_by(photo: Source) -> str:
    given = albums.look_up(photo)
    return (given.name or given.written).casefold() or _own_name(photo)


def _name_of_twin(photo: Source, twins: Twins) -> str:
    named = (twin for twin in _copies(photo, twins) if twin != photo and twin.given_name)
    return next((twin.given_name for twin in named if _own_name(photo) in ("", _own_name(twin))), "")


def _copies(photo: Source, twins: Twins) -> Iterator[Source]:
    for path in twins.of(photo):
        with suppress(ContentError):
            if albums.path_key(copy := Source(path)):
                yield copy


def _zipped_copies(photo: Source) -> Iterator[Source]:
    """A set may be kept as a zip, as 0.1.0 kept all that came in one."""
    for archive in (data_folder() / "library").glob("*/*.[zZ][iI][pP]"):
        with suppress(ContentError):
            size, members = photo.size, Source(archive).walk()
            yield from (each for each in members if each.size == size and each.head(-1) == photo.head(-1))
