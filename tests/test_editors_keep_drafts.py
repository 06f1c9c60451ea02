"""Each bundled editor gets back work that could not yet be played, as it was."""

from pathlib import Path

import pytest
from PIL import Image

import playshelf_ispy
from playshelf.testing.draft_checks import draft_faults


def carries_on(shelf, id):
    assert shelf.activity.under_way and not list(draft_faults(shelf, id))
    shelf.click("Carry on")
    return shelf.activity


def test_two_dots_on_a_picture_with_no_title(shelf, photo):
    x, y = shelf.edit("dot2dot", picture := photo("IMG_2034.png")).board.rect.centre
    shelf.click_at(x, y)
    shelf.click_at(x + 50.3, y)
    picture.unlink()
    shelf.edit("dot2dot")
    shelf.click("Carry on")
    assert len(carries_on(shelf, "dot2dot").draft.points) == 2


def test_a_scene_with_one_object(shelf, photo):
    shelf.edit("ispy", photo("IMG_2034.png"))
    shelf.click("Add")
    shelf.type("cat")
    shelf.key("enter")
    assert carries_on(shelf, "ispy").scene.count == 1


def test_a_scene_that_is_taken_up_in_another_language_keeps_both_titles(open_shelf):
    farm = Path(playshelf_ispy.__file__).parent / "content/01-farm"
    title = (shelf := open_shelf()).edit("ispy", farm).scene.title
    shelf.key("space", "delete")
    editor = open_shelf(language="fr").edit("ispy", farm)
    assert editor.under_way and editor.scene.title == title


def test_a_word_that_cannot_be_used_and_one_half_typed(shelf, photo):
    shelf.edit("wordsearch")
    shelf.drop(photo("IMG_2034.png"))
    shelf.type("R2D2")
    shelf.key("enter")
    shelf.type("ele")
    assert carries_on(shelf, "wordsearch").page.entry.value == "ele"


@pytest.mark.parametrize("name", ["cat.png", "cards.deck"])
def test_a_set_of_cards(shelf, tmp_path, photo, name):
    Image.effect_noise((200, 100), 60).save(tmp_path / name, "PNG")
    shelf.edit("pairs", tmp_path / name if name.endswith(".deck") else None)
    shelf.drop(photo("dog.png"))
    carries_on(shelf, "pairs")


def test_a_pet_with_no_name(shelf, photo):
    shelf.edit("screenmate", photo())
    carries_on(shelf, "screenmate")
