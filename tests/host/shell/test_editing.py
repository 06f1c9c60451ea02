import zipfile

import pytest
from PIL import Image

from playshelf import Editor, ScoreTable
from playshelf.media import Source
from playshelf.store.leftovers import drafts_in
from toys import CLASSES, Diary, plugin


class Album(Editor):
    def open(self, source):
        self.source = source
        self.files = {child.name: child for child in source.children()} if source else {}

    def drop(self, sources):
        self.files |= {source.name: source for source in sources}
        self.under_way = True


@pytest.fixture
def shelf(open_shelf):
    CLASSES["Album"] = Album
    fields = {"content": "playshelf.media:PICTURE_FOLDER", "editor": "toys:Album", "scores": [ScoreTable(id="time")]}
    return open_shelf(plugin(Diary, **fields))


def test_the_editor_is_reached_from_the_requester_behind_the_lock(shelf):
    shelf.run("toy")
    shelf.click("Edit")
    shelf.unlock()
    shelf.click("Make a new one")
    assert isinstance(shelf.activity, Album) and shelf.activity.source is None


def test_saving_leaves_an_outside_original_alone_and_sets_a_library_item_aside(shelf, photo, home):
    original = photo("Trip/a.png").parent
    for name in ("b.png", "c.png"):
        editor = shelf.activity or shelf.edit("toy", original)
        shelf.drop(photo(name))
        editor.host.library.save("Trip", lambda editor=editor: editor.files, editor.open, replacing=editor.source)
        shelf.advance(0.1)
    names = [sorted(file.name for file in folder.iterdir()) for folder in (original, *home.glob("data/**/Trip*"))]
    assert sorted(names) == [["a.png"], ["a.png", "b.png"], ["a.png", "b.png", "c.png"]]


def test_a_trial_keeps_no_score_and_leads_back_to_the_unsaved_work(shelf, photo, home):
    editor = shelf.edit("toy")
    shelf.drop(photo())
    editor.host.library.try_out("Draft", lambda: editor.files)
    shelf.advance(0.1)
    assert [picture.name for picture in shelf.activity.game.content] == ["photo.png"]
    shelf.activity.host.win()
    shelf.advance(2)
    shelf.click("Editor")
    assert shelf.activity is editor and not (home / "data" / "journal.sqlite").exists()
    shelf.click("Home")
    assert "Leave without saving?" in shelf.texts


def test_an_exported_photo_loses_its_exif(shelf, photo, home):
    exif = Image.Exif()
    exif[0x010F] = "Secret camera"
    files = {"a.jpg": Source(photo("a.jpg", exif=exif)), "notes.txt": b"Hello"}
    shelf.edit("toy").host.library.export("../Trip", lambda: files)
    shelf.advance(0.1)
    [archive] = map(zipfile.ZipFile, home.glob("exports/*.zip"))
    assert b"Secret" not in archive.read("a.jpg") and archive.read("notes.txt") == b"Hello"


def test_saving_clears_what_a_killed_program_left_but_not_another_copys_work(shelf, photo, home):
    editor = shelf.edit("toy", photo("Trip/a.png").parent)
    editor.host.library.save("One", lambda: editor.files, editor.open)
    shelf.advance(0.1)
    folder = next(home.glob("data/library/*/One")).parent
    with drafts_in(folder) as in_use:
        (folder / ".adding-old").mkdir()
        editor.host.library.save("Two", lambda: editor.files, editor.open)
        shelf.advance(0.1)
        assert list(folder.glob(".adding-*/")) == [in_use]
