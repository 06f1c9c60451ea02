"""A read-only file, folder or zip, from inside which nothing outside can be reached."""

from __future__ import annotations

import os
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from playshelf.media.file_types import PACKAGES
from playshelf.media.listing import Entry, Listing, list_folder
from playshelf.media.names import GivenName, readable, title_of
from playshelf.media.reads import note_read
from playshelf.media.text import LARGEST_TEXT, decode_text, text_encodings
from playshelf.phrases import reason_for
from playshelf.problems import ContentError
from playshelf.translation import _

if TYPE_CHECKING:
    from playshelf.media.zips import Zip

_MOST_STAMPED = 20_000
_look_up: Callable[[Source], GivenName] = lambda source: GivenName()  # noqa: E731


class Source:
    """A file, folder or zip, or a member of one. A zip acts as a folder. Whatever fails raises `ContentError`."""

    __slots__ = ("_above", "_disk", "_inside", "_is_directory", "_is_zip")

    _disk: Path
    _inside: tuple[str, ...]  # The way from the top of the zip at `_disk`; empty for what lies on the disk itself.
    _above: Source | None  # None at the content's root.
    _is_directory: bool
    _is_zip: bool

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._disk, self._inside, self._above = Path(os.path.abspath(path)), (), None  # noqa: PTH100 - keeps links
        with self._reading():
            mode = self._disk.stat().st_mode
        self._is_directory, self._is_zip = stat.S_ISDIR(mode), False
        if stat.S_ISREG(mode):
            self._is_zip = self.suffix == ".zip" or (self.suffix not in PACKAGES and self.head(4) == b"PK\3\4")
        elif not self._is_directory:
            raise ContentError(str(self), _("This is neither a file nor a folder."), _("Choose another one."))

    def __str__(self) -> str:
        return readable("/".join((str(self._disk), *self._inside)))

    def __repr__(self) -> str:
        return f"Source({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Source) and (self._disk, self._inside) == (other._disk, other._inside)

    def __hash__(self) -> int:
        return hash((self._disk, self._inside))

    @property
    def name(self) -> str:
        """The last part of its path, with any extension."""
        return readable(self._inside[-1] if self._inside else self._disk.name)

    @property
    def stem(self) -> str:
        """The name without its extension. A folder's name has none, even with a dot in it."""
        return self.name if self._is_directory else self.name.rpartition(".")[0] or self.name

    @property
    def suffix(self) -> str:
        """The extension in lower case, with its dot."""
        return self.name[len(self.stem) :].lower()

    @property
    def title(self) -> str:
        """The name to show and speak: its given name, or else its file's. Empty for one that a camera made up."""
        return self.given_name or title_of(self.stem)

    @property
    def given_name(self) -> str:
        """What a grown-up has called it in Playshelf, or ""."""
        return _look_up(self).name

    def current_name(self, written: str) -> str:
        """What to call a picture for which a set's own files give this name, or none.

        That is its given name, unless the set's maker chose another than the picture had at the time.
        """
        given = _look_up(self)
        former = "", title_of(self.stem).casefold(), given.written.casefold()
        return given.name if given.name and written.casefold() in former else written

    @property
    def is_folder(self) -> bool:
        """True for a zip too."""
        return self._is_directory or self._is_zip

    @property
    def path(self) -> Path | None:
        """Where it is on the disk, or None inside a zip."""
        return None if self._inside else self._disk

    @property
    def relative(self) -> str:
        """The way to it from the content's root, with `/`. A lone file's is its name; the root folder's is empty."""
        if self._above is None:
            return "" if self.is_folder else self.name
        return "/".join(reversed([step.name for step in self._way_up() if step._above is not None]))

    @property
    def size(self) -> int:
        """Bytes, unpacked. For a folder, of all that is in it."""
        if self.is_folder:
            return sum(file.size for file in self.walk())
        with self._reading():
            return self._zip().files[self._inside].file_size if self._inside else self._disk.stat().st_size

    @property
    def stamp(self) -> str:
        """A short key for caches. It differs from place to place, and changes with its content and given names."""
        parts = [self]
        if self._is_directory and not self._inside:
            parts += islice(self._below(into_zips=False), _MOST_STAMPED)
        versions = []
        for part in parts:
            with suppress(OSError):
                facts = part._disk.stat()
                versions.append((str(part), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
        summary = (ascii(versions) + _look_up(self).stamp).encode()
        return f"{zlib.crc32(summary):08x}{zlib.crc32(summary[::-1]):08x}"

    @property
    def parent(self) -> Source:
        """The folder that holds it. A root folder is its own parent, so that nothing above it can be reached."""
        if self._above is not None:
            return self._above
        return self if self.is_folder else Source(self._disk.parent)

    def as_root(self) -> Source:
        """The same thing as content of its own. A file keeps its neighbours."""
        if self._above is None:
            return self
        above = None if self.is_folder else self._above.as_root()
        return _made(self._disk, self._inside, above, self._is_directory, self._is_zip)

    def children(self) -> list[Source]:
        """What is directly in it, in natural order. A file has none."""
        return list(filter(None, map(self._child, self._listing().in_order))) if self.is_folder else []

    def walk(self) -> list[Source]:
        """All the files below it, passing over inner folders and zips that cannot be read. A file gives itself."""
        return list(self._below(into_zips=True)) if self.is_folder else [self]

    def find(self, name: str) -> Source | None:
        """What `name` means in this folder, in any letter case and with either slash. Never anything outside."""
        found = self._follow(name)
        return found if isinstance(found, Source) else None

    def member(self, name: str) -> Source:
        """Like `find`, but raises an error that says why there is nothing."""
        found = self._follow(name)
        if isinstance(found, Source):
            return found
        if found == "outside":
            cause = _("“{name}” reaches outside the content's own folder.").format(name=name)
            raise ContentError(str(self), cause, _("Put the file in the folder, and name it from there."))
        if not self.is_folder:
            cause = _("This is a single file, not a folder that holds “{name}”.").format(name=name)
            raise ContentError(str(self), cause, _("Choose the whole folder."))
        cause = _("The file “{name}” is missing.").format(name=name)
        raise ContentError(str(self), cause, _("Check its spelling, or put it in the folder."))

    def open(self) -> BinaryIO:
        """A seekable stream, for the caller to close."""
        note_read(str(self))
        return self._open()

    def _open(self) -> BinaryIO:
        if self.is_folder:
            raise ContentError(str(self), _("This is a folder or a zip, not a single file."), _("Choose a file in it."))
        with self._reading():
            return self._zip().open(self._inside, str(self)) if self._inside else self._disk.open("rb")

    def head(self, count: int) -> bytes:
        """Its first bytes, to tell what it is."""
        with self._open() as stream, self._reading():
            return stream.read(count)

    def read_bytes(self) -> bytes:
        """The whole file."""
        note_read(str(self))
        return self.head(-1)

    def read_text(self) -> str:
        """Its text whatever the encoding, with composed accents and \\n line ends."""
        data = self.head(LARGEST_TEXT + 1)
        note_read(str(self), encoding := text_encodings(data, str(self))[0])
        return decode_text(data, str(self), encoding)

    def lines(self) -> list[tuple[int, str]]:
        """The lines that are not blank, stripped, each after its number (from 1)."""
        numbered = enumerate(self.read_text().split("\n"), start=1)
        return [(number, text) for number, line in numbered if (text := line.strip())]

    def _zip(self) -> Zip:
        from playshelf.media.zips import open_zip

        return open_zip(self._disk)

    def _listing(self) -> Listing:
        with self._reading():
            return self._zip().folders[self._inside] if self._is_zip or self._inside else list_folder(self._disk)

    def _child(self, entry: Entry) -> Source | None:
        if self._is_zip or self._inside:
            return _made(self._disk, (*self._inside, entry.name), self, entry.is_folder, False)
        path = self._disk / entry.name
        if entry.is_link and not self._may_follow(path):
            return None
        return _made(path, (), self, entry.is_folder, not entry.is_folder and entry.name.lower().endswith(".zip"))

    def _may_follow(self, link: Path) -> bool:
        """Whether it stays within the root, and does not lead back to a folder on the way here."""
        target = Path(os.path.realpath(link))
        way = [Path(os.path.realpath(step._disk)) for step in self._way_up()]
        return target.is_relative_to(way[-1]) and target not in way

    def _way_up(self) -> Iterator[Source]:
        step: Source | None = self
        while step is not None:
            yield step
            step = step._above

    def _below(self, into_zips: bool) -> Iterator[Source]:
        waiting = self.children()[::-1]
        linked: set[str] = set()
        while waiting:
            item = waiting.pop()
            if not (item._is_directory or (item._is_zip and into_zips)):
                yield item
                continue
            # Each linked folder is entered once, or a few links could multiply without end.
            if not item._inside and item._disk.is_symlink():
                if (target := os.path.realpath(item._disk)) in linked:
                    continue
                linked.add(target)
            with suppress(ContentError):
                waiting += item.children()[::-1]

    def _follow(self, name: str) -> Source | str:
        """What the name leads to, or else "outside" or "missing"."""
        name = name.strip().replace("\\", "/")
        if re.match("/|[A-Za-z]:|[A-Za-z]+://", name):
            return "outside"
        here = self
        for part in name.split("/"):
            if not name or not here.is_folder:
                return "missing"
            if part in ("", "."):
                continue
            if part == "..":
                step = here._above
            elif entry := here._listing().find(part):
                step = here._child(entry)
            else:
                return "missing"
            if step is None:
                return "outside"
            here = step
        return here

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (FileNotFoundError, NotADirectoryError, KeyError, ValueError) as error:
            cause = _("There is no such file or folder.")
            raise ContentError(str(self), cause, _("Check the name, and that it has not been moved.")) from error
        except OSError as error:
            raise unreadable(error, self) from error


def use_given_names(look_up: Callable[[Source], GivenName]) -> None:
    """The library, which lies above this package, says here how its names are found."""
    global _look_up
    _look_up = look_up


def file_beside(source: Source, suffix: str) -> Source | None:
    """The other file of the same name with this extension, in any letter case. A folder has none."""
    # A file may be readable in a folder that cannot be listed.
    with suppress(ContentError):
        found = None if source.is_folder else source.parent.find(source.stem + suffix)
        return found if found and not found.is_folder and found != source else None
    return None


def unreadable(error: OSError, file: object = None) -> ContentError:
    cause = _("It cannot be read ({reason}).").format(reason=reason_for(error))
    return ContentError(str(file or error.filename), cause, _("Check the disk, and that you are allowed to read it."))


def as_source(source: Source | str | os.PathLike[str]) -> Source:
    return source if isinstance(source, Source) else Source(source)


def _made(disk: Path, inside: tuple[str, ...], above: Source | None, is_directory: bool, is_zip: bool) -> Source:
    """A source whose facts are known from a listing, so the disk need not be asked again."""
    source = Source.__new__(Source)
    source._disk, source._inside, source._above = disk, inside, above
    source._is_directory, source._is_zip = is_directory, is_zip
    return source
