"""A family's word list as a game gets it: words with their pictures and sounds."""

from __future__ import annotations

from dataclasses import dataclass

from playshelf.media.source import Source


@dataclass(frozen=True)
class ListedWord:
    """One word of `ListedWords`."""

    text: str
    picture: Source | str | None = None
    """A file or an emoji."""
    sound: Source | None = None
    partner: str = ""
    """What its list sets beside it."""


@dataclass(frozen=True, kw_only=True)
class ListedWords:
    """What `WordListKind.read_words` gives."""

    title: str
    words: tuple[ListedWord, ...]
    """Each once. There may be none."""
    language: str
    """The one that is stated, or else that in which the picture dictionary knows half of the words, or else empty."""
    left_out: tuple[str, ...]
    """Those in which the kind found a fault."""
    file: Source
    """The list's own file, or the folder of pictures: what to name in an error."""
    passed_over: tuple[str, ...] = ()
    """The text of its file that is neither its title nor a word."""
    stated_languages: tuple[str, str] = ("", "")
    """Those that its file gives, of its words and of their partners."""
