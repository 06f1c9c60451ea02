"""Deals a game's tasks from its step, its seed and its list."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from playshelf import Game
from playshelf_letters.alphabet import Alphabet
from playshelf_letters.words import Word, WordList

MOST_WORDS = 40
"""Of a list that is set as work."""
_WHOLE_LIST = 12
"""From level 2, a family's list of no more words is asked whole."""
_HARD = 4
"""A step with so many spare letters asks long words, if it has no list."""
_COUNTERS = "🍎🍓🐥🐟🎈⭐🌸🦋🍪"


@dataclass(frozen=True, kw_only=True)
class Plan:
    game: str
    """find, begin (its sound is not given), trace, learn (find and then trace), build or spell."""
    count: int = 4
    letters: str = "small"
    """small, capitals, plain or digits. `start` and `end` cut them, in the order of teaching."""
    start: int = 0
    end: int = 99
    cards: int = 3
    shown: bool = False
    """The letter to find is on show."""
    guide: str = "path"
    """path, dots or none."""
    words: str = "short"
    spare: int = 0
    """Tiles that are not in the word."""
    heard: bool = False
    """The word to spell is not shown first, if it has a picture."""
    handed_in: bool = False
    """No letter is refused: the word is marked when she has finished it."""


@dataclass(frozen=True)
class Finding:
    letter: str
    example: Word
    choices: Mapping[str, Word]
    """Each letter on a card, with its own example."""
    plan: Plan


@dataclass(frozen=True)
class Tracing:
    character: str
    example: Word
    """For a digit, its picture is what is counted."""
    plan: Plan


@dataclass(frozen=True)
class Building:
    word: Word
    tray: tuple[str, ...]
    language: str
    plan: Plan


Task = Finding | Tracing | Building
_LEVELS = {
    1: Plan(game="learn", end=6, count=3),
    2: Plan(game="build", spare=1, count=5),
    3: Plan(game="spell", spare=4, count=6),
}


def step_plan(level: int, rules: Mapping[str, Any]) -> Plan:
    return Plan(**rules) if rules else _LEVELS[min(level, 3)]


def plan_of(game: Game) -> Plan:
    """A list is spelt at any step, as gently as the level asks. At level 1 a bundled one only lends its pictures."""
    plan, listed = step_plan(game.level, game.rules), game.content
    if not listed.words or (game.level == 1 and not (listed.is_homework or game.every_item)):
        return plan
    if plan.game != "spell":
        plan = Plan(game="spell", spare=game.level - 1, count=2 + 2 * game.level)
    is_whole = game.level > 1 and len(listed.words) <= _WHOLE_LIST and listed.is_homework
    return replace(plan, count=MOST_WORDS) if game.every_item or is_whole else plan


def characters_of(plan: Plan, alphabet: Alphabet) -> list[str]:
    if plan.letters in ("digits", "plain"):
        return alphabet.plain if plan.letters == "plain" else list(string.digits)
    letters = list(alphabet.examples)[plan.start : plan.end]
    if plan.game == "begin":
        letters = [letter for letter in letters if letter not in alphabet.not_first]
    return [letter.upper() for letter in letters] if plan.letters == "capitals" else letters


def deal(game: Game, alphabet: Alphabet) -> list[Task]:
    plan, chance = plan_of(game), Random(game.seed)
    asked, examples = [word.text.lower() for word in game.content.words], alphabet.examples
    if asked and all(each in alphabet.examples for each in asked):  # A list of lone letters, as for practice.
        plan, pool = Plan(game="learn", count=min(plan.count, _WHOLE_LIST)), list(alphabet.examples)
    elif plan.game in ("build", "spell"):
        plan = replace(plan, handed_in=plan.game == "spell" and game.level >= 3)
        return list(_words(plan, game.content, alphabet, game.missed, chance))
    elif len(lent := _as_examples(game.content, alphabet)) >= plan.count:
        plan, asked, pool, examples = replace(plan, game="learn"), list(lent), list(examples), lent
    else:
        asked = pool = characters_of(plan, alphabet)
    tasks: list[Task] = []
    for character in _some(asked, plan.count, game.missed, chance):
        if character.isdigit():
            tasks.append(Tracing(character, Word((character,), chance.choice(_COUNTERS)), plan))
            continue
        example = chance.choice(examples[character.lower()])
        if plan.game != "trace":
            others = [each for each in pool if not alphabet.are_alike(each.lower(), character.lower())]
            cards = chance.sample([character, *chance.sample(others, plan.cards - 1)], plan.cards)
            tasks.append(
                Finding(character, example, {each: alphabet.examples[each.lower()][0] for each in cards}, plan)
            )
        if plan.game in ("trace", "learn"):
            tasks.append(Tracing(character, example, plan))
    return tasks


def _as_examples(listed: WordList, alphabet: Alphabet) -> dict[str, list[Word]]:
    """Its pictured words by their first letter, but for those such as sheep, in which that is half of a sound."""
    examples: dict[str, list[Word]] = {}
    for word in listed.words:
        if word.picture and word.text[0] in alphabet.examples and word.text[1] != "h":
            examples.setdefault(word.text[0], []).append(word)
    return examples


def _some(pool: Sequence[str], count: int, missed: Sequence[str], chance: Random) -> list[str]:
    """Up to half are ones that she missed before."""
    again = [item for item in dict.fromkeys(missed) if item in pool][: (count + 1) // 2]
    chosen = [*again, *(item for item in chance.sample(pool, len(pool)) if item not in again)][:count]
    return chance.sample(chosen, len(chosen))


def _words(plan: Plan, listed: WordList, alphabet: Alphabet, missed: Sequence[str], chance: Random) -> list[Building]:
    pool, language = listed.words or alphabet.words[plan.words], listed.language if listed.words else alphabet.language
    if plan.game == "spell" and not listed.words:
        pool = [
            replace(word, parts=tuple(word.text))
            for word in alphabet.words["long" if plan.spare >= _HARD else "joined"]
        ]
    by_text, tiles = {word.text: word for word in pool}, sorted({tile for word in pool for tile in word.tiles})
    tasks = []
    for word in map(by_text.__getitem__, _some(list(by_text), plan.count, missed, chance)):
        spares = [tile for tile in chance.sample(tiles, len(tiles)) if tile[0].isalpha()]
        if plan.game == "build":
            spares = [each for each in spares if not any(alphabet.are_alike(each, tile) for tile in word.tiles)]
        else:
            # An accent is a thing to remember only if the bare letter is there too.
            bare = [unicodedata.normalize("NFD", tile)[0] for tile in word.tiles if len(tile) == 1]
            spares = [each for each in bare if each.isascii() and each.isalpha()] + spares
            taken = {tile.lower() for tile in word.tiles}
            spares = list({each.lower(): each for each in spares if each.lower() not in taken}.values())
            spares = [each.upper() if word.text.isupper() else each.lower() for each in spares]
        tasks.append(Building(word, _tray(word, spares[: plan.spare]), language, plan))
    return tasks


def _tray(word: Word, spares: list[str]) -> tuple[str, ...]:
    """In the alphabet's order, since a shuffle may spell a rude word; but backwards if that gives the word away."""
    tray = sorted([*word.tiles, *spares], key=lambda tile: unicodedata.normalize("NFD", tile.lower()))
    return tuple(tray[::-1] if [tile for tile in tray if tile not in spares] == word.tiles else tray)
