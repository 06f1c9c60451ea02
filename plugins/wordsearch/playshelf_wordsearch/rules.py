"""Deals a puzzle: a pure function of the list, the level or step, and the seed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from playshelf_wordsearch.choosing import SPELLING_LIST, choose, choose_for_step, freshest, with_missed
from playshelf_wordsearch.hiding import Square
from playshelf_wordsearch.letters import reads_leftwards
from playshelf_wordsearch.puzzle import Placed, Puzzle, Step
from playshelf_wordsearch.words import LONGEST, Word, WordList

_FORWARDS = ((0, 1), (1, 0))
_BACKWARDS = ((0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_WAYS: dict[str, tuple[tuple[Step, ...], tuple[Step, ...]]] = {
    "across": (_FORWARDS[:1], ()),
    "forwards": (_FORWARDS, ()),
    "slanting": (_DIAGONAL[:2], _FORWARDS),
    "all": (_DIAGONAL, _FORWARDS + _BACKWARDS),
}
"""A step's new directions and its old ones."""

Clue = Literal["both", "word", "picture", "sound"]
"""What the list shows of a word that is still hidden. "both" is the word and its picture."""


@dataclass(frozen=True, kw_only=True)
class Level:
    words: int
    size: int
    """The side of its grid, unless the words are long or few."""
    longest: int
    """Longer words are dealt only when the list has too few others."""
    new_steps: tuple[Step, ...]
    old_steps: tuple[Step, ...] = ()
    clue: Clue = "word"


LEVELS = {
    1: Level(words=4, size=6, longest=6, new_steps=_FORWARDS, clue="both"),
    2: Level(words=8, size=9, longest=9, new_steps=_BACKWARDS, old_steps=_FORWARDS),
    3: Level(words=12, size=12, longest=LONGEST, new_steps=_DIAGONAL, old_steps=_FORWARDS + _BACKWARDS),
}
MOST_WORDS = 30
"""In one grid, when every word is asked for."""
_SOUND_ALIKE = "ckq", "sz", "gj", "iy"
_CELLS_A_WORD = 12
_FULLEST = 0.75
_TRIES = 12
_TRIES_A_SIZE = 3


def level_of(level: int, step: Mapping[str, Any]) -> Level:
    """`step` is the rules of a step of the ladder, and is empty for the level's own game."""
    if not step:
        return LEVELS[level]
    new, old = _WAYS[step["ways"]]
    return Level(
        words=step["words"], size=step["size"], longest=step["longest"], new_steps=new, old_steps=old, clue=step["clue"]
    )


def deal(
    words: WordList,
    level: int,
    seed: int,
    *,
    every_word: bool = False,
    step: Mapping[str, Any] | None = None,
    missed: Sequence[str] = (),
    recent: Sequence[str] = (),
) -> Puzzle:
    """Every loop in it is counted, so it ends whatever the list: at worst with fewer words."""
    rules, random = level_of(level, step or {}), Random(seed)
    if every_word and len(words.words) > rules.words:
        rules = replace(rules, words=MOST_WORDS, size=LEVELS[3].size)
    if step:
        long, pictured = level == 3 and len(words.words) > SPELLING_LIST, rules.clue in ("both", "picture")
        spare = choose_for_step(words, rules.words * (1 + long) + len(recent), rules.longest, pictured, random)
        if (
            pictured
            and len(words.words) > SPELLING_LIST
            and len(drawn := [each for each in spare if each.picture]) >= rules.words
        ):
            spare = drawn
        chosen = freshest(spare, rules.words, rules.longest, recent, long=long)
    else:
        chosen = choose(words, rules.words, rules.longest, level == 1, random)
    if step and rules.words == 1:  # A lone word that came straight back would be the same game twice.
        missed = [text for text in missed if text not in recent]
    chosen = with_missed(chosen, words, missed, rules.longest)
    # The dealt letters come a little more often, so that a lone é does not mark its word.
    filler = [*words.alphabet, *dict.fromkeys(letter for word in chosen for letter in word.letters)]
    if step and level == 1:  # No filler is a letter that a beginner is asked for, or has its sound.
        asked = {letter for word in chosen for letter in word.letters}
        asked |= {letter for alike in _SOUND_ALIKE if asked & set(alike) for letter in alike}
        filler = [letter for letter in filler if letter not in asked] or filler
    for square in _squares(chosen, rules, random):
        if grid := square.filled(filler):
            break
    else:
        # Only a tiny list in a script with no known alphabet has too few letters to fill a grid with.
        square = next(_squares(chosen, rules, random))
        grid = square.filled(["·"]) or ()
    hidden = tuple(sorted(square.placed, key=lambda placed: chosen.index(placed.word)))
    puzzle = Puzzle(words.title, grid, hidden, tuple(square.inner()))
    return _mirrored(puzzle) if reads_leftwards(words.alphabet[0]) else puzzle


def _squares(words: Sequence[Word], rules: Level, random: Random) -> Iterator[Square]:
    """Those that hold every word, ever larger; then those that came nearest."""
    lengths = [len(word.letters) for word in words]
    usual = min(rules.size, max(LEVELS[1].size, math.ceil(math.sqrt(len(words) * _CELLS_A_WORD))))
    size = max(usual, *lengths, math.ceil(math.sqrt(sum(lengths) / _FULLEST)))
    partial = []
    for attempt in range(_TRIES):
        square = _square(words, min(LONGEST, size + attempt // _TRIES_A_SIZE), rules, random)
        if len(square.placed) == len(words):
            yield square
        else:
            partial.append(square)
    # Words as long as the grid is wide go in only side by side.
    rows = replace(rules, new_steps=tuple(step for step in rules.new_steps + rules.old_steps if not step[0]))
    partial.append(_square(words, square.size, replace(rows, old_steps=()), random))
    yield from sorted(partial, key=lambda each: -len(each.placed))


def _square(words: Sequence[Word], size: int, rules: Level, random: Random) -> Square:
    """The directions take turns, the level's new ones first, so that each is really used."""
    new, old = (random.sample(steps, len(steps)) for steps in (rules.new_steps, rules.old_steps))
    turns = new[:1] + old[:1] + new[1:] + old[1:]
    wanted = [turns[number % len(turns)] for number in range(len(words))]
    # The first word always gets its way, the square being empty.
    wanted[1:] = random.sample(wanted[1:], len(wanted[1:]))
    square = Square(size, words, random)
    for word, step in zip(sorted(words, key=lambda word: -len(word.letters)), wanted, strict=True):
        crossing = bool(rules.old_steps) and random.random() < 0.5
        for way in dict.fromkeys([step, *random.sample(turns, len(turns))]):
            if square.hide(word, way, crossing):
                break
    return square


def _mirrored(puzzle: Puzzle) -> Puzzle:
    """In Hebrew and Arabic, across is from right to left."""
    last = len(puzzle.grid) - 1

    def turned(places: Sequence[Placed]) -> tuple[Placed, ...]:
        return tuple(replace(each, column=last - each.column, step=(each.step[0], -each.step[1])) for each in places)

    return Puzzle(puzzle.title, tuple(row[::-1] for row in puzzle.grid), turned(puzzle.words), turned(puzzle.inner))
