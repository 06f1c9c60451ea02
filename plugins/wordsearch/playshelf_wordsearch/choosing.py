"""Chooses the words of one puzzle, looking at no more of the list than it must."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from playshelf_wordsearch.words import LONGEST, Word, WordList

_MOST_DRAWS = 150
SPELLING_LIST = 24
_VERY_SHORT, _ENOUGH_TO_VARY = 5, 10


def choose(words: WordList, count: int, longest: int, easy: bool, random: Random) -> list[Word]:
    """Fewer if the list has no more. Words longer than `longest` come only to make up the count."""
    chosen: dict[tuple[str, ...], Word] = {}
    for word in _candidates(words, longest, easy, random):
        chosen.setdefault(word.spelling, word)
        if len(chosen) == count:
            break
    return list(chosen.values())


def _candidates(words: WordList, longest: int, easy: bool, random: Random) -> Iterator[Word]:
    """The most suitable first. A word may come twice."""
    # A week's spellings must all be learnt: none is passed over for lacking a picture or, past level 1, for length.
    every_word_matters = len(words.words) <= SPELLING_LIST
    longest = LONGEST if every_word_matters and not easy else longest
    for with_pictures in (True, False) if easy and not every_word_matters else (False,):
        pool, very_short = words.up_to(_VERY_SHORT, with_pictures=with_pictures)
        if easy and very_short >= _ENOUGH_TO_VARY:
            yield from _drawn(pool, 0, very_short, random)
        yield from _drawn(pool, 0, words.up_to(longest, with_pictures=with_pictures)[1], random)
    for length in range(longest, LONGEST):
        pool, start = words.up_to(length)
        yield from _drawn(pool, start, words.up_to(length + 1)[1], random)


def _drawn(pool: Sequence[Word], start: int, stop: int, random: Random) -> Iterator[Word]:
    """Fisher and Yates's shuffle, one draw at a time, noting the swaps instead of making them."""
    swapped: dict[int, int] = {}
    for first in range(start, min(stop, start + _MOST_DRAWS)):
        drawn = random.randrange(first, stop)
        yield pool[swapped.get(drawn, drawn)]
        swapped[drawn] = swapped.get(first, first)
