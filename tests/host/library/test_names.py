"""A name that is given to a photo once goes wherever the photo goes."""

import shutil
from pathlib import Path

import pytest

from playshelf.library import albums, exporting, library, my_content, naming, removals, writing
from playshelf.library.intake import Intake
from playshelf.library.my_content import Entry, Item
from playshelf.media import PICTURE, Source
from playshelf_pairs.editor.draft.card_edits import cards_of, with_name
from playshelf_pairs.editor.draft.opening import open_draft
from playshelf_pairs.formats import SETS
from playshelf_wordsearch.formats import LISTS
from playshelf_wordsearch.formats.writing import files_for

KINDS = [PICTURE, SETS, LISTS]


@pytest.fixture
def trip(photo):
    folder = [photo(f"Trip/IMG_203{number}.png", (20 + number, 20)) for number in range(5)][-1].parent
    add(folder)
    return folder


def add(path):
    return Intake(KINDS, for_anyone=True).run([path])


def item(kind, name):
    return Source(library.library_folder(kind) / name)


def name(**names):
    for stem, given in names.items():
        naming.rename(Entry((Item(PICTURE, item(PICTURE, f"{stem}.png")),)), given, KINDS)


def cards(folder="Trip"):
    return [text for card in SETS.read(item(SETS, folder), []).cards for text in card.name.values()]


def words(folder="Trip"):
    return [word.text for word in LISTS.read(item(LISTS, folder), []).words]


def test_two_names_make_a_word_list_in_the_album_and_later_ones_join_it(trip):
    stamp = item(SETS, "Trip").stamp
    name(IMG_2030="Grandma")
    assert cards() == ["Grandma"] and not library.offers(LISTS, []) and item(SETS, "Trip").stamp != stamp
    name(IMG_2031="Rex", IMG_2033="boat")
    assert cards() == words() == ["Grandma", "Rex", "boat"]
    assert [entry.name for entry in my_content.entries(KINDS)] == ["Trip"]
    name(IMG_2033="")
    assert cards() == words() == ["Grandma", "Rex"]


def test_a_word_list_that_was_removed_is_not_made_again(trip):
    name(IMG_2030="Grandma", IMG_2031="Rex")
    my_content.remove(Entry((Item(LISTS, item(LISTS, "Trip")),)))
    name(IMG_2032="boat")
    assert not library.offers(LISTS, [])


def test_a_twin_takes_the_name_unless_it_has_one_of_its_own(trip, tmp_path):
    add(Path(shutil.copy(trip / "IMG_2030.png", tmp_path / "Mamie.png")))
    name(IMG_2030="Grandma")
    for file in ("DSC_0001.png", "Oma.png"):
        add(Path(shutil.copy(trip / "IMG_2030.png", tmp_path / file)))
    assert [item(PICTURE, f"{stem}.png").title for stem in ("Mamie", "DSC_0001", "Oma")] == ["Mamie", "Grandma", "Oma"]


def test_saved_sets_follow_a_new_name_but_keep_one_that_was_typed_in_the_editor(trip):
    name(IMG_2030="Grandma", IMG_2031="Rex")
    draft = open_draft(item(SETS, "Trip"))[0]
    draft = with_name(draft, cards_of(draft)[1].id, "The dog")
    writing.save("Trip", draft.written(), SETS, item(SETS, "Trip"))
    writing.save("Copy", files_for("Copy", LISTS.read(item(LISTS, "Trip"), []).words), LISTS, None)
    name(IMG_2030="Granny", IMG_2031="Rover", IMG_2032="boat")
    assert cards() == ["Granny", "The dog", "boat"]
    assert [file.title for file in item(LISTS, "Copy").children() if file.suffix == ".png"] == ["Granny", "Rover"]


def test_names_come_back_with_what_is_put_back_though_its_place_was_taken(trip, photo):
    name(IMG_2030="Grandma", IMG_2031="Rex")
    my_content.remove(*my_content.entries(KINDS))
    photo("new/Trip/IMG_2030.png", (50, 50))
    add(photo("new/Trip/IMG_2031.png", (51, 50)).parent)
    removals.put_back(*removals.waiting())
    assert cards() == [] and cards("Trip (2)") == words() == ["Grandma", "Rex"]
    assert item(PICTURE, "IMG_2030 (2).png").title == "Grandma"


def test_a_new_photo_does_not_take_the_name_of_one_that_was_deleted_by_hand(trip, photo):
    name(IMG_2030="Grandma")
    item(PICTURE, "IMG_2030.png").path.unlink()
    add(photo("IMG_2030.png", (50, 50)))
    assert item(PICTURE, "IMG_2030.png").title == ""


def test_exports_carry_the_names_to_another_computer(trip, tmp_path, monkeypatch):
    name(IMG_2030="Grandma", IMG_2031="Rex")
    album = exporting.export(*my_content.entries(KINDS), lambda *_: None)
    edited = writing.export("Bare", {file.name: file for file in item(SETS, "Trip").children()})
    for exported, title in (album, "Trip"), (edited, "Bare"):
        monkeypatch.setenv("PLAYSHELF_HOME", str(tmp_path / f"home of {title}"))
        add(exported)
        assert cards(title) == words(title) == ["Grandma", "Rex"]
        assert item(PICTURE, "IMG_2030.png").title == "Grandma"


def test_a_set_that_was_kept_as_a_zip_gets_the_names_too(trip):
    shutil.make_archive(library.library_folder(SETS) / "Old", "zip", trip)
    name(IMG_2030="Grandma")
    assert cards("Old.zip") == ["Grandma"]


def test_a_backup_s_names_follow_a_set_to_its_new_place():
    ours = {"names": {"card-sets/Trip/a.png": "Ann"}}
    albums.merge(ours, {"names": {"card-sets/Trip/a.png": "Bob"}}, {"card-sets/Trip": "card-sets/Trip (2)"})
    assert ours["names"] == {"card-sets/Trip/a.png": "Ann", "card-sets/Trip (2)/a.png": "Bob"}
