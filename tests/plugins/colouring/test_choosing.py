"""Choosing a page by topic, and a dot picture whose subject is a secret."""

import shutil

import pytest

from playshelf.media import Source
from playshelf_colouring.formats.dots import DOTS
from playshelf_colouring.formats.pages import PAGES
from playshelf_colouring.steps import PAGES as FOLDER

pytestmark = pytest.mark.usefixtures("small_pages", "few_frames")


def test_every_bundled_page_has_a_topic():
    assert {PAGES.topic(Source(file)) for file in FOLDER.glob("*/*")} == set(PAGES.topics)


def test_her_own_come_first_and_a_topic_opens_and_closes(shelf, home):
    game = shelf.run("colouring", FOLDER / "6-paper" / "blank_paper.svg")
    game.targets()[0].press()
    shelf.advance(0.1)
    (work,) = home.glob("**/colouring/work/*")
    for number in range(6):
        shutil.copytree(work, work.with_name(f"Copy {number}"))
    shelf.click("Pictures")
    tiles = [tile.caption for tile in shelf.dialog.gallery.children]
    assert tiles[:7] == [*["Blank paper"] * 4, "Our own", "Blank paper", "Farm and pets"] and "Whale" not in tiles
    shelf.click("The sea")
    shelf.key("escape")
    shelf.click("Stories")
    shelf.click("Back")
    shelf.click("The sea")
    shelf.click("Whale")
    assert shelf.game.title == "Whale" and shelf.dialog is None


def test_a_dot_picture_is_a_mystery_until_it_is_finished(shelf):
    names = {DOTS.title(Source(folder)) for folder in (FOLDER.parent / "dots").iterdir()}

    def given_away():
        return names & {*shelf.texts, *shelf.captions, *" ".join(shelf.spoken).split()}

    shelf.run("dot2dot", seed=None, intro=True)
    assert "Mystery" in shelf.captions and not given_away()
    shelf.click("Play")
    shelf.click("Pictures")
    assert not given_away()
    shelf.click("Back")
    title, game = shelf.game.title, shelf.activity
    while not game.joining.done:
        game.targets()[1].press()
    shelf.advance(2)
    assert given_away() == {title}
    shelf.click("Pictures")
    assert names & set(shelf.captions) == {title}


def test_next_does_not_lead_back_to_a_page_that_was_finished_on_a_later_visit(shelf):
    shelf.run("colouring", seed=None).targets()[0].press()
    shelf.run("colouring", seed=None)
    assert shelf.game.title == "Apple" and shelf.game.content.marks
    shelf.click("Done!")
    shelf.click("Next")
    assert shelf.game.title == "Boat"
