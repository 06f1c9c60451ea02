"""Deals are checked over many seeds against the manual, and the alphabets against the voice's own phonics."""

import string
from collections import Counter

import pytest

from playshelf import Game, LetterSound
from playshelf.media import emoji_picture
from playshelf_letters import playshelf_activities
from playshelf_letters.alphabet import Alphabet
from playshelf_letters.glyphs import glyph_of
from playshelf_letters.rules import Building, Finding, deal
from playshelf_letters.words import Word, WordList

STEPS = playshelf_activities()[0].steps
ALPHABET = WordList("Letters")
SAME_SOUND = [
    {"c", "k"},
    {"c", "q"},
    {"k", "q"},
    {"c", "s"},
    {"g", "j"},
    {"e", "é"},
    {"c", "ck"},
    {"k", "ck"},
    {"l", "ll"},
]


def dealt(step, seed, alphabet, content=ALPHABET, **more):
    return deal(Game(level=step.level, seed=seed, rules=step.rules, content=content, **more), alphabet)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_question_has_one_right_answer(language):
    alphabet = Alphabet(language)
    for step in STEPS:
        for seed in range(100):
            tasks = dealt(step, seed, alphabet)
            assert len(tasks) >= 3
            for task in tasks:
                if isinstance(task, Finding):
                    wrong = [card.lower() for card in task.choices if card != task.letter]
                    assert len(wrong) == len(task.choices) - 1 >= 1
                    assert not any({card, task.letter.lower()} in SAME_SOUND for card in wrong)
                    if step.id == "first-sound":
                        assert task.example.text.replace("î", "i").startswith(task.letter)
                elif isinstance(task, Building):
                    spare = Counter(task.tray) - Counter(task.word.tiles)
                    assert Counter(task.tray) >= Counter(task.word.tiles) and not set(spare) & set(task.word.tiles)
                    assert "".join(task.tray) != task.word.text
                    if task.plan.game == "build":
                        assert not any({one, other} in SAME_SOUND for one in spare for other in task.word.tiles)
                else:
                    assert glyph_of(task.character)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_first_level_teaches_the_whole_alphabet_with_pictures(language):
    alphabet = Alphabet(language)
    tasks = [task for step in STEPS if step.level == 1 for seed in range(60) for task in dealt(step, seed, alphabet)]
    assert {task.letter for task in tasks if isinstance(task, Finding)} >= set(string.ascii_lowercase)
    for words in (*alphabet.examples.values(), *alphabet.words.values()):
        assert all(emoji_picture(word.picture, 8).getbbox() for word in words)


def test_english_pictures_and_tiles_have_the_sounds_that_they_teach(shelf):
    voice, alphabet = shelf.run("letters").host.voice, Alphabet("en")
    assert list(alphabet.examples)[:6] == list("satpin")
    for letter, words in alphabet.examples.items():
        for word in words:
            sound = voice.sounds_of(word.text)[-1] if letter == "x" else voice.first_sound(word.text)
            assert sound == LetterSound({"c": "k", "q": "qu"}.get(letter, letter)), word.text
    for word in (word for words in alphabet.words.values() for word in words):
        assert [sound.letters for sound in voice.sounds_of(word.text)] == word.tiles


def test_a_list_is_spelt_at_every_step_and_whole_when_it_is_set():
    texts = [f"w{a}{b}" for a in "abcde" for b in "fghi"]
    listed = WordList("Week", tuple(Word(tuple(text)) for text in texts), is_homework=True)
    for step in STEPS:
        assert {task.word.text for task in dealt(step, 1, Alphabet("en"), listed)} < set(texts)
        assert sorted(task.word.text for task in dealt(step, 1, Alphabet("en"), listed, every_item=True)) == texts


def test_what_she_missed_comes_round_again():
    steps = {step.id: step for step in STEPS}
    for seed in range(50):
        assert "p" in [task.letter for task in dealt(steps["first-sound"], seed, Alphabet("en"), missed=["cat", "p"])]
        assert "cat" in [task.word.text for task in dealt(steps["short-words"], seed, Alphabet("en"), missed=["cat"])]
