"""One way to read a list: its entries, and all else that was found in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from playshelf.media.lists.columns import listed
from playshelf.media.lists.entries import ListEntry
from playshelf.media.reads import encoding_taken
from playshelf.translation import _

MOST_IN_A_NAME = 3


@dataclass(frozen=True, kw_only=True)
class ListReading:
    """One way to read a list. All of its text is in the title, a known header or an entry, or is passed over."""

    entries: tuple[ListEntry, ...]
    title: str | None = None
    """None if the list gives none."""
    passed_over: tuple[str, ...] = ()
    """Labels, notes, remarks, and other columns."""
    caption: str = ""
    """A few words that tell it from the list's other readings."""
    doubt: str = ""
    """Why it may be meant instead of the likeliest, as a sentence to warn with. Empty if it is merely possible."""
    encoding: str = ""
    """The one that was taken, if the file was not Unicode."""
    has_picture_column: bool = False
    """A header names one, so a word that has no picture is meant to have none."""
    language: str = ""
    """The code of the language that the list states for its words, or empty."""
    partner_language: str = ""
    """The same for their partners."""
    side_by_side: tuple[tuple[str, str], ...] = ()
    """Where two columns were both taken for words, but each row may be a pair: those pairs."""

    @property
    def paired_entries(self) -> tuple[ListEntry, ...]:
        """The entries, each with the word that stands `side_by_side` with it for its partner."""
        beside = {**{other: one for one, other in self.side_by_side}, **dict(self.side_by_side)}
        if not beside:
            return self.entries
        return tuple(replace(entry, partner=beside.get(entry.text, "")) for entry in self.entries)

    @property
    def is_prose(self) -> bool:
        """Whether the entries are sentences, not words."""
        return 3 * sum(entry.text.count(" ") > MOST_IN_A_NAME for entry in self.entries) > len(self.entries)

    @property
    def words(self) -> list[str]:
        """The entries' texts."""
        return [entry.text for entry in self.entries]

    @property
    def notes(self) -> list[str]:
        """Lines to show under its words: the title, what was passed over, and the encoding."""
        title = self.title and _("Title: {title}").format(title=self.title)
        encoding = self.encoding and encoding_taken(self.encoding)
        return [text for text in (title, self.passed_over and passed_over_note(self.passed_over), encoding) if text]

    @property
    def is_pairs(self) -> bool:
        """Whether most entries have a partner."""
        return 2 * sum(bool(entry.partner) for entry in self.entries) > len(self.entries)


def passed_over_note(texts: Sequence[str]) -> str:
    return _("Not taken as words: {texts}").format(texts=listed(texts))
