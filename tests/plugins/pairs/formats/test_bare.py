"""A folder of pictures is a set, and other folders are not."""

import shutil

import pytest
from PIL import Image, ImageFile

from playshelf import ContentError
from playshelf.library.intake import Intake
from playshelf.library.sorting import survey
from playshelf.media import PICTURE, Source
from playshelf_pairs.formats import SETS


def test_pictures_become_cards_with_their_names_and_sounds(make_set, read_set):
    cards, problems = read_set(make_set("big_cat.jpg BIG_CAT.wav IMG_2034.jpg z_dos.gif Z_Background.jpg z_x.gif"))
    assert [(card.name, card.sound and card.sound.name) for card in cards.cards] == [
        ({"": "big cat"}, "BIG_CAT.wav"),
        ({}, None),
    ]
    assert (cards.back.name, cards.backdrop.picture.name) == ("z_dos.gif", "Z_Background.jpg")
    assert (cards.title, problems) == ({"": "Animals"}, [])
    assert [(each.different, len(each.groups), list(each.group_sizes)) for each in cards.scenarios] == [
        (False, 2, [2, 3, 4, 5])
    ]


def test_no_photo_is_decoded(make_set, read_set, monkeypatch):
    folder = make_set("a.jpg b.png c.gif")
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("decoded"))
    assert len(read_set(folder)[0].cards) == 3


def test_a_bad_picture_or_sound_costs_only_itself(make_set, read_set):
    cards, problems = read_set(make_set("a.jpg b.jpg", {"c.jpg": b"\xff\xd8\xffoops", "a.m4a": "x", "b.txt": "x"}))
    assert len(cards.cards) == 2
    assert [(problem.severity, problem.file[-5:]) for problem in problems] == [
        ("warning", "a.m4a"),
        ("warning", "c.jpg"),
    ]


def test_one_picture_is_no_set(make_set, read_set):
    folder = make_set("a.jpg z_dos.gif")
    assert not SETS.claims(Source(folder))
    with pytest.raises(ContentError, match="at least two"):
        read_set(folder)


@pytest.mark.parametrize("other", ["farm.deck", "boat.tile", "cat.card"])
def test_a_kids_only_drawer_is_no_set(make_set, other):
    assert SETS.claims(Source(make_set("a.gif b.gif")))
    assert not SETS.claims(Source(make_set("", {other: "x"})))


def test_only_described_sets_are_kept_from_other_activities(make_set):
    assert not SETS.owns(Source(make_set("a.gif b.gif")))
    assert SETS.owns(Source(make_set("", {"PLANCHE.PLA": "TitreUS=Zoo"})))


def test_the_sets_below_planches_are_found_in_a_folder_or_zip(make_set, tmp_path):
    make_set("a.gif b.gif", name="Easy/Planches/Cats")
    make_set("a.gif b.gif", {"Games.txt": "game_TitleUS=Dogs"}, name="Easy/Planches/Dogs")
    folder = make_set("logo.gif splash.gif", name="Easy")
    for path in (folder, shutil.make_archive(tmp_path / "packed", "zip", folder)):
        assert [item.name for _kind, item in survey(SETS, Source(path)).wanted] == ["Cats", "Dogs"]


def test_a_lone_descriptor_is_read_but_never_copied(make_set, read_set):
    folder = make_set("a.gif b.gif", {"Cards.txt": "STRUCT_VERSION=610\n1=a.gif\n2=b.gif"})
    assert len(read_set(folder / "Cards.txt")[0].cards) == 2
    assert Intake([SETS, PICTURE]).run([folder / "Cards.txt"]).taken == []
    assert [taken.source.name for taken in Intake([SETS, PICTURE]).run([folder]).taken] == ["Animals"]


def test_a_camera_name_is_no_title(make_set):
    assert SETS.title(Source(make_set("a.gif b.gif", name="IMG_2034"))) == ""


def test_the_thumbnail_shows_four_cards(make_set):
    folder = make_set()
    for number, colour in enumerate(["red", "lime", "blue", "yellow", "black"]):
        Image.new("RGB", (40, 30), colour).save(folder / f"{number}.png")
    picture = SETS.thumbnail(Source(folder), 128)
    assert picture.size == (128, 96)
    assert [picture.getpixel((x, y)) for y in (24, 72) for x in (40, 88)] == [
        (255, 0, 0, 255),
        (0, 255, 0, 255),
        (0, 0, 255, 255),
        (255, 255, 0, 255),
    ]
