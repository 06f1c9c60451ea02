"""The files that go with a game: listing them, sending them in pieces, and putting them together safely."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from playshelf.media import Source
from playshelf.media.private import without_metadata
from playshelf.portable.names import folded
from playshelf.problems import ContentError
from playshelf.translation import _
from playshelf.turns.network.messages import Listed
from playshelf.turns.network.shapes import Junk

MOST_FILES = 2000
MOST_BYTES = 128 * 1024**2
_PIECE = 256 * 1024
_HASH = 32
_DEEPEST = 8
_UNSAFE = re.compile(r'[\x00-\x1f\x7f\\:*?"<>|]|^$|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def is_safe(name: str) -> bool:
    """Whether it names a plain file inside a folder, on every system."""
    parts = name.split("/")
    return len(parts) <= _DEEPEST and not any(_UNSAFE.search(p) or len(p.encode()) > 200 for p in parts)


class Parcel:
    """The inviting computer's side. Making one is slow. Photos lose what they say about where they were taken."""

    def __init__(self, files: Mapping[str, bytes | Source]) -> None:
        size = sum(len(file) if isinstance(file, bytes) else file.size for file in files.values())
        if len(files) > MOST_FILES or size > MOST_BYTES:
            raise ContentError("", _("This is too large to send to another computer."), _("Choose another one."))
        self._data: list[bytes] = []
        self.listed: list[Listed] = []
        for name, file in sorted(files.items()):  # The order that they came in may be the order of the deal.
            if not is_safe(name):
                raise ContentError(name, _("This name cannot be used on every computer."), _("Rename the file."))
            self._data.append(data := without_metadata(file if isinstance(file, bytes) else file.read_bytes()))
            self.listed.append(Listed(name=name, size=len(data), sha256=sha256(data).hexdigest()))

    def pieces(self, places: Iterable[int]) -> Iterator[bytes]:
        for place in places:
            data, label = self._data[place], bytes.fromhex(self.listed[place].sha256)
            for start in range(0, len(data), _PIECE):
                yield label + data[start : start + _PIECE]


class Delivery:
    """A guest's side. Whatever is not as listed raises `Junk`."""

    def __init__(self, listed: Sequence[Listed]) -> None:
        self._listed = listed
        self._sizes = {file.sha256: file.size for file in listed}
        fair = all(is_safe(file.name) and 0 <= file.size == self._sizes[file.sha256] for file in listed)
        if not fair or len({folded(file.name) for file in listed}) < len(listed):
            raise Junk("unsafe files")
        if len(listed) > MOST_FILES or sum(file.size for file in listed) > MOST_BYTES:
            raise Junk("too many files")
        self._whole = {label: b"" for label, size in self._sizes.items() if not size}
        self._begun: dict[str, bytearray] = {}

    def found_in(self, folders: Iterable[Source]) -> dict[str, bytes]:
        """The listed files that this computer has already, under whatever name. It is slow, and changes nothing."""
        sizes, found = set(self._sizes.values()), {}
        for folder in folders:
            with suppress(ContentError):
                for file in folder.walk() if folder.is_folder else [folder]:
                    if file.size in sizes and (label := sha256(data := file.read_bytes()).hexdigest()) in self._sizes:
                        found[label] = data
        return found

    def add(self, found: Mapping[str, bytes]) -> None:
        self._whole |= found

    def start_afresh(self) -> tuple[int, ...]:
        """The places of those still lacking. Files that were cut short are forgotten."""
        self._begun.clear()
        return tuple({f.sha256: place for place, f in enumerate(self._listed) if f.sha256 not in self._whole}.values())

    def take(self, piece: bytes) -> None:
        if (label := piece[:_HASH].hex()) not in self._sizes or label in self._whole:
            raise Junk("a file that was not asked for")
        data = self._begun.setdefault(label, bytearray())
        data += piece[_HASH:]
        if len(data) >= self._sizes[label]:
            if len(data) > self._sizes[label] or sha256(data).hexdigest() != label:
                raise Junk("a file that is not as listed")
            self._whole[label] = bytes(self._begun.pop(label))

    @property
    def complete(self) -> bool:
        return len(self._whole) == len(self._sizes)

    def write(self, folder: Path) -> Source:
        """Makes no folder above `folder`, so that nothing comes back once the temporary place is gone."""
        folder.mkdir()
        for file in self._listed:
            for above in reversed(Path(file.name).parents):
                (folder / above).mkdir(exist_ok=True)
            (folder / file.name).write_bytes(self._whole[file.sha256])
        return Source(folder)
