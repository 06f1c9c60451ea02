"""A teacher's list is read, shared and printed."""

import string
import subprocess
import sys

import pytest
from PIL import Image

from playshelf import ContentError, Game
from playshelf.media import Source
from playshelf_letters.lists import LISTS
from playshelf_letters.words import WordList, letters_of
from playshelf_letters.worksheet import SHEETS


def read(tmp_path, text):
    (tmp_path / "week.txt").write_text(text, encoding="utf-8")
    problems = []
    return LISTS.read(Source(tmp_path / "week.txt"), problems), problems


def playshelf(*words):
    return subprocess.run(
        [sys.executable, "-m", "playshelf", *words], capture_output=True, text=True, errors="replace", check=True
    )


def test_what_cannot_be_spelt_costs_only_itself(tmp_path):
    listed, problems = read(tmp_path, f"cat\nB52\nI\nCat\n{'ab' * 13}\ndon't\n")
    assert LISTS.answer_items(listed) == ["cat", "I", "don't"]
    assert [problem.line for problem in problems] == [2, 5] and all("left out" in each.message for each in problems)


def test_a_list_with_nothing_to_spell_is_refused(tmp_path):
    with pytest.raises(ContentError, match="no word to spell"):
        read(tmp_path, "b52\nr2d2\n")


def test_a_list_has_its_language_and_the_pictures_of_that(tmp_path):
    listed, _problems = read(tmp_path, "chat\nlapin\npain\n")
    assert listed.language == "fr" and [word.picture for word in listed.words] == ["🐱", "🐰", "🍞"]
    listed, _problems = read(tmp_path, "Language: Spanish\npan\nsol\npiano\n")
    assert listed.language == "es" and not any(word.picture for word in listed.words)


def test_a_folder_from_the_editor_keeps_its_photos(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "1-gran.png")
    (tmp_path / "words.csv").write_text(
        "Title: Us,,\nword,picture,sound\ngran,1-gran.png,\ndog,🐶,\n", encoding="utf-8"
    )
    listed = LISTS.read(Source(tmp_path), [])
    assert LISTS.is_shared(Source(tmp_path)) and listed.title == "Us"
    assert listed.words[0].picture.name == "1-gran.png" and listed.words[1].picture == "🐶"


def test_a_letter_keeps_its_marks_on_one_tile():
    assert letters_of("e\u0301te\u0301") == ("é", "t", "é")
    assert letters_of("बिल्ली") == ("बि", "ल्ली")


def test_a_list_that_is_added_is_kept_once_for_word_search_too(shelf, tmp_path):
    read(tmp_path, "said\nthey\nwere\n")
    playshelf("add", "letters", tmp_path / "week.txt")
    offered = [source for source in shelf.run("letters").host.requester.offered() if source.stem == "week"]
    assert [source.path.parent.name for source in offered] == ["word-lists"]


def test_a_sheet_has_the_words_that_can_be_written_and_names_the_rest(shelf, tmp_path):
    read(tmp_path, "garçon\nкошка\nice cream\n")
    done = playshelf("print", "letters", tmp_path / "week.txt", "-o", tmp_path / "week.pdf")
    assert (tmp_path / "week.pdf").read_bytes().startswith(b"%PDF")
    assert "dotted letters:" in done.stderr and "ice cream" not in done.stderr


def test_a_sheet_may_have_the_alphabet_or_a_name():
    game = Game(level=1, seed=0, content=WordList("Letters"))

    def lines(**settings):
        return SHEETS.describe(SHEETS.deal(game, {"write": "game", "words": "", **settings}))["lines"]

    assert lines() == list("satpin") and lines(write="capitals") == list(string.ascii_uppercase)
    assert lines(words="Zoé, Юля, Jean-Luc") == ["Zoé", "Jean-Luc"]


def test_a_folder_of_named_pictures_is_a_list(shelf, tmp_path):
    (folder := tmp_path / "Us").mkdir()
    for name in ("01 gran.png", "ice_cream.png", "IMG_2034.png"):
        Image.new("RGB", (8, 8)).save(folder / name)
    assert LISTS.volunteers(Source(folder)) and LISTS.is_shared(Source(folder))
    words = {each.item.lower(): each.word.picture.name for each in shelf.run("letters", folder).questions}
    assert words == {"gran": "01 gran.png", "ice cream": "ice_cream.png"}
