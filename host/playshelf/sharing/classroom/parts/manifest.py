"""One version of an item, a piece of work or a recording, with its sidecars: its files' paths and digests."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from playshelf.portable.names import MARK, folded
from playshelf.sharing.classroom.parts.part import digest_of_value, is_plain
from playshelf.store.store import typed

_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z0-9]{1,12}$")
_LONGEST_STEM = 50


def stem_of(name: str, *, is_folder: bool) -> str:
    return name if is_folder else _SUFFIX.sub("", name)


@dataclass(frozen=True)
class Manifest:
    files: Mapping[str, str]
    time: int = 0
    """When it came, in nanoseconds. It only orders a list, and is no part of the version."""

    @classmethod
    def from_text(cls, text: str, stem: str) -> Manifest:
        """Raises ValueError unless all its files belong under that stem."""
        try:
            files, time = json.loads(text)
            manifest = cls({path: typed(digest, str) for path, digest in files.items()}, typed(time, int))
        except (TypeError, AttributeError) as error:
            raise ValueError(text) from error
        if not all(map(is_plain, files)) or set(map(folded, manifest.stems.values())) != {stem}:
            raise ValueError(text)
        return manifest

    @property
    def text(self) -> str:
        return json.dumps([self.files, self.time], sort_keys=True)

    @property
    def version(self) -> str:
        return digest_of_value(self.files)

    @property
    def stems(self) -> dict[str, str]:
        """By the name of each file or folder at its top."""
        tops = (path.partition("/") for path in self.files)
        return {name: stem_of(name, is_folder=bool(slash)) for name, slash, _rest in tops}

    @property
    def second_names(self) -> dict[str, str]:
        """Where it goes if another version has its name. The mark makes that the same free name on every computer."""
        stem = re.sub(f"{MARK}$", "", min(self.stems.values()))[:_LONGEST_STEM].rstrip()
        return {name: f"{stem} (2)~{self.version[:8]}{name[len(old) :]}" for name, old in self.stems.items()}

    def is_part_of(self, other: Manifest) -> bool:
        return self.files.items() < other.files.items()

    def under_second_names(self) -> Manifest:
        names, parts = self.second_names, ((path.partition("/"), digest) for path, digest in self.files.items())
        return Manifest({names[top] + slash + rest: digest for (top, slash, rest), digest in parts}, self.time)

    @property
    def stem(self) -> str:
        """What its topic is known by."""
        return folded(min(self.stems.values()))
