import threading

from PIL import Image

import stored
from playshelf.children.records import Records
from playshelf.children.sticker_kinds import SCENE_OF
from playshelf.media import dictionary
from toys import Diary, plugin


def painted(colour):
    return lambda: Image.new("RGB", (40, 30), colour)


def colours(gallery):
    return [Image.open(each.open()).getpixel((0, 0))[:3] for each in gallery.pictures()]


def test_no_sticker_comes_twice_until_she_has_them_all_and_a_reset_takes_none(shelf):
    household = stored.household(shelf)
    child = household.children.playing
    given = [household.stickers.give(child, "slide") for _game in SCENE_OF]
    assert len(set(given)) == len(given) > 150
    assert set(given) <= {thing.picture for topic in dictionary() for thing in topic.things}
    household.journal.save()
    Records(household).reset(None)
    assert [each.picture for each in household.stickers.of(child)] == given


def test_pictures_hang_by_name_for_one_child_and_go_when_she_is_erased(open_shelf, home):
    shelf, threads = open_shelf(plugin(Diary, ids=["toy", "other"])), []
    gallery = shelf.run("toy", child="Ada").host.gallery
    gallery.hang("Cat?", painted("red"))
    gallery.hang("cat_", lambda: threads.append(threading.current_thread()) or painted("red")())
    gallery.hang("broken", lambda: 1 / 0)
    shelf.advance(1)
    assert sorted(gallery.names()) == ["Cat?", "cat_"] and threads != [threading.main_thread()]
    gallery.take_down("cat_")
    gallery.hang("Cat?", painted("blue"))
    assert gallery.names() == ["Cat?"]
    shelf.home()
    shelf.power_cut()
    other = shelf.run("other").host.gallery
    assert other.names() == [] and colours(other) == [(0, 0, 255)]
    assert shelf.run("toy", child="Bo").host.gallery.pictures() == []
    household = stored.household(shelf)
    household.erase([household.children.named("Ada")])
    assert not list(home.rglob("picture.png"))
