"""What a teacher does with a new set."""

import shutil
import zipfile

import pytest

from playshelf.media import Source, plain_text
from playshelf_pairs.formats import SETS


def write(shelf, field, text):
    shelf.click(field)
    shelf.key("ctrl+a")
    for letter in text:
        shelf.type(letter)


def test_match_the_animal_to_its_sound(shelf, farm, sound, save):
    shelf.edit("pairs")
    shelf.drop(farm)
    shelf.drop(sound("Cat.wav"), sound("dog.wav"))
    shelf.click("cow")
    shelf.drop(moo := sound("moo.wav"))
    shelf.click("Listen")
    assert "moo.wav" in shelf.sounds
    shelf.click("Games")
    shelf.click("Match each picture to its sound")
    cards, folder = save()
    (game,) = cards.scenarios
    assert (cards.title["en"], game.different, game.group_sizes) == ("Farm", True, range(2, 3))
    assert [(seen.picture.name, seen.sound, heard.picture, heard.sound.name) for seen, heard in game.groups] == [
        ("cat.png", None, None, "Cat.wav"),
        ("cow.png", None, None, "moo.wav"),
        ("dog.png", None, None, "dog.wav"),
    ]
    assert (folder / "moo.wav").read_bytes() == moo.read_bytes()
    assert (folder / "Games.txt").read_text().startswith("STRUCT_VERSION=610\n")
    assert not shelf.activity.under_way


def test_words_for_pictures_from_the_dictionary_and_more_later(shelf, save):
    shelf.edit("pairs")
    for names in (["lion", "zebra"], ["tiger"]):
        for caption in ["Cards", "Dictionary", "Wild animals", *names, "Add", "Games"]:
            shelf.click(caption)
        shelf.click("Match each picture to its word")
        shelf.click("All games")
    shelf.click("Save")
    shelf.type("Zoo")
    shelf.key("enter")
    cards, _folder = save()
    (game,) = cards.scenarios
    assert [(seen.picture, seen.game_text, word.text[""]) for seen, word in game.groups] == [
        (emoji, {}, name) for emoji, name in (("🦁", "lion"), ("🦓", "zebra"), ("🐯", "tiger"))
    ]
    assert cards.title == {"en": "Zoo", "fr": "Zoo"}


def test_a_maker_leaves_the_other_games_as_they_were(shelf, farm, sound, save):
    for name in ("cat", "cow", "dog"):
        sound(f"Farm/{name}.wav")
    shelf.edit("pairs")
    shelf.drop(farm)
    for caption in ("Games", "Find two the same", "All games", "Match each picture to its sound"):
        shelf.click(caption)
    same, heard = save()[0].scenarios
    assert [card.sound.name for (card,) in same.groups] == ["cat.wav", "cow.wav", "dog.wav"]
    assert [seen.sound for seen, _sound in heard.groups] == [None] * 3


def test_groups_of_three_by_clicking_cards(shelf, farm, save):
    shelf.edit("pairs")
    shelf.drop(farm)
    for word in ("milk", "bone", "grass"):
        shelf.click("Add a word")
        shelf.type(word)
    for caption in ("Games", "Match cards of your choice", "Details", "Français", "3"):
        shelf.click(caption)
    write(shelf, "Text at the start", "Qui; quoi ?")
    shelf.click("Done")
    for caption in ("cow", "“bone”", "“bone”", "“milk”", "“grass”", "dog", "cat", "“bone”"):
        shelf.click(caption)
    (game,) = save()[0].scenarios
    assert [[card.id for card in group] for group in game.groups] == [["2", "4", "6"], ["3", "1", "5"]]
    assert (game.language, game.group_sizes, plain_text(game.begin_text[""])) == ("fr", range(3, 4), "Qui; quoi ?")


def test_awkward_texts_and_file_names_come_back_whole(shelf, farm, photo, save):
    shelf.edit("pairs")
    shelf.drop(farm)
    shelf.drop(photo("other/COW.png"), photo("other/z_ebra;1.png"))
    shelf.click("cat")
    write(shelf, "Text on the card", "1<2; R&amp D=x")
    write(shelf, "Text at the end of the game", "<b>big</b>")
    cards, _folder = save()
    assert plain_text(cards.cards[0].text[""]) == "1<2; R&amp D=x"
    assert cards.cards[0].end_text == {"": "<b>big</b>"}
    assert [card.picture.name for card in cards.cards[3:]] == ["COW (2).png", "ebra 1.png"]


