"""Content packs, attached to a kind of content or to one activity."""

import pytest

from playshelf import Activity, ContentPack, LadderStep, hookimpl
from playshelf.plugins.pack_checks import pack_fault
from toys import plugin

PICTURES = "playshelf.media:PICTURE"


def pack(folder, **fields):
    class Photos:
        @hookimpl
        def playshelf_content(self):
            return [ContentPack(folder=folder, **fields)]

    Photos.__module__ = "playshelf_photos"
    return Photos()


def offered(shelf, id):
    return [each.name for each in shelf.run(id).host.requester.offered()]


@pytest.fixture
def farm(photo):
    photo("farm/a cow.png")
    return photo("farm/a hen.png").parent


def test_a_game_that_takes_pictures_has_those_of_picture_slide(open_shelf):
    shelf = open_shelf(plugin(Activity, content=PICTURES))
    assert set(offered(shelf, "slide")) <= set(offered(shelf, "toy")) and shelf.game.content.width > 100


def test_a_pack_reaches_every_activity_of_its_kind_and_displaces_nothing(open_shelf, farm):
    before = offered(open_shelf(), "slide")
    shelf = open_shelf(pack(farm, kind="pictures"), plugin(Activity, content=PICTURES))
    assert "a cow.png" in offered(shelf, "toy") and "a cow.png" not in offered(shelf, "wordsearch")
    assert offered(shelf, "slide") == [*before, "a cow.png", "a hen.png"] and shelf.game.source.name == before[0]


def test_an_activity_begins_with_its_own_content_whatever_was_installed_first(open_shelf, farm, photo):
    toy = plugin(Activity, content=PICTURES, steps=[LadderStep(id="a", title="A", rules={"a": 1}, content=["*.png"])])
    own = [ContentPack(activity="toy", folder=photo("own/zebra.png").parent)]
    toy.playshelf_content = hookimpl(lambda: own)
    shelf = open_shelf(pack(farm, kind="pictures"), toy)
    shelf.run("toy", seed=None).host.next_game()
    shelf.advance(1)
    assert offered(shelf, "toy")[0] == shelf.game.source.name == "zebra.png"


def test_picking_other_content_at_a_step_with_its_own_leaves_her_place_alone(open_shelf, farm, photo):
    steps = [LadderStep(id="zebra", title="Zebra", level=2, rules={"a": 1}, content=["zebra*"])]
    toy = plugin(Activity, content=PICTURES, levels=["One", "Two"], steps=steps)
    own = [ContentPack(activity="toy", folder=photo("own/zebra.png").parent)]
    toy.playshelf_content = hookimpl(lambda: own)
    shelf = open_shelf(pack(farm, activity="toy"), toy)
    game = shelf.run("toy", step="zebra", seed=None)
    shelf.click_action("content")
    shelf.click("A cow")
    assert shelf.game.source.name == "a cow.png" and not shelf.game.rules
    game.host.win()
    shelf.advance(3)
    shelf.click("Next")
    assert (shelf.game.step, shelf.game.source.name) == ("zebra", "zebra.png")


def test_an_activity_that_brings_nothing_begins_with_the_familys_photo(open_shelf, photo):
    photo("home/data/library/pictures/gran.png")
    shelf = open_shelf(plugin(Activity, content=PICTURES))
    assert len(offered(shelf, "toy")) > 1 and shelf.game.source.name == "gran.png"


def test_a_titled_pack_is_one_pile_in_the_requester(open_shelf, farm):
    shelf = open_shelf(pack(farm, kind="pictures", title="On the farm"))
    shelf.run("slide")
    shelf.click_action("content")
    assert "a cow" not in map(str.lower, shelf.captions)
    shelf.click("On the farm")
    shelf.click("A cow")
    assert shelf.game.source.name == "a cow.png"


def test_a_pack_of_word_lists_serves_the_kinds_that_share_them(open_shelf, tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/week 1.txt").write_text("cat\ndog\nhen\npig\n")
    shelf = open_shelf(pack(tmp_path / "lists", kind="word-lists"))
    assert set(offered(shelf, "wordsearch")) & set(offered(shelf, "pairs")) == {"week 1.txt"}


@pytest.mark.parametrize(
    ("folder", "fields", "said"),
    [
        ("farm", {"kind": "pictures"}, ""),
        ("farms", {"kind": "pictures"}, "has no folder. Did you mean farm?"),
        ("farm", {"kind": "picture"}, "Did you mean pictures?"),
        ("farm", {"activity": "slid"}, "Did you mean slide?"),
        ("farm", {"activity": "music"}, "holds nothing that music can use"),
    ],
)
def test_a_pack_that_would_show_nowhere_is_named(open_shelf, farm, folder, fields, said):
    catalogue = open_shelf(pack(farm.with_name(folder), **fields))._shell.catalogue
    fault = pack_fault(catalogue, catalogue.packs[-1])
    assert said in fault
    assert bool(fault) == bool(said)


@pytest.mark.parametrize("fields", [{}, {"kind": "pictures", "activity": "slide"}])
def test_a_pack_names_a_kind_or_an_activity(fields):
    with pytest.raises(ValueError, match="kind"):
        ContentPack(folder="photos", **fields)
