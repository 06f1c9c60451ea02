"""An editor whose kind claims a file, and no folder, saves, tries and exports that file alone."""

import pytest

from playshelf import Activity, ContentKind, DraftEditor
from playshelf.folders import exports_folder
from playshelf.media import emoji_picture
from toys import plugin


class Counts(ContentKind):
    name, caption = "counts", "Counts"

    def claims(self, source):
        return source.suffix == ".count"

    def read(self, source, problems):
        return int(source.read_bytes())

    def thumbnail(self, source, size):
        return emoji_picture("🔢", size)

    def describe(self, content):
        return {"count": content}


COUNTS = Counts()


class Counter(DraftEditor):
    blank = 1

    def start(self):
        self.host.toolbar.add("up", "Up", "up", lambda: self.change(self.draft + 1))

    def read(self, source, problems):
        return COUNTS.read(source, problems)

    def write(self, draft):
        return {"any.count": str(draft).encode()}


@pytest.fixture
def shelf(open_shelf):
    shelf = open_shelf(plugin(Activity, content=f"{__name__}:COUNTS", editor=f"{__name__}:Counter"))
    shelf.edit("toy")
    shelf.click_action("up")
    return shelf


def titled(shelf, action):
    shelf.click_action(action)
    shelf.type("Two 2.0")
    shelf.key("enter")


def test_it_is_saved_under_its_title_and_replaced_by_the_next_save(shelf, home):
    titled(shelf, "save")
    shelf.click_action("up")
    shelf.click_action("save")
    assert {file.name: file.read_text() for file in home.glob("data/library/counts/*.*")} == {"Two 2 0.count": "3"}
    shelf.home()
    shelf.run("toy")
    assert shelf.game.content == 3


def test_it_is_tried_and_exported(shelf):
    shelf.click_action("try")
    assert shelf.game.content == 2
    shelf.click_action("home")
    titled(shelf, "export")
    assert {file.name: file.read_text() for file in exports_folder().iterdir()} == {"Two 2 0.count": "2"}


def test_unsaved_work_comes_back_after_a_power_cut(shelf):
    shelf.advance(2)
    shelf.power_cut()
    assert shelf.edit("toy").draft == 2
