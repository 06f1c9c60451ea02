"""Chooses the words of one puzzle, looking at no more of the list than it must."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from playshelf_wordsearch.words import LONGEST, SHORTEST, Word, WordList

_MOST_DRAWS = 150
SPELLING_LIST = 24
_VERY_SHORT, _ENOUGH_TO_VARY = 5, 10
_MOST_OVER = 2
"""By how many letters a word may be too long, and still be preferred for its picture."""


def choose(words: WordList, count: int, longest: int, easy: bool, random: Random) -> list[Word]:
    """Fewer if the list has no more. Words longer than `longest` come only to make up the count."""
    chosen: dict[tuple[str, ...], Word] = {}
    for word in _candidates(words, longest, easy, random):
        chosen.setdefault(word.spelling, word)
        if len(chosen) == count:
            break
    return list(chosen.values())


def choose_for_step(words: WordList, count: int, longest: int, pictured: bool, random: Random) -> list[Word]:
    """Words that fit, or else the list's shortest. With `pictured`, a long list's words with pictures come first."""
    chosen: dict[tuple[str, ...], Word] = {}
    for with_pictures in (True, False) if pictured and len(words.words) > SPELLING_LIST else (False,):
        pool, tiny = words.up_to(SHORTEST, with_pictures=with_pictures)
        ends = [words.up_to(length, with_pictures=with_pictures)[1] for length in range(longest, LONGEST + 1)]
        fitting = (tiny, ends[0]), (0, tiny)
        for start, stop in (*fitting, *pairwise(ends[: _MOST_OVER + 1] if with_pictures else ends)):
            for word in _drawn(pool, start, stop, random):
                chosen.setdefault(word.spelling, word)
                if len(chosen) == count:
                    return list(chosen.values())
    return list(chosen.values())


def freshest(spare: Sequence[Word], count: int, longest: int, recent: Sequence[str], *, long: bool) -> list[Word]:
    """So many of `spare`. Those that fit come first, then those not `recent`, and with `long` the longest."""

    def rank(word: Word) -> tuple[int, bool, int]:
        return max(longest, len(word.letters)), word.text in recent, -len(word.letters) * long

    kept = sorted(spare, key=rank)[:count]
    return [word for word in spare if word in kept]


def with_missed(chosen: Sequence[Word], words: WordList, missed: Sequence[str], longest: int) -> list[Word]:
    """Up to half of them give way to words of this list that the child missed, if those are no longer."""
    if not missed:
        return list(chosen)
    pool, fitting = words.up_to(max(longest, *(len(word.letters) for word in chosen)))
    by_text = {word.text.casefold(): word for word in pool[:fitting]}
    again = [by_text[text] for text in map(str.casefold, missed) if text in by_text][: (len(chosen) + 1) // 2]
    return list({word.spelling: word for word in (*again, *chosen)}.values())[: len(chosen)]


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
