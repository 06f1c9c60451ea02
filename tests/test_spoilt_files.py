"""A few rounds of scripts/fuzz.py for the readers that have no fuzzing beside their own tests, and what it found."""

import fuzz
import pytest
from fuzzing.readers import write

from playshelf.children.class_list import readings
from playshelf.media import Source
from playshelf.media.lists.table import table_of_text
from playshelf_pairs.formats import SETS
from playshelf_wordsearch.formats.kind import WordLists

ROUNDS = {"markup": 40, "class-lists": 100, "saved-games": 60, "pages": 2, "dots": 6}
ROUNDS |= dict.fromkeys(
    ["listed-sets", "decks", "word-tables", "word-lines", "word-topics", "saved-work", "scenes"], 15
)


@pytest.mark.parametrize("reader", ROUNDS)
def test_a_spoilt_file_gives_a_result_or_a_named_error(reader, tmp_path):
    ends = {play(None) for play in fuzz.rounds(reader, ROUNDS[reader], 0, tmp_path / "spoilt")}
    assert {"read"} <= ends <= {"read", "refused"}


def test_a_zip_that_cannot_be_opened_is_not_owned(tmp_path):
    (path := tmp_path / "cards.zip").write_bytes(b"PK\3\4 cut short")
    assert SETS.owns(Source(path)) is False


def test_topics_may_come_from_a_word_processor(tmp_path):
    (path := tmp_path / "mine.words.toml").write_bytes("Title\u00a0= “Été”\r\ntopics = [“farm”]".encode("cp1252"))
    words = WordLists().read(Source(path), problems := [])
    assert (words.title, problems) == ("Été", [])
    assert "cow" in [word.text for word in words.words]


def test_scenarios_of_all_the_cards_share_one_list(tmp_path):
    write(tmp_path, {"Cards.txt": "1=;;a\n2=;;b", "Games.txt": "1_Type=Identical\n2_Type=Identical"})
    first, second = SETS.read(Source(tmp_path), []).scenarios
    assert first.groups is second.groups


def test_namesakes_get_initials_in_any_letter_case():
    assert readings([table_of_text("First name,Surname\nJO,Smith\nJo,Khan")])[0].names == ["JO S.", "Jo K."]