def test_dropped_photos_speak_and_can_be_renamed(shelf, farm, save):
    shelf.edit("pairs")
    shelf.drop(farm)
    shelf.click("cow")
    write(shelf, "Name, shown and spoken", "Daisy")
    assert [card.name[""] for card in save()[0].cards] == ["cat", "Daisy", "dog"]
    shelf.click("About")
    shelf.click("Show and speak names during play")
    assert not save()[0].names_shown


def test_typing_in_one_field_is_one_step_of_undo(shelf, farm):
    shelf.edit("pairs")
    shelf.drop(farm)
    shelf.click("cat")
    write(shelf, "Text on the card", "miaow")
    shelf.click("Remove card")
    assert "miaow" not in shelf.captions
    shelf.key("ctrl+z")
    assert "miaow" in shelf.captions
    shelf.key("ctrl+z")
    assert "cat" in shelf.captions
    shelf.click("Undo")
    assert "Drop pictures here" in shelf.texts and not shelf.activity.under_way
    shelf.click("Redo")
    shelf.key("ctrl+y")
    assert "miaow" in shelf.captions


def test_the_back_the_background_and_a_sound_are_browsed_for(shelf, farm, photo, sound, save, monkeypatch):
    editor = shelf.edit("pairs")
    picked = [sound("cheer.wav"), photo("wall.jpg")]
    monkeypatch.setattr(editor.host.requester, "browse", lambda then, kind: then([Source(picked.pop())]))
    shelf.drop(farm)
    for caption in ("Style", "Dictionary", "Wild animals", "lion"):
        shelf.click(caption)
    background = [control for control in shelf.controls if control.caption == "Picture"][1]
    shelf.click_at(*background.rect.centre)
    shelf.click("Repeated")
    shelf.click("Sound")
    cards, _folder = save()
    assert (cards.back, cards.right_sound.name) == ("🦁", "cheer.wav")
    assert (cards.backdrop.picture.name, cards.backdrop.across) == ("z_Background.jpg", "mosaic")


def test_a_zip_goes_in_and_a_zip_comes_out_without_the_removed_photo(shelf, farm, home, tmp_path):
    shelf.edit("pairs")
    shelf.drop(shutil.make_archive(tmp_path / "Pets", "zip", farm))
    for caption in ("cow", "Remove card", "Export"):
        shelf.click(caption)
    (exported,) = home.rglob("Pets.zip")
    with zipfile.ZipFile(exported) as archive:
        assert sorted(archive.namelist()) == ["Cards.txt", "Games.txt", "Playshelf.toml", "cat.png", "dog.png"]
        assert b"cow" not in archive.read("Playshelf.toml")
    assert len(SETS.read(Source(exported), []).cards) == 2


def test_trying_the_set_and_coming_back(shelf, farm):
    editor = shelf.edit("pairs")
    shelf.drop(farm)
    shelf.click("Try")
    assert type(shelf.activity).__name__ == "Pairs"
    shelf.click(next(caption for caption in shelf.captions if caption in ("Home", "Editor")))
    assert shelf.activity is editor and editor.under_way and "cow" in shelf.captions


def test_a_damaged_picture_is_named_and_the_rest_arrive(shelf, farm):
    (farm / "pig.jpg").write_bytes(b"not a picture")
    shelf.edit("pairs")
    shelf.drop(farm)
    shelf.advance(0.5)  # The message slides in.
    assert "3 cards" in shelf.texts and any(text.startswith("pig.jpg: ") for text in shelf.texts)


def test_a_set_is_made_with_the_keyboard_alone(shelf, home):
    def go(caption):
        for _tab in range(30):
            if shelf.focus.caption == caption:
                return shelf.key("enter")
            shelf.key("tab")
        raise AssertionError(f"Tab never reaches {caption}")

    shelf.edit("pairs")
    go("Dictionary")
    shelf.key("enter", "enter", "right", "enter")
    for caption in ("Add", "Games", "Match each picture to its word", "Save"):
        go(caption)
    shelf.key("enter")
    (file,) = home.rglob("My cards/Cards.txt")
    assert len(SETS.read(Source(file.parent), []).scenarios[0].groups) == 2


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600), (800, 1280)])
def test_every_page_fits(shelf, farm, size):
    shelf.resize(*size)
    shelf.edit("pairs")
    shelf.drop(farm)
    tour = ["cow", "Dictionary", "Wild animals", "Cancel", "Games", "Match each picture to its word", "Details", "Done"]
    for caption in [*tour, "All games", "Find two the same", "Style", "About"]:
        shelf.click(caption)
        assert not shelf.layout_faults, caption
