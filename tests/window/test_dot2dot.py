"""Dot to Dot in a real window."""


def test_a_picture_is_joined_coloured_and_saved(desktop, shelf, home):
    game = shelf.run("dot2dot", level=1)
    dealt, dots = shelf.screenshot(), [shelf.pixel(*dot) for dot in game.joining.places.dots]
    middle = shelf.pixel(*game.paint_area.rect.centre)

    def saved():
        # Clicks are passed over until the labels have gone.
        desktop.click(*middle)
        return list(home.glob("**/dot2dot/work/*/colouring.toml"))

    desktop.open("run", "dot2dot", "--level", 1, "--seed", 0, "--size", "1280x800", "--no-intro")
    desktop.until(lambda: desktop.shows(dealt), "the dots")
    for dot in dots[1:]:
        desktop.click(*dot)
    (work,) = desktop.until(saved, "the coloured picture")
    assert (work.parent / "dots.toml").exists()
