"""Reads every kind of word list. Needs no display."""

from playshelf_wordsearch.formats.kind import WordLists

__all__ = ["LISTS", "fault_of", "readings_of"]

LISTS = WordLists()
fault_of, readings_of = LISTS.fault_of, LISTS.list_readings
