"""A child's finished pictures. Each is stored as a piece of work, so backups, classes and erasing cover it."""

from __future__ import annotations

import hashlib
import io
import logging
import math
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from playshelf.children.activity_storage import works_folder
from playshelf.children.work_folders import WorkFolder, unsaved_works
from playshelf.clock.protocols import Clock
from playshelf.media import Source
from playshelf.problems import ContentError
from playshelf.store.disk import delete
from playshelf.store.notices import Notices

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)

_FOLDER = "_gallery"
_PICTURE, _NAME = "picture.png", "name.txt"
_LONGEST_SIDE = 2048


class Gallery:
    """Changes wait in a queue until `write`, which any thread may call."""

    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._waiting: dict[tuple[str, str], Callable[[], Image] | None] = {}
        """By activity and name. None takes one down."""
        self._queueing, self._writing = threading.Lock(), threading.Lock()

    @classmethod
    def of(cls, child: str, notices: Notices) -> Gallery:
        folder = works_folder(child, _FOLDER)
        gallery = notices.held.setdefault(folder, cls(folder, notices))
        assert isinstance(gallery, Gallery)
        return gallery

    def change(self, activity: str, name: str, picture: Callable[[], Image] | None) -> None:
        with self._queueing:
            self._waiting.pop((activity, name), None)
            self._waiting[activity, name] = picture

    def names(self, activity: str) -> list[str]:
        waiting = {name: picture for (by, name), picture in reversed(self._waiting.copy().items()) if by == activity}
        names = [name for name, picture in waiting.items() if picture]
        for folder in self._hung():
            with suppress(ContentError, UnicodeError):
                if folder.name.startswith(f"{activity} ") and (name := _name_in(folder)) not in waiting:
                    names.append(name)
        return list(dict.fromkeys(names))

    def pictures(self, most: int | None = None) -> list[Source]:
        """The newest first."""
        leaving = {self._place(*key).name for key, picture in self._waiting.copy().items() if not picture}
        found = []
        for folder in [each for each in self._hung() if each.name not in leaving][:most]:
            with suppress(ContentError):
                found.append(folder.member(_PICTURE))
        return found

    def write(self) -> None:
        with self._writing:
            for key, picture in self._waiting.copy().items():
                try:
                    self._hang(*key, picture) if picture else self._take_down(*key)
                except (Exception, SystemExit):  # A plugin's drawing may fail in any way, and costs only this copy.
                    log.exception("Could not change the gallery's picture from %s", key[0])
                with self._queueing:
                    if self._waiting.get(key) is picture:
                        self._waiting.pop(key, None)

    def forget(self) -> None:
        with self._writing:
            self._waiting.clear()

    def _hang(self, activity: str, name: str, picture: Callable[[], Image]) -> None:
        from playshelf.library import versions

        image, file = picture().convert("RGBA"), io.BytesIO()
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.info.clear()
        image.save(file, "PNG", compress_level=3)
        if (place := self._place(activity, name)).is_dir():  # So that a restore can tell a later version from a twin.
            versions.note(place)
        WorkFolder.at(place, self._notices).keep({_NAME: _encoded(name), _PICTURE: file.getvalue()})

    def _take_down(self, activity: str, name: str) -> None:
        """With the twins that came of its being hung on two computers at once."""
        place = self._place(activity, name)
        self._notices.forget(place)
        for folder in list(self._folder.glob(f"{place.name}*")):
            delete(folder)

    def _place(self, activity: str, name: str) -> Path:
        """Names that one disk or another would confuse or refuse are kept apart by a digest."""
        return self._folder / f"{activity} {hashlib.blake2b(_encoded(name), digest_size=6).hexdigest()}"

    def _hung(self) -> list[Source]:
        """The folders, the newest first."""
        times: dict[Source, float] = dict.fromkeys(unsaved_works(self._folder, self._notices), math.inf)
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                with suppress(OSError, ContentError):
                    if not entry.name.startswith("."):
                        times.setdefault(Source(entry.path), Path(entry.path, _PICTURE).stat().st_mtime_ns)
        return sorted(times, key=lambda folder: -times[folder])


def _encoded(name: str) -> bytes:
    return name.encode(errors="surrogatepass")


def _name_in(folder: Source) -> str:
    return folder.member(_NAME).read_bytes().decode(errors="surrogatepass")


def write_galleries(notices: Notices) -> None:
    """Before the program ends, since its workers are not waited for."""
    for held in notices.held.copy().values():
        if isinstance(held, Gallery):
            held.write()


class ActivityGallery:
    """Implements the contract's `Gallery`. `clock` must outlast the activity. A trial has no `gallery`."""

    def __init__(self, gallery: Gallery | None, activity: str, clock: Clock) -> None:
        self._gallery, self._activity, self._clock = gallery, activity, clock

    def hang(self, name: str, picture: Callable[[], Image]) -> None:
        if not callable(picture):
            raise TypeError(f"Give a function that makes the picture, not {type(picture).__name__}")
        self._change(name, picture)

    def take_down(self, name: str) -> None:
        self._change(name, None)

    def names(self) -> list[str]:
        return self._gallery.names(self._activity) if self._gallery else []

    def pictures(self) -> list[Source]:
        return self._gallery.pictures() if self._gallery else []

    def _change(self, name: str, picture: Callable[[], Image] | None) -> None:
        if not isinstance(name, str):
            raise TypeError(f"A picture's name is text, not {type(name).__name__}")
        if self._gallery:
            self._gallery.change(self._activity, name, picture)
            self._clock.work(self._gallery.write, lambda _nothing: None)
