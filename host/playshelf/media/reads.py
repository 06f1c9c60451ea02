"""Notes which files a reader opens, and which encodings it takes, so that a grown-up can be told."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from playshelf.decoding import is_unicode
from playshelf.problems import Problem
from playshelf.translation import _


@dataclass
class Reads:
    files: set[str] = field(default_factory=set)
    """Those of which more than the first bytes were wanted."""
    encodings: dict[str, str] = field(default_factory=dict)
    """By file, where it was not Unicode."""
    decoded: set[str] = field(default_factory=set)
    """The pictures whose pixels were read without a fault."""

    def warnings(self) -> list[Problem]:
        return [
            Problem(severity="warning", file=file, message=encoding_taken(encoding))
            for file, encoding in self.encodings.items()
        ]


_current: ContextVar[Reads | None] = ContextVar("reads", default=None)


@contextmanager
def noting_reads(reads: Reads) -> Iterator[None]:
    token = _current.set(reads)
    try:
        yield
    finally:
        _current.reset(token)


def note_read(file: str, encoding: str = "utf-8") -> None:
    if reads := _current.get():
        reads.files.add(file)
        if not is_unicode(encoding):
            reads.encodings[file] = encoding


def note_decoded(file: str) -> None:
    if reads := _current.get():
        reads.decoded.add(file)


def encoding_taken(encoding: str) -> str:
    text = _("It is not Unicode, and was read as {encoding}. If letters look wrong, save it as UTF-8.")
    return text.format(encoding=encoding)
