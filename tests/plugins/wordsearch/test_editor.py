import csv
import wave
import zipfile
from pathlib import Path

import pytest

import playshelf_wordsearch
from playshelf.media import Source
from playshelf_wordsearch.formats import LISTS


@pytest.fixture
def editor(shelf):
    editor = shelf.edit("wordsearch")
    shelf.advance(0.1)
    return editor


def enter(shelf, *lines):
    for line in lines:
        shelf.type(line)
        shelf.key("enter")


def cards(editor):
    return [(word.text, getattr(word.picture, "name", word.picture)) for word in editor.draft.words]


def save(shelf, title=""):
    shelf.click("Save")
    if title:
        enter(shelf, title)
    shelf.advance(0.1)


def test_typed_words_get_their_dictionary_pictures_and_are_added_once(shelf, editor):
    enter(shelf, "fox", "fish and chips", "because, Lion", "FOX")
    assert cards(editor) == [("fox", "🦊"), ("fish and chips", None), ("because", None), ("Lion", "🦁")]
    assert "Already in the list: FOX" in shelf.texts


def test_a_pasted_list_is_one_step_and_names_what_cannot_be_used(shelf, editor):
    shelf.clipboard = "Week 3 spellings\r\n1. said\r\n2. a\r\n3. R2D2\r\n4. they\r\n"
    shelf.click("Paste")
    assert editor.draft.title == "Week 3 spellings" and {"2 words", "2 cannot be used:"} <= set(shelf.texts)
    assert all(any(text.startswith(f"“{word}”") for text in shelf.texts) for word in ("a", "R2D2"))
    shelf.key("ctrl+z")
    assert not cards(editor) and not editor.under_way
    shelf.click("Redo")
    assert len(cards(editor)) == 4


def test_one_click_reads_a_pasted_list_in_another_way(shelf, editor):
    enter(shelf, "fox")
    shelf.clipboard = "English;French\ncat;chat\ndog;chien"
    shelf.click("Paste")
    assert [text for text, _picture in cards(editor)] == ["fox", "cat", "dog"]
    assert "Not taken as words: chat, chien" in shelf.texts
    shelf.click("Column French")
    assert cards(editor) == [("fox", "🦊"), ("chat", "🐱"), ("chien", "🐶")]
    shelf.click("Type a word")
    enter(shelf, "hen")
    assert "Column English" not in shelf.captions


def test_an_opened_list_offers_its_readings_and_is_unchanged_until_one_is_chosen(shelf, tmp_path):
    (tmp_path / "list.txt").write_text("Cats\ndogs\nhens")
    editor = shelf.edit("wordsearch", tmp_path / "list.txt")
    shelf.advance(0.1)
    assert (editor.draft.title, len(cards(editor)), editor.under_way) == ("Cats", 2, False)
    shelf.click("Keep the first line")
    assert (editor.draft.title, len(cards(editor)), editor.under_way) == ("list", 3, True)


@pytest.mark.slow
def test_opening_and_saving_a_bundled_list_changes_nothing(shelf, home):
    def facts(source):
        words = LISTS.read(source, problems := [])
        return words.title, words.language, words.words, problems

    for source in Source(Path(playshelf_wordsearch.__file__).parent / "content").children():
        if "-long-" in source.name:  # They have the form of the first list.
            continue
        editor = shelf.edit("wordsearch", source.path)
        shelf.advance(0.1)
        save(shelf)
        assert facts(editor.source) == facts(source) and editor.source != source


def test_a_word_is_corrected_given_a_picture_and_removed(shelf, editor, photo):
    enter(shelf, "fpx", "granny")
    shelf.click("fpx")
    shelf.click("The word")
    shelf.key("ctrl+a")
    enter(shelf, "fox")
    shelf.click("granny")
    shelf.drop(photo("IMG_2034.png"))
    assert cards(editor) == [("fox", "🦊"), ("granny", "IMG_2034.png")]
    shelf.click("From a topic")
    shelf.key("enter", "enter")
    assert isinstance(editor.draft.words[1].picture, str)
    shelf.click("Remove")
    assert cards(editor) == [("fox", "🦊")]


def test_dropped_files_give_words_and_a_bad_one_is_named(shelf, editor, photo, tmp_path):
    (tmp_path / "more.txt").write_text("said\nthey\n")
    (tmp_path / "torn.png").write_bytes(b"not a picture")
    enter(shelf, "fox")
    shelf.drop(photo("fox.png"), photo("IMG_2034.png"), tmp_path / "more.txt", tmp_path / "torn.png")
    assert cards(editor) == [("fox", "fox.png"), ("", "IMG_2034.png"), ("said", None), ("they", None)]
    assert {"These were left out", "torn.png"} <= set(shelf.texts)


def test_a_saved_list_can_be_saved_again_and_opens_the_same(shelf, editor, photo, home):
    enter(shelf, "fox")
    shelf.drop(photo("granny.png"))
    shelf.type("said")
    save(shelf, "Ours")
    shelf.click("fox")
    shelf.click("Remove")
    save(shelf)
    shelf.click("Undo")
    save(shelf)
    assert not editor.under_way
    [folder] = home.glob("data/library/*/Ours*")
    words = shelf.edit("wordsearch", folder).page.draft.words
    assert [word.text for word in words] == ["fox", "granny", "said"]
    assert words[1].picture.read_bytes() == photo("granny.png").read_bytes()


def test_a_list_is_tried_and_exported(shelf, editor, home):
    enter(shelf, "fox", "said")
    shelf.click("Try")
    shelf.advance(0.1)
    assert {placed.word.text for placed in shelf.activity.puzzle.words} == {"fox", "said"}
    shelf.click("Editor")
    shelf.click("Export")
    enter(shelf, "Ours")
    shelf.advance(0.1)
    with zipfile.ZipFile(home / "exports" / "Ours.zip") as archive:
        rows = list(csv.reader(archive.read("words.csv").decode("utf-8-sig").splitlines()))
    assert [row[:2] for row in rows[-2:]] == [["fox", "🦊"], ["said", ""]]


@pytest.mark.parametrize("size", [(1024, 600), (800, 1280)])
def test_its_controls_have_room(shelf, editor, size):
    shelf.resize(*size)
    enter(shelf, "fox")
    shelf.click("fox")
    assert not shelf.layout_faults


def test_sounds_go_to_the_selected_word_or_by_name_and_are_saved(shelf, editor, tmp_path, home):
    for number, name in enumerate(["fox", "lion", "take 1"]):
        with wave.open(str(tmp_path / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(bytes([number]) * 800)
    (tmp_path / "torn.wav").write_bytes(b"not a sound")
    enter(shelf, "fox", "said")
    shelf.drop(tmp_path / "fox.wav", tmp_path / "lion.wav")
    assert cards(editor) == [("fox", "🦊"), ("said", None), ("lion", "🦁")]
    shelf.click("said")
    shelf.drop(tmp_path / "take 1.wav")
    assert "take 1" in shelf.sounds
    shelf.drop(tmp_path / "torn.wav")
    assert {"These were left out", "torn.wav"} <= set(shelf.texts)
    shelf.click("OK")
    shelf.click("lion")
    shelf.click("No sound")
    assert "Sound" in shelf.captions
    save(shelf, "Ours")
    [folder] = home.glob("data/library/*/Ours*")
    heard = [word.sound and word.sound.read_bytes() for word in shelf.edit("wordsearch", folder).page.draft.words]
    assert heard == [(tmp_path / "fox.wav").read_bytes(), (tmp_path / "take 1.wav").read_bytes(), None]
