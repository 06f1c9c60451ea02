import shutil
from pathlib import Path

import pytest
from PIL import Image

import stored
from playshelf.children.events import STICKER
from playshelf.children.sticker_kinds import SCENE_OF
from playshelf.children.stickers import Place
from switches import scan_to
from toys import Diary, plugin


def give(shelf, *pictures):
    household = stored.household(shelf)
    for picture in pictures:
        household.journal.note(STICKER, child=household.children.playing.id, item=picture)
    household.journal.save()
    shelf.home()


def stickers(shelf):
    household = stored.household(shelf)
    return household.stickers.of(household.children.playing)


def places(shelf):
    return {each.picture: each.place for each in stickers(shelf)}


def test_stickers_are_tapped_and_dragged_into_a_scene_and_outlast_a_power_cut(open_shelf):
    shelf = open_shelf(child="Ada")
    give(shelf, "🐮", "🐳")
    assert "2" in shelf.texts
    shelf.click("Stickers")
    assert shelf.spoken == ["whale Where shall it go?"] and shelf.layout_faults == []
    shelf.click("Sea")
    shelf.click("Bigger")
    shelf.drag(shelf.control("cow").rect.centre, (300, 300), (200, 200))
    assert shelf.spoken[-1] == "cow" and "boing" in shelf.sounds
    shelf.drag((200, 200), (640, 790))
    shelf.power_cut()
    assert places(shelf)["🐳"] == Place("sea", 500, 500, 1) and "2" not in shelf.texts
    shelf.click("Stickers")
    assert shelf.control("cow").rect.centre == pytest.approx((200, 200), abs=1)
    shelf.drag((200, 200), (1150, 300))
    shelf.click("whale")
    shelf.click("Put back")
    shelf.advance(2)
    assert places(shelf) == {"🐮": None, "🐳": None} and {"cow", "whale"} <= set(shelf.captions) and shelf.idle


def test_keys_or_switches_alone_place_stickers_and_none_hides_another(shelf):
    give(shelf, "🚀", "🚀")
    shelf.click("Stickers")
    shelf.key("enter", "up", "enter")
    shelf.set("switches", "two")
    scan_to(shelf, shelf.control("rocket").rect)
    scan_to(shelf, "8")
    one, other = (each.place for each in stickers(shelf))
    assert one.scene == other.scene == "space" and 0 < abs(one.x - other.x) < 100
    scan_to(shelf, "Home")
    assert "Pairs" in shelf.captions


def test_two_thousand_stickers_share_the_tray_and_a_full_scene_loses_none(shelf):
    give(shelf, *(list(SCENE_OF) * 13)[:1999], "🐮")
    household = stored.household(shelf)
    for turn, sticker in enumerate(stickers(shelf)[:300]):
        household.stickers.move(household.children.playing, sticker, Place("meadow", turn * 3, 500), turn)
    shelf.click("Stickers")
    shelf.click("Meadow")
    assert "This scene is full. Try another!" in shelf.texts and len(shelf.controls) < 20
    for caption in ("Scenes", "Snow", "Snow"):
        shelf.click(caption)
    assert len(stickers(shelf)) == 2000 and stickers(shelf)[-1].place.scene == "snow"


def test_wins_in_the_first_release_are_stickers(home, open_shelf):
    shutil.copytree(Path(__file__).parents[2] / "homes" / "0.1.0", home, dirs_exist_ok=True)
    assert len(places(open_shelf(child="Ada"))) == 6


def test_paintings_hang_on_the_wall_and_open_large(open_shelf):
    shelf = open_shelf(plugin(Diary))
    shelf.click("Gallery")
    assert shelf.captions == ["Help", "Home"]
    gallery = shelf.run("toy").host.gallery
    for number in range(7):
        gallery.hang(str(number), lambda: Image.new("RGB", (40, 30), "#123456"))
    shelf.home()
    shelf.click("Gallery")
    assert shelf.layout_faults == [] and "Picture 1" not in shelf.captions
    for caption in ("More", "Picture 1"):
        shelf.click(caption)
    assert shelf.screenshot().getpixel((330, 330))[:3] == (0x12, 0x34, 0x56)
    shelf.key("right")
    assert shelf.captions[0] == "Picture 7"
    shelf.key("escape", "escape")
    assert "Toy" in shelf.captions
