"""I Spy in a real window."""

import json

from playshelf_ispy.scene import Box


def test_a_whole_game_enters_the_high_scores(desktop, shelf):
    game = shelf.run("ispy", seed=5)
    hunt = game.hunt.finished()
    places = [game.scene_view.place(Box(*hunt.point_on(find.sight), 0, 0)) for find in hunt.finds]
    points = [shelf.pixel(*place.centre) for place in places]

    def tables():
        # Clicks are passed over while a find is being cheered, and a wrong one costs nothing.
        for point in points:
            desktop.click(*point)
        return json.loads(desktop.run("scores", "--json").stdout)["tables"]

    desktop.open("run", "ispy", "--seed", 5, "--size", "1280x800", "--no-intro")
    found = desktop.until(tables, "the score")
    assert [(table["activity"], table["level"], len(table["entries"])) for table in found] == [("ispy", 1, 1)]


def test_the_key_that_adds_a_box_is_not_typed_into_its_name(desktop, shelf, photo, home):
    shelf.edit("ispy", picture := photo())
    opened = shelf.screenshot()
    shelf.key("n")
    shelf.advance(1)
    desktop.open("edit", "ispy", picture, "--size", "1280x800")
    desktop.until(lambda: desktop.shows(opened), "the picture")
    desktop.key("n")
    desktop.until(lambda: desktop.shows(shelf.screenshot()), "the question")
    desktop.key("c", "a", "t", "Return", "ctrl+s")
    (saved,) = desktop.until(lambda: list(home.glob("**/library/scenes/photo/scene.toml")), "the saved scene")
    assert 'name = { en = "cat" }' in saved.read_text()
