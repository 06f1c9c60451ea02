"""Reads every kind of word list. Needs no display."""

from playshelf_wordsearch.formats.collecting import fault_of
from playshelf_wordsearch.formats.kind import WordLists
from playshelf_wordsearch.formats.list_file import readings_of

__all__ = ["LISTS", "fault_of", "readings_of"]

LISTS = WordLists()
