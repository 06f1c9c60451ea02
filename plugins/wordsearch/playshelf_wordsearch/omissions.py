"""Tells a grown-up which words of a list are not on the sheets, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playshelf import Translator
from playshelf_wordsearch.puzzle import Puzzle
from playshelf_wordsearch.rules import MOST_WORDS
from playshelf_wordsearch.words import LONGEST, SHORTEST, Word, WordList

_ = Translator(__name__)
_MOST_NAMED = 40


def omissions(words: WordList, puzzles: Sequence[Puzzle], room: int, easy: bool) -> Iterator[str]:
    """`room` is how many words a sheet was to hide. An `easy` one takes short words first."""
    if unfit := [word for word in words.words if not SHORTEST <= len(word.letters) <= LONGEST]:
        text = _("A word takes from {fewest} to {most} squares, so these are left out: {words}.")
        yield text.format(fewest=SHORTEST, most=LONGEST, words=_named(unfit))
    usable = {word.spelling: word for word in words.words if SHORTEST <= len(word.letters) <= LONGEST}
    hidden = [{placed.word.spelling for placed in puzzle.words} for puzzle in puzzles]
    on_all, on_any = set.intersection(*hidden), set.union(*hidden)
    if len(on_all) == len(usable):
        return
    if len(usable) > room:
        yield _("The list has {count} words, and a sheet hides {room}.").format(count=len(usable), room=room)
        if easy:
            yield _("Level 1 takes the short ones.")
    if any(len(each) < min(room, len(usable)) for each in hidden):
        yield _("Some words are too long or too alike to fit in one grid.")
    if never := [word for spelling, word in usable.items() if spelling not in on_any]:
        text = _("Not on the sheet: {words}.") if len(puzzles) == 1 else _("On no sheet: {words}.")
        yield text.format(words=_named(never))
    if sometimes := [word for spelling, word in usable.items() if spelling in on_any and spelling not in on_all]:
        yield _("On some sheets only: {words}.").format(words=_named(sometimes))
    if room < len(usable) <= MOST_WORDS:
        yield _("To have them all, switch on “{option}”.").format(option=every_word_title())


def every_word_title() -> str:
    return _("Every word of the list (up to {most})").format(most=MOST_WORDS)


def _named(words: Sequence[Word]) -> str:
    named = ", ".join(word.text for word in words[:_MOST_NAMED])
    more = len(words) - _MOST_NAMED
    return _("{words} and {count} more").format(words=named, count=more) if more > 0 else named
