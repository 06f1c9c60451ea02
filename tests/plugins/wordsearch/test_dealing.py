"""Dealing, judged by an independent checker. PLAYSHELF_GRIDS=10000 checks that many grids a level."""

import codecs
import os
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playshelf_wordsearch
from playshelf import Game
from playshelf.media import Source
from playshelf.translation import use_language
from playshelf_wordsearch.formats import LISTS
from playshelf_wordsearch.letters import script
from playshelf_wordsearch.rude import plain, rude_words
from playshelf_wordsearch.rules import deal
from playshelf_wordsearch.words import Word, WordList
from playshelf_wordsearch.worksheet import SHEETS
from plugins.wordsearch.grid_checker import RUDE, STEPS, check, readings

BUNDLED = Source(Path(playshelf_wordsearch.__file__).parent / "content").children()
GRIDS = int(os.environ.get("PLAYSHELF_GRIDS", 120))
RUSSIAN = "кот собака ёж жираф слон лиса волк медведь заяц мышь корова утка тигр белка"
GREEK = "σκύλος γάτα λαγός ψάρι λύκος άλογο κότα πάπια αρκούδα ελάφι φίδι τίγρης"
THIRTY = """accident actual actually address answer appear arrive believe bicycle breath breathe build busy business
calendar caught centre century certain circle complete consider continue decide describe different difficult disappear
early earth"""
HOSTILE = [
    "aa ab ba aaa",
    "aa",
    "abab baba abba baab aab abb",
    "level noon eye deed kayak",
    "stop pots top spot on no",
    "class grass bacon title circus as sa ss co on ti it",
    "あい",
    " ".join(map("".join, product("abcde", repeat=2))),
    " ".join(map("".join, product("as", repeat=5))),
]


def listed(text):
    return WordList("Test", tuple(map(Word.of, text.split())))


def printed(words, level, seed, capitals=False, every_word=False):
    settings = {"capitals": capitals, "every_word": every_word}
    return SHEETS.describe(SHEETS.deal(Game(level=level, seed=seed, content=words), settings))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_grid_keeps_the_rules(level):
    lists = [listed(RUSSIAN), listed(GREEK)]
    for code in ("en", "fr"):
        use_language(code)
        lists += [LISTS.read(file, []) for file in BUNDLED]
    steps = set()
    for seed in range(GRIDS):
        puzzle = printed(lists[seed % len(lists)], level, seed, capitals=seed % 5 == 0)
        check(puzzle, level, count=4 * level)
        assert len(puzzle["grid"]) <= max({1: 7, 2: 10, 3: 13}[level], *(len(word["word"]) for word in puzzle["words"]))
        steps |= {tuple(word["step"]) for word in puzzle["words"]}
    assert steps == STEPS[level]


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.slow
def test_hostile_lists_end_and_keep_the_rules(text, level):
    for seed in range(GRIDS // 40):
        check(printed(listed(text), level, seed), level)


@given(st.lists(st.text("asté", min_size=2, max_size=7), min_size=1, max_size=16), st.integers(1, 3), st.integers())
def test_any_list_keeps_the_rules(words, level, seed):
    check(printed(listed(" ".join(words)), level, seed), level)


@pytest.mark.parametrize("spoilt", ["tac", RUDE[0], RUDE[-1][0] + "é" + RUDE[-1][2:]])
def test_the_checker_notices_a_second_copy_and_a_rude_string(spoilt):
    words = [{"letters": "cat", "row": 0, "column": 0, "step": [0, 1], "also": []}]
    check({"cells": ["catz", "zzzz", "zzzz", "zzzz"], "words": words}, 1)
    with pytest.raises(AssertionError):
        check({"cells": ["catz", "zzzz", "zzzz", spoilt.ljust(4, "z")], "words": words}, 1)


def test_one_seed_is_one_puzzle():
    assert deal(listed(RUSSIAN), 3, 7) == deal(listed(RUSSIAN), 3, 7) != deal(listed(RUSSIAN), 3, 8)


def test_level_1_takes_short_words_with_pictures_from_a_long_list():
    pictured = [Word.of(text, "🐱") for text in ("cat", "dog", "horse", "hen", "crocodile")]
    words = WordList("", (*listed(" ".join(f"{a}{b}p" for a in "lmstr" for b in "aiou")).words, *pictured))
    for seed in range(10):
        assert {placed.word.text for placed in deal(words, 1, seed).words} == {"cat", "dog", "horse", "hen"}


def test_class_and_grass_are_dealt():
    check(printed(listed("class grass bacon title"), 1, 1), 1, count=4)


@pytest.mark.parametrize(
    "text", ["help helpful care careful play playful", "an pan can man fan", "stop pots top spot on no", "a-b ba bab"]
)
@pytest.mark.parametrize("level", [2, 3])
def test_words_inside_other_words_share_a_grid(text, level):
    for seed in range(5):
        check(printed(listed(text), level, seed), level, count=len(text.split()))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_word_of_thirty_spellings_can_be_had(level):
    check(printed(listed(THIRTY), level, 1, every_word=True), level, count=30)


@pytest.mark.parametrize(
    "coded", ["svpxra", "pnmmb", "zvreqn", "xhejn", "bebfch", "хуй", "μαλάκα", "سكس", "씨발", "ちんこ", "他妈的"]
)
def test_the_published_lists_are_found_and_cover_other_languages(coded):
    word = codecs.decode(coded, "rot13")
    assert (1, 1 + len(word)) in rude_words(script(word)).within(" " + "".join(map(plain, word)))


def test_chance_spells_nothing_rude_in_cyrillic():
    for seed in range(20):
        assert not readings(printed(listed("хор ухо майка юбка"), 3, seed)["cells"], {"хуй", "хер", "бля", "еб"})


def test_the_grid_grows_for_long_words_and_shrinks_for_few():
    puzzle = printed(listed("cat internationalisation"), 1, 1)
    check(puzzle, 1, count=2)
    assert len(puzzle["grid"]) == 20
    assert len(deal(listed("cat dog hen"), 3, 1).grid) == 6


def test_twelve_of_the_longest_words_all_fit():
    words = listed(" ".join(letter * 19 + "z" for letter in "abcdefghijlm"))
    assert len(deal(words, 3, 1).words) == 12


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("été niño", "abcdefghijklmnopqrstuvwxyzéñ"),
        ("кіт жук", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяі"),
        ("γάτα λαγός", "αβγδεζηθικλμνξοπρστυφχψωάός"),
        ("כלב חתול", "אבגדהוזחטיכלמנסעפצקרשתךםןףץ"),
        ("قطة كلب", "ابتثجحخدذرزسشصضطظعغفقكلمنهوية"),
    ],
)
def test_filler_is_the_whole_alphabet_and_the_lists_other_letters(text, expected):
    filler = Counter()
    for seed in range(30):
        puzzle = deal(listed(text), 1, seed)
        used = {cell for placed in puzzle.words for cell in placed.cells}
        filler.update(puzzle.grid[row][column] for row, column in set(product(range(6), repeat=2)) - used)
    assert set(filler) == set(expected)


def test_across_is_leftwards_in_hebrew():
    puzzle = deal(listed("כלב חתול סוס פרה"), 1, 1)
    assert {placed.step for placed in puzzle.words} == {(0, -1), (1, 0)}
    for placed in puzzle.words:
        assert "".join(puzzle.grid[row][column] for row, column in placed.cells) == placed.word.text
