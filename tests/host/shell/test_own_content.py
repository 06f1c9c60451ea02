import zipfile

import pytest

import stored
from playshelf.media import PictureKind
from toys import CLASSES, Diary, plugin

pytestmark = pytest.mark.usefixtures("no_lent_pictures")


@pytest.fixture
def shelf(open_shelf):
    return open_shelf(plugin(Diary, content="playshelf.media:PICTURE"))


def test_a_dropped_photo_reaches_a_strangers_activity_and_outlasts_its_original(shelf, photo):
    shelf.drop(file := photo("Granny's garden.jpg"))
    shelf.click("Toy")
    assert shelf.activity.game.title == "Granny's garden" and shelf.activity.game.content.size == (300, 300)
    file.unlink()
    shelf.run("slide")
    shelf.click("Pictures")
    assert shelf.captions[:2] == ["Granny's garden", "Beach"]


def test_a_cameras_name_is_never_shown(shelf, photo):
    shelf.run("slide")
    shelf.drop(photo("IMG_2034.jpg"))
    shelf.click("Pictures")
    assert not any("2034" in text for text in shelf.texts)


def test_one_bad_file_in_a_zip_costs_only_itself_and_is_named(shelf, photo, tmp_path):
    with zipfile.ZipFile(tmp_path / "holiday.zip", "w") as archive:
        archive.write(photo(), "holiday/sea.png")
        archive.writestr("holiday/torn.png", photo().read_bytes()[:60])
    shelf.run("slide")
    shelf.drop(tmp_path / "holiday.zip")
    assert "torn.png" in shelf.texts
    shelf.click("OK")
    assert "sea" in shelf.texts


def test_what_nothing_can_use_is_refused_by_name_and_the_game_goes_on(shelf, tmp_path):
    (tmp_path / "letter.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    board = shelf.run("slide").board
    shelf.drop(tmp_path / "letter.doc")
    assert "letter.doc" in shelf.texts and shelf.activity.board == board


@pytest.mark.slow
def test_a_broken_file_in_the_library_shows_as_broken_and_says_why(shelf, home):
    (home / "data/library/pictures").mkdir(parents=True)
    (home / "data/library/pictures/torn.jpg").write_bytes(b"")
    shelf.run("slide")
    shelf.click("Pictures")
    shelf.screenshot()
    assert "Broken" in shelf.texts
    shelf.click("torn")
    assert any("empty" in text for text in shelf.texts)


def test_content_that_cannot_be_read_leads_back_to_the_start_card(shelf, tmp_path):
    (tmp_path / "torn.png").write_bytes(b"")
    shelf.run("slide", tmp_path / "torn.png")
    for caption in ("OK", "Beach", "Play"):
        shelf.click(caption)
    assert shelf.activity.board.size == 3


def test_a_grown_up_browses_the_disk_from_the_requester(shelf, photo, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "Pictures")
    photo("Pictures/Summer/boat.png")
    toy = shelf.run("toy")
    shelf.click("Add your own")
    shelf.unlock()
    shelf.click("Summer")
    shelf.click("boat")
    assert toy.game.title == "boat" and "Home" in shelf.captions


def test_a_grown_up_removes_a_photo_and_can_still_fetch_it(shelf, photo, home):
    shelf.drop(photo("private.png"))
    shelf.click("Later")
    shelf.run("slide", intro=True)
    shelf.click("private")
    shelf.click("More")
    shelf.click("Remove")
    shelf.unlock()
    for caption in ("private", "Remove", "Back", "Back"):
        shelf.click(caption)
    assert "private" not in shelf.texts and len(list(home.glob("data/removed/*/pictures/private.png"))) == 1
    shelf.click("Play")
    assert "Beach" in shelf.texts


class Graded(PictureKind):
    name = "graded"

    def level(self, source):
        return int(source.stem[-1])


def test_choosing_a_level_chooses_content_of_that_level_and_the_other_way_round(open_shelf, photo):
    for name in ("ant 1", "bee 2", "cow 2"):
        photo(f"home/data/library/graded/{name}.png")
    CLASSES["GRADED"] = Graded()
    shelf = open_shelf(plugin(Diary, content="toys:GRADED", levels=["Easy", "Hard"]))
    for caption in ("Toy", "Level 2", "Play"):
        shelf.click(caption)
    assert shelf.activity.game.title in ("bee 2", "cow 2")
    shelf.click("Pictures")
    shelf.click("ant 1")
    assert shelf.activity.game.level == 1


def test_a_childs_work_is_offered_first_to_that_child_and_the_next_visit_starts_on_it(open_shelf, photo):
    photo("home/data/library/picture-folders/Trip/a.png")
    toy = plugin(Diary, content="playshelf.media:PICTURE_FOLDER")
    shelf = open_shelf(toy)
    shelf.run("toy").host.storage.keep_work("My cat", {"cat.png": photo().read_bytes()})
    shelf = open_shelf(toy)
    assert shelf.run("toy", seed=None).game.title == "My cat"
    children = stored.household(shelf).children
    children.switch_to(children.add("Ben"))
    assert [source.name for source in shelf.run("toy").host.requester.offered()] == ["Trip"]
