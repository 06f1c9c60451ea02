"""The lock: its question, the PIN, the pause, locking again, and the names behind it."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

import stored
from playshelf import Editor
from playshelf.children.household import Household
from playshelf.sharing.backup.archive import back_up
from playshelf.store.pin import clear_pin
from playshelf.ui import Dialog
from toys import CLASSES, Diary, plugin


def answer(shelf):
    found = next(filter(None, (re.fullmatch(r"What is (\d+)% of (\d+)\?", text) for text in shelf.texts)))
    return str(int(found[1]) * int(found[2]) // 100)


def is_in(shelf):
    return "Sound and voice" in shelf.captions


def set_pin(digits="2580"):
    assert Household().pin.set(digits)


def test_the_question_never_shows_its_answer_and_a_pin_is_offered_once(shelf):
    shelf.click("Grown-ups")
    assert not any(answer(shelf) in text for text in shelf.texts)
    for caption in ("0", "Rub out", *answer(shelf), "Not now"):
        shelf.click(caption)
    assert is_in(shelf)
    shelf.click("Home")
    shelf.click("Grown-ups")
    shelf.key(*answer(shelf))
    assert is_in(shelf)


def test_a_pin_is_chosen_at_the_first_visit_and_is_all_that_opens_the_lock(open_shelf, home):
    shelf = open_shelf()
    shelf.click("Grown-ups")
    shelf.key(*answer(shelf))
    shelf.click("Set a PIN")
    shelf.key(*"1234")
    assert "A child would try that first. Choose other digits." in shelf.texts
    shelf.key(*"2580", *"2581")
    assert "The two were not the same. Start again." in shelf.texts
    shelf.key(*"2580", *"2580")
    assert is_in(shelf) and not re.search(r"\b2580\b", (home / "settings/pin.toml").read_text())

    shelf = open_shelf()
    shelf.click("Grown-ups")
    shelf.key(*"2581")
    assert not is_in(shelf)
    shelf.key(*"258")
    assert "258" not in shelf.texts and shelf.texts.count("2") == 1
    shelf.key("0")
    assert is_in(shelf)


def test_the_pin_is_changed_and_removed_in_settings(shelf):
    set_pin()
    shelf.click("Grown-ups")
    shelf.unlock()
    shelf.click("Lock")
    shelf.click("Change the PIN")
    shelf.key(*"0417", *"0417", "escape")
    shelf.click("Grown-ups")
    shelf.key(*"2580")
    assert not is_in(shelf)
    shelf.key(*"0417")
    for caption in ("Lock", "Remove the PIN", "Home", "Grown-ups"):
        shelf.click(caption)
    shelf.key(*answer(shelf))
    assert is_in(shelf)


def test_wrong_tries_pause_the_lock_for_longer_each_time_even_across_a_restart(open_shelf):
    set_pin()
    shelf = open_shelf()
    shelf.click("Grown-ups")
    shelf.key(*"1111" * 3, *"2580")
    assert "Wait 30 seconds" in shelf.texts and shelf.captions == ["Back"]
    shelf = open_shelf()
    shelf.click("Grown-ups")
    shelf.key(*"2580")
    assert shelf.captions == ["Back"]
    shelf.advance(31)
    shelf.key(*"1111" * 3)
    assert "Wait 60 seconds" in shelf.texts
    shelf.advance(61)
    shelf.key(*"2580")
    assert is_in(shelf)


def test_guessing_at_the_question_pauses_it_too_and_the_driver_still_gets_in(shelf):
    shelf.click("Grown-ups")
    shelf.key(*"000" * 3)
    assert "Wait 30 seconds" in shelf.texts
    shelf.unlock()
    assert is_in(shelf)


def test_deleting_the_file_clears_the_pin_and_the_pause_in_an_open_window(shelf, home):
    set_pin()
    shelf.click("Grown-ups")
    shelf.key(*"1111" * 3)
    (home / "settings/pin.toml").unlink()
    shelf.advance(1.1)
    shelf.key(*answer(shelf))
    assert "Set a PIN" in shelf.captions


def test_a_pin_cleared_under_the_open_lock_gives_way_to_the_question(shelf):
    set_pin()
    shelf.click("Grown-ups")
    clear_pin()
    shelf.key(*"0000")
    shelf.key(*answer(shelf))
    assert "Set a PIN" in shelf.captions


def test_no_digit_is_read_aloud(shelf):
    shelf.click("Grown-ups")
    shelf.advance(5)
    shelf.hover(*shelf.pixel_of("5"))
    shelf.advance(2)
    assert shelf.spoken == ["For a grown-up"]


def test_a_backup_holds_no_pin(tmp_path):
    set_pin()
    back_up(tmp_path / "all.zip", lambda _done, _total: None)
    assert not [name for name in zipfile.ZipFile(tmp_path / "all.zip").namelist() if "pin" in name]


def test_the_area_locks_again_after_three_idle_minutes(shelf):
    shelf.click("Grown-ups")
    shelf.unlock()
    shelf.advance(170)
    shelf.hover(5, 5)
    shelf.advance(175)
    assert is_in(shelf)
    shelf.advance(6)
    assert "Grown-ups" in shelf.captions and shelf.idle


def test_what_a_locked_button_opened_closes_but_not_a_childs_own_dialog(open_shelf):
    shelf = open_shelf(plugin(Diary))
    host = shelf.run("toy").host
    host.unlock(lambda: host.open(Dialog.message("Secret", "🔑")))
    shelf.unlock()
    shelf.advance(181)
    assert "Secret" not in shelf.texts and shelf.activity
    host.unlock(lambda: None)
    shelf.unlock()
    shelf.click("Help")
    shelf.advance(181)
    assert shelf.captions == ["OK"]


class Notes(Editor):
    def drop(self, sources):
        self.under_way = True


@pytest.fixture
def editing(open_shelf):
    CLASSES["Notes"] = Notes
    shelf = open_shelf(plugin(Diary, content="playshelf.media:PICTURE_FOLDER", editor="toys:Notes"))
    shelf.edit("toy")
    return shelf


def test_an_idle_editor_keeps_its_unsaved_work_from_a_child(editing, photo):
    shelf, editor = editing, editing.activity
    shelf.drop(photo())
    shelf.advance(181)
    shelf.key("escape", "escape")
    shelf.close_window()
    assert not shelf.closed and not {"Back", "Home"} & set(shelf.captions)
    shelf.key(*answer(shelf))
    assert shelf.activity is editor and editor.under_way and "Home" in shelf.captions
    shelf.advance(181)
    assert "Home" not in shelf.captions


def test_an_idle_editor_with_nothing_to_lose_lets_a_child_back_to_the_menu(editing, photo):
    editing.advance(181)
    editing.drop(photo())
    editing.click("Back")
    assert "Grown-ups" in editing.captions


def rename(shelf, name):
    shelf.click("Name")
    shelf.key("ctrl+a")
    shelf.type(name)


def test_a_name_that_a_grown_up_gave_needs_the_lock_but_the_animal_does_not(open_shelf):
    Household().children.add_class(["Ann", "Bo"])
    shelf = open_shelf()
    for caption in ("Ann", "Change me", "Owl"):
        shelf.click(caption)
    rename(shelf, "Stinky")
    assert "For a grown-up" in shelf.texts and stored.playing(shelf).name == "Ann"
    shelf.unlock()
    rename(shelf, "Anna")
    for caption in ("OK", "Anna", "Change me", "Name"):
        shelf.click(caption)
    assert "For a grown-up" in shelf.texts and stored.playing(shelf).picture == "🦉"


def test_a_child_may_change_the_name_that_they_typed(open_shelf):
    for before, after in (("Fox", "Zo"), ("Zo", "Zoe")):
        shelf = open_shelf()
        shelf.click(before)
        shelf.click("Change me")
        rename(shelf, after)
        shelf.click("OK")
        assert after in shelf.captions


def test_a_name_stored_by_the_first_release_counts_as_a_grown_ups(open_shelf, home):
    (home / "data").mkdir()
    shutil.copy(Path(__file__).parents[2] / "homes/0.1.0/data/children.toml", home / "data")
    shelf = open_shelf()
    for caption in ("Ada", "Change me", "Name"):
        shelf.click(caption)
    assert "For a grown-up" in shelf.texts
