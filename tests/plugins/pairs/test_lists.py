"""A list becomes cards: from a file, a drop or the clipboard."""

import json
import zipfile

import pytest

from pairs_play import a_group, turn
from playshelf.cli import main
from playshelf.library.library import offers
from playshelf.media import Source, plain_text
from playshelf_pairs.formats import SETS

PETS = [["cat", "chat"], ["dog", "chien"]]


def texts(scenario):
    return [[plain_text(card.text[""]) for card in group] for group in scenario.groups]


def added():
    return [SETS.read(offer.source, []) for offer in offers(SETS, ())]


@pytest.mark.parametrize(
    ("name", "text", "pairs"),
    [
        ("a.csv", "English;French\ncat;chat\ndog;chien\n", PETS),
        ("cards.tsv", "cat\tchat\ndog\tchien\ncat\tchat\n", PETS),
        ("a.txt", "cat - chat\ndog - chien\n", PETS),
        ("a.rtf", r"{\rtf1 cat\tab chat\par dog\tab chien\par}", PETS),
        ("a.csv", "hot,cold\nbig,small\n", [["hot", "cold"], ["big", "small"]]),
        (
            "a.csv",
            "Question,Answer\nWhat says moo?,cow\nIs 1<2?,yes\n",
            [["cow", "What says moo?"], ["yes", "Is 1<2?"]],
        ),
        ("a.csv", "2 + 2,4\n20 - 1,19\n", [["2 + 2", "4"], ["20 - 1", "19"]]),
    ],
)
def test_each_row_is_a_pair(tmp_path, home, capsys, name, text, pairs):
    (file := tmp_path / name).write_text(text)
    assert main(["check", "pairs", str(file), "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["content"]["cards"]) == 4
    assert main(["add", str(file)]) == 0
    (game,) = [cards.scenarios[0] for cards in added()]
    assert game.different and sorted(map(sorted, texts(game))) == sorted(map(sorted, pairs))


@pytest.mark.parametrize("text", ["one,1\ntwo,2\nthree,3", "A,a\nB,b\nC,c"])
def test_numbers_and_letters_are_cards_too(tmp_path, text):
    (file := tmp_path / "a.csv").write_text(text)
    assert texts(SETS.read(Source(file), []).scenarios[0]) == [line.split(",") for line in text.split()]


def test_headings_are_not_paired_with_their_words(tmp_path):
    (file := tmp_path / "a.txt").write_text("Animals: cat, dog\nColours: red, blue\n")
    assert texts(SETS.read(Source(file), []).scenarios[0]) == [["cat"], ["dog"], ["red"], ["blue"]]


def test_a_word_with_no_partner_is_named(tmp_path):
    (file := tmp_path / "a.csv").write_text("English;French\ncat;chat\nfish;\ndog;chien\n")
    assert texts(SETS.read(Source(file), problems := []).scenarios[0]) == PETS
    assert ["fish" in problem.message for problem in problems] == [True]


def test_marks_are_no_cards_unless_pairs_is_named(tmp_path, home):
    (marks := tmp_path / "marks.csv").write_text("Ann,12\nBo,9\nCy,17\n")
    main(["add", str(marks)])
    assert not added()
    assert main(["add", "pairs", str(marks)]) == 0
    assert texts(added()[0].scenarios[0]) == [["Ann", "12"], ["Bo", "9"], ["Cy", "17"]]


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx", "a.ods", "a-1-py3-none-any.whl", "a.jclic.zip"])
def test_a_document_is_no_folder_of_pictures(tmp_path, home, photo, name):
    with zipfile.ZipFile(file := tmp_path / name, "w") as archive:
        archive.writestr("a.jclic", "<JClicProject/>")
        for picture in ("cat.png", "dog.png"):
            archive.write(photo(), picture)
    assert main(["add", "pairs", str(file)]) != 0
    assert not added()


def test_a_dropped_list_is_played_and_each_word_is_spoken_in_its_language(shelf, tmp_path, monkeypatch):
    (file := tmp_path / "Pets.csv").write_text("English;French\ncat;chat\ndog;chien\n")
    shelf.run("pairs")
    shelf.drop(file)
    said = []
    monkeypatch.setattr(shelf.activity.host.voice, "say", lambda words, language="": said.append((words, language)))
    turn(shelf, *a_group(shelf))
    assert sorted(said) in ([("cat", "en"), ("chat", "fr")], [("chien", "fr"), ("dog", "en")])


def paste(shelf, text):
    shelf.clipboard = text
    shelf.key("ctrl+v")


def saved(shelf, home):
    shelf.click("Save")
    if "Save" not in shelf.captions or "Cancel" in shelf.captions:
        shelf.key("enter")
    (cards,) = added()
    return cards.scenarios


@pytest.mark.parametrize("first", [[], ["Add a word"], ["Games"]])
@pytest.mark.parametrize("text", ["cat\ndog\r\nfish\n", "cat, dog, fish"])
def test_a_pasted_list_gives_a_card_a_word(shelf, home, first, text):
    shelf.edit("pairs")
    for caption in first:
        shelf.click(caption)
    paste(shelf, text)
    paste(shelf, text)
    assert "3 cards" in shelf.texts
    assert texts(saved(shelf, home)[0]) == [["cat"], ["dog"], ["fish"]]


def test_a_phrase_pasted_into_a_card_stays_its_text(shelf):
    shelf.edit("pairs")
    shelf.click("Add a word")
    paste(shelf, "Yes, please")
    assert "“Yes, please”" in shelf.captions


def test_pasted_pairs_make_a_game_and_the_photos_keep_theirs(shelf, home, photo):
    folder = photo("Us/Mum.png").parent
    photo("Us/Dad.png", (20, 20))
    shelf.edit("pairs", folder)
    shelf.clipboard = "English\tFrench\ncat\tchat\ndog\tchien"
    shelf.click("Paste a list")
    same, different = saved(shelf, home)
    assert [card.name[""] for (card,) in same.groups] == ["Dad", "Mum"]
    assert texts(different) == PETS


def test_two_columns_can_be_read_as_words_instead_and_undone_in_one_step(shelf, tmp_path):
    (file := tmp_path / "Week 1.csv").write_text("hat,rug\nbig,pen\n")
    editor = shelf.edit("pairs")
    shelf.drop(file)
    shelf.click("All the words")
    shelf.click("OK")
    assert "4 cards" in shelf.texts and "Week 1" in shelf.texts
    assert "1_Type" not in editor.draft.game_lines
    shelf.click("Undo")
    assert not editor.under_way
